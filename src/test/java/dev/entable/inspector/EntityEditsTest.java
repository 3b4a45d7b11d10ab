package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.Json;
import dev.entable.model.Values;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Removing a component, its Undo, and the other changes that must not rest on an old answer. */
class EntityEditsTest extends InspectorFixture {
    @Test
    void undoBringsBackAValueThatWasStillOnItsWay() {
        open("entities?id=1");
        Network.Held value = network.hold("PATCH", "/entities/1");
        browser.type(named("Velocity.dx"), "42");
        browser.click(named("Remove Velocity"));
        value.release();
        undoOnceVelocityIsGone();

        awaitValue("Velocity.dx", "42.0");
    }

    @Test
    void undoBringsBackAValueThatWasNotYetOnScreen() {
        open("entities?id=1");
        Network.Held poll = holdThePanel();
        edit(1, ship -> ship.set(new Velocity(42)));
        browser.click(named("Remove Velocity"));
        browser.find(".toast", "Removed Velocity");
        poll.release();
        undoOnceVelocityIsGone();

        awaitValue("Velocity.dx", "42.0");
    }

    @Test
    void undoDoesNotOverwriteAComponentThatWasAddedAgain() {
        open("entities?id=1");
        browser.click(named("Remove Velocity"));
        browser.find(".toast", "Removed Velocity");
        edit(1, ship -> ship.set(new Velocity(42)));
        browser.click(".toast button", "Undo");

        browser.find(".toast.failed", "Entity 1 has Velocity now");
        assertThat(entity(1).get(VELOCITY)).isEqualTo(new Velocity(42));
    }

    @Test
    void aRemovalWhoseAnswerIsLostCanBeUndone() {
        open("entities?id=1");
        Network.Held answer = network.holdAnswer("PATCH", "/entities/1");
        browser.click(named("Remove Velocity"));
        answer.lose();
        browser.find(".toast", "Velocity may have been removed");
        undoOnceVelocityIsGone();

        awaitValue("Velocity.dx", "1.0");
    }

    @Test
    void aSlowRemovalLeavesTheFocusInAFieldThatIsHalfTyped() {
        open("entities?id=1");
        Network.Held removal = network.hold("PATCH", "/entities/1");
        browser.click(named("Remove Velocity"));
        removal.await();
        browser.type(named("Position.x"), "1");
        removal.release();
        browser.find(".toast", "Removed Velocity");
        browser.press("50", Keys.ENTER);

        browser.until("the whole value", () -> entity(1).get(POSITION).x() == 150);
    }

    @Test
    void aMergingFieldLosesAMemberThatWasAddedJustBefore() {
        define("components: {Skin: {fields: {style: {type: json, merge: true, default: {}}}}}");
        edit(1, ship -> ship.set("Skin", Values.EMPTY));
        open("entities?id=1");
        holdThePanel();
        enter("Skin.style", "{\"colur\": 1}");
        enter("Skin.style", "{\"colour\": 1}");

        assertThat(entity(1).get("Skin").getJson("style")).isEqualTo(Json.parse("{\"colour\":1}"));
    }

    /** Keeps the values on screen as they are. */
    private Network.Held holdThePanel() {
        awaitValue("Entity label", "ship");
        Network.Held poll = network.holdAnswer("GET", "/entities/1$");
        poll.await();
        return poll;
    }

    private void undoOnceVelocityIsGone() {
        awaitTexts(".card h3", "Position");
        browser.click(".toast button", "Undo");
    }
}
