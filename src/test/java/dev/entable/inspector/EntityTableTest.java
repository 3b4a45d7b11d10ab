package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.world.Entity;
import dev.entable.world.Query;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class EntityTableTest extends InspectorFixture {
    private static final String IDS = ".grid td.id";

    @Test
    void filtersLiveAndKeepsTheFiltersInTheUrl() {
        open("entities");
        awaitTexts(IDS, "1", "2");
        pick("Without", "Velocity");
        awaitTexts(IDS, "2");
        browser.click(named("Remove Velocity from Without"));
        pick("Assemblage", "Ship");
        pick("With", "Velocity");
        awaitTexts(".grid td.number", "1.00");

        browser.type(named("Where"), "Position.x > 1", Keys.ENTER);
        browser.find(".notice", "No entity matches");
        world.step(2);
        awaitTexts(IDS, "1");

        awaitUrl("assemblage=Ship&with=Velocity&where=Position.x+%3E+1");
        browser.driver().navigate().refresh();
        awaitTexts("#total", "1 of 2 entities");
        assertThat(valueOf("Where")).isEqualTo("Position.x > 1");
    }

    @Test
    void aWrongConditionIsExplainedAndCanBeCleared() {
        edit(1, ship -> ship.setActive(false));
        open("entities");
        browser.find(IDS);
        browser.press("/");
        browser.press("Positon.x > 1", Keys.ENTER);
        browser.find(".problem", "Did you mean 'Position'?");
        browser.click("button", "Clear the filters");
        choose(named("Active"), "Inactive");
        awaitTexts(IDS, "1");
        browser.type(named("Label"), "rock", Keys.ENTER);
        choose(named("Active"), "Active");
        awaitTexts(IDS, "2");
    }

    @Test
    void amongAHundredThousandMovingEntitiesItFetchesAndHoldsOnlyTheRowsOnScreen() {
        world.setHistory(0);
        world.edit(transaction -> {
            for (int i = 0; i < 100_000; i++) {
                transaction.spawn(new Position(0, i), new Velocity(1));
            }
        });
        open("entities");
        awaitTexts("#total", "100,002 entities");
        browser.script("performance.setResourceTimingBufferSize(100000)");
        browser.find(".grid").sendKeys(Keys.END);
        browser.find(".grid tr:last-child", "99999.00");
        world.step(2);
        browser.find(".grid tr:last-child", "2.0099999.00");
        browser.press(Keys.UP, Keys.ENTER);
        awaitValue("Position.y", "99998.0");

        assertThat(browser.all(".grid tr")).hasSizeLessThan(40);
        assertThat((Long) browser.script("""
                return Math.max(...performance.getEntriesByType('resource')
                    .map(({ name }) => new URL(name).searchParams)
                    .filter((query) => query.get('select') !== '')
                    .map((query) => Number(query.get('limit'))));
                """)).isBetween(1L, 100L);
    }

    @Test
    void staysOnTheRightRowsWhenEarlierOnesAreDestroyed() {
        world.edit(transaction -> IntStream.range(0, 998).forEach(i -> transaction.spawn(new Frozen())));
        open("entities");
        awaitTexts("#total", "1,000 entities");
        browser.script("document.querySelector('.grid').scrollTop = 28 * 300");
        awaitTexts(".grid tr:first-child td.id", "301");
        world.edit(transaction ->
                transaction.query(Query.all()).stream().limit(500).forEach(Entity::destroy));
        awaitTexts(".grid tr:first-child td.id", "801");
    }
}
