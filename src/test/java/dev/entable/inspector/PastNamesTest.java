package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.DefineOption;
import dev.entable.model.Json;
import dev.entable.model.Values;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** At tick 3, {@code Spot {u, v}} becomes {@code Place {across, v}}, and {@code Size} is defined. */
class PastNamesTest extends InspectorFixture {
    @BeforeEach
    void rename() {
        define("components: {Spot: {fields: {u: double, v: double}}}");
        edit(2, rock -> rock.set("Spot", Values.of(Map.of("u", 5, "v", 6))));
        world.step(2);
        edit(2, rock -> rock.patch("Spot", Values.of("u", 7)));
        world.step(1);
        define("""
                components:
                  Size: {fields: {width: int, height: int}}
                  Place: {renamedFrom: Spot, fields: {across: {type: double, renamedFrom: u}, v: double}}
                """);
        world.step(2);
    }

    @Test
    void theMapPlotsARenamedComponent() {
        open("map?component=Place&where=Place.across%3D5&at=1");
        awaitTexts("#total", "1 entity");
        awaitTexts(".legend small", "1");
        browser.find(".caveat", "Spot stands in for Place, and Spot.u stands in for Place.across.");

        choose("[name=component]", "Size");
        browser.find(".notice", "Size is not yet defined at this tick");
        awaitTexts(".caveat", "");
    }

    @Test
    void theTableFiltersSortsAndShowsARenamedComponent() {
        open("entities?with=Place&where=Place.across%3D5&orderBy=Place.across&at=1");
        awaitTexts(".grid td.number", "5.00", "6.00");
        awaitTexts(".grid th[aria-sort]", "Spotu");
    }

    @Test
    void aFilterOnWhatWasNotYetDefinedLeadsBackToLive() {
        open("entities?without=Size&at=1");
        browser.find(".notice", "Tick 1 knows only the definitions that the world had then.");
        browser.click(".notice button", "Back to live");
        awaitTexts(".grid td.id", "1", "2");
    }

    @Test
    void aFieldsHistoryReachesBackBeforeTheRename() {
        open("entities?id=2");
        browser.click(named("History of Place.across"));
        assertThat(browser.find(".field-history li", "5.00 → 7.00").getText()).startsWith("2");
        browser.find(".field-history .note", "Spot.u stands in for Place.across.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"table", "tree"})
    void aDeletedComponentOfTheSameTypesNeverStandsInUnsaid(String layout) {
        define("components: {Mana: {fields: {left: int}}}");
        edit(2, rock -> rock.set("Mana", Values.of("left", 3)));
        world.step(2);
        world.deleteComponent("Mana", DefineOption.FORCE);
        define("components: {Health: {fields: {hp: int}}}");
        world.step(1);
        open("entities?with=Health&at=6&layout=" + layout);
        browser.find(".caveat", "Mana stands in for Health");

        browser.devTools("Browser.setDownloadBehavior", Map.of("behavior", "deny"));
        browser.click("button", "Save these");
        confirm("Download");
        browser.find(".toast.failed", "Mana stands in for Health");

        browser.click(".banner button", "Back to live");
        awaitTexts(".caveat", "");
    }

    @Test
    void aPastValueIsShownAsTheTypeThatItHadThen() {
        define("components: {Aim: {fields: {at: entity, mode: text, range: json}}}");
        edit(2, rock -> rock.set("Aim", Values.of(Map.of("at", 1, "mode", "wild", "range", Json.parse("{}")))));
        world.step(2);
        edit(2, rock -> rock.patch("Aim", Values.of(Map.of("mode", "true", "range", Json.parse("2.5")))));
        define("components: {Aim: {fields: {at: entities, mode: bool, range: double}}}");
        world.step(1);
        open("entities?id=2&at=6");
        awaitValue("Aim.at", "1");
        awaitValue("Aim.mode", "wild");

        browser.click(".banner button", "Back to live");
        browser.find(named("Aim.mode") + ":checked");
        browser.click(named("History of Aim.range"));
        browser.find(".field-history li", "{} → 2.50");
    }
}
