package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The habits of buttons, dialogs, links and messages, which every view relies on. */
class SharedPartsTest extends InspectorFixture {
    @Test
    void aDoubleClickRemovesOneComponentWhichUndoBringsBack() {
        edit(1, ship -> ship.set(new Position(7, 8)));
        open("entities?id=1");
        browser.doubleClick(named("Remove Position"), "");
        awaitTexts(".card h3", "Velocity");
        browser.click(".toast button", "Undo");

        awaitValue("Position.y", "8.0");
        assertThat(entity(1).get(POSITION)).isEqualTo(new Position(7, 8));
    }

    @Test
    void theSecondClickOfADoubleClickDoesNothingToTheButtonThatMovedUnderIt() {
        open("entities?id=1");
        browser.click(named("Remove Position"));
        awaitTexts(".card h3", "Velocity");
        browser.script(
                "arguments[0].dispatchEvent(new MouseEvent('click', {detail: 2, bubbles: true}))",
                browser.find(named("Remove Velocity")));
        enter("Velocity.dx", "5");

        assertThat(entity(1).get(VELOCITY)).isEqualTo(new Velocity(5));
    }

    @Test
    void aDialogCannotBeLeftWhileItsRequestIsOnItsWay() {
        open("entities");
        browser.click(named("Fork this world"));
        Network.Held request = network.hold("POST", "/worlds");
        browser.click("dialog [type=submit]");
        request.await();
        browser.press(Keys.ESCAPE, Keys.ESCAPE, Keys.ESCAPE);
        browser.find("dialog[open] button:disabled", "Cancel");

        request.lose();
        browser.find("dialog .problem", "does not answer");
        browser.click("dialog button", "Cancel");
        awaitNone("dialog");
        assertThat(store.worldNames()).containsExactly("main");
    }

    @Test
    void aLinkWorksJustAfterTheAddressWasAdjusted() {
        open("entities?id=1");
        browser.find(".panel h2", "#1");
        browser.script("""
                return import('/inspector/route.js').then(({ adjust }) => {
                  adjust({ id: 2 });
                  document.body.appendChild(Object.assign(document.createElement('a'), { href: location.hash })).click();
                });
                """);

        browser.find(".panel h2", "#1");
        awaitUrl("entities?id=1");
    }

    @Test
    void anAdjustmentThatFallsDueDoesNotUndoALaterMove() {
        open("entities");
        browser.find(".grid td", "rock");
        browser.script("""
                return import('/inspector/route.js').then(({ adjust }) => {
                  const original = setTimeout;
                  let fallDue;
                  window.setTimeout = (task) => void (fallDue ??= task);
                  adjust({ label: 'ship' });
                  window.setTimeout = original;
                  location.hash = '#/w/main/entities?id=2';
                  fallDue();
                });
                """);

        awaitValue("Entity label", "rock");
    }

    @Test
    void aTickLinkPausesARunningWorldFirst() {
        edit(2, rock -> rock.set(new Position(1, 2)));
        world.step(3);
        edit(2, rock -> rock.set(new Position(3, 4)));
        world.step(3);
        world.setTickRate(2);
        world.run();
        open("entities?id=2");
        browser.find(".transport button", "Pause");
        awaitValue("Entity label", "rock");
        browser.click(".panel a.tick");

        browser.find(".banner", "Viewing tick");
        assertThat(world.status().running()).isFalse();
    }

    @Test
    void aRefusedValueHasNoLineNumber() {
        open("entities?id=1");
        browser.type(named("Position.x"), "far", Keys.ENTER);

        assertThat(browser.find(".editor .problem", "far").getText()).doesNotContain("Line");
    }
}
