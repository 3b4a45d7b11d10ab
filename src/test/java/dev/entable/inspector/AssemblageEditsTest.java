package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.Values;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class AssemblageEditsTest extends InspectorFixture {
    /** Entities 3 to 5 are goblins, and the last of them is hurt. */
    @BeforeEach
    void spawnGoblins() {
        define("""
                components:
                  Health: {fields: {hp: int}}
                  Loot: {fields: {gold: int}}
                assemblages:
                  Goblin: {components: {Health: {hp: 10}, Loot: {gold: 3}}}
                  Chief: {extends: Goblin}
                """);
        world.edit(transaction -> {
            transaction.spawn("Goblin");
            transaction.spawn("Chief");
            transaction.spawn("Goblin").set("Health", Values.of("hp", 4));
        });
    }

    @Test
    void aDoubleClickRemovesOneComponentAndUndoBringsBackItsValues() {
        open("assemblages?name=Goblin");
        browser.doubleClick(named("Remove Health"), "");
        awaitTexts(".card h3", "Loot");

        browser.click(".toast button", "Undo");
        awaitTexts(".card h3", "Health", "Loot");
        awaitValue("Health.hp", "10");
    }

    @Test
    void anUndoThatFailsIsStillOffered() {
        open("assemblages?name=Goblin");
        browser.click(named("Remove Health"));
        awaitTexts(".card h3", "Loot");
        var undo = network.hold("POST", "/definitions");
        browser.click(".toast button", "Undo");
        undo.lose();
        browser.find(".toast", "does not answer");

        browser.click(".toast button", "Undo");
        awaitValue("Health.hp", "10");
    }

    @Test
    void anUndoThatIsCalledOffIsStillOffered() {
        open("assemblages?name=Goblin&propagate=1");
        browser.click(named("Remove Loot"));
        confirm("Save");
        browser.click(".toast button", "Undo");
        browser.click("dialog[open] button", "Cancel");
        browser.find(".toast", "Not saved");

        browser.click(".toast button", "Undo");
        confirm("Save");
        awaitValue("Loot.gold", "3");
    }

    @Test
    void aSlowChangeDoesNotUndoOneMadeAfterComingBack() {
        open("assemblages?name=Goblin");
        var slow = network.hold("POST", "/definitions");
        browser.type(named("Health.hp"), "20", Keys.ENTER);
        slow.await();
        browser.click(".index a", "Chief");
        browser.find("h1", "Chief");
        browser.click(".index a", "Goblin");
        browser.find("h1", "Goblin");
        browser.type(named("Loot.gold"), "9", Keys.ENTER);
        slow.release();

        browser.find(named("Loot.gold") + ":not(.edited)");
        awaitValue("Health.hp", "20");
        assertThat(world.view().resolve("Goblin").components().values())
                .containsExactly(Values.of("hp", 20), Values.of("gold", 9));
    }

    @Test
    void aNullThatCannotBeSetIsReported() {
        define("""
                components: {Rank: {fields: {level: {type: int, optional: true}}}}
                assemblages: {Officer: {components: {Rank: {level: 2}}}}
                """);
        world.edit(transaction -> transaction.spawn("Officer"));
        open("assemblages?name=Officer&propagate=1");
        browser.click(named("Set Rank.level to null"));
        browser.click("dialog button", "Cancel");
        browser.find(".toast, .problem", "Not saved");

        network.hold("GET", "/assemblages/Officer").await();
        define("assemblages: {Officer: {}}");
        browser.click(named("Set Rank.level to null"));
        browser.find(".toast, .problem", "Rank has been removed");
    }

    @Test
    void renamingKeepsHeirsAndEntitiesAndRefusesATakenName() {
        open("assemblages?name=Goblin");
        browser.click("button", "Rename");
        browser.type("[name=name]", "Chief", Keys.ENTER);
        browser.find("dialog .problem", "The assemblage 'Chief' exists");
        browser.type("[name=name]", " Orc ", Keys.ENTER);

        browser.find("h1", "Orc");
        awaitValue("Health.hp", "10");
        assertThat(world.view().assemblage("Chief").parents()).containsExactly("Orc");
        assertThat(entity(3).assemblage()).contains("Orc");
    }

    @Test
    void aGamesAssemblageKeepsItsName() {
        open("assemblages?name=Ship");
        browser.click("button", "Rename");
        browser.type("[name=name]", "Boat", Keys.ENTER);

        browser.find("dialog .problem", "The game spawns Ship by that name");
    }

    @Test
    void propagationShowsItsCountsBeforeAnythingChanges() {
        open("assemblages?name=Goblin");
        browser.click("[name=propagate]");
        browser.type(named("Health.hp"), "20", Keys.ENTER);
        awaitTexts(".report strong", "2 entities", "1 value");
        browser.click("dialog button", "Cancel");
        browser.find(".editor .problem", "Not saved");
        assertThat(world.view().resolve("Goblin").components().get("Health")).isEqualTo(Values.of("hp", 10));
        assertThat(hitPoints()).containsExactly(10, 10, 4);

        browser.press(Keys.BACK_SPACE, Keys.BACK_SPACE, "30", Keys.ENTER);
        confirm("Save");
        browser.find(".toast", "2 entities changed, 1 value kept");
        assertThat(hitPoints()).containsExactly(30, 30, 4);
    }

    @Test
    void whatAnotherClientChangesDuringTheQuestionIsKept() {
        open("assemblages?name=Goblin&propagate=1");
        browser.type(named("Health.hp"), "20", Keys.ENTER);
        browser.find(".report");
        define("patches: {Goblin: {components: {Loot: {gold: 9}}}}");
        confirm("Save");

        browser.find(".toast", "2 entities changed");
        assertThat(world.view().resolve("Goblin").components().values())
                .containsExactly(Values.of("hp", 20), Values.of("gold", 9));
    }

    @Test
    void nothingIsPropagatedWhileThePastIsShown() {
        world.step(1);
        world.step(1);
        open("assemblages?name=Goblin&propagate=1&at=1");
        browser.find("[name=propagate]:disabled");
        enter("Health.hp", "20");

        assertThat(hitPoints()).containsExactly(10, 10, 4);
    }

    @Test
    void aSecondParentDoesNotReplaceOneThatIsStillBeingSaved() {
        define("assemblages: {Rich: {}}");
        open("assemblages?name=Rich");
        var first = network.hold("POST", "/definitions");
        pick("Extends", "Goblin");
        first.await();
        pick("Extends", "Ship");
        first.release();

        awaitTexts(".lineage li", "Goblin", "Ship", "Rich");
    }

    @Test
    void anHeirCannotTurnOffBeingTransient() {
        open("assemblages?name=Goblin");
        browser.click("[name=transient]");
        browser.until("a transient goblin", () -> world.view().resolve("Goblin").isTransient());

        browser.click(".index a", "Chief");
        browser.find("[name=transient]:checked:disabled");
    }

    private List<Integer> hitPoints() {
        return LongStream.rangeClosed(3, 5)
                .mapToObj(id -> entity(id).get("Health").getInt("hp"))
                .toList();
    }
}
