package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.Component;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Values;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The component form says what the user meant, and keeps what they left alone. */
class ComponentFormTest extends InspectorFixture {
    private static final String SAVE = ".page [type=submit]";

    @Test
    void aNameIsNotHandedToAnotherFieldInOneSave() {
        defineMotor();
        open("components?name=Motor");
        browser.click(named("Remove the field speed"));
        browser.type(named("Field name"), "speed", Keys.ENTER);
        browser.find(".problem", "'speed' still belongs to the field that you removed");
        assertThat(entity(3).get("Motor")).isEqualTo(Values.of("speed", 1).with("newSpeed", 2));

        browser.type(named("Field name"), "newSpeed", Keys.ENTER);
        confirm("Save anyway");
        browser.find(".toast", "Saved Motor");
        browser.type(named("Field name"), "speed", Keys.ENTER);
        awaitTexts(".field-table td.mono", "speed");
        assertThat(entity(3).get("Motor")).isEqualTo(Values.of("speed", 2));
    }

    @Test
    void swappingTwoNamesIsRefused() {
        defineMotor();
        open("components?name=Motor");
        browser.type(inRow(1, "Field name"), "newSpeed");
        browser.type(inRow(2, "Field name"), "speed", Keys.ENTER);

        browser.find(".problem", "'newSpeed' still belongs to the field that you renamed");
        assertThat(browser.all(".toast")).isEmpty();
    }

    @Test
    void aDefaultIsKeptWhereItConverts() {
        define("""
                components:
                  Gun:
                    fields:
                      shell: {type: enum, values: [SOLID, SMOKE], default: SMOKE}
                      range: {type: double, default: 40}
                      seed: {type: text, default: "9007199254740993"}
                      note: {type: text, default: "a\\nb"}
                      mode: {type: text, default: FAST}
                """);
        open("components?name=Gun");
        choose(inRow(1, "Type"), "text");
        choose(inRow(2, "Type"), "int");
        choose(inRow(3, "Type"), "long");
        choose(inRow(4, "Type"), "json");
        choose(inRow(5, "Type"), "enum");
        browser.type(inRow(5, "Values"), "SLOW, FAST", Keys.ENTER);

        browser.find(".toast", "Saved Gun");
        assertThat(stored("Gun").fields())
                .containsExactly(
                        Field.of("shell", FieldType.TEXT).withDefault("SMOKE"),
                        Field.of("range", FieldType.INT).withDefault(40),
                        Field.of("seed", FieldType.LONG).withDefault(9007199254740993L),
                        Field.of("note", FieldType.JSON).withDefault("a\nb"),
                        Field.ofEnum("mode", List.of("SLOW", "FAST")).withDefault("FAST"));
    }

    @Test
    void aDefaultComesBackWithItsType() {
        defineMotor();
        open("components?name=Motor");
        choose(named("Type"), "bool");
        browser.find(".field-table small", "was 1");
        browser.click(SAVE);
        browser.click("dialog button", "Cancel");
        browser.find(SAVE + ":not([aria-busy=true])");

        choose(named("Type"), "int");
        awaitValue("Default", "1");
        browser.click(SAVE);
        browser.find(".toast", "Saved Motor");
        assertThat(stored("Motor").fields().get(0).defaultValue()).isEqualTo(1);
    }

    @Test
    void anEmptiedDefaultShowsWhatWillBeSaved() {
        define("components: {Pet: {fields: {nick: {type: text, optional: true, default: ''}}}}");
        open("components?name=Pet");
        browser.find(named("Default") + "[placeholder=empty]");
        browser.type(named("Default"), "x", Keys.BACK_SPACE);
        browser.find(named("Default") + "[placeholder=null]");
        browser.click(SAVE);

        browser.find(".toast", "Saved Pet");
        assertThat(stored("Pet").fields().get(0).defaultValue()).isNull();
    }

    @Test
    void aDefaultThatIsNotJsonIsRefusedByItsFieldsName() {
        define("components: {Bag: {fields: {items: json, rules: json}}}");
        open("components?name=Bag");
        browser.type(inRow(2, "Default"), "{a", Keys.ENTER);

        browser.find(".problem", "The default of 'rules'");
    }

    @Test
    void typedNamesLoseTheSpacesAroundThemAndStoredOnesStay() {
        define("components: {Bag: {fields: {' odd ': int, size: int}}}");
        open("components?name=Bag");
        browser.type("[name=name]", "Sack ");
        browser.type(inRow(2, "Field name"), " room", Keys.ENTER);

        browser.find(".toast", "Saved Sack");
        assertThat(stored("Sack").fields()).map(Field::name).containsExactly(" odd ", "room");
    }

    @Test
    void savingKeepsEveryKeyThatWasLeftAlone() {
        define("""
                components:
                  Rich:
                    singleton: true
                    audited: true
                    fields:
                      level: {type: int, optional: true}
                      nick: {type: text, optional: true, default: ""}
                      resist: {type: json, merge: true, default: {z: 1.50, a: 2}}
                      owner: {type: entity, onDestroy: destroy, description: Whose it is.}
                      crew: entities
                      guess: {type: long, inferred: true}
                      size: {type: enum, values: ["1,5", " big"], optional: true}
                """);
        Component<?> before = stored("Rich");
        open("components?name=Rich");
        browser.type("[name=description]", "All of it.");
        browser.click(SAVE);

        browser.find(".toast", "Saved Rich");
        assertThat(stored("Rich")).isEqualTo(before.withDescription("All of it."));
    }

    @Test
    void definesTransientStateWithOptionalFieldsAndLists() {
        open("components?new=1");
        browser.type("[name=name]", "Squad");
        browser.click("[name=transient]");
        browser.click("button", "Add a field");
        browser.press("morale");
        browser.click(named("Optional"));
        browser.click("button", "Add a field");
        browser.press("members");
        choose(inRow(2, "Type"), "entities");
        browser.click(SAVE);

        browser.find("h1", "Squad");
        awaitTexts(".index a:has(.mark) > span", "Squad");
        assertThat(stored("Squad"))
                .isEqualTo(Component.named(
                                "Squad",
                                Field.of("morale", FieldType.INT).withOptional(true),
                                Field.of("members", FieldType.ENTITIES))
                        .withTransient(true));

        browser.click("[name=transient]");
        browser.click("[name=audited]");
        browser.click(SAVE);
        browser.find("a", "k_squad");
        assertThat(stored("Squad").isAudited()).isTrue();
    }

    private void defineMotor() {
        define("""
                components:
                  Motor: {fields: {speed: {type: int, default: 1}, newSpeed: {type: int, default: 2}}}
                assemblages:
                  Car: {components: {Motor: {}}}
                """);
        world.edit(transaction -> transaction.spawn("Car"));
    }

    @Test
    void aLongDefaultShowsItsExponent() {
        define("components: {Drift: {fields: {rate: {type: double, default: 1.0550072095566436E-12}}}}");
        open("components?name=Drift");

        browser.find(".field-table small", "≈1.0550e-12");
        awaitValue("Default", "1.0550072095566436E-12");
    }

    private Component<?> stored(String name) {
        return world.view().component(name).definition();
    }

    private static String inRow(int row, String label) {
        return ".field-table tr:nth-child(" + row + ") " + named(label);
    }
}
