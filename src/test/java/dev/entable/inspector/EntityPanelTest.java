package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.EntityId;
import dev.entable.model.Json;
import dev.entable.model.Values;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class EntityPanelTest extends InspectorFixture {
    private static final String ALL_TYPES = """
            components:
              All:
                fields:
                  int: int
                  long: {type: long, default: 9007199254740993}
                  float: float
                  double: double
                  bool: bool
                  text: text
                  enum: {type: enum, values: [A, B]}
                  entity: entity
                  json: json
            """;

    @Test
    void editsEveryFieldTypeExactly() {
        openWithAllTypes();
        String json = "{\"2\":1.50,\"1\":[9007199254740993,1E+400]}";
        enter("All.int", "-7");
        enter("All.long", "-9223372036854775807");
        enter("All.float", "NaN");
        enter("All.double", "1e-300");
        enter("All.text", "007");
        enter("All.entity", "#1");
        enter("All.json", json);
        browser.click(named("All.bool"));
        choose(named("All.enum"), "B");

        Values expected = Values.of("int", -7)
                .with("long", -9223372036854775807L)
                .with("float", Float.NaN)
                .with("double", 1e-300)
                .with("bool", true)
                .with("text", "007")
                .with("enum", "B")
                .with("entity", new EntityId(1))
                .with("json", Json.parse(json));
        browser.until("the values", () -> entity(2).get("All").equals(expected));
        browser.driver().navigate().refresh();
        assertThat(valueOf("All.long")).isEqualTo("-9223372036854775807");
        assertThat(valueOf("All.json").replaceAll("\\s", "")).isEqualTo(json);
    }

    @Test
    void anEditSendsOnlyItsOwnField() {
        openWithAllTypes();
        browser.script("""
                const original = fetch;
                window.bodies = [];
                window.fetch = (url, options) => (options.body && bodies.push(options.body), original(url, options));
                """);
        enter("All.int", "5");

        assertThat((List<?>) browser.script("return bodies"))
                .singleElement()
                .asString()
                .endsWith("{\"All\":{\"int\":5}}}");
        assertThat(entity(2).get("All").getLong("long")).isEqualTo(9007199254740993L);
    }

    @Test
    void aLongNumberShowsItsExponentAndIsEditedWhole() {
        edit(2, rock -> rock.set(new Position(1.0550072095566436E-12, 0)));
        open("entities?id=2");
        awaitValue("Position.x", "≈1.0550e-12");
        browser.click(named("Position.x"));
        awaitValue("Position.x", "1.0550072095566436E-12");
        browser.press(Keys.END, Keys.BACK_SPACE, "1", Keys.TAB);

        awaitValue("Position.x", "≈1.0550e-11");
        assertThat(entity(2).get(POSITION).x()).isEqualTo(1.0550072095566436E-11);
    }

    @Test
    void editingATextKeepsItsLineEnds() {
        openWithAllTypes();
        edit(2, rock -> rock.patch("All", Values.of("text", "a\r\nb\nc\rd")));
        awaitValue("All.text", "a\nb\nc\nd");

        browser.click(named("All.text"));
        browser.find(named("All.text"))
                .sendKeys(
                        Keys.chord(Keys.CONTROL, Keys.HOME),
                        "<",
                        Keys.chord(Keys.CONTROL, Keys.END),
                        Keys.chord(Keys.SHIFT, Keys.ENTER),
                        ">",
                        Keys.ENTER);
        browser.find(named("All.text") + ":not(.edited)");

        assertThat(entity(2).get("All"))
                .extracting(all -> all.asMap().get("text"))
                .isEqualTo("<a\r\nb\nc\rd\r\n>");
    }

    @Test
    void aRefusedValueStaysForCorrectionUntilEscape() {
        openWithAllTypes();
        browser.type(named("All.int"), "5.5", Keys.ENTER);
        browser.find(".editor .problem", "whole number");
        assertThat(valueOf("All.int")).isEqualTo("5.5");
        browser.press(Keys.ESCAPE);
        awaitValue("All.int", "0");

        browser.type(named("All.json"), "{a", Keys.TAB);
        browser.find(".editor .problem", "not JSON");
        assertThat(entity(2).get("All").getJson("json")).isEqualTo(Json.NULL);
    }

    @Test
    void liveUpdatesNeverOverwriteAFieldBeingTypedIn() {
        open("entities?id=1");
        browser.type(named("Position.x"), "12");
        edit(1, ship -> ship.set(new Position(7, 8)));
        awaitValue("Position.y", "8.0");
        edit(1, ship -> ship.set(new Position(9, 10)).remove(VELOCITY).add(FROZEN));
        awaitValue("Position.y", "10.0");
        browser.press("3", Keys.ENTER);

        browser.until("the typed value", () -> entity(1).get(POSITION).equals(new Position(123, 10)));
        edit(1, ship -> ship.set(new Position(4, 10)));
        awaitValue("Position.x", "4.0");
    }

    @Test
    void labelsDeactivatesAddsRemovesAndDestroys() {
        open("entities");
        browser.click(".grid td", "ship");
        enter("Entity label", "wreck");
        browser.click(named("Entity active"));
        pick("Add a component", "Frozen");
        browser.click(named("Remove Velocity"));
        awaitTexts(".card h3", "Position", "Frozen");
        browser.find(".grid .inactive", "wreck");
        assertThat(entity(1).components()).containsOnlyKeys("Position", "Frozen");

        browser.click(named("Destroy this entity"));
        confirm("Destroy");
        awaitTexts(".grid td.id", "2");
        assertThat(world.view().find(new EntityId(1))).isEmpty();
    }

    @Test
    void followsReferencesReferrersAndChildren() {
        define("""
                components: {Aim: {fields: {target: entity}}}
                assemblages: {Tank: {children: {turret: {components: {Aim: {}}}}}}
                """);
        world.edit(transaction -> transaction.spawn("Tank"));
        edit(4, turret -> turret.set("Aim", Values.of("target", 2)));
        open("entities?id=3");
        browser.find(named("Children"), "turret");
        browser.click(named("Children") + " a", "#4");
        browser.find(named("Ancestors"), "#3");
        browser.click(".editor a", "#2");
        awaitValue("Entity label", "rock");
        awaitTexts(named("Referrers") + " li", "#4Aim.target");

        browser.driver().navigate().back();
        awaitValue("Entity label", "turret");
    }

    private void openWithAllTypes() {
        define(ALL_TYPES);
        edit(2, rock -> rock.set("All", Values.EMPTY));
        open("entities?id=2");
    }
}
