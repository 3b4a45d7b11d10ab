package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.CommitMode;
import dev.entable.Options;
import org.junit.jupiter.api.Test;

/** The states that take a database: closed, and with tables that follow a journal. */
class WorldStatesTest extends InspectorFixture {
    @Override
    Options storage() {
        return Options.folder(folder.resolve("data")).withCommitMode(CommitMode.JOURNAL);
    }

    @Test
    void aWorldIsClosedAndOpenedOnItsCard() {
        openPage("/");
        browser.click(named("Close main"));
        browser.find("dialog", "history");
        confirm("Close the world");
        awaitTexts(".state", "closed");
        assertThat(store.worlds().get(0).closed()).isTrue();

        browser.click(named("Open main"));
        awaitTexts(".state", "paused");
    }

    @Test
    void aWorldIsClosedAndOpenedInItsWorkspace() {
        open("entities");
        browser.find(".grid td", "ship");
        browser.click(named("Settings"));
        browser.click("dialog button", "Close the world…");
        confirm("Close the world");
        awaitNone("dialog");
        assertThat(browser.find(".banner", "This world is closed").getText()).doesNotContain("POST");
        browser.find(".transport[inert]");

        browser.click("button", "Open the world");
        awaitNone(".banner");
        browser.click("button", "Step");
        browser.find(".grid td", "1.00");
    }

    @Test
    void theTablesAreSeenToFollowARunningWorld() {
        world.run();
        open("systems");
        browser.find(".clock", "behind");
        browser.press("w");
        browser.find(".world-card", "behind");
    }
}
