package dev.entable.inspector;

import dev.entable.model.Values;
import dev.entable.world.Entity;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class EntityTreeTest extends InspectorFixture {
    private static final String IDS = ".tree .id";

    @Test
    void expandsCollapsesInspectsAndFollowsTheWorld() {
        spawnTank();
        open("entities");
        browser.click("button", "Tree");
        awaitTexts(IDS, "1", "2", "3");
        awaitTexts("#total", "3 entities without a parent");
        awaitTexts(".tree [aria-expanded] .id", "3");
        browser.click("[aria-expanded=false] > .twisty");
        awaitTexts("[aria-level='2'] .label", "turret", "tracks");

        browser.click(".tree .label", "turret");
        awaitValue("Entity label", "turret");
        edit(6, Entity::destroy);
        awaitTexts(IDS, "1", "2", "3", "4");
        browser.click("[aria-expanded=true] > .twisty");
        awaitTexts(IDS, "1", "2", "3");
        awaitUrl("layout=tree&id=4");
    }

    @Test
    void worksByKeyboardBelowTheMatchesOfAFilter() {
        spawnTank();
        open("entities?layout=tree&label=turret");
        awaitTexts(IDS, "4");
        browser.find(".tree").sendKeys(Keys.DOWN);
        browser.press(Keys.RIGHT);
        awaitTexts(IDS, "4", "5");
        browser.press(Keys.DOWN);
        browser.press(Keys.ENTER);
        awaitValue("Entity label", "barrel");

        browser.press(Keys.LEFT);
        browser.press(Keys.LEFT);
        awaitTexts(IDS, "4");
    }

    @Test
    void pagesAHugeFamilyAndFindsTheParentBehindIt() {
        adopt(1, 5000);
        adopt(2, 1);
        open("entities?layout=tree");
        awaitTexts(".tree [aria-expanded] .id", "1", "2");
        browser.click(".twisty");
        browser.find(".tree small", "5,000 children");

        browser.click(".turn", "Show the next 100 of 4,900");
        browser.click(".turn", "Show the next 100 of 4,800");
        awaitTexts(".turn", "Show the previous 100 of 200", "Show the next 100 of 4,700");
        browser.click(".turn", "previous");
        awaitTexts(".tree-row:nth-child(3) .id", "103");
    }

    @Test
    void aPanelNamesTheAncestorsAndLeadsToTheEntityInTheTree() {
        spawnTank();
        adopt(5, 500);
        open("map?id=400");
        awaitTexts(named("Ancestors") + " li", "#3Tank", "#4turret", "#5barrel");

        browser.click(named("Ancestors") + " a", "Show in the tree");
        awaitTexts("[aria-level='4'][aria-selected=true] .id", "400");
        browser.click(named("Ancestors") + " a", "#4");
        awaitTexts("[aria-selected=true] .label", "turret");
    }

    @Test
    void showsAPastTick() {
        spawnTank();
        world.step(2);
        edit(3, Entity::destroy);
        open("entities?layout=tree&id=5&at=1");
        awaitTexts(IDS, "1", "2", "3", "4", "5", "6");
    }

    @Test
    void opensABranchWhoseFirstAnswerWasLost() {
        spawnTank();
        open("entities?layout=tree");
        Network.Held children = network.hold("GET", "ChildOf.parent+%3D+3");
        browser.click("[aria-expanded=false] > .twisty");
        children.lose();
        awaitTexts(IDS, "1", "2", "3", "4", "6");
    }

    /** The tank is 3, its turret 4, the turret's barrel 5, and its tracks 6. */
    private void spawnTank() {
        define("assemblages: {Tank: {children: {turret: {children: {barrel: {}}}, tracks: {}}}}");
        world.edit(transaction -> transaction.spawn("Tank"));
    }

    private void adopt(long parent, int count) {
        world.edit(transaction -> IntStream.range(0, count)
                .forEach(i -> transaction.spawn().set("ChildOf", Values.of("parent", parent))));
    }
}
