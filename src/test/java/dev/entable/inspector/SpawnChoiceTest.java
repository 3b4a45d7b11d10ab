package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.world.Query;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** What is spawned is what the screen shows, once. */
class SpawnChoiceTest extends InspectorFixture {
    private static final String SPAWN = ".spawn [type=submit]";

    @BeforeEach
    void defineEnemies() {
        define("""
                components:
                  Health: {fields: {hp: {type: int, default: 1}}}
                  Armour: {}
                assemblages:
                  Tank: {components: {Health: {hp: 50}, Armour: {}}}
                  Scout: {components: {Health: {hp: 10}}}
                """);
    }

    @Test
    void anOverrideBelongsToItsChoiceAndCanBeReset() {
        open("spawn?assemblage=Tank");
        enter("Health.hp", "77");
        browser.find(".override.set", "changed");

        pick("Assemblage", "Scout");
        awaitValue("Health.hp", "10");
        awaitNone(".override.set");
        browser.click(SPAWN);
        browser.find(".toast", "Spawned 1 entity");
        assertThat(entity(3).get("Health").getInt("hp")).isEqualTo(10);

        browser.click(named("Close (Esc)"));
        browser.click(named("Remove Scout from Assemblage"));
        pick("Add a component", "Health");
        awaitValue("Health.hp", "1");

        pick("Assemblage", "Tank");
        awaitValue("Health.hp", "77");
        browser.click(".override.set " + named("Reset Health.hp"));
        awaitValue("Health.hp", "50");
        awaitNone(".override.set");
    }

    @Test
    void overridesOutliveLeavingAndReloading() {
        open("spawn?assemblage=Tank");
        enter("Health.hp", "77");
        browser.click(".card h3 a", "Health");
        browser.find("h1", "Health");
        browser.driver().navigate().back();
        awaitValue("Health.hp", "77");

        browser.driver().navigate().refresh();
        browser.find(".override.set", "changed");
        browser.click(SPAWN);
        browser.find(".panel h2", "#3");
        assertThat(entity(3).get("Health").getInt("hp")).isEqualTo(77);
    }

    @Test
    void anOverrideDoesNotFollowItsFieldIntoAnotherType() {
        define("components: {Crew: {fields: {members: text}}}");
        open("spawn?with=Crew");
        enter("Crew.members", "three");
        define("components: {Crew: {fields: {members: entities}}}");

        awaitValue("Crew.members", "");
        awaitNone(".override.set");
    }

    @Test
    void undoLeadsBackToTheChoiceThatWasLeft() {
        open("spawn?with=Health");
        enter("Health.hp", "77");
        browser.click(named("Remove Health"));
        browser.click("a", "Systems");
        awaitNone(".spawn");

        browser.click(".toast button", "Undo");
        awaitValue("Health.hp", "77");
    }

    @Test
    void spawningAgainAfterALostAnswerSpawnsOnce() {
        open("spawn?assemblage=Tank");
        var spawn = network.holdAnswer("POST", "/entities");
        browser.click(SPAWN);
        spawn.lose();
        browser.find(".problem", "It may have been done");

        browser.click(SPAWN);
        browser.find(".panel h2", "#3");
        assertThat(world.view().query(Query.all().from("Tank")).count()).isEqualTo(1);

        browser.click(SPAWN);
        browser.find(".panel h2", "#4");
    }

    @Test
    void cannotSpawnUntilTheChosenAssemblageHasArrived() {
        open("spawn?assemblage=Tank");
        awaitValue("Health.hp", "50");
        var scout = network.holdAnswer("GET", "/assemblages/Scout");
        pick("Assemblage", "Scout");
        scout.await();
        awaitTexts(".card h3");
        browser.find(SPAWN + ":disabled");

        scout.release();
        browser.click(SPAWN);
        browser.find(".toast", "Spawned 1 entity");
        assertThat(entity(3).components()).containsOnlyKeys("Health");
    }

    @Test
    void anUnknownAssemblageIsRefusedUntilAnotherIsChosen() {
        open("spawn?assemblage=Tonk");
        browser.find(".problem", "Tonk");
        browser.find(SPAWN + ":disabled");
        pick("Assemblage", "Tank");
        awaitValue("Health.hp", "50");
        awaitNone(".problem");
    }

    @Test
    void spawnsOnceForADoubleClickAndWhileTheAnswerIsSlow() {
        open("spawn?assemblage=Tank");
        awaitValue("Health.hp", "50");
        var spawn = network.holdAnswer("POST", "/entities");
        browser.doubleClick(SPAWN, "Spawn");
        spawn.await();
        browser.type("[name=count]", "2", Keys.ENTER);
        spawn.release();

        browser.find(".panel h2", "#3");
        assertThat(world.view().query(Query.all().from("Tank")).count()).isEqualTo(1);
    }

    @Test
    void aDoubleClickRemovesOneCardAndUndoBringsBackItsValues() {
        open("spawn?with=Health,Armour");
        enter("Health.hp", "77");
        browser.doubleClick(named("Remove Health"), "");
        awaitTexts(".card h3", "Armour");

        browser.click(".toast button", "Undo");
        awaitTexts(".card h3", "Armour", "Health");
        awaitValue("Health.hp", "77");
    }

    @Test
    void doesNotSpawnWhileThePastIsShown() {
        world.step(1);
        world.step(1);
        open("spawn?assemblage=Tank&at=1");
        awaitValue("Health.hp", "50");
        browser.find(".spawn .note");
        browser.find(SPAWN + ":disabled");

        browser.press("l");
        browser.click(SPAWN);
        browser.find(".panel h2", "#3");
    }

    @Test
    void aLateAnswerLeavesTheNextScreenAlone() {
        open("spawn?assemblage=Tank");
        var spawn = network.holdAnswer("POST", "/entities");
        browser.click(SPAWN);
        spawn.await();
        browser.press("w");
        browser.find("h1", "Worlds");
        spawn.release();

        browser.find(".toast", "Spawned 1 entity");
        assertThat(browser.script("return document.title")).isEqualTo("Entable");
        assertThat(browser.script("return import('/inspector/route.js').then(({route}) => route.world)"))
                .isNull();
    }

    @Test
    void aFailureIsShownAlsoAfterLeaving() {
        open("spawn?assemblage=Tank");
        var spawn = network.hold("POST", "/entities");
        browser.click(SPAWN);
        spawn.await();
        browser.press("w");
        browser.find("h1", "Worlds");
        spawn.lose();

        browser.find(".toast", "Spawning Tank failed");
    }
}
