package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.Values;
import dev.entable.world.Entity;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** What is typed into a field is saved, or the user is told that it was not. */
class UnsavedTypingTest extends InspectorFixture {
    @Test
    void aRefusalThatArrivesAfterAnotherRowIsOpenedIsShown() {
        open("entities?id=1");
        Network.Held refusal = network.holdAnswer("PATCH", "/entities/1");
        browser.type(named("Position.x"), "12,5");
        openTheRock();
        refusal.release();

        assertThat(browser.find(".toast.failed", "Position.x was not set to “12,5”")
                        .getText())
                .contains("number");
        assertThat(entity(1).get(POSITION).x()).isZero();
    }

    @Test
    void aRefusalThatWasOnScreenOutlivesItsField() {
        open("entities?id=1");
        browser.type(named("Position.x"), "12,5", Keys.ENTER);
        browser.find(".editor .problem");
        openTheRock();

        browser.find(".toast.failed", "Position.x was not set to “12,5”");
    }

    @Test
    void aLostRequestIsShownAfterAnotherRowIsOpened() {
        open("entities?id=1");
        Network.Held request = network.hold("PATCH", "/entities/1");
        browser.type(named("Position.x"), "12");
        openTheRock();
        request.lose();

        browser.find(".toast.failed", "Position.x may not have been set to “12”. The server does not answer.");
    }

    @Test
    void escapeDoesNotHideTheRefusalOfAValueThatIsOnItsWay() {
        open("entities?id=1");
        Network.Held request = network.hold("PATCH", "/entities/1");
        browser.type(named("Position.x"), "12,5", Keys.ENTER, "0", Keys.ESCAPE);
        assertThat(valueOf("Position.x")).isEqualTo("12,5");
        browser.press(Keys.ESCAPE);
        openTheRock();
        request.release();

        browser.find(".toast.failed", "Position.x was not set to “12,5”");
    }

    @Test
    void aWarningStaysHoweverManyFollow() {
        open("entities?id=1");
        for (String text : List.of("a", "b", "c", "c", "d")) {
            browser.click(".grid td", "ship");
            awaitValue("Entity label", "ship");
            browser.type(named("Position.x"), text, Keys.ENTER);
            browser.find(".editor .problem");
            openTheRock();
            browser.find(".toast.failed", "“" + text + "”");
        }

        assertThat(browser.all(".toast.failed")).hasSize(4);
        browser.find(".toast.failed", "“a”");
    }

    @Test
    void aNullOnItsWayToARemovedComponentIsRefusedAloud() {
        define("components: {Door: {fields: {code: {type: int, optional: true}}}}");
        edit(2, rock -> rock.set("Door", Values.of("code", 7)));
        open("entities?id=2");
        Network.Held request = network.hold("PATCH", "/entities/2");
        browser.click(named("Set Door.code to null"));
        request.await();
        edit(2, rock -> rock.remove("Door"));
        request.release();

        browser.find(".toast.failed", "Entity 2 no longer has Door");
    }

    @Test
    void aSlowValueIsSavedWithoutAWarningAndIsNotOvertaken() {
        open("entities?id=1");
        Network.Held first = network.hold("PATCH", "/entities/1");
        browser.type(named("Position.x"), "1", Keys.ENTER, "2");
        openTheRock();
        assertThat(entity(1).get(POSITION).x()).isZero();
        first.release();

        browser.until("the later value", () -> entity(1).get(POSITION).x() == 12);
        assertThat(browser.all(".toast")).isEmpty();
    }

    @Test
    void aComponentThatIsRemovedWhileTypingStaysRemovedAndKeysAreNoShortcuts() {
        open("entities?id=1");
        browser.type(named("Velocity.dx"), "4");
        edit(1, ship -> ship.remove(VELOCITY));
        browser.find(".toast.failed", "Velocity.dx was not set to “4”. It was removed");
        browser.press("2", ".", "5", " ");
        browser.press(Keys.ESCAPE);

        awaitNone(".toast");
        enter("Position.y", "3");
        awaitUrl("entities?id=1");
        assertThat(entity(1).has(VELOCITY)).isFalse();
        assertThat(world.view().tick()).isZero();
    }

    @Test
    void anEntityThatIsDestroyedWhileTypingGivesANotice() {
        open("entities?id=1");
        browser.type(named("Position.x"), "4");
        edit(1, Entity::destroy);
        browser.find(".toast.failed", "Position.x was not set to “4”");
        browser.press("2");

        awaitUrl("entities?id=1");
    }

    @Test
    void aValueOnItsWayDoesNotAddBackARemovedComponent() {
        define("components: {\"it's \\\"odd\\\"\": {fields: {n: int}}}");
        String odd = "it's \"odd\"";
        String field = "it's \\\"odd\\\".n";
        edit(2, rock -> rock.set(odd, Values.EMPTY));
        open("entities?id=2");
        enter(field, "3");
        assertThat(entity(2).get(odd).getInt("n")).isEqualTo(3);

        Network.Held request = network.hold("PATCH", "/entities/2");
        browser.type(named(field), "4", Keys.ENTER);
        edit(2, rock -> rock.remove(odd));
        request.release();
        browser.find(".toast.failed", "Entity 2 no longer has " + odd);
        assertThat(entity(2).components()).containsOnlyKeys("Position");
    }

    private void openTheRock() {
        browser.click(".grid td", "rock");
        awaitValue("Entity label", "rock");
    }
}
