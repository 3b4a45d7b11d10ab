package dev.entable.expression;

import dev.entable.model.EntityId;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The operators and functions on numbers. Each works on longs if all its operands are whole, and else on doubles. */
public enum NumberOperation {
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    REMAINDER,
    LEAST,
    GREATEST,
    NEGATE,
    ABS,
    FLOOR,
    CEIL,
    ROUND,
    SQRT;

    static final Map<String, NumberOperation> SUMS = Map.of("+", ADD, "-", SUBTRACT);
    static final Map<String, NumberOperation> PRODUCTS = Map.of("*", MULTIPLY, "/", DIVIDE, "%", REMAINDER);
    static final Map<String, NumberOperation> FUNCTIONS = Map.of(
            "least",
            LEAST,
            "greatest",
            GREATEST,
            "abs",
            ABS,
            "floor",
            FLOOR,
            "ceil",
            CEIL,
            "round",
            ROUND,
            "sqrt",
            SQRT);

    /** A value as the {@code Long} or {@code Double} that it is computed as; null if it is no number. */
    public static @Nullable Number operand(@Nullable Object value) {
        if (value instanceof Long || value instanceof Double) {
            return (Number) value;
        }
        if (value instanceof Integer whole) {
            return whole.longValue();
        }
        if (value instanceof EntityId id) {
            return id.value();
        }
        // JSON has one kind of number, so 3 / 2 must not depend on whether the 3 was written 3.0.
        Object plain = value instanceof Json ? JsonScalars.plain(value) : value;
        return plain instanceof Number number ? Double.valueOf(number.doubleValue()) : null;
    }

    FieldType resultOf(boolean wholeOperands) {
        return switch (this) {
            case FLOOR, CEIL, ROUND -> FieldType.LONG;
            case SQRT -> FieldType.DOUBLE;
            default -> wholeOperands ? FieldType.LONG : FieldType.DOUBLE;
        };
    }

    /** The result for two {@link #operand}s; null if it is whole and cannot be had. One that takes one ignores b. */
    @Nullable
    Number apply(Number a, Number b) {
        return a instanceof Long && b instanceof Long && this != SQRT
                ? onLongs(a.longValue(), b.longValue())
                : onDoubles(a.doubleValue(), b.doubleValue());
    }

    /** It tests for overflow itself, since an exception for each of a million entities would be slow. */
    private @Nullable Long onLongs(long a, long b) {
        boolean fails = switch (this) {
            case ADD -> ((a ^ (a + b)) & (b ^ (a + b))) < 0;
            case SUBTRACT -> ((a ^ b) & (a ^ (a - b))) < 0;
            case MULTIPLY -> Math.multiplyHigh(a, b) != (a * b) >> 63;
            case DIVIDE -> b == 0 || (a == Long.MIN_VALUE && b == -1);
            case REMAINDER -> b == 0;
            case NEGATE, ABS -> a == Long.MIN_VALUE;
            default -> false;
        };
        if (fails) {
            return null;
        }
        return switch (this) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> a / b;
            case REMAINDER -> a % b;
            case LEAST -> Math.min(a, b);
            case GREATEST -> Math.max(a, b);
            case NEGATE -> -a;
            case ABS -> Math.abs(a);
            default -> a;
        };
    }

    private @Nullable Number onDoubles(double a, double b) {
        double result = switch (this) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> a / b;
            case REMAINDER -> a % b;
            case LEAST -> Math.min(a, b);
            case GREATEST -> Math.max(a, b);
            case NEGATE -> -a;
            case ABS -> Math.abs(a);
            case FLOOR -> Math.floor(a);
            case CEIL -> Math.ceil(a);
            case ROUND -> Math.abs(a % 1) == 0.5 ? a + Math.copySign(0.5, a) : Math.rint(a);
            case SQRT -> Math.sqrt(a);
        };
        if (resultOf(false) == FieldType.DOUBLE) {
            // Adding zero turns -0 into 0.
            return result + 0.0;
        }
        return result >= -0x1p63 && result < 0x1p63 ? Long.valueOf((long) result) : null;
    }
}
