package dev.entable.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.entable.model.Assemblage;
import dev.entable.model.ChildOf;
import dev.entable.model.DefineOption;
import dev.entable.model.DefineReport;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Problem;
import dev.entable.model.ResolvedAssemblage;
import dev.entable.model.Values;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChildrenTest {
    @AutoClose
    private final Workbench bench = new Workbench();

    @BeforeEach
    void defineTank() {
        bench.apply("""
                components:
                  Gun: {fields: {damage: int, range: int, target: entity}}
                  Laser: {}
                assemblages:
                  Turret: {components: {Gun: {damage: 50}}, children: {barrel: {}}}
                  LaserTurret: {components: {Laser: {}, Gun: {damage: 5, range: 1}}}
                  Tank:
                    children:
                      turret: {assemblage: Turret, components: {Gun: {range: 7}}}
                      hatch: {}
                """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{}", "null"})
    void aBadKeyIsCalledAChildKey(String child) {
        assertThat(bench.refusal("assemblages: {A: {children: {a/b: " + child + "}}}"))
                .hasMessageContaining("The child key 'a/b'");
    }

    @Test
    void aThreeLevelAssemblageSpawnsEachChildOnceDepthFirst() {
        bench.spawn("Tank");

        assertThat(bench.world.view().query(ChildOf.COMPONENT))
                .extracting(
                        child -> child.id().value(),
                        child -> child.label().orElseThrow(),
                        child -> child.get(ChildOf.COMPONENT).parent().value(),
                        Entity::assemblage)
                .containsExactly(
                        tuple(2L, "turret", 1L, Optional.of("Turret")),
                        tuple(3L, "barrel", 2L, Optional.empty()),
                        tuple(4L, "hatch", 1L, Optional.empty()));
    }

    @Test
    void anHeirRefinesAChildFieldByFieldAtAnyDepth() {
        bench.apply("""
                assemblages:
                  Heavy:
                    extends: Tank
                    children:
                      hatch: null
                      turret: {components: {Gun: {damage: 99}}, children: {barrel: {components: {Laser: {}}}}}
                """);

        ResolvedAssemblage turret = bench.resolve("Heavy", "turret");
        assertThat(bench.resolve("Heavy").children()).containsOnlyKeys("turret");
        assertThat(turret.assemblage()).contains("Turret");
        assertThat(turret.components()).hasToString("{Gun={damage=99, range=7, target=null}}");
        assertThat(turret.origin("Gun", "range")).contains("Tank");
        assertThat(bench.resolve("Heavy", "turret", "barrel").components()).containsOnlyKeys("Laser");
        assertThat(bench.resolve("Tank", "turret", "barrel").components()).isEmpty();
    }

    @Test
    void namingAnotherAssemblageReplacesTheChildsAndKeepsWhatWasWrittenForTheChild() {
        bench.apply("assemblages: {Modern: {extends: Tank, children: {turret: {assemblage: LaserTurret}}}}");

        ResolvedAssemblage turret = bench.resolve("Modern", "turret");
        assertThat(turret.assemblage()).contains("LaserTurret");
        assertThat(turret.components()).hasToString("{Laser={}, Gun={damage=5, range=7, target=null}}");
        assertThat(turret.children()).isEmpty();
        assertThat(bench.resolve("Modern").children().keySet()).containsExactly("turret", "hatch");
    }

    @Test
    void theChildrenOfTwoParentsAreMergedAndOneParentsNullLeavesTheOthersAlone() {
        bench.apply("""
                assemblages:
                  Unarmed: {extends: Tank, children: {hatch: null, turret: {components: {Gun: null, Laser: {}}}}}
                  Both: {extends: [Tank, Unarmed]}
                """);

        assertThat(bench.resolve("Both").children()).containsOnlyKeys("turret", "hatch");
        assertThat(bench.resolve("Both", "turret").components()).containsOnlyKeys("Gun", "Laser");
    }

    @Test
    void aKeyIsLookedUpAmongChildrenThenSiblingsThenOutwards() {
        bench.apply("""
                assemblages:
                  Ship:
                    components: {Gun: {target: "@parent"}}
                    children:
                      a:
                        components: {Gun: {target: "@b"}}
                        children:
                          b: {components: {Gun: {target: "@c"}}}
                          d: {components: {Gun: {target: "@b"}}}
                      b: {components: {Gun: {target: "@parent"}}}
                      c: {}
                """);
        bench.spawn("Ship");

        assertThat(LongStream.rangeClosed(1, 5).mapToObj(id -> "" + bench.value(new EntityId(id), "Gun", "target")))
                .containsExactly("null", "3", "6", "3", "1");
    }

    @Test
    void aKeyThatNamesNoChildIsRefusedWhereItIsWritten() {
        EntableException refusal = bench.refusal("""
                assemblages:
                  Scout: {extends: Tank, children: {hatch: {components: {Gun: {target: "@turet"}}}}}
                  Heir: {extends: Scout}
                  Spy: {extends: Tank, components: {Gun: {target: "@barrel"}}}
                """);

        assertThat(refusal.problems())
                .extracting(Problem::pointer)
                .containsExactly(
                        "/assemblages/Scout/children/hatch/components/Gun/target",
                        "/assemblages/Spy/components/Gun/target");
        assertThat(refusal).hasMessageContaining("Did you mean 'turret'?");
    }

    @Test
    void removingAChildThatAnInheritedFieldNamesIsRefused() {
        bench.apply("assemblages: {Scout: {extends: Tank, components: {Gun: {target: '@hatch'}}}}");

        assertThat(bench.refusal("assemblages: {Sealed: {extends: Scout, children: {hatch: null}}}"))
                .hasMessageContainingAll("'Sealed'", "from 'Scout'", "'@hatch'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "'1'", "hatch", "[]"})
    void anAssemblageCannotHoldAnId(String value) {
        bench.spawn("Tank");

        assertThat(bench.refusal("assemblages: {A: {components: {Gun: {target: " + value + "}}}}"))
                .hasMessageContaining("Give \"@parent\", \"@<child key>\" or null.");
    }

    @Test
    void aCycleThroughChildrenIsRefusedByNamingTheLoop() {
        EntableException refusal =
                bench.refusal("assemblages: {Turret: {children: {a: {children: {b: {assemblage: Tank}}}}}}");

        assertThat(refusal).hasMessageContaining("Turret -> Tank -> Turret");
        assertThat(refusal.problems())
                .extracting(Problem::code, Problem::pointer)
                .containsExactly(tuple(ErrorCode.CYCLE, "/assemblages/Turret/children/a/children/b/assemblage"));
    }

    @Test
    void childrenThatMultiplyAreSharedAndTheirSpawnIsRefused() {
        bench.world.define(multiplying(64));

        assertThat(bench.resolve("M2").entityCount()).isEqualTo(13);
        assertThat(bench.resolve("M64").entityCount()).isEqualTo(Long.MAX_VALUE);
        assertThat(bench.resolve("M64", "a") == bench.resolve("M63")).isTrue();
        assertThat(bench.refusal(() -> bench.spawn("M64")).code()).isEqualTo(ErrorCode.OVER_LIMIT);
    }

    @Test
    void deeplyWrittenChildrenAreRefinedAndMergedInModestTime() {
        bench.world.define(multiplying(64));
        bench.world.define(
                nested("Left", 64, Values.of("damage", 1)).extending("M64"),
                nested("Right", 64, Values.of("range", 2)).extending("M64"),
                nested("Both", 64, Values.EMPTY).extending("Left", "Right"));

        assertThat(bench.resolve("Both", Collections.nCopies(64, "a").toArray(String[]::new))
                        .components())
                .hasToString("{Gun={damage=1, range=2, target=null}}");
    }

    @Test
    void childrenMayNest64Deep() {
        assertThat(bench.refusal(() -> bench.world.define(multiplying(65)))).hasMessageContaining("'M65' is over");
        assertThat(bench.refusal(() -> bench.world.define(nested("Deep", 50_000, Values.EMPTY))))
                .hasMessageContaining("Limit.NESTING");
    }

    @Test
    void childOfAppearsOnFirstUseAndIsLeftOutOfTheReport() {
        try (Workbench fresh = new Workbench()) {
            fresh.apply("assemblages: {Plain: {}}");
            assertThat(fresh.world.view().components()).isEmpty();

            DefineReport report = fresh.apply("assemblages: {Loose: {components: {ChildOf: {}}}}");

            assertThat(report.created().components()).isEmpty();
            assertThat(fresh.world.view().definitions().components()).containsExactly(ChildOf.COMPONENT);
        }
    }

    @Test
    void childOfCannotBeReshapedRenamedOrDeletedWhileThereAreChildren() {
        assertThat(bench.refusal("components: {ChildOf: {fields: {parent: entity}}}", DefineOption.FORCE))
                .hasMessageContaining("cannot be reshaped");
        assertThat(bench.refusal("components: {Part: {renamedFrom: ChildOf}}", DefineOption.FORCE))
                .hasMessageContaining("cannot be renamed");
        assertThat(bench.refusal(() -> bench.world.deleteComponent("ChildOf", DefineOption.FORCE)))
                .hasMessageContaining("Turret, Tank");

        bench.apply("assemblages: {Tank: {}, Turret: {}}");
        bench.world.deleteComponent("ChildOf");

        assertThat(bench.world.view().components()).hasSize(2);
    }

    private static Assemblage[] multiplying(int levels) {
        Assemblage[] all = new Assemblage[levels + 1];
        Arrays.setAll(all, level -> Assemblage.named("M" + level));
        for (int level = 1; level <= levels; level++) {
            for (String key : List.of("a", "b", "c")) {
                all[level] = all[level].withChild(Assemblage.named(key).extending("M" + (level - 1)));
            }
        }
        return all;
    }

    private static Assemblage nested(String name, int depth, Values innermostGun) {
        Assemblage child = Assemblage.named("a").with("Gun", innermostGun);
        for (int level = 1; level < depth; level++) {
            child = Assemblage.named("a").withChild(child);
        }
        return Assemblage.named(name).withChild(child);
    }

    @Test
    void aListNamesRelativesAndLosesThoseOfADeletedAssemblage() throws Exception {
        bench.apply("""
                components: {Crew: {fields: {all: entities}}}
                assemblages:
                  Ace: {extends: Tank, children: {pilot: {}}, components: {Crew: {all: ["@hatch", "@parent", "@pilot"]}}}
                """);
        assertThat(bench.applyExport().changed()).isFalse();
        assertThat(bench.value(bench.spawn("Ace"), "Crew", "all")).hasToString("[4, 5]");
        assertThat(bench.refusal("assemblages: {Lost: {components: {Crew: {all: ['@nobody']}}}}"))
                .hasMessageContaining("nobody");

        bench.world.deleteAssemblage("Tank", DefineOption.FORCE);

        assertThat(bench.resolve("Ace").components()).hasToString("{Crew={all=[@parent, @pilot]}}");
    }

    @Test
    void heirsAndChildrenOfWhatIsTransientAreTransient() throws Exception {
        bench.apply("""
                components:
                  Glow: {transient: true, fields: {hue: {type: int, optional: true}, look: {type: json, merge: true}}}
                assemblages:
                  Ghost: {extends: Turret, transient: true}
                  Wraith: {extends: Ghost, transient: false}
                  Decoy: {extends: Tank, children: {turret: {transient: true}}}
                """);
        assertThat(bench.applyExport().changed()).isFalse();
        assertThat(bench.reloaded().view().definitions())
                .isEqualTo(bench.world.view().definitions());

        bench.spawn("Wraith");
        bench.spawn("Decoy");

        assertThat(bench.world.view().query(Query.all()))
                .extracting(Entity::isTransient)
                .containsExactly(true, true, false, true, true, false);
    }
}
