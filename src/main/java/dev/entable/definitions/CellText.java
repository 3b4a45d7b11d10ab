package dev.entable.definitions;

import java.util.regex.Pattern;

/**
 * Text in a sheet's cell. What a spreadsheet would take for a formula, a number or a date, and what the reader would
 * take for something else or trim, gets an apostrophe in front. An apostrophe before any other text is part of it.
 */
public final class CellText {
    private static final Pattern NEEDS_APOSTROPHE =
            Pattern.compile("(?is)'*+(|true|false|null|[-=+@\\h\\s].*|.*[\\h\\s]|.*\\r.*|\\.?\\d[-+\\d.,:/%e ]*+)");
    private static final Pattern OUTER_SPACES = Pattern.compile("^[\\h\\s]++|(?<![\\h\\s])[\\h\\s]++\\z");

    private CellText() {}

    public static String write(String text) {
        return NEEDS_APOSTROPHE.matcher(text).matches() ? "'" + text : text;
    }

    /** The text of a value. Its line breaks do not depend on the system that saved the sheet. */
    static String read(String cell) {
        return isMarked(cell) ? cell.substring(1) : cell.replace("\r\n", "\n").replace('\r', '\n');
    }

    /** A name or a number, without the spaces that a spreadsheet may have kept inside the cell's quotes. */
    static String readWord(String cell) {
        String word = cell.stripLeading();
        return isMarked(word) ? word.substring(1) : OUTER_SPACES.matcher(word).replaceAll("");
    }

    static boolean isMarked(String cell) {
        return cell.startsWith("'") && NEEDS_APOSTROPHE.matcher(cell).matches();
    }
}
