package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.Assemblage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Definitions and sheets, in and out. */
class ApplyDialogTest extends InspectorFixture {
    private static final String TOP_DIALOG = "dialog[open]:last-of-type";

    @BeforeEach
    void openAssemblages() {
        define("""
                components: {Stats: {fields: {hp: int}}}
                assemblages: {Goblin: {components: {Stats: {hp: 10}}}}
                """);
        world.edit(transaction -> transaction.spawn("Goblin"));
        open("assemblages");
    }

    @Test
    void aFileBesideATextIsRefusedUntilOneIsTakenAway() {
        chooseFile(file("a.yaml", "assemblages: {FromFile: {}}"));
        browser.type("[name=text]", "{assemblages: {FromText: {}}}");
        confirm("Apply");
        browser.find(".problem", "both a file and a text");

        browser.click(named("Remove the file"));
        confirm("Apply");
        browser.find(".toast", "1 definition created");
        assertThat(world.view().definitions().assemblages())
                .map(Assemblage::name)
                .containsExactlyInAnyOrder("Ship", "Goblin", "FromText");
    }

    @Test
    void aRefusedTextKeepsItsLinesAndIsNotDroppedUnasked() {
        browser.click("button", "Apply a file");
        browser.type("[name=text]", "assemblages:\n  Orc: {extends: Nobody}");
        confirm("Apply");
        browser.find(".problem", "Line 2");

        browser.click("dialog button", "Cancel");
        browser.find(TOP_DIALOG, "Discard the text");
        confirm("Discard");
        awaitNone("dialog");
    }

    @Test
    void aSheetIsPreviewedAndPropagated() throws IOException {
        String sheet = "assemblage;Stats.hp\nGoblin;25\nKäfer;1\n";
        chooseFile(Files.writeString(folder.resolve("monsters.csv"), sheet, StandardCharsets.UTF_16));
        browser.click("dialog [name=propagate]");
        confirm("Apply");
        awaitTexts(".report dd", "Käfer", "Goblin", "1 entity", "0 values that entities have changed");
        assertThat(world.view().definitions().assemblages()).hasSize(2);

        confirm("Apply");
        browser.find(".index a", "Käfer");
        assertThat(entity(3).get("Stats").getInt("hp")).isEqualTo(25);
    }

    @Test
    void cancellingThePreviewKeepsAPastedSheet() {
        browser.click("button", "Apply a file");
        browser.type("[name=text]", "assemblage,Stats.hp\nOrc,30");
        confirm("Apply");
        awaitTexts(".report dd", "Orc");
        browser.click(TOP_DIALOG + " button", "Cancel");

        awaitNone(".report");
        assertThat(browser.find("[name=text]").getDomProperty("value")).endsWith("Orc,30");
        assertThat(world.view().definitions().assemblages()).hasSize(2);
    }

    @Test
    void aFileThatWasSavedAgainMustBeChosenAgain() throws IOException {
        Path sheet = file("monsters.csv", "assemblage,Stats.hp\nGoblin,many\n");
        chooseFile(sheet);
        confirm("Apply");
        assertThat(browser.find(".problem", "many").getText()).startsWith("Row 2");

        Files.writeString(sheet, "assemblage,Stats.hp\nGoblin,25\n");
        Files.setLastModifiedTime(sheet, FileTime.fromMillis(1_000_000));
        confirm("Apply");
        browser.find(".problem", "monsters.csv has changed since you chose it");
    }

    @Test
    void downloadsTheAssemblagesAsASheet() throws IOException {
        browser.devTools("Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
        browser.click("button", "CSV");

        Path sheet = folder.resolve("main.assemblages.csv");
        browser.until("the download", () -> sheet.toFile().length() > 0);
        assertThat(Files.readString(sheet)).startsWith("assemblage,").contains("Stats.hp", "Goblin");
    }

    private void chooseFile(Path file) {
        browser.click("button", "Apply a file");
        browser.find("[name=file]").sendKeys(file.toString());
    }
}
