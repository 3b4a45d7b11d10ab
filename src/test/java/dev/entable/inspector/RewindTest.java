package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.World;
import dev.entable.WorldOptions;
import org.junit.jupiter.api.Test;

class RewindTest extends InspectorFixture {
    @Test
    void theQuestionNamesWhatGoesAndWhatComesBack() {
        define("""
                components:
                  Gold: {fields: {amount: int}}
                  Old: {}
                assemblages: {Chest: {components: {Gold: {amount: 5}}}, Crate: {extends: [Chest]}}
                """);
        world.step(3);
        world.deleteComponent("Old");
        define("""
                components:
                  Gold: {fields: {amount: int, __proto__: bool}}
                  "Ann's; (own)": {fields: {size: int}}
                assemblages:
                  Chest: {components: {Gold: {amount: 9}}}
                  Hoard: {extends: [Chest]}
                """);
        world.edit(transaction -> transaction.spawn("Hoard").add(FROZEN));
        open("entities?at=1");
        browser.click("button", "Rewind to here");

        awaitTexts(
                ".summary div",
                "Components that goAnn's; (own)",
                "Fields that goGold.__proto__",
                "Assemblages that goHoard",
                "Entities that go#3 Hoard",
                "Definitions that change backGold, Chest",
                "Components that come backOld");
        confirm("Rewind");
        awaitTexts(".grid td.id", "1", "2");
        awaitNone(".banner");
    }

    @Test
    void everyEntityGoesIfTheWorldWasEmpty() {
        World bare = store.create("bare", WorldOptions.DEFAULT.withHistory(10));
        bare.step(2);
        bare.edit(transaction -> transaction.spawn().setLabel("first"));
        openPage("/#/w/bare/entities?at=1");
        browser.click("button", "Rewind to here");

        awaitTexts(".summary div", "Entities that go#1 first");
        browser.find("dialog", "Transient state is dropped");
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
        Network.Held past = network.hold("GET", "/assemblages?at=1");
        browser.click("button", "Rewind to here");
        past.lose();

        assertThat(browser.find("dialog").getText()).contains("2 ticks", "could not find out which");
    }
}
