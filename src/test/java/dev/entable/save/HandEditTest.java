package dev.entable.save;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.engine.EntityImport;
import dev.entable.model.Limits;
import dev.entable.save.read.SaveReader;
import dev.entable.store.Imported;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HandEditTest {
    private static final String SAVE = Saves.small();
    private static final String ROW = "INSERT INTO k_position (knowledge_id, x, y) VALUES (2, 0.0, 2.5);";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "insert into K_POSITION(Y,X,KNOWLEDGE_ID)values(2.5,0,2);",
                "INSERT INTO k_position (knowledge_id) VALUES (2);",
                "INSERT INTO k_position VALUES (2.0, DEFAULT, '2.5');;",
                "INSERT INTO main.\"k_position\" (`knowledge_id`, [x], \"Y\") VALUES (+2, -0.0, 25e-1);",
                "INSERT /* a /* nested */ one; */ INTO\tk_position -- it's here;\n VALUES\u00a0(\n2, .0, 2.50\n) ;",
                "INSERT INTO k_position VALUES (CAST('2' AS BIGINT), (0)::double precision, '2.5'::numeric);"
            })
    void anotherSpellingOfARowGivesTheSameWorld(String row) {
        assertThat(Saves.reloaded(Saves.edited(SAVE, ROW, row))).isEqualTo(SAVE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "E'Zo\\xc3\\253'",
                "U&'Zo\\00eb'",
                "unistr('Zo\\u00eb')",
                "'Zo' || chr(235)",
                "$a$Zoë$a$",
                "'Zoë'::text"
            })
    void anotherSpellingOfTextGivesTheSameWorld(String text) {
        assertThat(Saves.reloaded(Saves.edited(SAVE, "'Zoë'", text))).isEqualTo(SAVE);
    }

    @Test
    void statementsMayComeInAnyOrder() {
        List<String> statements = new ArrayList<>(
                List.of(SAVE.replace("BEGIN;", "").replace("COMMIT;", "").split("(?<=\\);\n)")));
        for (int seed = 0; seed < 20; seed++) {
            Collections.shuffle(statements, new Random(seed));

            assertThat(Saves.reloaded(String.join("", statements) + "COMMIT;")).isEqualTo(SAVE);
        }
    }

    @Test
    void aDefinitionAtTheEndOfALargeSaveCounts() {
        String padding = ("-- " + "x".repeat(1_000) + "\n").repeat(5_000);
        String late =
                "INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value)"
                        + " VALUES (1, 3, 'z', 'z', 'int', '7');";

        assertThat(Saves.reloaded(Saves.beforeCommit(SAVE, padding + late)))
                .contains("INSERT INTO k_position (knowledge_id, x, y, z) VALUES (2, 0.0, 2.5, 7);");
    }

    @Test
    void anOmittedColumnTakesTheDefaultThatTheFileDeclares() {
        String save = Saves.edited(SAVE, ROW, "INSERT INTO k_position (knowledge_id) VALUES (2);");

        assertThat(Saves.reloaded(Saves.edited(save, "DEFAULT 2.5", "DEFAULT -9")))
                .contains("VALUES (2, 0.0, -9.0);");
    }

    @Test
    void aSaveNeedsNoCreateStatements() {
        assertThat(Saves.reloaded(SAVE.substring(SAVE.indexOf("BEGIN;")))).isEqualTo(SAVE);
        assertThat(Saves.reloaded("INSERT INTO world VALUES (1, 9, 1, 0, 60, NULL, NULL); COMMIT;"))
                .contains("VALUES (2, 9, 1,");
        String wholeRowOfFormat1 = "(1, 9, 1, 0, 60, NULL, NULL, 4, TRUE, 0, FALSE, NULL, NULL, NULL)";
        assertThat(Saves.reloaded("INSERT INTO world VALUES " + wholeRowOfFormat1 + "; COMMIT;"))
                .contains("VALUES (2, 9, 1,");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void everyUnicodeEncodingLoadsWithAndWithoutItsMark(String encoding) {
        String save = Saves.awkward();
        Charset charset = Charset.forName(encoding);

        assertThat(Saves.reloaded(save.getBytes(charset))).isEqualTo(save);
        assertThat(Saves.reloaded(("\uFEFF" + save.replace("\n", "\r\n")).getBytes(charset)))
                .isEqualTo(save);
        assertThat(Saves.reloaded(Saves.gzip(("\uFEFF" + save).getBytes(charset))))
                .isEqualTo(save);
    }

    @Test
    void gzipMembersThatArriveApartAreOneFile() {
        InputStream first = new ByteArrayInputStream(Saves.gzip(Saves.bytes(SAVE.substring(0, 100))));
        InputStream second = new ByteArrayInputStream(Saves.gzip(Saves.bytes(SAVE.substring(100))));

        Imported imported =
                SaveReader.read(new SequenceInputStream(first, second), Limits.DEFAULT, EntityImport.STORED);

        assertThat(imported.snapshot().storedEntityCount()).isEqualTo(3);
    }
}
