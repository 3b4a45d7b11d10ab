package dev.entable.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.DefineOption;
import dev.entable.model.Definitions;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DeletionTest {
    @AutoClose
    private final Workbench bench = new Workbench();

    @BeforeEach
    void defineTank() {
        bench.apply("""
                components: {Gun: {fields: {target: entity}}, Tracked: {}, Spare: {}}
                assemblages:
                  Turret: {components: {Gun: {}}}
                  Hull: {components: {Tracked: {}}, children: {hatch: {}}}
                  Tank:
                    extends: Hull
                    components: {Gun: {target: "@turret"}}
                    children: {turret: {assemblage: Turret, components: {Gun: {target: "@hatch"}}}}
                """);
    }

    @Test
    void whatNothingUsesIsDeletedWithoutForce() {
        bench.world.deleteComponent("Spare");
        bench.world.deleteAssemblage("Tank");

        Definitions left = bench.world.view().definitions();
        assertThat(left.components()).extracting(Component::name).containsExactly("Gun", "Tracked", "ChildOf");
        assertThat(left.assemblages()).extracting(Assemblage::name).containsExactly("Turret", "Hull");
    }

    @Test
    void anUnknownNameGetsASuggestion() {
        assertThat(bench.refusal(() -> bench.world.deleteComponent("Spear"))).hasMessageContaining("'Spare'?");
        assertThat(bench.refusal(() -> bench.world.deleteAssemblage("tank"))).hasMessageContaining("'Tank'?");
    }

    @Test
    void aComponentInUseNeedsForceAndLeavesEntitiesAndAssemblages() {
        EntityId tank = bench.spawn("Tank");

        EntableException refusal = bench.refusal(() -> bench.world.deleteComponent("Gun"));
        bench.world.deleteComponent("Gun", DefineOption.FORCE);

        assertThat(refusal.code()).isEqualTo(ErrorCode.WOULD_LOSE_DATA);
        assertThat(refusal).hasMessageContaining("2 entities and 2 assemblages (Turret, Tank)");
        assertThat(bench.entity(tank).components()).containsOnlyKeys("Tracked");
        assertThat(bench.resolve("Tank", "turret").components()).isEmpty();
    }

    @Test
    void theEntitiesOfADeletedAssemblageStayAndForgetIt() {
        EntityId tank = bench.spawn("Tank");

        assertThat(bench.refusal(() -> bench.world.deleteAssemblage("Tank"))).hasMessageContaining("by 1 entity.");
        bench.world.deleteAssemblage("Tank", DefineOption.FORCE);
        bench.apply("assemblages: {Successor: {}}");

        assertThat(bench.entity(tank).assemblage()).isEmpty();
        assertThat(bench.entity(tank).components()).containsOnlyKeys("Tracked", "Gun");
    }

    @Test
    void aChildOfADeletedAssemblageKeepsItsKeyAndItsOwnSettings() {
        assertThat(bench.refusal(() -> bench.world.deleteAssemblage("Turret"))).hasMessageContaining("(Tank)");
        bench.world.deleteAssemblage("Turret", DefineOption.FORCE);

        assertThat(bench.resolve("Tank", "turret").assemblage()).isEmpty();
        assertThat(bench.resolve("Tank", "turret").components()).hasToString("{Gun={target=@hatch}}");
    }

    @Test
    void referencesToTheChildrenOfADeletedParentBecomeNull() {
        assertThat(bench.refusal(() -> bench.world.deleteAssemblage("Hull"))).hasMessageContaining("(Tank)");
        bench.world.deleteAssemblage("Hull", DefineOption.FORCE);

        assertThat(bench.resolve("Tank").components()).hasToString("{Gun={target=@turret}}");
        assertThat(bench.resolve("Tank", "turret").components()).hasToString("{Gun={target=null}}");
    }
}
