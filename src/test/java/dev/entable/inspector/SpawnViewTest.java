package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.world.Query;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class SpawnViewTest extends InspectorFixture {
    private static final String MATCHING = ".verdicts.matching strong";

    @Test
    void showsTheMatchingSystemsAsComponentsArePicked() {
        open("spawn");
        pick("Add a component", "Position");
        browser.click(".verdicts button", "Velocity");
        awaitTexts(MATCHING, "move");
        pick("Add a component", "Frozen");
        browser.find(".verdicts.others li", "not with Frozen");
        awaitTexts(MATCHING);
        browser.click(named("Remove Frozen"));
        awaitTexts(MATCHING, "move");

        browser.type(named("Velocity.dx"), "2.5");
        browser.click("[type=submit]");
        browser.find(".panel h2", "#3");
        assertThat(entity(3).components()).containsOnlyKeys("Position", "Velocity");
        assertThat(entity(3).get(VELOCITY)).isEqualTo(new Velocity(2.5));
    }

    @Test
    void spawnsSeveralFromAnAssemblageWithOverrides() {
        open("spawn");
        pick("Assemblage", "Ship");
        awaitValue("Velocity.dx", "1.0");
        browser.click(named("Remove Velocity"));
        enter("Position.y", "north");
        browser.type("[name=label]", "hulk");
        browser.type("[name=count]", "3", Keys.ENTER);
        browser.find(".problem", "north");

        enter("Position.y", "9");
        browser.click("[type=submit]");
        browser.find(".toast", "Spawned 3 entities");
        assertThat(world.view().query(Query.all().from("Ship").labelled("hulk").without(VELOCITY)).stream())
                .map(hulk -> hulk.get(POSITION))
                .containsExactly(new Position(0, 9), new Position(0, 9), new Position(0, 9));
    }
}
