package dev.entable.inspector;

import dev.entable.model.Values;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.interactions.Actions;

class MapViewTest extends InspectorFixture {
    /** A lone dot is in the middle of the map. */
    private static final String DOT_IN_THE_MIDDLE = """
            const map = document.querySelector('canvas');
            const [red, , blue] = map.getContext('2d').getImageData(map.width / 2, map.height / 2, 1, 1).data;
            return Math.abs(red - blue) > 80;
            """;

    @Test
    void aClickOnADotInspectsItAndTheDotsAreLive() {
        open("map?where=Position.y%3D50");
        awaitTexts("#total", "1 entity");
        browser.until("the dot", () -> (Boolean) browser.script(DOT_IN_THE_MIDDLE));
        new Actions(browser.driver()).click(browser.find("canvas")).perform();
        awaitValue("Entity label", "rock");

        edit(1, ship -> ship.set(new Position(0, 50)));
        awaitTexts(".legend span", "no assemblage", "Ship");
        browser.until("the dots to part", () -> !(Boolean) browser.script(DOT_IN_THE_MIDDLE));
    }

    @Test
    void hugeNumbersOnAnAxisHaveExponentsSoThatTheyDoNotOverlap() {
        open("map");
        browser.script("""
                window.labels = new Set();
                CanvasRenderingContext2D.prototype.fillText = (text) => labels.add(String(text));
                """);
        edit(2, rock -> rock.set(new Position(9e15, 0)));

        browser.until("a short label", () -> (Boolean) browser.script("return labels.has('4e+15')"));
    }

    @Test
    void plotsAnyTwoNumericFieldsAndWorksByKeyboard() {
        define("components: {Stats: {fields: {name: text, hp: int, mana: float, gold: long}}}");
        edit(2, rock -> rock.set("Stats", Values.of("gold", Long.MAX_VALUE)));
        open("map");
        awaitTexts("#total", "2 entities");
        choose("[name=component]", "Stats");
        choose("[name=y]", "gold");
        awaitTexts("#total", "1 entity");
        browser.find("canvas").sendKeys("+-0n");
        awaitUrl("map?component=Stats&y=gold&id=2");
    }
}
