package dev.entable.engine.scan;

import dev.entable.engine.storage.ComponentType;
import dev.entable.model.EntityId;
import dev.entable.model.FieldType;
import org.jspecify.annotations.Nullable;

/**
 * The values of every primitive column as longs, called keys, so that one test and one index serve them all. Equal
 * values have equal keys, and but for an enum's, keys are in the order of their values. NaN is above infinity.
 */
public final class ColumnKeys {
    static final long INFINITY = of(Double.POSITIVE_INFINITY);
    static final long NEGATIVE_INFINITY = of(Double.NEGATIVE_INFINITY);

    private ColumnKeys() {}

    public static long at(Object column, int row) {
        if (column instanceof int[] values) {
            return values[row];
        }
        if (column instanceof long[] values) {
            return values[row];
        }
        if (column instanceof boolean[] values) {
            return values[row] ? 1 : 0;
        }
        return of(number(column, row));
    }

    /** The value in a column of any of the four number types. */
    public static double number(Object column, int row) {
        if (column instanceof double[] values) {
            return values[row];
        }
        if (column instanceof float[] values) {
            return values[row];
        }
        return column instanceof int[] values ? values[row] : (double) ((long[]) column)[row];
    }

    /** The key of a value that a field has accepted, or that {@link FieldClauses#fit}s it. */
    static long of(ComponentType type, int field, @Nullable Object value) {
        if (value instanceof Number number) {
            FieldType kind = type.fieldType(field);
            return kind == FieldType.INT || kind == FieldType.LONG ? number.longValue() : of(number.doubleValue());
        }
        if (value instanceof String name) {
            return type.enumPosition(field, name);
        }
        return value instanceof EntityId id ? id.value() : Boolean.TRUE.equals(value) ? 1 : 0;
    }

    private static long of(double value) {
        return ofNumber(Double.isNaN(value) ? Double.NaN : value);
    }

    /** A key for any number, and some key beyond the infinities for NaN. Adding zero turns a chunk's -0 into 0. */
    static long ofNumber(double value) {
        long bits = Double.doubleToRawLongBits(value + 0.0);
        return bits ^ ((bits >> 63) & Long.MAX_VALUE);
    }
}
