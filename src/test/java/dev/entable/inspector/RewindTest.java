package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RewindTest extends InspectorFixture {
    @Test
    void theQuestionNamesWhatGoesAndWhatComesBack() {
        define("""
                components:
                  Gold: {description: "Coins (a, b);\\nINSERT INTO entity (it's", fields: {amount: int}}
                  Old: {}
                assemblages: {Chest: {components: {Gold: {amount: 5}}}}
                """);
        world.step(3);
        world.deleteComponent("Old");
        define("""
                components:
                  Gold: {fields: {amount: int, cursed: bool}}
                  "Ann's; (own)": {fields: {size: int}}
                assemblages:
                  Chest: {components: {Gold: {amount: 9}}}
                  Hoard: {extends: [Chest]}
                """);
        world.edit(transaction -> transaction.spawn("Hoard"));
        open("entities?at=1");
        browser.click("button", "Rewind to here");

        awaitTexts(
                ".summary div",
                "Components that goAnn's; (own)",
                "Fields that goGold.cursed",
                "Assemblages that goHoard",
                "Entities that go#3 Hoard",
                "Definitions that change backGold, Chest",
                "Components that come backOld");
        confirm("Rewind");
        awaitTexts(".grid td.id", "1", "2");
        awaitNone(".banner");
    }

    @Test
    void aLargeWorldsLossesAreCounted() {
        world.step(2);
        define("components: {Gold: {}, Silver: {}}");
        world.edit(transaction -> {
            for (int count = 0; count < 10_012; count++) {
                transaction.spawn();
            }
        });
        open("systems?at=1");
        browser.click("button", "Rewind to here");

        browser.find(".summary dd", "#14 and 10,000 more");
        browser.find(".summary dd", "Gold, Silver");
    }

    @Test
    void theQuestionSaysWhenItCouldNotFindOutWhatGoes() {
        world.step(3);
        open("entities?at=1");
        Network.Held save = network.hold("GET", "/save");
        browser.click("button", "Rewind to here");
        save.lose();

        assertThat(browser.find("dialog").getText()).contains("2 ticks", "could not find out which");
    }
}
