package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Options;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class SqlConsoleTest extends InspectorFixture {
    @Override
    Options storage() {
        return Options.folder(folder.resolve("data"));
    }

    @Test
    void runsAQueryFromTheListTheKeyboardAndASharedUrl() {
        open("sql");
        browser.click("button", "Run query");
        browser.find(".result td", "Velocity");
        browser.click(".sql-table", "k_position");
        browser.click(".result a", "#2");
        awaitValue("Entity label", "rock");

        browser.type(named("SQL"), "DELETE FROM entity", Keys.chord(Keys.CONTROL, Keys.ENTER));
        browser.find(".problem", "SELECT");
        browser.type(named("SQL"), "SELECT 9007199254740993, '<b>', NULL", Keys.chord(Keys.CONTROL, Keys.ENTER));
        awaitUrl("NULL&id=2");
        browser.driver().navigate().refresh();
        awaitTexts(".result td", "9007199254740993", "<b>", "NULL", "");
    }

    @Test
    void everyListedTableHasItsListedColumns() {
        open("sql");
        browser.find(".sql-table", "k_position");
        List<?> selects = (List<?>) browser.script("""
                return [...document.querySelectorAll('.sql-table')]
                    .map((table) => `SELECT ${table.title} FROM ${table.firstChild.textContent}`);
                """);
        assertThat(selects)
                .hasSizeGreaterThan(10)
                .allSatisfy(select ->
                        assertThat(world.sql((String) select).columns()).isNotEmpty());
    }
}
