package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.World;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class MergeTest extends InspectorFixture {
    @Test
    void aMergeSaysWhatCameAndLeadsThere() {
        startMerging(saveWithAChest());
        confirm("Merge");

        browser.find("dialog", "Added 1 entity to main");
        awaitTexts(".summary dd", "#1\u00a0→\u00a0#3", "Gold", "Chest");
        browser.click("dialog a", "Show them");
        awaitTexts(".grid td.id", "3");
    }

    @Test
    void aMergeWhoseAnswerWasLostIsNotDoneTwice() {
        startMerging(saveWithAChest());
        Network.Held merge = network.holdAnswer("POST", "/save");
        confirm("Merge");
        merge.lose();
        browser.find("dialog .problem", "will not be done twice");
        confirm("Merge");

        awaitTexts(".summary dd", "#1\u00a0→\u00a0#3", "Gold", "Chest");
        assertThat(world.view().entityCount()).isEqualTo(3);
    }

    @Test
    void aRefusedMergeSaysWhyAndChangesNothing() {
        define("components: {Gold: {}}");
        startMerging(saveWithAChest());
        confirm("Merge");

        browser.find("dialog .problem", "amount");
        assertThat(world.view().entityCount()).isEqualTo(2);
    }

    private Path saveWithAChest() {
        World other = store.world("other");
        other.apply(List.of(file("chest.yaml", """
                components: {Gold: {fields: {amount: int}}}
                assemblages: {Chest: {components: {Gold: {amount: 5}}}}
                """)));
        other.edit(transaction -> transaction.spawn("Chest"));
        Path save = folder.resolve("chest.sql");
        other.save(save);
        return save;
    }

    private void startMerging(Path save) {
        open("entities");
        browser.find(".grid td", "ship");
        browser.click(named("Merge a save"));
        browser.find("[name=file]").sendKeys(save.toString());
    }
}
