package dev.entable.document;

import static dev.entable.document.Node.Syntax.JSON;
import static dev.entable.document.Node.Syntax.YAML;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.Problem;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class NodeTest {
    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void everyUnicodeEncodingReadsAlikeWithOrWithoutItsMark(String encoding) {
        for (Node.Syntax syntax : Node.Syntax.values()) {
            for (String mark : List.of("", "\ufeff")) {
                byte[] bytes = (mark + "{\r\n\"name\": \"Café 🐉\"\r\n}\r\n").getBytes(Charset.forName(encoding));
                assertThat(Node.parse(bytes, syntax, "", Limits.DEFAULT)
                                .get("name")
                                .asText())
                        .isEqualTo("Café 🐉");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void aFileWithOnlyAMarkIsEmpty(String encoding) {
        byte[] mark = "\ufeff".getBytes(Charset.forName(encoding));
        assertThat(Node.parse(mark, YAML, "", Limits.DEFAULT).kind()).hasToString("NULL");
    }

    @Test
    void yamlIndentedOnlyWithTabsReadsAsWithSpaces() {
        String text = "a:\r\n\tb:\r\n\t\t- x\r\n\t\t- {y: 1}\r\n\tc: 'd\te'\r\nf: 2";

        Node read = Node.parse(text.getBytes(StandardCharsets.UTF_8), Node.Syntax.YAML, "", Limits.DEFAULT);

        assertThat(read.asJson()).hasToString("{\"a\":{\"b\":[\"x\",{\"y\":1}],\"c\":\"d\\te\"},\"f\":2}");
    }

    @Test
    void anUnknownEncodingIsNamedWithItsLine() {
        byte[] bytes = "a: 1\nb: Café\n".getBytes(StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> Node.parse(bytes, YAML, "old.yaml", Limits.DEFAULT))
                .hasMessageStartingWith("old.yaml:2: The byte 0xE9 is not valid UTF-8")
                .hasMessageEndingWith("Save it as UTF-8.");
    }

    @Test
    void jsonMayHaveCommentsTabsAndTrailingCommasAndKeepsItsDigits() {
        assertThat(json(JSON, "// note\n{\t\"a\": [1.50, 9007199254740993, 1e-300,], /* why */}"))
                .isEqualTo("{\"a\":[1.50,9007199254740993,1e-300]}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            no         | "no"
            on         | "on"
            True       | true
            ~          | null
            007        | 7
            +5         | 5
            -.5        | -0.5
            5.         | 5.0
            1.10       | 1.10
            1E+3       | 1E+3
            0x1F       | 31
            0o17       | 15
            -.inf      | "-Infinity"
            .NaN       | "NaN"
            1_000      | "1_000"
            12:30      | "12:30"
            2024-01-02 | "2024-01-02"
            .          | "."
            """)
    void aYamlScalarFollowsTheCoreSchemaAndKeepsItsSpellingForText(String written, String json) {
        Node value = parse(YAML, "value: " + written).get("value");
        assertThat(value.asJson()).hasToString(json);
        assertThat(Field.of("f", FieldType.TEXT).accept(value.asJson())).isEqualTo(written);
    }

    @Test
    void quotesAndTagsDecideAScalarsKind() {
        assertThat(json(YAML, "['5', !!str 5, !!int '5', !!float .inf, !!bool true]"))
                .isEqualTo("[\"5\",\"5\",5,\"Infinity\",true]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a:\t1\nb: [x, y]\n",
                "a: 1\t\nb: [x, y]\t\n",
                "a: 1\t# note\nb: [x,\ty]\n",
                "a: 1\n\t\nb: [x, y]\n",
                "a: 1\n\t# note\nb: [x, y]\n",
                "a: 1\nb:\n-\tx\n-\ty\n",
                "{\n\ta: 1,\n\tb: [\n\t\tx,\n\t\ty,\n\t],\n}\n",
                "a: 1\rb:\r  - x\r  - y\r",
                "%YAML 1.2\n---\na: 1\nb: [x, y]\n...\n",
                "---\na: 1\nb: [x, y]\n---\n"
            })
    void yamlAllowsTabsBetweenWordsAnyLineEndsAndDocumentMarkers(String yaml) {
        assertThat(json(YAML, yaml)).isEqualTo("{\"a\":1,\"b\":[\"x\",\"y\"]}");
    }

    @Test
    void aliasesRepeatAndMergeKeysGiveWayToEarlierSourcesAndOwnKeys() {
        Node document = parse(YAML, """
                a: &a {x: 1, y: &two 02}
                b: &b {y: 3, z: 4}
                c: {<<: [*a, *b], x: 5, "<<": *two}
                """);
        assertThat(document.get("c").asJson()).hasToString("{\"x\":5,\"y\":2,\"z\":4,\"<<\":2}");
        assertThat(document.get("c").get("y").asText()).isEqualTo("02");
    }

    @Test
    void aFaultInAnAliasIsOnTheLineOfTheAlias() {
        Node document = parse(YAML, "a: &word text\nb:\n  - 1\n  - *word\n");

        assertThat(refusal(() -> document.get("b").items().get(1).asBoolean()).line())
                .isEqualTo(4);
    }

    @Test
    void emojiSurviveAtEveryOffsetOfTheParsersBuffer() {
        for (int padding = 1015; padding < 1030; padding++) {
            String text = "x".repeat(padding) + "🐉".repeat(600);
            assertThat(parse(YAML, "a: " + text).get("a").asText()).isEqualTo(text);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            JSON | {"a": 1,\\n"a": 2}          | 2 | 'a' is repeated; it is also on line 1
            YAML | a: 1\\nb: 2\\na: 3          | 3 | 'a' is repeated; it is also on line 1
            JSON | {"x": 1,5}                  | 1 | comma
            YAML | a: {x: 1,5, y: 2}           | 1 | comma
            JSON | {"x": NaN}                  | 1 | in quotes
            JSON | {'x': 1}                    | 1 | straight double quotes
            JSON | {\\n“x”: 1}                 | 2 | curly quote
            JSON | {"x":\u00a01}               | 1 | no-break space
            YAML | a:\\n\u00a0\u00a0b: 1       | 2 | no-break space
            YAML | a:\u00a01\\nb: 2            | 1 | no-break space
            JSON | ```json\\n{}\\n```          | 1 | Markdown
            YAML | ```yaml\\na: 1\\n```        | 1 | Markdown
            JSON | {\\n<<<<<<< HEAD\\n}        | 2 | merge conflict
            YAML | a: 1\\n<<<<<<< HEAD\\nb: 2  | 2 | merge conflict
            JSON | {"a": [1                    | 1 | ends too early
            JSON | {}\\n{}                     | 2 | More follows
            JSON | // nothing                  | 1 | empty
            YAML | a:\\n  b:\\n\\tc: 1         | 3 | Indent with spaces
            YAML | a: >\\n\\ttext              | 2 | Indent with spaces
            YAML | - a:\\n\\t\\tb: 1           | 2 | Indent with spaces
            YAML | a: @parent                  | 1 | Put it in quotes
            YAML | a: 1\\n---\\nb: 2           | 3 | second YAML document
            YAML | a: &a 1\\n---\\nb: *a       | 3 | second YAML document
            YAML | a: *none                    | 1 | '*none' names no anchor
            YAML | a: &a [*a]                  | 1 | names no anchor
            YAML | a: {<<: 5}                  | 1 | merge key
            YAML | a: !!java.net.URL [x]       | 1 | The tag '!!java.net.URL'
            YAML | [a]: 1                      | 1 | cannot be a key
            """)
    void aFaultIsNamedWithItsLine(Node.Syntax syntax, String text, int line, String cause) {
        assertThat(refusal(() -> parse(syntax, text.translateEscapes()))).satisfies(problem -> {
            assertThat(problem.code()).isEqualTo(ErrorCode.SYNTAX_ERROR);
            assertThat(problem.detail()).contains(cause).doesNotContain("Feature", "Source:");
            assertThat(problem.line()).isEqualTo(line);
        });
    }

    @Test
    void numbersMayBeKeysEvenRightAfterAComma() {
        assertThat(json(YAML, "{1: 2,3: 4}")).isEqualTo("{\"1\":2,\"3\":4}");
    }

    @ParameterizedTest
    @EnumSource(Node.Syntax.class)
    void sizeAndNestingEndExactlyAtTheirLimits(Node.Syntax syntax) {
        assertThat(parse(syntax, "[".repeat(64) + "]".repeat(64)).asJson().depth())
                .isEqualTo(64);
        assertThat(refusal(() -> parse(syntax, "[".repeat(65) + "]".repeat(65))).detail())
                .contains("Limit.NESTING");
        assertThat(refusal(() -> parse(syntax, "[".repeat(1_000_000))).detail()).contains("Limit.NESTING");
        byte[] bytes = "[1, 2]".getBytes(StandardCharsets.UTF_8);
        assertThat(Node.parse(bytes, syntax, "", Limits.DEFAULT.with(Limit.BODY_BYTES, 6))
                        .items())
                .hasSize(2);
        assertThat(refusal(() -> Node.parse(bytes, syntax, "", Limits.DEFAULT.with(Limit.BODY_BYTES, 5)))
                        .detail())
                .contains("Limit.BODY_BYTES");
    }

    @Test
    void aliasesCountAsIfWrittenOut() {
        StringBuilder wide = new StringBuilder("a0: &a0 [lol]\n");
        StringBuilder deep = new StringBuilder(wide);
        for (int i = 1; i < 70; i++) {
            wide.append("a%d: &a%d [%s]\n".formatted(i, i, ("*a" + (i - 1) + ", ").repeat(9)));
            deep.append("a%d: &a%d [*a%d]\n".formatted(i, i, i - 1));
        }
        assertThat(refusal(() -> parse(YAML, wide.toString())).detail()).contains("aliases expanded");
        assertThat(refusal(() -> parse(YAML, deep.toString())).detail()).contains("Limit.NESTING");
    }

    @Test
    void accessorsNameTheKeyAndWhatTheyExpected() {
        Node body = parse(JSON, "{\"count\": 5.0,\n\"a/b\": [true,\n1e999999999]}");
        assertThat(body.get("count").asLong(1, 9)).isEqualTo(5);
        assertThat(refusal(() -> body.get("count").asText()).detail())
                .isEqualTo("'count' is 5.0. Give text in quotes.");
        assertThat(refusal(() -> body.allowing("cuont", "a/b")).detail()).endsWith("Did you mean 'cuont'?");
        assertThat(refusal(() -> body.get("op")).detail()).isEqualTo("The document lacks the key 'op'. Add it.");
        assertThat(refusal(() -> body.get("a/b").items().get(1).asLong(1, 9)))
                .isEqualTo(new Problem(
                        ErrorCode.INVALID_REQUEST,
                        "Item 2 of 'a/b' is 1e999999999. Give a whole number from 1 to 9.",
                        "/a~1b/1",
                        "",
                        3,
                        1));
    }

    @Test
    void aProblemIsLocatedAtTheDeepestNodeOnItsPath() {
        Node list = parse(YAML, "list:\n  - a: 1\n  - b:\n      c: 2\n").get("list");
        Problem problem = list.locate(new EntableException(ErrorCode.UNKNOWN_FIELD, "No.").under("/1/b/c/absent"))
                .problems()
                .get(0);
        assertThat(problem.pointer()).isEqualTo("/list/1/b/c/absent");
        assertThat(problem.line()).isEqualTo(4);
    }

    private static Node parse(Node.Syntax syntax, String text) {
        return Node.parse(text.getBytes(StandardCharsets.UTF_8), syntax, "", Limits.DEFAULT);
    }

    private static String json(Node.Syntax syntax, String text) {
        return parse(syntax, text).asJson().toString();
    }

    private static Problem refusal(Runnable reading) {
        EntableException refusal = catchThrowableOfType(EntableException.class, reading::run);
        assertThat(refusal).isNotNull();
        return refusal.problems().get(0);
    }
}
