package dev.entable.cli.output;

import dev.entable.definitions.CellText;
import dev.entable.document.CsvTable;
import dev.entable.document.JsonOutput;
import dev.entable.http.body.SqlAnswer;
import dev.entable.model.SqlResult;
import dev.entable.text.Wording;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The ways in which the rows of a SELECT are printed. */
public enum SqlFormat {
    TABLE,
    CSV,
    JSON;

    /** A longer cell is printed whole, but does not widen its column for all other rows. */
    private static final int MAX_WIDTH = 60;

    /** Beside the control characters, these break a line or turn it around. */
    private static final Pattern LAYOUT_MARKS = Pattern.compile("[\\u2028-\\u202e\\u2066-\\u2069]");

    /** The whole text, with its last line break. */
    public String of(SqlResult result) {
        return switch (this) {
            case TABLE -> table(cells(result, "NULL", SqlFormat::harmless));
            case CSV -> csv(cells(result, "", CellText::write));
            case JSON -> json(SqlAnswer.of(result)) + "\n";
        };
    }

    public static String json(Object value) {
        return new String(JsonOutput.toBytes(value), StandardCharsets.UTF_8);
    }

    /** The header and the rows. */
    private static List<List<String>> cells(SqlResult result, String absent, UnaryOperator<String> text) {
        List<List<String>> lines = new ArrayList<>();
        lines.add(result.columns().stream().map(text).toList());
        for (List<@Nullable Object> row : result.rows()) {
            lines.add(row.stream()
                    .map(value -> value == null ? absent : cell(value, text))
                    .toList());
        }
        return lines;
    }

    /** A server sends NaN and the infinities as text, so they are printed as text from a database too. */
    private static String cell(Object value, UnaryOperator<String> text) {
        String json = value instanceof String ? "\"" : json(value);
        return json.startsWith("\"") ? text.apply(value.toString()) : json;
    }

    private static String harmless(String text) {
        return LAYOUT_MARKS
                .matcher(Wording.printable(text, Integer.MAX_VALUE))
                .replaceAll(mark -> String.format(
                        Locale.ROOT, "\\\\u%04x", (int) mark.group().charAt(0)));
    }

    private static String table(List<List<String>> lines) {
        int[] widths = IntStream.range(0, lines.get(0).size())
                .map(column -> lines.stream()
                        .mapToInt(line -> Math.min(width(line.get(column)), MAX_WIDTH))
                        .reduce(1, Math::max))
                .toArray();
        List<List<String>> ruled = new ArrayList<>(lines);
        ruled.add(1, Arrays.stream(widths).mapToObj("-"::repeat).toList());
        return ruled.stream().map(line -> padded(line, widths) + "\n").collect(Collectors.joining());
    }

    private static String padded(List<String> line, int[] widths) {
        StringBuilder out = new StringBuilder(line.get(0));
        for (int column = 1; column < widths.length; column++) {
            int padding = Math.max(0, widths[column - 1] - width(line.get(column - 1)));
            out.append(" ".repeat(padding + 2)).append(line.get(column));
        }
        return out.toString();
    }

    private static int width(String cell) {
        return cell.codePointCount(0, cell.length());
    }

    private static String csv(List<List<String>> lines) {
        StringWriter out = new StringWriter();
        try {
            CsvTable.write(lines.iterator(), out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toString();
    }
}
