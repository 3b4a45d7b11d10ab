package dev.entable.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.entable.Entable;
import dev.entable.engine.EntityImport;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.Problem;
import dev.entable.save.read.SaveReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RefusalTest {
    private static final String SAVE = Saves.small();

    @Test
    void aSaveCutAtAnyByteIsRefused() {
        for (byte[] whole : List.of(Saves.bytes(SAVE.strip()), Saves.gzip(Saves.bytes(SAVE)))) {
            for (int length = 0; length < whole.length; length++) {
                assertThat(Saves.refusal(Arrays.copyOf(whole, length)).code()).isEqualTo(ErrorCode.INVALID_SAVE);
            }
        }
    }

    @Test
    void aCutIsNamedWhereverItFalls() {
        byte[] whole = Saves.bytes(SAVE.strip());
        assertThat(IntStream.range(SAVE.indexOf(';'), whole.length)
                        .mapToObj(length ->
                                Saves.refusal(Arrays.copyOf(whole, length)).detail()))
                .filteredOn(detail -> !detail.contains("cut off"))
                .isEmpty();
    }

    @Test
    void aCutIsNamedWithItsLineAndLeavesTheWorldUntouched() {
        String cut = SAVE.substring(0, SAVE.indexOf("INSERT INTO k_boss"));
        try (Entable store = Entable.inMemory()) {
            Saves.fillAwkwardly(store.world("main"));

            assertThatThrownBy(() -> store.load("main", new ByteArrayInputStream(Saves.bytes(cut))))
                    .hasMessageStartingWith("Line " + Saves.lineOf(cut, ";") + ": The save is cut off");
            assertThat(Saves.of(store.world("main"))).isEqualTo(Saves.awkward());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE k_purse SET gold = 99;",
                "DELETE FROM entity;",
                "TRUNCATE entity;",
                "DROP TABLE k_purse;",
                "ROLLBACK;",
                "MERGE INTO entity VALUES (9, NULL, TRUE, NULL);",
                "INSERT INTO entity SELECT * FROM entity;",
                "INSERT OR REPLACE INTO entity (entity_id) VALUES (1);",
                "INSERT INTO entity (entity_id) VALUES (9) ON CONFLICT (entity_id) DO UPDATE SET active = FALSE;",
                "INSERT INTO entity (entity_id) VALUES (4 + 5);",
                "INSERT INTO entity (entity_id, debug_label) VALUES (9, upper('x'));",
                "ALTER TABLE k_purse DROP COLUMN gold;",
                "ALTER TABLE k_purse OWNER TO me, DROP COLUMN gold;",
                "ALTER SCHEMA a RENAME TO b;",
                "CREATE TABLE copied AS SELECT * FROM entity;",
                "CREATE TABLE k_sum (a INT, b INT GENERATED ALWAYS AS (a + 1));",
                "CREATE ALIAS answer AS 'int answer() { return 42; }';",
                "CREATE FUNCTION f() RETURNS int LANGUAGE sql AS $$ SELECT 1 $$;",
                "CREATE TRIGGER tax BEFORE INSERT ON k_purse FOR EACH ROW EXECUTE FUNCTION tax();",
                "CREATE TRIGGER entable_tax AFTER INSERT ON k_purse BEGIN DELETE FROM entity; END;",
                "COPY entity FROM PROGRAM 'echo 9';",
                "COPY entity FROM stdin WITH (FORMAT csv);",
                "RUNSCRIPT FROM 'more.sql';",
                "SELECT f();",
                "SELECT * FROM pg_catalog.pg_sleep(1);",
                "SELECT * FROM pg_catalog.pg_restore_relation_stats('relname', f());",
                "SELECT * FROM pg_catalog.pg_restore_relation_stats('relname', 'entity'), f();",
                "SET standard_conforming_strings = off;",
                "SET client_encoding = 'LATIN1';",
                "INSERT INTO entable_pending VALUES ('k_purse', NULL);",
                "\\i more.sql",
                ".read more.sql"
            })
    void aStatementThatCouldChangeTheResultIsRefusedByLine(String statement) {
        String save = Saves.beforeCommit(SAVE, statement);

        Problem problem = Saves.refusal(save);

        assertThat(problem.code()).isEqualTo(ErrorCode.INVALID_SAVE);
        assertThat(problem.line()).isEqualTo(Saves.lineOf(save, statement));
        assertThat(problem.detail()).doesNotContain("cut off");
    }

    @Test
    void aHarmlessStatementWithoutItsSemicolonDoesNotSwallowTheNext() {
        String save = Saves.beforeCommit(
                SAVE, "CREATE INDEX i ON entity (active)\nINSERT INTO entity (entity_id) VALUES (9);");

        assertThat(Saves.refusal(save).detail()).startsWith("Expected ';' but found 'insert'.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
                    INSERT INTO k_positon VALUES (3, 0, 0);                  | Did you mean 'k_position'?
                    INSERT INTO k_purse (knowledge_id, glod) VALUES (3, 0);  | has no column 'glod'. Did you mean 'gold'?
                    INSERT INTO k_purse (gold, gold) VALUES (3, 0);          | Column gold of k_purse is named twice
                    INSERT INTO k_position VALUES (3, 1,5, 0);               | has 4 values for 3 columns
                    INSERT INTO k_purse VALUES (3, 1.5, '');                 | Column gold of k_purse cannot hold '1.5'
                    INSERT INTO k_purse VALUES (3, 2147483648, '');          | Give a whole number from -2147483648
                    INSERT INTO k_purse VALUES (3, 1e999999999, '');         | Give a whole number
                    INSERT INTO k_purse VALUES (3, 1, "note");               | text in single quotes
                    INSERT INTO k_position VALUES (3, 1e400, 0);             | Column x of k_position cannot hold '1e400'
                    INSERT INTO k_position VALUES (3, 0x1p3, 0);             | cannot hold '0x1p3'
                    INSERT INTO entity VALUES (9, NULL, 2, NULL);            | Give TRUE or FALSE.
                    INSERT INTO entity VALUES (9, U&'\\zz', TRUE, NULL);     | has a broken escape
                    INSERT INTO entity VALUES (9, 'open, TRUE, NULL);        | never closed
                    CREATE TABLE entity (entity_id BIGINT);                  | is created twice
                    """)
    void aSlipIsRefusedWithItsLineAndTheFix(String statement, String message) {
        String save = Saves.beforeCommit(SAVE, statement);

        Problem problem = Saves.refusal(save);

        assertThat(problem.detail()).contains(message);
        assertThat(problem.line()).isEqualTo(Saves.lineOf(save, statement));
    }

    @Test
    void aNewerFormatIsNamedAsSuchWhateverElseItHolds() {
        String newer = Saves.edited(SAVE, "partial) VALUES (2,", "partial, mood) VALUES (3, 0,");
        newer = Saves.edited(
                newer, "BEGIN;", "BEGIN; INSERT INTO component (colour) VALUES (1); INSERT INTO news VALUES (1);");

        Problem problem = Saves.refusal(newer);

        assertThat(problem.code()).isEqualTo(ErrorCode.NEWER_VERSION);
        assertThat(problem.line()).isEqualTo(Saves.lineOf(newer, "INSERT INTO world"));
    }

    @Test
    void filesThatCannotBeReadSafelyAreNamed() {
        assertThat(Saves.refusal(SAVE.getBytes(StandardCharsets.ISO_8859_1)).detail())
                .contains("is not UTF-8");
        assertThat(Saves.refusal(SAVE.replace('\n', '\r')).detail()).contains("Lines end in CR");
        assertThat(Saves.refusal("SQLite format 3\0").detail()).contains("a SQLite database", ".dump");
        assertThat(Saves.refusal("PGDMP\1").detail()).contains("--format=plain");
        assertThat(Saves.refusal("{\"components\": {}}").detail()).startsWith("This is not a save");
        for (String other : List.of(
                "components:\n  Gun: {}",
                "name,hp\norc,5",
                "<!DOCTYPE html>",
                "Hello there.",
                "CREATE TABLE users (a int); INSERT INTO users VALUES (1);",
                "BEGIN; CREATE TABLE users (a int); COMMIT;")) {
            assertThat(Saves.refusal(other).detail()).startsWith("This is not a save");
        }
    }

    @Test
    void aGzipThatExpandsHugelyIsRefusedEarly() throws IOException {
        byte[] member = Saves.gzip(Saves.bytes(" ".repeat(8 << 20)));
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        for (int i = 0; i < 400; i++) {
            packed.write(member);
        }
        ByteArrayInputStream in = new ByteArrayInputStream(packed.toByteArray());

        assertThatThrownBy(() -> SaveReader.read(in, Limits.DEFAULT, EntityImport.STORED))
                .hasMessageContaining("unpacks to over");
        assertThat(in.available()).isGreaterThan(packed.size() / 10 * 9);
    }

    @Test
    void aGzipOfLongRepeatedValuesLoads() {
        String rows = IntStream.range(10, 60)
                .mapToObj(id -> "INSERT INTO entity (entity_id, debug_label) VALUES (" + id + ", '"
                        + "a".repeat(1 << 20) + "');")
                .collect(Collectors.joining("\n"));

        assertThat(Saves.read(Saves.gzip(Saves.bytes(Saves.beforeCommit(SAVE, rows))))
                        .snapshot()
                        .storedEntityCount())
                .isEqualTo(53);
    }

    @ParameterizedTest
    @CsvSource({"SAVE_BYTES, 1000", "ENTITIES, 2", "COMPONENTS, 3", "FIELDS, 2", "VALUE_BYTES, 8"})
    void aSaveOverALimitNamesTheOption(Limit limit, long value) {
        InputStream in = new ByteArrayInputStream(Saves.gzip(Saves.bytes(SAVE)));

        EntableException refusal = catchThrowableOfType(
                EntableException.class,
                () -> SaveReader.read(in, Limits.DEFAULT.with(limit, value), EntityImport.STORED));

        assertThat(refusal).hasMessageContaining("Limit." + limit.name());
        assertThat(refusal.code()).isEqualTo(ErrorCode.OVER_LIMIT);
    }

    @Test
    void everyTokenIsBounded() {
        String insert = "INSERT INTO entity VALUES (";

        assertThat(Saves.refusal(insert + "9".repeat(5_000)).detail()).contains("too long");
        assertThat(Saves.refusal("x".repeat(5_000)).detail()).contains("too long");
        assertThat(Saves.refusal(insert + "(".repeat(100_000)).detail()).contains("nested too deeply");
        assertThat(Saves.refusal(insert + "1,".repeat(100_000)).detail()).startsWith("Expected ',' or ')'");
        assertThat(Saves.refusal(insert + "'" + "x".repeat(17 << 20)).code()).isEqualTo(ErrorCode.OVER_LIMIT);
    }
}
