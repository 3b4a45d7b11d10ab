package dev.entable.save;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Run it for longer with {@code -Dentable.fuzz.runs=1000000}, and on other input with {@code -Dentable.fuzz.seed}. */
class SaveFuzzTest {
    private static final int RUNS = Integer.getInteger("entable.fuzz.runs", 1_000);
    private static final long SEED = Long.getLong("entable.fuzz.seed", 1);
    private static final Pattern VALUE = Pattern.compile("'[^']*+'|-?\\b[\\d.]++|NULL|TRUE|FALSE");
    private static final List<String> VALUES = List.of(
            "NULL",
            "0",
            "1",
            "2",
            "3",
            "-1",
            "TRUE",
            "FALSE",
            "DEFAULT",
            "''",
            "'@parent'",
            "'entity'",
            "'enum'",
            "'json'",
            "'destroy'",
            "'ChildOf'",
            "'k_tag'",
            "'knowledge_id'",
            "'NaN'",
            "'[[1]'",
            "2147483647",
            "-2147483648",
            "9007199254740991",
            "9223372036854775807",
            "1e999",
            "1e-999999999",
            "U&'\\d800'",
            "E'\\0'",
            "char(1114112)");
    private static final List<String> PIECES = List.of(
            "'",
            "\"",
            "(",
            ")",
            ",",
            ";",
            "--",
            "/*",
            "$$",
            "\\",
            "\\.",
            "\t",
            "\r",
            "\n",
            "::",
            "||",
            "-",
            "e",
            ".",
            "U&'",
            "replace(",
            "CAST(",
            "COMMIT;",
            "BEGIN;",
            "COPY entity FROM stdin;\n",
            "\0",
            "😀");

    @Test
    void aMutatedSaveLoadsOrIsRefusedInASentence(@TempDir Path folder) throws Exception {
        List<String> originals = List.of(
                Saves.small(),
                Saves.awkward(),
                Tool.SQLITE.dumpAfter(Saves.awkward(), folder),
                Tool.PG_DUMP.dumpAfter(Saves.awkward(), folder),
                Tool.H2.dumpAfter(Saves.awkward(), folder));
        int loads = 0;
        for (int run = 0; run < RUNS; run++) {
            Random random = new Random(new Random(SEED).nextLong() + 7_919L * run);
            byte[] mutant = mutant(originals.get(run % originals.size()), random);
            try {
                loads += Assertions.assertTimeoutPreemptively(Duration.ofMinutes(1), () -> loads(mutant)) ? 1 : 0;
            } catch (RuntimeException | AssertionError e) {
                throw new AssertionError("Run " + run + " of seed " + SEED + " failed.", e);
            }
        }
        assertThat(loads).isBetween(1, RUNS - 1);
    }

    private static boolean loads(byte[] mutant) {
        String save;
        try {
            save = Saves.reloaded(mutant);
        } catch (EntableException e) {
            assertThat(e.code())
                    .as(e.getMessage())
                    .isIn(ErrorCode.INVALID_SAVE, ErrorCode.NEWER_VERSION, ErrorCode.OVER_LIMIT);
            assertThat(e.problems().get(0).detail()).hasSizeLessThan(2_000).matches("(?s)\\P{Cntrl}+[.?]");
            return false;
        }
        assertThat(Saves.reloaded(save)).isEqualTo(save);
        return true;
    }

    private static byte[] mutant(String original, Random random) {
        String text = original;
        for (int count = 1 + random.nextInt(2); count > 0; count--) {
            text = mutate(text, random);
        }
        byte[] bytes = random.nextInt(20) == 0 ? text.getBytes(StandardCharsets.UTF_16) : Saves.bytes(text);
        bytes = random.nextInt(20) == 0 ? Saves.gzip(bytes) : bytes;
        if (random.nextInt(8) == 0) {
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
        }
        return bytes;
    }

    private static String mutate(String text, Random random) {
        int at = random.nextInt(text.length());
        int lineStart = text.lastIndexOf('\n', at) + 1;
        int lineEnd = Math.max(lineStart, text.indexOf('\n', lineStart) + 1);
        Matcher value = VALUE.matcher(text);
        return switch (random.nextInt(8)) {
            case 0 -> splice(text, at, at, pick(PIECES, random));
            case 1 -> splice(text, at, Math.min(text.length(), at + 1 + random.nextInt(20)), "");
            case 2, 3 -> splice(text, lineStart, lineEnd, "");
            case 4 -> splice(text, lineStart, lineStart, text.substring(lineStart, lineEnd));
            default ->
                value.find(lineStart + (at - lineStart) / 2)
                        ? splice(text, value.start(), value.end(), pick(VALUES, random))
                        : text;
        };
    }

    private static String splice(String text, int from, int to, String replacement) {
        return text.substring(0, from) + replacement + text.substring(to);
    }

    private static String pick(List<String> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
