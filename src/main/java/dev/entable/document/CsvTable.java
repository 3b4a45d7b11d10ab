package dev.entable.document;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.Problem;
import dev.entable.store.Heap;
import dev.entable.text.TextDecoder;
import dev.entable.text.Wording;
import java.io.IOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The cells of a CSV or TSV text, from its header down. Only this class uses the CSV library. */
public final class CsvTable {
    /** A cell that is not empty. Its row and column count from 1, as a spreadsheet shows them. */
    public record Cell(int row, int column, String text) {}

    private static final int MAX_ROWS = 100_000;
    private static final int MAX_COLUMNS = 16_384;
    private static final int MAX_CELLS = 1_000_000;

    // Both leave room for whoever reads the table.
    private static final int BYTES_PER_ROW = 2_000;
    private static final int BYTES_PER_CELL = 500;

    private static final Pattern WORKBOOK = Pattern.compile("PK\\x03\\x04|\\xD0\\xCF\\x11\\xE0");
    private static final Pattern BYTE_ORDER_MARKS = Pattern.compile("^\\ufeff++");
    private static final Pattern BLANK = Pattern.compile("[\\h\\s]*+");
    private static final CsvFactory FACTORY =
            CsvFactory.builder().enable(CsvParser.Feature.TRIM_SPACES).build();

    private final String text;
    private final List<List<Cell>> rows = new ArrayList<>();
    private final BitSet widerThanHeader = new BitSet();
    private char separator = ',';
    private boolean someRowFits;
    private int row = 1;
    private int column;

    private CsvTable(String text) {
        this.text = BYTE_ORDER_MARKS.matcher(text).replaceFirst("");
    }

    /** Reads UTF-8, -16 or -32. The header is the row whose first cell is {@code firstWord}, in any case. */
    public static CsvTable parse(byte[] bytes, String firstWord, Limits limits) {
        limits.check(Limit.BODY_BYTES, bytes.length, "The sheet");
        if (WORKBOOK.matcher(new String(bytes, 0, Math.min(bytes.length, 4), StandardCharsets.ISO_8859_1))
                .matches()) {
            throw refusal(
                    ErrorCode.SYNTAX_ERROR,
                    1,
                    1,
                    "This is a workbook, such as an .xlsx, and not text. Save its sheet as CSV in UTF-8.");
        }
        CharsetDecoder decoder = TextDecoder.forFile(bytes);
        ByteBuffer in = ByteBuffer.wrap(bytes);
        try {
            return parse(decoder.decode(in).toString(), firstWord);
        } catch (CharacterCodingException e) {
            CsvTable start = new CsvTable(new String(bytes, 0, in.position(), decoder.charset()) + "x");
            throw start.refusalAtEnd(firstWord, TextDecoder.refusal(in.get(), decoder));
        }
    }

    /** Reads text that is within the limit on documents. */
    public static CsvTable parse(String text, String firstWord) {
        CsvTable table = new CsvTable(text);
        try {
            if (table.read(firstWord)) {
                return table;
            }
        } catch (IOException e) {
            throw refusal(
                    ErrorCode.SYNTAX_ERROR,
                    table.row,
                    table.column + 1,
                    "The cell starts with a quote and does not end with one. Close it, and double each quote inside.");
        }
        throw refusal(
                ErrorCode.SYNTAX_ERROR,
                1,
                1,
                "The sheet has no header. Add a row whose first cell is " + Wording.quote(firstWord) + ".");
    }

    /** Writes rows with commas between the cells, as RFC 4180 has it. */
    public static void write(Iterator<List<String>> rows, Writer out) throws IOException {
        try (CsvGenerator csv = FACTORY.createGenerator(out)) {
            csv.setSchema(CsvSchema.emptySchema().withLineSeparator("\r\n"));
            while (rows.hasNext()) {
                csv.writeStartArray();
                for (String cell : rows.next()) {
                    csv.writeString(cell);
                }
                csv.writeEndArray();
            }
        }
    }

    /** All of the text, rows above the header too. */
    public String text() {
        return text;
    }

    public char separator() {
        return separator;
    }

    /** The header, and then each row that is not empty. Spaces around a cell are dropped, unless in its quotes. */
    public List<List<Cell>> rows() {
        return rows;
    }

    /** Whether a row has more cells than the header, counting empty ones, while some other row has not. */
    public boolean isOverlong(int number) {
        return someRowFits && widerThanHeader.get(number);
    }

    /** Whether there is a header. The usual separators are tried first, as a title may start with the same word. */
    private boolean read(String firstWord) throws IOException {
        String start = "(?im)^[\\h&&[^\\t]]*+(\"?)\\h*?" + Pattern.quote(firstWord) + "[\\h&&[^\\t]]*+\\1 *+";
        Matcher header = Stream.of("([,;\\t])", "([\\p{Punct}&&[^\"]])", "()$")
                .map(end -> Pattern.compile(start + end).matcher(text))
                .filter(Matcher::find)
                .findFirst()
                .orElse(null);
        if (header == null) {
            return false;
        }
        separator = header.group(2).isEmpty() ? ',' : header.group(2).charAt(0);
        row += (int) text.substring(0, header.start()).lines().count();
        try (CsvParser csv = FACTORY.createParser(text.substring(header.start()));
                Heap.Claim claim = new Heap.Claim()) {
            csv.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
            readRows(csv, claim);
        }
        return true;
    }

    private void readRows(CsvParser csv, Heap.Claim claim) throws IOException {
        List<Cell> cells = new ArrayList<>();
        long count = 0;
        int width = 0;
        for (JsonToken token = csv.nextToken(); token != null; token = csv.nextToken()) {
            if (token == JsonToken.VALUE_STRING) {
                column++;
                if (!BLANK.matcher(csv.getText()).matches()) {
                    check(column, MAX_COLUMNS, "columns");
                    check(++count, MAX_CELLS, "cells that are not empty");
                    check(rows.size(), MAX_ROWS, "rows below its header");
                    cells.add(new Cell(row, column, csv.getText()));
                }
            } else if (token == JsonToken.END_ARRAY) {
                if (!cells.isEmpty()) {
                    width = rows.isEmpty() ? column : width;
                    widerThanHeader.set(row, column > width);
                    someRowFits |= !rows.isEmpty() && column <= width;
                    rows.add(List.copyOf(cells));
                    claim.borrow(
                            6L * text.length() + (long) BYTES_PER_ROW * rows.size() + BYTES_PER_CELL * count,
                            "The sheet");
                }
                cells.clear();
                row++;
                column = 0;
            }
        }
    }

    private void check(long amount, int most, String what) {
        if (amount > most) {
            throw refusal(
                    ErrorCode.OVER_LIMIT,
                    row,
                    column,
                    "The sheet has more than " + Wording.number(most) + " " + what + ". Split it into several.");
        }
    }

    /** A refusal at the last cell of this text, which is the start of a longer one. */
    private EntableException refusalAtEnd(String firstWord, String detail) {
        try {
            if (!read(firstWord)) {
                return refusal(ErrorCode.SYNTAX_ERROR, (int) text.lines().count(), 1, detail);
            }
            List<Cell> last = rows.get(rows.size() - 1);
            return refusal(
                    ErrorCode.SYNTAX_ERROR,
                    last.get(0).row(),
                    last.get(last.size() - 1).column(),
                    detail);
        } catch (IOException insideQuotes) {
            return refusal(ErrorCode.SYNTAX_ERROR, row, column + 1, detail);
        }
    }

    private static EntableException refusal(ErrorCode code, int row, int column, String detail) {
        return new EntableException(Problem.of(code, "Row " + row + ", column " + column + ": " + detail)
                .at("", row, column));
    }
}
