package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.Values;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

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

        choose("[name=component]", "Size");
        browser.find(".notice", "Size is not yet defined at this tick");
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
    }
}
