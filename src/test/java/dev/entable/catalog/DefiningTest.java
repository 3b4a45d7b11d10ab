package dev.entable.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.DefineOption;
import dev.entable.model.DefineReport;
import dev.entable.model.Definitions;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limit;
import dev.entable.model.Problem;
import dev.entable.model.Values;
import dev.entable.world.View;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DefiningTest {
    private static final String TANKS = """
            assemblages:
              Tank:
                description: Slow.
                extends: Vehicle
                components: {Gun: {shell: SMOKE, damage: "5", spread: .nan, target: "@turret"}}
                children: {turret: {components: {Gun: {notes: {b: 1.50, a: []}}}}}
              Vehicle: {components: {Tracked: {}}}
            components:
              Tracked: {}
              Gun:
                fields:
                  damage: {type: int, default: 10, renamedFrom: power}
                  shell: {type: enum, values: [SOLID, SMOKE]}
                  spread: float
                  target: entity
                  notes: json
            """;

    @AutoClose
    private final Workbench bench = new Workbench();

    @Test
    void definitionsMayComeInAnyOrderAndAreReportedInTheOrderGiven() {
        DefineReport report = bench.apply(TANKS);

        assertThat(report.created())
                .isEqualTo(new DefineReport.Group(List.of("Tracked", "Gun"), List.of("Tank", "Vehicle")));
        assertThat(bench.world.view().assemblage("Tank").components().get("Gun").orElseThrow())
                .hasToString("{damage=5, shell=SMOKE, spread=NaN, target=@turret}");
    }

    @Test
    void applyingTwiceOrApplyingTheExportChangesNothing() throws IOException {
        DefineReport first = bench.apply(TANKS);
        String save = bench.save();

        assertThat(bench.apply(TANKS).unchanged()).isEqualTo(first.created());
        assertThat(bench.applyExport().changed()).isFalse();
        assertThat(bench.save()).isEqualTo(save);
        assertThat(bench.reloaded().view().definitions())
                .isEqualTo(bench.world.view().definitions());
    }

    @Test
    void aDefinitionReplacesItsNamesakeWholeAndLeavesTheOthersAsTheyAre() {
        bench.apply(TANKS);
        View before = bench.world.view();

        DefineReport report = bench.apply("assemblages: {Tank: {components: {Gun: {}}}}");

        View after = bench.world.view();
        assertThat(report.updated().assemblages()).containsExactly("Tank");
        assertThat(after.assemblage("Tank")).isEqualTo(Assemblage.named("Tank").with("Gun", Values.EMPTY));
        assertThat(after.assemblage("Vehicle")).isSameAs(before.assemblage("Vehicle"));
        assertThat(after.component("Gun").definition())
                .isSameAs(before.component("Gun").definition());
    }

    @Test
    void aDryRunReportsAndChangesNothing() {
        assertThat(bench.apply(TANKS, DefineOption.DRY_RUN).created().assemblages())
                .hasSize(2);
        assertThat(bench.world.view().components()).isEmpty();
    }

    @Test
    void everyProblemIsReportedAtOnceWithItsPointer() {
        bench.apply(TANKS);

        EntableException refusal = bench.refusal("""
                assemblages:
                  A: {extends: [Tank, Vehicel], components: {Gnu: {}, Gun: {damage: 5.5, shel: SOLID}}}
                  B: {extends: B}
                  C~: {children: {c: {assemblage: Nobody, components: {Gun: {shell: WET}}}}}
                """);

        assertThat(refusal.problems())
                .extracting(Problem::code, Problem::pointer)
                .containsExactlyInAnyOrder(
                        tuple(ErrorCode.UNKNOWN_ASSEMBLAGE, "/assemblages/A/extends/1"),
                        tuple(ErrorCode.UNKNOWN_COMPONENT, "/assemblages/A/components/Gnu"),
                        tuple(ErrorCode.INVALID_VALUE, "/assemblages/A/components/Gun/damage"),
                        tuple(ErrorCode.UNKNOWN_FIELD, "/assemblages/A/components/Gun/shel"),
                        tuple(ErrorCode.CYCLE, "/assemblages/B/extends/0"),
                        tuple(ErrorCode.UNKNOWN_ASSEMBLAGE, "/assemblages/C~0/children/c/assemblage"),
                        tuple(ErrorCode.INVALID_VALUE, "/assemblages/C~0/children/c/components/Gun/shell"));
        assertThat(refusal)
                .hasMessageContainingAll("Did you mean 'Vehicle'?", "Did you mean 'Gun'?", "In assemblage 'A'");
    }

    @Test
    void aFloodOfProblemsIsCutShort() {
        Assemblage[] broken = new Assemblage[5_000];
        Arrays.setAll(broken, i -> Assemblage.named("A" + i).with("Missing", Values.EMPTY));

        assertThat(bench.refusal(() -> bench.world.define(broken)).problems())
                .hasSize(1_001)
                .last()
                .hasToString("There are more than 1,000 problems. Fix these first.");
    }

    @Test
    void aRepeatedDefinitionIsRefused() {
        Definitions twice = Definitions.of(Component.named("C"), Component.named("C"))
                .and(Definitions.of(Assemblage.named("A"), Assemblage.named("A")));

        assertThat(bench.refusal(() -> bench.world.define(twice)))
                .hasMessageContainingAll("Component 'C' is defined twice", "Assemblage 'A' is defined twice");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            FIELDS      | components: {C: {fields: {a: int, b: int}}} | components: {C: {fields: {a: int, b: int, c: int}}}
            COMPONENTS  | components: {A: {}, B: {}}                  | components: {C: {}}
            COMPONENTS  | components: {A: {}, B: {}}                  | assemblages: {A: {children: {c: {}}}}
            VALUE_BYTES | assemblages: {A: {components: {C: {t: é}}}} | assemblages: {A: {components: {C: {t: éa}}}}
            VALUE_BYTES | components: {C: {fields: {t: text}}}        | components: {C: {fields: {t: {type: text, default: abc}}}}
            VALUE_BYTES | components: {C: {description: ab}}          | components: {C: {description: abc}}
            VALUE_BYTES | components: {C: {fields: {n: int}}}         | components: {C: {fields: {n: {type: int, description: abc}}}}
            VALUE_BYTES | components: {C: {fields: {n: int}}}         | components: {D: {fields: {e: {type: enum, values: [a, abc]}}}}
            VALUE_BYTES | assemblages: {A: {description: ab}}         | assemblages: {A: {description: abc}}
            NESTING     | assemblages: {A: {components: {C: {j: [[]]}}}} | assemblages: {A: {components: {C: {j: [[[]]]}}}}
            """)
    void eachLimitAllowsItsValueAndRefusesMore(Limit limit, String within, String beyond) {
        try (Workbench narrow = new Workbench(limit, 2)) {
            assertThat(narrow.apply(within, DefineOption.INFER).changed()).isTrue();

            EntableException refusal = narrow.refusal(beyond, DefineOption.INFER);

            assertThat(refusal.code()).isEqualTo(ErrorCode.OVER_LIMIT);
            assertThat(refusal).hasMessageContaining("Limit." + limit.name());
        }
    }

    @Test
    void idsFollowTheHighestAndStayThroughRenames() {
        bench.apply("{components: {A: {}, B: {}, C: {}}, assemblages: {X: {}, Y: {}}}");
        bench.world.deleteComponent("A");
        bench.apply("{components: {D: {}, Z: {renamedFrom: B}}, assemblages: {V: {}, W: {renamedFrom: X}}}");

        assertThat(bench.save()).contains("(2, 'Z'", "(3, 'C'", "(4, 'D'", "(1, 'W'", "(2, 'Y'", "(3, 'V'");
    }
}
