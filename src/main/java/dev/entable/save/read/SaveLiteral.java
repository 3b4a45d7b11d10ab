package dev.entable.save.read;

import com.fasterxml.jackson.core.io.NumberInput;
import dev.entable.store.Table.SqlType;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Converts what a save spells to a column's type. A literal is null, a {@code Long}, a {@link Decimal}, a
 * {@code Boolean}, a {@code String} or {@link Keyword#DEFAULT}.
 */
final class SaveLiteral {
    /** A number as it was written, since its column decides how it is rounded. */
    record Decimal(String digits) {
        @Override
        public String toString() {
            return digits;
        }
    }

    enum Keyword {
        DEFAULT
    }

    private static final int MAX_NUMBER_LENGTH = 1_100;

    /** How SQLite's dump spells an infinity. */
    private static final Pattern OVERFLOW = Pattern.compile("[+-]?\\d(\\.0)?[eE]\\+?999");

    private SaveLiteral() {}

    /** The literal in the class of the type, or null if it does not fit. */
    static @Nullable Object as(SqlType type, Object literal) {
        try {
            return switch (type) {
                case INTEGER -> Integer.valueOf(Math.toIntExact(whole(literal)));
                case BIGINT -> literal instanceof Long ? literal : Long.valueOf(whole(literal));
                case REAL -> single(literal.toString());
                case DOUBLE -> real(literal.toString());
                case BOOLEAN -> literal instanceof Boolean ? literal : bool(literal.toString());
                case TEXT, TIMESTAMP -> literal.toString();
            };
        } catch (ArithmeticException | NumberFormatException e) {
            return null;
        }
    }

    /** What to write instead of a literal that does not fit. */
    static String advice(SqlType type) {
        return switch (type) {
            case INTEGER -> "Give a whole number from " + Integer.MIN_VALUE + " to " + Integer.MAX_VALUE + ".";
            case BIGINT -> "Give a whole number from " + Long.MIN_VALUE + " to " + Long.MAX_VALUE + ".";
            case REAL -> "Give a number such as 1.5, up to 3.4028235E38, or 'NaN', 'Infinity' or '-Infinity'.";
            case DOUBLE ->
                "Give a number such as 1.5, up to 1.7976931348623157E308, or 'NaN', 'Infinity' or '-Infinity'.";
            case BOOLEAN -> "Give TRUE or FALSE.";
            case TEXT, TIMESTAMP -> "Give text in single quotes.";
        };
    }

    private static long whole(Object literal) {
        return literal instanceof Long number ? number : new BigDecimal(digits(literal.toString())).longValueExact();
    }

    private static @Nullable Float single(String text) {
        if (isName(text)) {
            return (float) named(text);
        }
        float value = NumberInput.parseFloat(digits(text), true);
        return Float.isFinite(value) || OVERFLOW.matcher(text).matches() ? value : null;
    }

    private static @Nullable Double real(String text) {
        if (isName(text)) {
            return named(text);
        }
        double value = NumberInput.parseDouble(digits(text), true);
        return Double.isFinite(value) || OVERFLOW.matcher(text).matches() ? value : null;
    }

    private static boolean isName(String text) {
        return text.isEmpty() || text.charAt(text.length() - 1) > '9';
    }

    private static double named(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "nan" -> Double.NaN;
            case "inf", "infinity", "+inf", "+infinity" -> Double.POSITIVE_INFINITY;
            case "-inf", "-infinity" -> Double.NEGATIVE_INFINITY;
            default -> throw new NumberFormatException();
        };
    }

    /** Keeps out what Java's parsers take and SQL does not, such as hexadecimal and other scripts' digits. */
    private static String digits(String text) {
        if (text.length() > MAX_NUMBER_LENGTH) {
            throw new NumberFormatException();
        }
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if ((c < '0' || c > '9') && ".-+eE".indexOf(c) < 0) {
                throw new NumberFormatException();
            }
        }
        return text;
    }

    private static @Nullable Boolean bool(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "1", "t", "true" -> Boolean.TRUE;
            case "0", "f", "false" -> Boolean.FALSE;
            default -> null;
        };
    }
}
