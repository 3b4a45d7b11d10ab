package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Options;
import dev.entable.store.Table;
import dev.entable.store.rows.Layout;
import java.util.List;
import java.util.stream.Stream;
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

        browser.type(named("SQL"), "SHOW TABLES", Keys.chord(Keys.CONTROL, Keys.ENTER));
        browser.find(".problem", "SELECT");
        browser.type(named("SQL"), "SELECT 9007199254740993, '<b>', NULL", Keys.chord(Keys.CONTROL, Keys.ENTER));
        awaitUrl("NULL&id=2");
        browser.driver().navigate().refresh();
        awaitTexts(".result td", "9007199254740993", "<b>", "NULL", "");
    }

    @Test
    void aStatementThatWasNotRunIsDiscardedOnlyWithConsent() {
        open("sql");
        browser.type(named("SQL"), "SELECT x FROM");
        browser.click("a.nav", "Map");
        browser.click("dialog button", "Cancel");
        awaitNone("dialog");
        browser.click(".sql-table", "k_position");
        browser.click("dialog button", "Cancel");
        awaitNone("dialog");
        assertThat(valueOf("SQL")).isEqualTo("SELECT x FROM");

        browser.click(".sql-table", "k_position");
        confirm("Discard");
        browser.find(".result a", "#2");
        browser.click("a.nav", "Map");
        browser.find("canvas");
    }

    @Test
    void listsEveryTableThatCanHoldRows() {
        define("components: {Glow: {transient: true, fields: {level: float}}}");
        open("sql");
        Stream<String> others = Stream.of("k_frozen", "k_fuse", "k_position", "k_velocity", "entable_audit");
        browser.find(".sql-table", "k_position");

        assertThat(browser.all(".sql-table .mono"))
                .extracting(name -> name.getDomProperty("textContent"))
                .containsExactlyInAnyOrderElementsOf(
                        Stream.concat(others, Layout.fixedTables().stream().map(Table::name))
                                .toList());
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
