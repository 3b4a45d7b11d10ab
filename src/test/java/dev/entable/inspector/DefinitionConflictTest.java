package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.Field;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Edits to definitions outlive leaving, other clients, and slow or lost answers. */
class DefinitionConflictTest extends InspectorFixture {
    private static final String SAVE = ".page [type=submit]";
    private static final String THEIRS = "components: {Health: {fields: {hp: int, shield: int}}}";
    private static final String TOP_DIALOG = "dialog[open]:last-of-type";

    @BeforeEach
    void defineHealth() {
        define("""
                components: {Health: {fields: {hp: int}}}
                assemblages: {Tank: {components: {Health: {hp: 50}}}}
                """);
    }

    @Test
    void leavingAChangedFormAsks() {
        open("components?name=Health");
        browser.type(named("Default"), "5");
        browser.click(".index a", "Position");
        browser.find("dialog", "the changes to Health");
        browser.click("dialog button", "Cancel");
        awaitNone("dialog");
        awaitValue("Default", "5");

        browser.click(".index a", "Position");
        confirm("Discard");
        browser.find("h1", "Position");
    }

    @Test
    void anotherClientsChangeLeavesTheFormAndIsOverwrittenOnlyWithConsent() {
        open("components?name=Health");
        browser.type(named("Default"), "5");
        define(THEIRS);
        browser.find(".note", "changed or deleted elsewhere");
        awaitValue("Default", "5");

        browser.click(SAVE);
        browser.click("dialog button", "Cancel");
        browser.find(SAVE + ":not([aria-busy=true])");
        assertThat(fieldsOfHealth()).containsExactly("hp", "shield");

        browser.click(SAVE);
        confirm("Overwrite");
        browser.find(".toast", "Saved Health");
        assertThat(fieldsOfHealth()).containsExactly("hp");
    }

    @Test
    void anotherClientsVersionCanBeTakenAndAnUntouchedFormFollowsIt() {
        open("components?name=Health");
        browser.type(named("Default"), "5");
        define(THEIRS);
        browser.click("button", "Take that version");
        awaitTexts(".field-table td.mono", "hp", "shield");

        define("components: {Health: {fields: {hp: int, shield: int, regen: int}}}");
        awaitTexts(".field-table td.mono", "hp", "shield", "regen");
    }

    @Test
    void aNewComponentDoesNotReplaceOneThatThePageHasNotHeardOf() {
        open("components?new=1");
        browser.type("[name=name]", "Mana");
        network.hold("GET", "/components").await();
        define("components: {Mana: {fields: {left: int}}}");
        browser.click(SAVE);

        browser.find(".problem", "The component 'Mana' exists");
        assertThat(world.view().component("Mana").definition().fields()).hasSize(1);
    }

    @Test
    void aNewAssemblageDoesNotReplaceOneThatThePageHasNotHeardOf() {
        open("assemblages");
        browser.find(".index a", "Tank");
        browser.click(named("New assemblage"));
        define("assemblages: {Scout: {components: {Health: {hp: 10}}}}");
        browser.type("[name=name]", "Scout", Keys.ENTER);

        browser.find("dialog .problem", "The assemblage 'Scout' exists");
        assertThat(world.view().resolve("Scout").components()).containsOnlyKeys("Health");
    }

    @Test
    void leavingDuringASaveStaysWhereTheUserWent() {
        open("components?name=Health");
        var save = network.holdAnswer("POST", "/definitions");
        browser.type("[name=name]", "Life", Keys.ENTER);
        save.await();
        browser.press("w");
        browser.find("h1", "Worlds");
        save.release();

        browser.find(".toast", "Saved Life");
        assertThat(browser.script("return document.title")).isEqualTo("Entable");
    }

    @Test
    void aLateDeletionLeavesTheNextPageAlone() {
        open("assemblages?name=Ship");
        browser.click(".index a", "Tank");
        var deletion = network.holdAnswer("DELETE", "/assemblages/Tank");
        browser.click(named("Delete Tank"));
        confirm("Delete");
        deletion.await();
        browser.driver().navigate().back();
        browser.find("h1", "Ship");
        deletion.release();

        awaitTexts(".index li", "Ship");
        awaitNone("dialog");
        awaitTexts("h1", "Ship");
    }

    @Test
    void aLostSaveKeepsTheForm() {
        open("components?name=Health");
        var save = network.hold("POST", "/definitions");
        browser.type(named("Field name"), "life", Keys.ENTER);
        save.await();
        save.lose();
        browser.find(".page .problem", "does not answer");

        browser.click(SAVE);
        browser.find(".toast", "Saved Health");
        assertThat(fieldsOfHealth()).containsExactly("life");
    }

    @Test
    void aSaveWhoseAnswerIsLostIsNotSaidToHaveFailed() {
        open("components?name=Health");
        var save = network.holdAnswer("POST", "/definitions");
        browser.type(named("Field name"), "life", Keys.ENTER);
        save.lose();

        browser.find(".page .problem", "It may have been saved");
        assertThat(fieldsOfHealth()).containsExactly("life");
    }

    @Test
    void aRefusalOfTheFormNamesNoLine() {
        open("components?name=Health");
        browser.type(named("Default"), "many", Keys.ENTER);

        assertThat(browser.find(".problem", "many").getText()).doesNotContain("Line");
    }

    @Test
    void aChangedSourceAsksBeforeItIsDroppedAndBeforeItOverwrites() {
        open("assemblages?name=Tank");
        browser.click("button", "Source");
        browser.type(named("Source"), "{\n\"components\":\n{\"Health\": {\"hp\": \"many\"}}}");
        confirm("Save");
        browser.find("dialog .problem", "Line 3");

        browser.type(named("Source"), "{\"components\": {\"Health\": {\"hp\": 7}}}", Keys.ESCAPE);
        browser.find(TOP_DIALOG, "Discard the changes to Tank");
        browser.click(TOP_DIALOG + " button", "Cancel");
        define("assemblages: {Tank: {components: {Health: {hp: 60}}}}");
        confirm("Save");
        browser.find(TOP_DIALOG, "Tank was changed elsewhere");
        assertThat(world.view().resolve("Tank").components().get("Health").getInt("hp"))
                .isEqualTo(60);

        confirm("Overwrite");
        awaitValue("Health.hp", "7");
    }

    private Iterable<String> fieldsOfHealth() {
        return world.view().component("Health").definition().fields().stream()
                .map(Field::name)
                .toList();
    }
}
