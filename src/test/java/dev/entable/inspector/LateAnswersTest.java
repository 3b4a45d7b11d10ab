package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.world.Query;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Changes to a whole world whose answers come late, or never. */
class LateAnswersTest extends InspectorFixture {
    @Test
    void aReplacementCannotBeCancelledWhileItIsUnderWay() {
        Network.Held load = startReplacing();

        assertThat(browser.find("dialog button", "Cancel").isEnabled()).isFalse();
        browser.press(Keys.ESCAPE, Keys.ESCAPE);
        assertThat(browser.all("dialog[open]")).hasSize(1);
        load.release();

        awaitUrl("#/w/main/entities");
        awaitTexts("#tick", "0");
    }

    @Test
    void aReplacementThatFailedCanBeCancelled() {
        startReplacing().lose();

        browser.find("dialog .problem", "may have been loaded");
        browser.click("dialog button", "Cancel");
        awaitNone("dialog");
        assertThat(world.status().tick()).isEqualTo(3);
    }

    @Test
    void aReplacementDoesNotFetchBackSomeoneWhoLeft() {
        store.world("other");
        Network.Held load = startReplacing();
        leaveFor("#/w/other/systems");
        browser.find(".world", "other");
        load.release();

        awaitNone("dialog");
        assertThat(world.status().tick()).isZero();
        assertThat(browser.driver().getCurrentUrl()).endsWith("#/w/other/systems");
    }

    @Test
    void aPartOfAWorldReplacesAWholeOneOnlyWithConsent() {
        Path part = folder.resolve("part.sql");
        world.save(part, Query.of(VELOCITY));
        openPage("/");
        browser.click(named("Replace main by a save"));
        browser.find("[name=file]").sendKeys(part.toString());
        confirm("Replace");

        assertThat(browser.find("dialog .problem", "only a part").getText()).doesNotContain("force");
        assertThat(world.view().entityCount()).isEqualTo(2);
        confirm("Replace anyway");
        awaitTexts(".grid td.id", "1");
    }

    @Test
    void aRewindThatEndsAfterLeavingStaysOnTheListOfWorlds() {
        world.step(5);
        open("entities?at=2");
        browser.click("button", "Rewind to here");
        Network.Held rewind = network.holdAnswer("POST", "/rewind");
        confirm("Rewind");
        rewind.await();
        leaveFor("#/");
        browser.find(".world-card");
        rewind.release();

        awaitNone("dialog");
        assertThat(browser.driver().getTitle()).isEqualTo("Entable");
    }

    @Test
    void aForkThatEndsAfterLeavingStaysOnTheListOfWorlds() {
        open("entities");
        browser.find(".grid td", "ship");
        Network.Held fork = network.hold("POST", "/worlds");
        browser.click(named("Fork this world"));
        confirm("Fork");
        fork.await();
        leaveFor("#/");
        browser.find(".world-card");
        fork.release();

        awaitNone("dialog");
        awaitTexts(".world-card h2", "main", "main_fork");
    }

    @Test
    void theListOfPlacesClosesWithItsWorld() {
        open("entities");
        browser.find(".grid td", "ship");
        browser.press("g");
        browser.find("dialog.palette");
        leaveFor("#/");

        awaitNone("dialog");
    }

    /** Replaces the world, which is at tick 3, by its save of tick 0. */
    private Network.Held startReplacing() {
        Path save = folder.resolve("start.sql");
        world.save(save);
        world.step(3);
        openPage("/");
        Network.Held load = network.hold("PUT", "/save");
        browser.click(named("Replace main by a save"));
        browser.find("[name=file]").sendKeys(save.toString());
        confirm("Replace");
        load.await();
        return load;
    }

    /** As Back does, which a dialog cannot prevent. */
    private void leaveFor(String hash) {
        browser.script("location.hash = arguments[0]", hash);
    }
}
