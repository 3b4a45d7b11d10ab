package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.Values;
import dev.entable.world.Query;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The tank is 3 and its turret 4, which aims at the rock. */
class SaveSelectionTest extends InspectorFixture {
    @BeforeEach
    void prepare() {
        define("""
                components: {Aim: {fields: {target: entity}}}
                assemblages: {Tank: {children: {turret: {}}}}
                """);
        world.edit(transaction -> transaction.spawn("Tank"));
        edit(4, turret -> turret.set("Aim", Values.of("target", 2)));
        browser.devTools("Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
    }

    @Test
    void savesTheMatchesAndWhatAFollowedFieldTiesToThem() throws IOException {
        open("entities?assemblage=Tank");
        browser.click("button", "Save these");
        pick("Follow", "Aim.target");
        confirm("Download");

        assertThat(idsIn("main-part.sql")).containsExactly(2L, 3L, 4L);
    }

    @Test
    void savesOneEntityWithItsChildrenAtAPastTickAlsoAfterALostAnswer() throws IOException {
        world.step(2);
        edit(4, turret -> turret.destroy());
        open("entities?id=3&at=1");
        browser.click(named("Save this entity with its children"));
        Network.Held save = network.holdAnswer("GET", "/save");
        confirm("Download");
        save.lose();
        browser.find("dialog .problem", "does not answer");
        confirm("Download");

        assertThat(idsIn("main-1-entity-3.sql")).containsExactly(3L, 4L);
    }

    private List<Long> idsIn(String name) throws IOException {
        Path file = folder.resolve(name);
        browser.until("the download", () -> file.toFile().length() > 0);
        try (InputStream save = Files.newInputStream(file)) {
            store.load("part", save);
        }
        return store.existing("part").view().query(Query.all()).stream()
                .map(entity -> entity.id().value())
                .toList();
    }
}
