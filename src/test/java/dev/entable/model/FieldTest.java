package dev.entable.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FieldTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    INT    | 5.0                | 5
                    INT    | "5"                | 5
                    INT    | 1e3                | 1000
                    LONG   | 9007199254740993   | 9007199254740993
                    FLOAT  | 0.1                | 0.1
                    DOUBLE | -0.0               | 0.0
                    DOUBLE | 1e-300             | 1.0E-300
                    DOUBLE | "-Infinity"        | -Infinity
                    DOUBLE | "NaN"              | NaN
                    ENTITY | 7                  | 7
                    JSON   | {"b": 1.50, "a": []} | {"b":1.50,"a":[]}
                    """)
    void aValueIsReadAsItsFieldsType(FieldType type, String json, String expected) {
        assertThat(Field.of("f", type).accept(Json.parse(json))).hasToString(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    INT    | 5.5          | whole number
                    INT    | 2147483648   | to 2147483647
                    INT    | "NaN"        | whole number
                    LONG   | 1e999999999  | whole number
                    FLOAT  | 1e39         | make the field a double
                    DOUBLE | 1e400        | smaller number
                    DOUBLE | "1,5"        | A comma
                    DOUBLE | "0x1p3"      | Give a number
                    DOUBLE | null         | Give a number
                    BOOL   | "true"       | true or false
                    TEXT   | 5            | text in quotes
                    TEXT   | "a\\u0000"   | NUL
                    ENTITY | 0            | the id of an entity
                    """)
    void aValueThatDoesNotFitIsRefusedWithAFix(FieldType type, String json, String fix) {
        assertThatThrownBy(() -> Field.of("f", type).accept(Json.parse(json)))
                .isInstanceOf(EntableException.class)
                .hasMessageContainingAll("'f'", fix);
    }

    @Test
    void textThatIsNotJsonIsRefusedWithoutTheParsersSettings() {
        assertThatThrownBy(() -> Json.parse("{")).hasMessageEndingWith("expected close marker for Object.");
        assertThatThrownBy(() -> Json.parse("NaN")).hasMessageEndingWith("token 'NaN'.");
    }

    @Test
    void aSpelledScalarIsTextOrNumberAsTheFieldWants() {
        Json bond = Json.parse("7").spelled("007");
        assertThat(Field.of("f", FieldType.TEXT).accept(bond)).isEqualTo("007");
        assertThat(Field.of("f", FieldType.INT).accept(bond)).isEqualTo(7);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ".", "..", "a/b", "a,b", "line\nbreak", "\ud800"})
    void aNameThatCannotStandInAUrlOrAListIsRefused(String name) {
        assertThatThrownBy(() -> Field.of(name, FieldType.INT)).hasMessageContaining("1 to 128 characters");
    }

    @Test
    void aMapWithNoOrderOfItsOwnIsWrittenSorted() {
        assertThat(Json.of(Map.of("c", 1, "a", 2, "b", 3, "d", 4))).hasToString("{\"a\":2,\"b\":3,\"c\":1,\"d\":4}");
        assertThat(Json.of(Values.of("z", 1).with("a", null).asMap())).hasToString("{\"z\":1,\"a\":null}");
    }
}
