package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.ResolvedAssemblage;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class AssemblageChildrenTest extends InspectorFixture {
    private static final String TURRET = named("Child turret");

    @BeforeEach
    void defineTanks() {
        define("""
                components:
                  Gun:
                    fields:
                      damage: {type: int, default: 10}
                      shell: {type: enum, values: [SOLID, SMOKE]}
                      owner: entity
                      bonus: {type: json, merge: true, default: {fire: 1, ice: 1}}
                  Lens: {fields: {zoom: int}}
                  Crew: {fields: {members: entities}}
                assemblages:
                  Turret:
                    components: {Gun: {damage: 50, owner: "@parent", bonus: {fire: 5}}}
                    children: {sight: {components: {Lens: {zoom: 2}}}}
                  Flak: {components: {Gun: {damage: 5}, Lens: {}}}
                  Tank:
                    children:
                      turret: {assemblage: Turret, components: {Gun: {shell: SMOKE}}}
                      radio: {}
                  Heir: {extends: Tank}
                  Heavy:
                    extends: Tank
                    children:
                      turret:
                        components: {Gun: {damage: 80, bonus: {ice: null, acid: 2}}}
                        children: {sight: {components: {Lens: {zoom: 4}}}}
                """);
    }

    @Test
    void anInheritedChildIsShownAndOverridden() {
        open("assemblages?name=Heir");
        browser.find(TURRET + " .giver", "fromTank");
        browser.click(TURRET + " summary strong");
        awaitValue("Gun.damage", "50");
        awaitTexts(".source-of", "fromTurret", "fromTank", "fromTurret", "fromTurret");

        enter("Gun.damage", "99");
        browser.find(".source-of", "set here");
        assertThat(damageOf("Heir")).isEqualTo(99);
        assertThat(damageOf("Tank")).isEqualTo(50);

        browser.click(named("Child sight") + " summary strong");
        enter("Lens.zoom", "8");
        assertThat(turretOf("Heir")
                        .children()
                        .get("sight")
                        .components()
                        .get("Lens")
                        .getInt("zoom"))
                .isEqualTo(8);
    }

    @Test
    void anOverriddenValueIsShownAtOnceAndUnsettingItCanBeUndone() {
        open("assemblages?name=Heavy");
        awaitValue("Gun.damage", "80");
        awaitValue("Lens.zoom", "4");
        browser.click(named("Unset Gun.damage"));
        awaitValue("Gun.damage", "50");

        browser.click(".toast button", "Undo");
        awaitValue("Gun.damage", "80");
    }

    @Test
    void childrenAreRemovedRestoredAddedAndRemade() {
        open("assemblages?name=Heir");
        browser.doubleClick(named("Remove the child turret"), "");
        awaitTexts(".child summary strong", "radio");
        browser.click("button", "Inherit turret again");
        awaitTexts(".child summary strong", "turret", "radio");

        browser.click("button", "Add a child");
        browser.type("[name=name]", "radio", Keys.ENTER);
        browser.find("dialog .problem", "The child 'radio' exists");
        choose("[name=assemblage]", "Turret");
        browser.type("[name=name]", "spare", Keys.ENTER);
        awaitNone("dialog");
        browser.click(named("Child spare") + " summary strong");
        awaitValue("Gun.damage", "50");
        pick("Made from", "Flak");
        awaitValue("Gun.damage", "5");
        assertThat(world.view().resolve("Heir").children()).containsOnlyKeys("turret", "radio", "spare");
    }

    @Test
    void undoPutsAChildBackInItsPlace() {
        var before = world.view().assemblage("Tank");
        open("assemblages?name=Tank");
        browser.click(named("Remove the child turret"));
        awaitTexts(".child summary strong", "radio");
        browser.click(".toast button", "Undo");

        awaitTexts(".children:not(.child *) > .child > details > summary strong", "turret", "radio");
        assertThat(world.view().assemblage("Tank")).isEqualTo(before);
    }

    @Test
    void aListOfEntitiesNamesChildren() {
        open("assemblages?name=Heir");
        pick("Add a component", "Crew");
        enter("Crew.members", "@turret, @radio");

        assertThat(world.view().resolve("Heir").components().get("Crew").asMap())
                .containsEntry("members", List.of("@turret", "@radio"));
    }

    @Test
    void anEditDoesNotBringBackAChildThatWasRemovedElsewhere() {
        open("assemblages?name=Heavy");
        awaitValue("Gun.damage", "80");
        network.hold("GET", "/assemblages/Heavy").await();
        define("patches: {Heavy: {children: {turret: null}}}");
        browser.click(named("Remove Gun"));

        browser.find(".toast", "The child 'turret' has been removed");
        assertThat(world.view().resolve("Heavy").children()).containsOnlyKeys("radio");
    }

    @Test
    void aNewChildDoesNotTakeOverTheValuesOfARemovedOne() {
        define("patches: {Heir: {children: {turret: null}}}");
        open("assemblages?name=Heir");
        browser.click("button", "Add a child");
        browser.type("[name=name]", "turret", Keys.ENTER);

        browser.find("dialog .problem", "Inherit it again, or choose another key");
        assertThat(world.view().resolve("Heir").children()).containsOnlyKeys("radio");
    }

    private ResolvedAssemblage turretOf(String assemblage) {
        return world.view().resolve(assemblage).children().get("turret");
    }

    private int damageOf(String assemblage) {
        return turretOf(assemblage).components().get("Gun").getInt("damage");
    }
}
