package dev.entable.expression;

import dev.entable.model.Json;
import org.jspecify.annotations.Nullable;

/** One term of an {@code orderBy}. */
public record OrderKey(Expression expression, boolean descending) {
    /** What an entity is sorted by; null for all that has no order: absent, null, NaN, an array and an object. */
    public @Nullable Object valueFor(Subject subject) {
        Object value = JsonScalars.plain(expression.evaluate(subject));
        boolean unordered = value == Expression.ABSENT
                || value instanceof Json
                || (value instanceof Number number && Double.isNaN(number.doubleValue()));
        return unordered ? null : value;
    }

    /** Compares two results of {@link #valueFor}. Null comes last in both directions. */
    public int compare(@Nullable Object a, @Nullable Object b) {
        if (a == null || b == null) {
            return Boolean.compare(a == null, b == null);
        }
        int order = kind(a) == kind(b) ? Comparison.order(a, b) : kind(a) - kind(b);
        return descending ? -order : order;
    }

    /** Only a json field mixes kinds. */
    private static int kind(Object value) {
        return value instanceof Number ? 0 : value instanceof String ? 1 : 2;
    }
}
