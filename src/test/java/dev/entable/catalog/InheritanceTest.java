package dev.entable.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.Definitions;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Limit;
import dev.entable.model.Problem;
import dev.entable.model.ResolvedAssemblage;
import dev.entable.model.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class InheritanceTest {
    @AutoClose
    private final Workbench bench = new Workbench();

    @BeforeEach
    void defineComponents() {
        bench.apply("components: {Position: {fields: {x: int, y: int, z: {type: int, default: 9}}}, Tracked: {},"
                + " Loot: {fields: {drops: json}}}");
    }

    @Test
    void laterSettingsWinFieldByFieldAndEachKnowsItsOrigin() {
        bench.apply("""
                assemblages:
                  Tank: {extends: [A, B], components: {Position: {y: 3}}}
                  A: {components: {Position: {x: 1, y: 1}}}
                  B: {components: {Position: {x: 2}}}
                """);

        ResolvedAssemblage tank = bench.resolve("Tank");
        assertThat(bench.entity(bench.spawn("Tank")).get("Position")).hasToString("{x=2, y=3, z=9}");
        assertThat(Stream.of("x", "y", "z").map(field -> tank.origin("Position", field)))
                .containsExactly(Optional.of("B"), Optional.of("Tank"), Optional.empty());
    }

    @Test
    void aLaterParentsDefaultsOverrideNothing() {
        bench.apply(
                "assemblages: {A: {components: {Position: {z: 0}}}, B: {components: {Position: {}}}, C: {extends: [A, B]}}");

        assertThat(bench.resolve("C").components()).hasToString("{Position={x=0, y=0, z=0}}");
    }

    @Test
    void aJsonValueIsReplacedWhole() {
        bench.apply("""
                assemblages:
                  A: {components: {Loot: {drops: {gold: 1, gems: 2}}}}
                  B: {extends: A, components: {Loot: {drops: {gold: 5}}}}
                """);

        assertThat(bench.value(bench.spawn("B"), "Loot", "drops")).hasToString("{\"gold\":5}");
    }

    @Test
    void nullRemovesWhatCameBeforeButOnlyWithinItsOwnAssemblage() {
        bench.apply("""
                assemblages:
                  Vehicle: {components: {Tracked: {}, Position: {x: 4}}}
                  Ghost: {extends: Vehicle, components: {Tracked: null, Position: null}}
                  Both: {extends: [Vehicle, Ghost]}
                  Revived: {extends: Ghost, components: {Position: {y: 1}}}
                """);

        assertThat(bench.resolve("Ghost").components()).isEmpty();
        assertThat(bench.resolve("Both").components()).containsOnlyKeys("Tracked", "Position");
        assertThat(bench.resolve("Revived").components()).hasToString("{Position={x=0, y=1, z=9}}");
    }

    @Test
    void changingAParentChangesItsHeirsButNotTheirEntities() {
        bench.apply("assemblages: {A: {components: {Position: {x: 1}}}, B: {extends: A}, C: {extends: B}, Other: {}}");
        EntityId before = bench.spawn("C");
        ResolvedAssemblage other = bench.resolve("Other");

        bench.apply("assemblages: {A: {components: {Position: {x: 2}}}}");

        assertThat(bench.value(before, "Position", "x")).isEqualTo(1);
        assertThat(bench.value(bench.spawn("C"), "Position", "x")).isEqualTo(2);
        assertThat(bench.resolve("Other")).isSameAs(other);
    }

    @Test
    void aCycleIsRefusedByNamingTheLoop() {
        bench.apply("assemblages: {A: {}, B: {extends: A}, C: {extends: B}, Outside: {extends: C}}");

        EntableException refusal = bench.refusal("assemblages: {A: {extends: C}}");

        assertThat(refusal.problems()).extracting(Problem::code).containsExactly(ErrorCode.CYCLE);
        assertThat(refusal).hasMessageContaining("A -> C -> B -> A");
        assertThat(refusal.problems().get(0).pointer()).isEqualTo("/assemblages/A/extends/0");
    }

    @Test
    void inheritanceMayBe32Deep() {
        bench.world.define(chain(32));

        assertThat(bench.resolve("L32").origin("Position", "x")).contains("L0");
        assertThat(bench.refusal(() -> bench.world.define(chain(33))).problems())
                .extracting(Problem::code, Problem::pointer)
                .containsExactly(tuple(ErrorCode.OVER_LIMIT, "/assemblages/L33/extends"));
    }

    @Test
    void aVeryLongChainOrLoopOverflowsNothing() {
        Assemblage[] chain = chain(30_000);
        try (Workbench roomy = new Workbench(Limit.INHERITANCE, 30_000)) {
            roomy.world.define(Component.named("Position", Field.of("x", FieldType.INT)));
            roomy.world.define(chain);
            assertThat(roomy.value(roomy.spawn("L30000"), "Position", "x")).isEqualTo(1);
        }

        chain[30_000] = Assemblage.named("L0").extending("L30000");
        assertThat(bench.refusal(() -> bench.world.define(chain))).hasMessageContaining("(29,961 more) -> L30000");
    }

    @Test
    void stackedDiamondsAreResolvedOnceEach() {
        List<Assemblage> ladder = new ArrayList<>();
        for (String side : List.of("left", "right")) {
            ladder.add(Assemblage.named(side + 0).with("Position", Values.of(side.equals("left") ? "x" : "y", 1)));
            for (int level = 1; level <= 32; level++) {
                ladder.add(Assemblage.named(side + level)
                        .extending("left" + (level - 1), "right" + (level - 1), "left" + (level - 1)));
            }
        }

        bench.world.define(new Definitions(List.of(), ladder));

        assertThat(bench.resolve("left32").components()).hasToString("{Position={x=1, y=1, z=9}}");
    }

    /** L0 and its heirs, the last heir first. */
    private static Assemblage[] chain(int depth) {
        return IntStream.iterate(depth, level -> level >= 0, level -> level - 1)
                .mapToObj(level -> level == 0
                        ? Assemblage.named("L0").with("Position", Values.of("x", 1))
                        : Assemblage.named("L" + level).extending("L" + (level - 1)))
                .toArray(Assemblage[]::new);
    }
}
