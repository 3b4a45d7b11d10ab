package dev.entable.expression;

import dev.entable.model.EntityId;
import dev.entable.model.Json;
import java.math.BigDecimal;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The six comparisons. Null and NaN equal only themselves, and are neither below nor above anything. */
public enum Comparison {
    EQUAL,
    UNEQUAL,
    BELOW,
    AT_MOST,
    ABOVE,
    AT_LEAST;

    private static final Map<String, Comparison> SYMBOLS =
            Map.of("=", EQUAL, "!=", UNEQUAL, "<>", UNEQUAL, "<", BELOW, "<=", AT_MOST, ">", ABOVE, ">=", AT_LEAST);
    private static final int UNORDERED = Integer.MIN_VALUE;

    static Optional<Comparison> of(ExpressionToken token) {
        return Optional.ofNullable(token.kind() == ExpressionToken.Kind.SYMBOL ? SYMBOLS.get(token.text()) : null);
    }

    /** The comparison that says the same with its sides swapped. */
    Comparison mirrored() {
        return switch (this) {
            case EQUAL, UNEQUAL -> this;
            case BELOW -> ABOVE;
            case AT_MOST -> AT_LEAST;
            case ABOVE -> BELOW;
            case AT_LEAST -> AT_MOST;
        };
    }

    public boolean holds(@Nullable Object left, @Nullable Object right) {
        if ((left instanceof Json) != (right instanceof Json)) {
            Object first = JsonScalars.plain(left);
            Object second = JsonScalars.plain(right);
            return (first instanceof Json || second instanceof Json) ? this == UNEQUAL : holds(first, second);
        }
        int order = order(left, right);
        if (order == UNORDERED) {
            boolean same = Objects.equals(left, right) || (isNaN(left) && isNaN(right));
            return this == (same ? EQUAL : UNEQUAL);
        }
        return switch (this) {
            case EQUAL -> order == 0;
            case UNEQUAL -> order != 0;
            case BELOW -> order < 0;
            case AT_MOST -> order <= 0;
            case ABOVE -> order > 0;
            case AT_LEAST -> order >= 0;
        };
    }

    /** For two values of one kind that has an order, as {@code compareTo}. */
    static int order(@Nullable Object left, @Nullable Object right) {
        if (left instanceof Number a && right instanceof Number b) {
            return isNaN(a) || isNaN(b) ? UNORDERED : numbers(a, b);
        }
        if (left instanceof String a && right instanceof String b) {
            return a.equals(b) ? 0 : texts(a, b);
        }
        if (left instanceof Boolean a && right instanceof Boolean b) {
            return a.compareTo(b);
        }
        if (left instanceof EntityId a && right instanceof EntityId b) {
            return a.compareTo(b);
        }
        if (left instanceof EntityId id && right instanceof Number) {
            return order(id.value(), right);
        }
        if (left instanceof Number && right instanceof EntityId id) {
            return order(left, id.value());
        }
        if (left instanceof Json a && right instanceof Json b && a.kind() == b.kind()) {
            return switch (a.kind()) {
                case NUMBER -> jsonNumbers(a.toString(), b.toString());
                case STRING -> texts(a.as(String.class), b.as(String.class));
                default -> UNORDERED;
            };
        }
        return UNORDERED;
    }

    private static int numbers(Number a, Number b) {
        int order = Double.compare(a.doubleValue(), b.doubleValue());
        // Longs that round to the same double may still differ.
        return order == 0 && (a instanceof Long || b instanceof Long) ? exact(a).compareTo(exact(b)) : order;
    }

    private static int jsonNumbers(String a, String b) {
        try {
            return new BigDecimal(a).compareTo(new BigDecimal(b));
        } catch (NumberFormatException exponentTooLarge) {
            return Double.compare(Double.parseDouble(a), Double.parseDouble(b));
        }
    }

    private static BigDecimal exact(Number number) {
        return number instanceof Long whole ? BigDecimal.valueOf(whole) : new BigDecimal(number.doubleValue());
    }

    /** By code point, which is the order of the UTF-8 bytes. */
    private static int texts(String a, String b) {
        for (int i = 0; i < Math.min(a.length(), b.length()); i++) {
            if (a.charAt(i) != b.charAt(i)) {
                return Integer.compare(a.codePointAt(i), b.codePointAt(i));
            }
        }
        return Integer.compare(a.length(), b.length());
    }

    private static boolean isNaN(@Nullable Object value) {
        return value instanceof Number number && Double.isNaN(number.doubleValue());
    }
}
