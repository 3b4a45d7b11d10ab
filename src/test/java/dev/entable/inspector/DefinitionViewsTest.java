package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Values;
import dev.entable.testing.SharedData;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class DefinitionViewsTest extends InspectorFixture {
    private static final String VEHICLES = """
            components:
              Hull: {fields: {armour: int, mass: long, paint: text}}
              Tracked: {}
            assemblages:
              Vehicle: {components: {Hull: {armour: 5}, Tracked: {}}}
              Tank: {extends: [Vehicle], components: {Hull: {mass: 9007199254740993}}}
            """;

    @Test
    void definesAComponentFieldByField() {
        open("components");
        browser.click(named("New component"));
        browser.type("[name=name]", "Gun");
        browser.click("button", "Add a field");
        browser.press("shell");
        choose(named("Type"), "enum");
        browser.type(named("Values"), "SOLID, SMOKE");
        browser.type(named("Default"), "SMOKE", Keys.ENTER);

        browser.find("a", "k_gun");
        assertThat(world.view().component("Gun").definition().fields())
                .containsExactly(
                        Field.ofEnum("shell", List.of("SOLID", "SMOKE")).withDefault("SMOKE"));
    }

    @Test
    void savingAComponentKeepsTheLineEndsOfItsDescriptions() {
        Field field = Field.of("n", FieldType.INT).withDescription("c\r\nd");
        world.define(Component.named("Note", field).withDescription("a\r\nb"));
        open("components?name=Note");
        browser.type("[name=name]", "Memo", Keys.ENTER);

        browser.find("h1", "Memo");
        assertThat(world.view().component("Memo").definition())
                .isEqualTo(Component.named("Memo", field).withDescription("a\r\nb"));
    }

    @Test
    void renamingKeepsValuesAndDroppingThemNeedsConsent() {
        define(VEHICLES);
        world.edit(transaction -> transaction.spawn("Tank"));
        open("components?name=Hull");
        browser.type("[name=name]", "Body");
        browser.type(named("Field name"), "plating");
        browser.click(named("Remove the field mass"));
        browser.click("[type=submit]");
        browser.find("dialog .problem", "mass");
        browser.click("dialog button", "Cancel");
        assertThat(entity(3).get("Hull").getLong("mass")).isEqualTo(9007199254740993L);

        browser.click("[type=submit]");
        confirm("Save anyway");
        browser.find("h1", "Body");
        assertThat(entity(3).get("Body")).isEqualTo(Values.of("plating", 5).with("paint", ""));

        browser.click(named("Delete Body"));
        confirm("Delete");
        confirm("Delete anyway");
        awaitUrl("/components");
        assertThat(entity(3).components()).containsOnlyKeys("Tracked");
    }

    @Test
    void aGamesComponentIsReadOnly() {
        open("components?name=Velocity");
        browser.find(".note", "The game drift owns this component");
        awaitTexts(".names a", "move", "Ship");
        assertThat(browser.find(named("Field name")).isEnabled()).isFalse();
    }

    @Test
    void showsWhereEachValueComesFromAndOverridesIt() {
        define(VEHICLES);
        open("assemblages?name=Tank");
        awaitTexts(".lineage li", "Vehicle", "Tank");
        awaitTexts(".source-of", "fromVehicle", "set here", "default");

        enter("Hull.armour", "80");
        awaitTexts(".source-of", "set here", "set here", "default");
        browser.click(named("Remove Tracked"));
        awaitTexts(".card h3", "Hull");
        assertThat(world.view().resolve("Tank").components().get("Hull"))
                .isEqualTo(
                        Values.of("armour", 80).with("mass", 9007199254740993L).with("paint", ""));

        browser.click(named("Unset Hull.armour"));
        awaitValue("Hull.armour", "5");
        browser.click("button", "Inherit Tracked again");
        awaitTexts(".card h3", "Hull", "Tracked");
    }

    @Test
    void createsReshapesAndDeletesAnAssemblage() {
        open("assemblages");
        browser.click(named("New assemblage"));
        browser.type("[name=name]", "Ferry", Keys.ENTER);
        pick("Extends", "Ship");
        awaitTexts(".card h3", "Position", "Velocity");
        pick("Add a component", "Frozen");
        browser.find(".card h3", "Frozen");
        browser.click("button", "Source");
        browser.type(named("Source"), "{\"children\": {\"boat\": {\"assemblage\": \"Ship\"}}}");
        confirm("Save");
        awaitTexts(".child summary :is(strong, .name)", "boat", "Ship");

        browser.click(named("Delete Ferry"));
        confirm("Delete");
        awaitTexts(".index li", "Ship");
        assertThat(world.view().definitions().assemblages())
                .map(Assemblage::name)
                .containsExactly("Ship");
    }

    @Test
    void appliesARealGamesFileAndFindsItsTemplates() {
        Path terasology = SharedData.file("terasology.json");
        open("assemblages");
        browser.click("button", "Apply a file");
        browser.find("[name=file]").sendKeys(terasology.toString());
        browser.click("[name=infer]");
        confirm("Apply");
        browser.find(".toast", "331 definitions created");

        browser.type(named("Filter assemblages"), "redKing");
        browser.find(".index a", "redKing");
        browser.press(Keys.DOWN);
        browser.press(Keys.ENTER);
        awaitTexts(
                ".lineage li",
                "LightAndShadowResources:minion",
                "LightAndShadowResources:redMinion",
                "LightAndShadowResources:redKing");
    }
}
