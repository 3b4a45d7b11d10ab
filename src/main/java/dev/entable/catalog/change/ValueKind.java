package dev.entable.catalog.change;

import dev.entable.model.FieldType;
import dev.entable.model.Json;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a value asks of the type of a field that is inferred from it. */
enum ValueKind {
    INT,
    /** A whole number beyond 32 bits that a double holds exactly too. */
    LONG,
    /** A whole number that a long holds and a double does not. */
    LONG_ONLY,
    DOUBLE,
    /** "NaN" or an infinity: a double among numbers, and otherwise text. */
    NOT_FINITE,
    BOOL,
    TEXT,
    OTHER;

    private static final Pattern WHOLE = Pattern.compile("-?\\d{1,400}");
    private static final Pattern ZERO = Pattern.compile("-?[0.]+([eE].*)?");

    static ValueKind of(@Nullable Object value) {
        if (value instanceof Json json) {
            return switch (json.kind()) {
                case NUMBER -> ofNumber(json.toString());
                case BOOLEAN -> BOOL;
                case STRING -> ofString(json);
                default -> OTHER;
            };
        }
        if (value instanceof String text) {
            return Set.of("NaN", "Infinity", "-Infinity").contains(text) ? NOT_FINITE : TEXT;
        }
        if (value instanceof Double || value instanceof Float) {
            return DOUBLE;
        }
        if (value instanceof Number) {
            return ofNumber(value.toString());
        }
        return value instanceof Boolean ? BOOL : OTHER;
    }

    /** YAML's .nan and .inf arrive as strings with another spelling, and are plainly numbers. */
    private static ValueKind ofString(Json json) {
        String text = json.as(String.class);
        ValueKind kind = of(text);
        return kind == NOT_FINITE && !json.spelling().equals(Optional.of(text)) ? DOUBLE : kind;
    }

    /** The digits decide: whoever writes 1.0 means a number with a fraction. */
    private static ValueKind ofNumber(String digits) {
        double nearest = Double.parseDouble(digits);
        if (Double.isInfinite(nearest) || (nearest == 0 && !ZERO.matcher(digits).matches())) {
            return OTHER;
        }
        if (!WHOLE.matcher(digits).matches()) {
            return DOUBLE;
        }
        BigInteger number = new BigInteger(digits);
        boolean fitsDouble = new BigDecimal(nearest).toBigInteger().equals(number);
        if (number.bitLength() < Integer.SIZE) {
            return INT;
        }
        if (number.bitLength() < Long.SIZE) {
            return fitsDouble ? LONG : LONG_ONLY;
        }
        return fitsDouble ? DOUBLE : OTHER;
    }

    /** What the values of a field of this type ask for at least. */
    static ValueKind ofType(FieldType type) {
        return switch (type) {
            case INT -> INT;
            case LONG -> LONG;
            case DOUBLE -> DOUBLE;
            case BOOL -> BOOL;
            case TEXT -> TEXT;
            default -> OTHER;
        };
    }

    /** The narrowest type that holds values of all these kinds. */
    static FieldType typeFor(Set<ValueKind> kinds) {
        if (kinds.isEmpty()) {
            return FieldType.JSON;
        }
        if (EnumSet.of(INT).containsAll(kinds)) {
            return FieldType.INT;
        }
        if (EnumSet.of(INT, LONG, LONG_ONLY).containsAll(kinds)) {
            return FieldType.LONG;
        }
        if (EnumSet.of(TEXT, NOT_FINITE).containsAll(kinds)) {
            return FieldType.TEXT;
        }
        if (EnumSet.of(INT, LONG, DOUBLE, NOT_FINITE).containsAll(kinds)) {
            return FieldType.DOUBLE;
        }
        return EnumSet.of(BOOL).containsAll(kinds) ? FieldType.BOOL : FieldType.JSON;
    }
}
