package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class SystemsAndEventsTest extends InspectorFixture {
    @Test
    void listsSystemsInOrderAndSwitchesOneOff() {
        open("systems");
        awaitTexts(".systems strong", "move", "explode", "echo");
        awaitTexts(".systems tr:first-child .chip", "Position", "Velocity", "not Frozen");
        browser.click(named("move is on"));
        browser.find(".systems .inactive", "move");
        world.step();
        assertThat(entity(1).get(POSITION).x()).isZero();

        browser.click(".systems a", "1");
        awaitTexts(".grid td.id", "1");
    }

    @Test
    void aRefusedSwitchGoesBackAndSaysWhyOutsideItsNarrowColumn() {
        open("systems");
        Network.Held change = network.hold("PATCH", "/systems/move");
        browser.click(named("move is on"));
        change.lose();

        browser.find(".toast.failed", "does not answer");
        browser.find(named("move is on") + ":checked");
        assertThat(browser.all(".systems .problem")).isEmpty();
    }

    @Test
    void noSystemIsSwitchedWhileThePastIsShown() {
        world.step(2);
        open("systems?at=1");
        browser.find(named("move is on") + ":disabled");

        browser.click("button", "Back to live");
        browser.find(named("move is on") + ":enabled");
    }

    @Test
    void anEventWhoseAnswerIsLostMayHaveArrivedAndKeepsItsData() {
        open("events");
        browser.click("button", "Send an event");
        Network.Held event = network.holdAnswer("POST", "/events");
        browser.type("[name=data]", "{\"by\": \"me\"}");
        browser.type("[name=type]", "Honk", Keys.ENTER);
        event.lose();
        browser.find("dialog .problem", "may have arrived");

        browser.click("dialog button", "Cancel");
        confirm("Discard");
        awaitNone("dialog");
    }

    @Test
    void theGamesEventTypesAreOfferedWithTheirFields() {
        open("events");
        browser.click("button", "Send an event");
        browser.click("dialog .chip", "Honk");
        browser.find("dialog", "by (text)");
        assertThat(browser.find("[name=data]").getDomProperty("value")).isEqualTo("{\"by\": \"\"}");

        browser.type("[name=type]", "Hunk");
        browser.find("dialog", "no such type");
        browser.type("[name=type]", "  ", Keys.ENTER);
        browser.find("dialog .problem", "only spaces");
    }

    @Test
    void aFailedSystemIsNamedWithItsCause() {
        edit(2, rock -> rock.add(FUSE));
        open("entities");
        browser.find(".grid td", "rock");
        browser.click("button", "Step");
        assertThat(browser.find(".banner.bad").getText()).contains("explode", "tick 1", "The fuse is lit");
    }

    @Test
    void sendsAnEventAndShowsWhatTheSystemsEmit() {
        open("events");
        browser.find(".notice", "No events yet");
        browser.click("button", "Send an event");
        browser.type("[name=data]", "{\"by\": \"<i>me</i>\"}");
        browser.type("[name=type]", " Honk ", Keys.ENTER);
        awaitNone("dialog");
        browser.click("button", "Step");
        browser.type(named("Filter events"), "echo");
        awaitTexts(".events td", "1", "Echo", "{\"by\": \"<i>me</i>\"}");
    }
}
