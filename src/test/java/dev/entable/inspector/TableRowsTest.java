package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.Values;
import dev.entable.world.Entity;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** Which rows and columns the table shows, in which order, and which entity a row opens. */
class TableRowsTest extends InspectorFixture {
    private static final String IDS = ".grid td.id";
    private static final String FIRST_ID = ".grid tr:first-child td.id";
    private static final String FIELDS = ".grid th[title] button > span";
    private static final String SELECTED = ".grid [aria-selected=true] td.id";

    @Test
    void aClickOpensTheEntityThatWasPressedThoughAnotherHasTakenItsPlace() {
        spawnRows(2);
        open("entities");
        new Actions(browser.driver())
                .clickAndHold(browser.find(".grid td", "rock"))
                .perform();
        edit(1, Entity::destroy);
        awaitTexts(IDS, "2", "3", "4");
        new Actions(browser.driver()).release().perform();

        awaitTexts(".panel h2", "#2");
    }

    @Test
    void theCursorStaysOnItsEntityWhenRowsShift() {
        spawnRows(2);
        open("entities");
        awaitTexts(IDS, "1", "2", "3", "4");
        browser.find(".grid").sendKeys(Keys.DOWN, Keys.DOWN);
        edit(1, Entity::destroy);
        awaitTexts(IDS, "2", "3", "4");
        browser.press(Keys.ENTER);

        awaitTexts(".panel h2", "#3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "&where=Position.y+>+99+or+id+=+1", "&orderBy=Position.y+desc"})
    void scrollsToTheOpenEntity(String params) {
        spawnRows(1000);
        open("entities?id=700" + params.replace(">", "%3E"));
        awaitTexts(SELECTED, "700");

        browser.script("location.hash = location.hash.replace('id=700', 'id=300')");
        awaitTexts(SELECTED, "300");
    }

    @Test
    void aLateAnswerDoesNotScrollToAnEntityThatIsNoLongerOpen() {
        spawnRows(1000);
        open("entities");
        awaitTexts(FIRST_ID, "1");
        Network.Held search = network.holdAnswer("GET", "id+%3C%3D+700");
        browser.script("location.hash += '?id=700'");
        search.await();
        browser.click(".grid td", "rock");
        awaitTexts(".panel h2", "#2");
        search.release();

        edit(1, ship -> ship.setLabel("wreck"));
        browser.find(".grid td", "wreck");
        awaitTexts(SELECTED, "2");
    }

    @Test
    void addsTheColumnsThatAConditionNames() {
        define("components: {'mod:Flags': {fields: {boss: bool}}, Aim: {fields: {target: entity}}}");
        open("entities");
        awaitTexts(FIELDS, "x", "y");
        browser.type(named("Where"), "\"mod:Flags\".boss or label = 'Aim.target' or @1->Velocity.dx > 0", Keys.ENTER);
        awaitTexts(FIELDS, "boss", "x", "y");

        browser.click(named("Remove mod:Flags from Columns"));
        awaitTexts(FIELDS, "x", "y");
        browser.type(named("Where"), "Velocity.dx > 0", Keys.ENTER);
        awaitTexts(FIELDS, "dx", "x", "y");
    }

    @ParameterizedTest
    @ValueSource(strings = {"entities", "map"})
    void escapeDropsWhatWasTypedInWhere(String view) {
        open(view + "?where=id+%3E+0");
        browser.type(named("Where"), "id = 1", Keys.ESCAPE);
        assertThat(valueOf("Where")).isEqualTo("id > 0");

        spawnRows(1);
        browser.find("#total", "3 entities");
        assertThat(valueOf("Where")).isEqualTo("id > 0");
    }

    @Test
    void aConditionThatIsLeftHalfTypedDoesNotReachTheNextView() {
        open("entities");
        browser.type(named("Where"), "id = 1");
        browser.script("location.hash = '#/w/main/map'");

        browser.find("canvas");
        assertThat(valueOf("Where")).isEmpty();
        awaitTexts("#total", "2 entities");
    }

    @Test
    void aHeadingSortsUpThenDownThenNotAtAll() {
        define("components: {'mod:Loot': {fields: {'in gold': int}}}");
        edit(1, ship -> ship.set("mod:Loot", Values.of("in gold", 9)));
        edit(2, rock -> rock.set("mod:Loot", Values.of("in gold", 3)));
        spawnRows(1);
        open("entities?columns=mod:Loot");

        browser.click(".grid th button", "in gold");
        awaitTexts(IDS, "2", "1", "3");
        browser.click(".grid th[aria-sort=ascending] button", "in gold");
        awaitTexts(IDS, "1", "2", "3");
        awaitUrl("+desc");
        browser.driver().navigate().refresh();
        browser.find(".grid th[aria-sort=descending]", "in gold");
        edit(2, rock -> rock.set("mod:Loot", Values.of("in gold", 10)));
        awaitTexts(IDS, "2", "1", "3");

        browser.click(".grid th button", "in gold");
        awaitTexts(IDS, "1", "2", "3");
        browser.click(".grid th button", "Id");
        awaitTexts(IDS, "3", "2", "1");
    }

    @Test
    void aSortedTableEndsWhereTheServerStopsAndSaysSo() {
        world.setHistory(0);
        spawnRows(100_100);
        open("entities?orderBy=id+desc");
        awaitTexts("#total", "100,102 entities, of which the first 100,000 are listed");
        browser.find(".grid").sendKeys(Keys.END);
        awaitTexts(".grid tr:last-child td.id", "103");
    }

    @Test
    void aWrongOrderIsExplainedAndCanBeDropped() {
        open("entities?orderBy=Positon.x");
        browser.find(".problem", "Did you mean 'Position'?");
        browser.click(".notice button", "Sort by id");
        awaitTexts(IDS, "1", "2");
    }

    @Test
    void theColumnsOfATransientComponentAreMarked() {
        define("components: {Glow: {transient: true, fields: {level: float}}}");
        open("entities?columns=Position,Glow");
        awaitTexts(".grid th small", "Position", "Position", "Glowtransient");
    }

    private void spawnRows(int count) {
        world.edit(transaction -> IntStream.range(0, count).forEach(i -> transaction.spawn(new Position(0, i))));
    }
}
