package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.EntityId;
import dev.entable.model.Values;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DestroyDialogTest extends InspectorFixture {
    private static final String DESTROY = named("Destroy this entity");

    @Test
    void namesWhatIsDestroyedClearedAndTakenOutOfLists() {
        define("""
                components:
                  Aura: {fields: {source: {type: entity, onDestroy: destroy}}}
                  Aim: {fields: {target: entity}}
                  Squad: {fields: {members: entities}}
                assemblages:
                  Tank: {children: {turret: {components: {Aim: {target: '@parent'}}, children: {barrel: {}}}}}
                  Glow: {components: {Aura: {}}}
                """);
        world.edit(transaction -> List.of("Tank", "Glow").forEach(transaction::spawn));
        edit(6, glow -> glow.set("Aura", Values.of("source", 5)));
        edit(1, ship -> ship.set("Aim", Values.of("target", 6)));
        edit(2, rock -> rock.set("Squad", Values.of("members", List.of(1, 3))));
        open("entities?id=3");
        awaitValue("Entity label", "");
        browser.click(DESTROY);

        awaitTexts(
                "dialog li",
                "Destroyed as children2 entities#4 turret, #5 barrel",
                "Destroyed through Aura.source1 entity#6 Glow",
                "Squad.members loses a member1 entity#2 rock",
                "Aim.target is cleared1 entity#1 ship");
        confirm("Destroy");
        awaitTexts(".grid td.id", "1", "2");
    }

    @Test
    void countsAHugeFamilyAndSaysWhereItStoppedLooking() {
        adopt(300);
        open("entities?id=2");
        browser.click(DESTROY);

        browser.find("dialog li", "300 entities#3, #4, #5, #6, #7, #8 and 294 more");
        browser.find("dialog", "there may be more");
    }

    @Test
    void asksAgainIfMoreDependsOnItByThen() {
        open("entities?id=2");
        browser.click(DESTROY);
        browser.find("dialog", "It has no children");
        adopt(1);
        confirm("Destroy");

        browser.find("dialog li", "#3");
        assertThat(world.status().entityCount()).isEqualTo(3);
        confirm("Destroy");
        awaitTexts(".grid td.id", "1");
    }

    @Test
    void saysSoIfItCouldNotFindOut() {
        adopt(1);
        open("entities?id=2");
        Network.Held referrers = network.hold("GET", "/entities/3/referrers");
        browser.click(DESTROY);
        referrers.lose();

        browser.find("dialog", "What depends on it could not be read");
        confirm("Destroy");
        awaitTexts(".grid td.id", "1");
    }

    @Test
    void aLateAnswerAsksNothingAboutAnEntityThatWasLeft() {
        adopt(1);
        open("entities?id=2");
        Network.Held names = network.holdAnswer("GET", "id+in+");
        browser.click(DESTROY);
        names.await();
        browser.click(".grid td", "ship");
        awaitValue("Entity label", "ship");
        names.release();

        browser.click(DESTROY);
        awaitTexts("dialog h2", "Destroy entity 1?");
    }

    @Test
    void aLateAnswerDoesNotCloseAnotherEntity() {
        open("entities?id=2");
        browser.click(DESTROY);
        Network.Held answer = network.holdAnswer("DELETE", "/entities/2");
        confirm("Destroy");
        answer.await();
        browser.script("location.hash = '#/w/main/entities?id=1'");
        awaitValue("Entity label", "ship");
        answer.release();

        awaitNone("dialog");
        assertThat(valueOf("Entity label")).isEqualTo("ship");
        assertThat(world.view().find(new EntityId(2))).isEmpty();
    }

    /** Gives the rock children. */
    private void adopt(int count) {
        world.edit(transaction ->
                IntStream.range(0, count).forEach(i -> transaction.spawn().set("ChildOf", Values.of("parent", 2))));
    }
}
