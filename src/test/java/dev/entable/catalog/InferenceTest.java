package dev.entable.catalog;

import static dev.entable.model.DefineOption.INFER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.entable.model.Assemblage;
import dev.entable.model.DefineReport;
import dev.entable.model.Definitions;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.model.Problem;
import dev.entable.model.Values;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InferenceTest {
    @AutoClose
    private final Workbench bench = new Workbench();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1                    | -2147483648          | INT
            1                    | 2147483648           | LONG
            1                    | 9007199254740993     | LONG
            1                    | 1.0                  | DOUBLE
            1                    | 1e3                  | DOUBLE
            4294967296           | 0.5                  | DOUBLE
            1                    | 18446744073709551616 | DOUBLE
            0.5                  | "NaN"                | DOUBLE
            .inf                 | .nan                 | DOUBLE
            9007199254740993     | 0.5                  | JSON
            1                    | 18446744073709551617 | JSON
            0.5                  | 1e999                | JSON
            0.5                  | 1e-999               | JSON
            true                 | false                | BOOL
            a                    | "NaN"                | TEXT
            1                    | "1"                  | JSON
            true                 | 1                    | JSON
            a                    | null                 | JSON
            1                    | [1]                  | JSON
            {a: 1}               | {b: 2}               | JSON
            """)
    void theTypeHoldsAllValuesWhetherTheyComeTogetherOrInTurn(String first, String second, FieldType type)
            throws IOException {
        String both =
                "assemblages: {A: {components: {Both: {f: %s}}}, B: {children: {c: {components: {Both: {f: %s}}}}}}"
                        .formatted(first, second);
        bench.apply(both, INFER);
        bench.apply("assemblages: {C: {components: {InTurn: {f: %s}}}}".formatted(first), INFER);
        bench.apply("assemblages: {D: {components: {InTurn: {f: %s}}}}".formatted(second), INFER);

        assertThat(bench.field("Both", "f").type()).isEqualTo(type);
        assertThat(bench.field("InTurn", "f")).isEqualTo(bench.field("Both", "f"));
        assertThat(bench.value(bench.spawn("C"), "InTurn", "f")).isEqualTo(bench.value(bench.spawn("A"), "Both", "f"));
        assertThat(bench.apply(both, INFER).changed()).isFalse();
        assertThat(bench.applyExport(INFER).changed()).isFalse();
    }

    @Test
    void javaValuesAreInferredLikeTheirJson() {
        Values values =
                Values.of("i", 1L).with("d", 1f).with("b", true).with("t", "a").with("j", List.of(1));

        bench.world.define(Definitions.of(Assemblage.named("A").with("C", values)), INFER);

        assertThat(bench.world.view().component("C").definition())
                .hasToString("C[i: int, d: double, b: bool, t: text, j: json]");
    }

    @Test
    void inferredComponentsAreReportedAndAComponentWithoutValuesIsATag() {
        DefineReport report = bench.apply("assemblages: {A: {components: {Tag: {}, Size: {w: 1}}}}", INFER);
        DefineReport wider = bench.apply("assemblages: {B: {components: {Tag: {}, Size: {h: 1}}}}", INFER);

        assertThat(report.created().components()).containsExactly("Tag", "Size");
        assertThat(wider.updated().components()).containsExactly("Size");
        assertThat(bench.world.view().definitions().components()).hasToString("[Tag[], Size[w: int, h: int]]");
    }

    @Test
    void aDeclaredComponentGainsFieldsButItsDeclaredFieldsKeepTheirTypes() {
        String document =
                "{components: {C: {fields: {n: int}}}, assemblages: {A: {components: {C: {n: 1, extra: a}}}}}";
        bench.apply(document, INFER);

        assertThat(bench.field("C", "extra").inferred()).isTrue();
        assertThat(bench.apply(document, INFER).changed()).isFalse();
        assertThat(bench.refusal("assemblages: {B: {components: {C: {n: 1.5}}}}", INFER)
                        .code())
                .isEqualTo(ErrorCode.INVALID_VALUE);
    }

    @Test
    void nothingIsDeclaredOrWidenedWithoutTheOption() {
        bench.apply("assemblages: {A: {components: {C: {n: 1}}}}", INFER);

        assertThat(bench.refusal("assemblages: {B: {components: {C: {n: 1.5, m: 1}, D: {}}}}")
                        .problems())
                .extracting(Problem::code)
                .containsExactly(ErrorCode.INVALID_VALUE, ErrorCode.UNKNOWN_FIELD, ErrorCode.UNKNOWN_COMPONENT);
    }

    @Test
    void aLongThatOnlyAnEntityHoldsSurvivesWidening() {
        bench.apply("assemblages: {A: {components: {C: {n: 4294967296}}}}", INFER);
        EntityId id = bench.spawn("C", Values.of("n", 9007199254740993L));

        bench.apply("assemblages: {B: {components: {C: {n: 0.5}}}}", INFER);

        assertThat(bench.value(id, "C", "n")).isEqualTo(Json.parse("9007199254740993"));
    }

    @Test
    void wideningKeepsADefaultAndADescriptionThatWereAddedSince() {
        bench.apply("components: {C: {fields: {n: {type: int, default: 3, description: Size., inferred: true}}}}");

        bench.apply("assemblages: {A: {components: {C: {n: 0.5}}}}", INFER);

        assertThat(bench.field("C", "n"))
                .isEqualTo(Field.of("n", FieldType.DOUBLE)
                        .withDefault(3)
                        .withDescription("Size.")
                        .withInferred(true));
    }

    @Test
    void aFieldNameThatBreaksTheRulesIsRefusedWhereItIsUsed() {
        assertThat(bench.refusal("assemblages: {A: {components: {C: {a/b: 1}}}}", INFER)
                        .problems())
                .extracting(Problem::code, Problem::pointer)
                .containsExactly(tuple(ErrorCode.INVALID_NAME, "/assemblages/A/components/C/a~1b"));
    }
}
