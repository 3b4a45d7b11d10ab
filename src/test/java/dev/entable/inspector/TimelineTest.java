package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.world.Entity;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class TimelineTest extends InspectorFixture {
    @Test
    void aPauseThatWasLostIsTriedAgainByTheNextStepBack() {
        world.step(10);
        world.run();
        open("entities");
        browser.find(".transport button", "Pause");
        Network.Held pause = network.hold("PATCH", "/main");

        browser.click(named("View the tick before"));
        pause.lose();
        browser.find(".toast.failed");
        assertThat(world.status().running()).isTrue();
        browser.click(named("View the tick before"));

        browser.until("the pause", () -> !world.status().running());
    }

    @Test
    void stepsRunsAndPausesByButtonAndByKey() {
        open("entities");
        browser.find(".grid td", "ship");
        browser.press(".");
        awaitTexts("#tick", "1");
        browser.click("button", "Step");
        browser.find(".grid td", "2.00");

        browser.click("button", "Run");
        browser.until("ticks", () -> world.status().tick() > 5);
        browser.find("button:not([aria-busy=true])", "Pause");
        browser.find(".grid").sendKeys(" ");
        browser.find("button", "Run");
        assertThat(world.status().running()).isFalse();
        browser.find(".grid td", world.status().tick() + ".00");
    }

    @Test
    void scrubsToAReadOnlyPastThenForksAndRewindsThere() {
        world.step(20);
        open("entities?id=1");
        awaitValue("Position.x", "20.0");
        browser.find(named("Timeline")).sendKeys(Keys.HOME, Keys.RIGHT, Keys.RIGHT, "]]]]", "[");
        awaitValue("Position.x", "5.0");
        browser.find(".grid td", "5.00");
        awaitUrl("id=1&at=5");
        assertThat(browser.find(named("Position.x")).getDomProperty("readOnly")).isEqualTo("true");

        browser.click("button", "Fork from here");
        confirm("Fork");
        awaitUrl("main_fork/entities");
        assertThat(store.existing("main_fork").status().tick()).isEqualTo(5);
        assertThat(world.status().tick()).isEqualTo(20);

        browser.driver().navigate().back();
        browser.click("button", "Rewind to here");
        confirm("Rewind");
        awaitNone(".banner");
        assertThat(entity(1).get(POSITION).x()).isEqualTo(5);
    }

    @Test
    void scrubbingPausesARunningWorld() {
        world.step(5);
        world.run();
        open("entities");
        browser.find("button", "Pause");
        browser.press("[");
        browser.find("button", "Run");
        assertThat(world.status().running()).isFalse();
    }

    @Test
    void theFarLeftOfARunningWorldIsItsOldestTickOnceItHasPaused() {
        world.setHistory(10);
        world.step(20);
        world.run();
        open("entities");
        browser.find("button", "Pause");
        Network.Held pause = network.hold("PATCH", "/main");
        browser.find(named("Timeline")).sendKeys(Keys.HOME);
        long clicked = world.status().tick();
        browser.until("that tick to expire", () -> world.status().oldestTick() > clicked);
        pause.release();

        browser.find("button", "Run");
        browser.find(".banner", "Viewing tick");
        awaitUrl("at=" + world.status().oldestTick());
    }

    @Test
    void theSpeedIsChosenOrTypedAndARefusedOneGoesBack() {
        open("systems");
        browser.find(".systems");
        choose(named("Speed"), "4×");
        browser.find("main", "of the 4.17 ms");
        assertThat(world.status().speed()).isEqualTo(4);

        Network.Held change = network.hold("PATCH", "/main");
        choose(named("Speed"), "2×");
        change.lose();
        awaitValue("Speed", "4");

        browser.click(named("Settings"));
        browser.type("[name=speed]", "0", Keys.ENTER);
        browser.find("dialog .problem", "0.001");
        browser.type("[name=speed]", "1.5", Keys.ENTER);
        awaitValue("Speed", "1.5");
    }

    @Test
    void aViewsKeyDoesNotChooseASpeed() {
        open("systems");
        browser.find(".systems");
        browser.find(named("Speed")).sendKeys("4");

        browser.find(".nav[aria-current]", "Components");
        assertThat(valueOf("Speed")).isEqualTo("1");
    }

    @Test
    void settingsLeaveAloneWhatSomeoneElseChangedMeanwhile() {
        open("systems");
        browser.find(".systems");
        browser.click(named("Settings"));
        browser.find("[name=history]");
        world.setHistory(5000);
        browser.type("[name=tickRate]", "30", Keys.ENTER);

        awaitNone("dialog");
        assertThat(world.status().tickRate()).isEqualTo(30);
        assertThat(world.status().history()).isEqualTo(5000);
    }

    @Test
    void aForgottenTickLeadsBackToLiveAndHistoryCanBeTurnedOn() {
        world.setHistory(0);
        world.step(9);
        open("entities?at=2");
        browser.find(".banner", "not in the history");
        browser.press("l");
        browser.find(".grid td", "9.00");

        browser.click("button", "Keep 600 ticks");
        browser.find(named("Timeline"));
        browser.click(named("Settings"));
        browser.type("[name=tickRate]", "2.5", Keys.ENTER);
        awaitNone("dialog");
        assertThat(world.status().tickRate()).isEqualTo(2.5);
        assertThat(world.status().history()).isEqualTo(600);
    }

    @Test
    void aFieldsHistorySaysWhoChangedItAndWhen() {
        world.step(2);
        edit(1, ship -> ship.set(new Position(40, 0)));
        world.step();
        open("entities?id=1");
        browser.click(named("History of Position.x"));
        browser.find(".field-history .plot svg");
        browser.find(".field-history li:nth-child(1)", "3move40.00 → 41.00");
        browser.find(".field-history li:nth-child(2)", "2api2.00 → 40.00");

        edit(1, ship -> ship.set(new Position(41.001, 0)));
        browser.find(".field-history li:nth-child(1)", "41.0000 → 41.0010");

        browser.click(".field-history a", "1");
        awaitValue("Position.x", "1.0");
    }

    @Test
    void aDestroyedEntityCanBeSeenAsItWas() {
        world.step(4);
        open("entities?id=1");
        awaitValue("Position.x", "4.0");
        edit(1, Entity::destroy);
        browser.find(".panel", "There is no entity 1");
        browser.click(".panel a", "see it the tick before");
        awaitValue("Position.x", "3.0");
    }
}
