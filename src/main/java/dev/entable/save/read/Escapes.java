package dev.entable.save.read;

import dev.entable.text.Wording;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the escapes that the three databases write in text. */
final class Escapes {
    private static final Pattern UNICODE =
            Pattern.compile("\\\\(?:(\\\\)|u?(\\p{XDigit}{4})|\\+(\\p{XDigit}{6})|U00(\\p{XDigit}{6})|)");

    private Escapes() {}

    /** The content of H2's {@code U&'...'} and of SQLite's {@code unistr('...')}. */
    static String unicode(String text, long line) {
        return UNICODE.matcher(text).replaceAll(escape -> {
            if (escape.group(1) != null) {
                return "\\\\";
            }
            for (int group = 2; group <= escape.groupCount(); group++) {
                int point = escape.group(group) == null ? -1 : Integer.parseInt(escape.group(group), 16);
                if (Character.isValidCodePoint(point)) {
                    return Matcher.quoteReplacement(Character.toString(point));
                }
            }
            throw SaveRefusal.at(
                    line,
                    "The text " + Wording.quote(text) + " has a broken escape. Write \\00e9, or \\\\ for a backslash.");
        });
    }

    /** The byte that PostgreSQL means, in COPY and in {@code E'...'}, by what follows a backslash. */
    static int backslash(ByteCursor source) {
        if (Character.digit(source.peek(), 8) >= 0) {
            return digits(source, 8, 3);
        }
        int letter = source.next();
        return switch (letter) {
            case 'b' -> '\b';
            case 'f' -> '\f';
            case 'n' -> '\n';
            case 'r' -> '\r';
            case 't' -> '\t';
            case 'v' -> 0x0b;
            case 'x' -> Character.digit(source.peek(), 16) >= 0 ? digits(source, 16, 2) : letter;
            default -> letter;
        };
    }

    private static int digits(ByteCursor source, int radix, int most) {
        int value = 0;
        for (int i = 0; i < most && Character.digit(source.peek(), radix) >= 0; i++) {
            value = value * radix + Character.digit(source.next(), radix);
        }
        return value;
    }
}
