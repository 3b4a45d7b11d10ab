package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Options;
import dev.entable.WorldStatus;
import dev.entable.model.EntityId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class WorldListTest extends InspectorFixture {
    @Override
    Options storage() {
        return Options.folder(folder.resolve("data"));
    }

    @Test
    void createsAWorldWithAnExactSeedAndLinksToItsGame() {
        openPage("/");
        browser.find(named("main"));
        browser.click("button", "New world");
        browser.type("[name=name]", "main", Keys.ENTER);
        browser.find("dialog .problem", "main");
        browser.type("[name=name]", "duel");
        choose("[name=game]", "arena");
        browser.type("[name=seed]", "9007199254740993", Keys.ENTER);

        browser.find(".grid td", "Player");
        WorldStatus status = store.existing("duel").status();
        assertThat(status.seed()).isEqualTo(9007199254740993L);
        assertThat(status.history()).isEqualTo(600);
        assertThat(browser.find("a", "Play").getDomAttribute("href")).isEqualTo("/games/arena/?world=duel");
    }

    @Test
    void forksAWorldAndDeletesOnlyAfterConfirmation() {
        openPage("/");
        browser.click(named("Fork main"));
        confirm("Fork");
        awaitUrl("#/w/main_fork/entities");
        browser.find(".grid td", "rock");

        browser.press("w");
        browser.click(named("Delete main"));
        browser.press(Keys.ENTER);
        awaitNone("dialog");
        assertThat(store.worldNames()).containsExactly("main", "main_fork");

        browser.click(named("Delete main"));
        confirm("Delete");
        awaitTexts(".world-card h2", "main_fork");
        assertThat(store.worldNames()).containsExactly("main_fork");
    }

    @Test
    void aDownloadedSaveUploadsAsANewWorld() {
        world.step(3);
        browser.devTools("Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
        Path save = folder.resolve("main.sql");
        openPage("/");
        browser.click(named("Download a save of main"));
        browser.until("the download", () -> Files.exists(save));

        browser.click("button", "Upload a save");
        browser.find("[name=file]").sendKeys(save.toString());
        browser.type("[name=name]", "main", Keys.ENTER);
        browser.find("dialog .problem", "exists");
        browser.type("[name=name]", "copy", Keys.ENTER);

        awaitTexts("#tick", "3");
        assertThat(store.existing("copy").view().entity(new EntityId(1)).get(POSITION))
                .isEqualTo(new Position(3, 0));
    }

    @Test
    void replacingAWorldShowsRefusalsAndRepairs() throws IOException {
        Path save = folder.resolve("whole.sql");
        world.save(save);
        String withoutRock = Files.readString(save).replaceAll("(?m)^INSERT INTO entity .*'rock'.*\n", "");
        openPage("/");
        browser.click(named("Replace main by a save"));
        browser.find("[name=file]")
                .sendKeys(file("broken.sql", "DROP EVERYTHING;").toString());
        confirm("Replace");
        browser.find("dialog .problem");
        assertThat(world.view().entityCount()).isEqualTo(2);

        browser.find("[name=file]").sendKeys(file("edited.sql", withoutRock).toString());
        confirm("Replace");
        browser.find("dialog", "with repairs");
        assertThat(world.view().entityCount()).isEqualTo(1);
    }
}
