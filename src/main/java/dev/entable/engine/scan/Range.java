package dev.entable.engine.scan;

import dev.entable.engine.storage.ComponentType;
import dev.entable.expression.Comparison;
import dev.entable.model.FieldType;
import org.jspecify.annotations.Nullable;

/** A field's {@link ColumnKeys key} is from {@code low} to {@code high}. If they are the wrong way round, none is. */
public final class Range extends RowClause {
    private static final long SIGN = Long.MIN_VALUE;

    public final int field;
    public final long low;
    public final long high;

    public Range(ComponentType type, int field, long low, long high) {
        super(type);
        this.field = field;
        this.low = low;
        this.high = high;
    }

    /** For a comparison by order, on a field that is no enum. Null and NaN have keys, but no order. */
    public static Range of(ComponentType type, int field, Comparison comparison, @Nullable Object value) {
        FieldType fieldType = type.fieldType(field);
        boolean real = fieldType == FieldType.FLOAT || fieldType == FieldType.DOUBLE;
        long least = real ? ColumnKeys.NEGATIVE_INFINITY : fieldType == FieldType.ENTITY ? 1 : Long.MIN_VALUE;
        long most = real ? ColumnKeys.INFINITY : Long.MAX_VALUE;
        long key = ColumnKeys.of(type, field, value);
        if (key < least
                || key > most
                || (key == least && comparison == Comparison.BELOW)
                || (key == most && comparison == Comparison.ABOVE)) {
            return new Range(type, field, 1, 0);
        }
        return switch (comparison) {
            case BELOW -> new Range(type, field, least, key - 1);
            case AT_MOST -> new Range(type, field, least, key);
            case ABOVE -> new Range(type, field, key + 1, most);
            default -> new Range(type, field, key, most);
        };
    }

    Range and(Range other) {
        return new Range(type, field, Math.max(low, other.low), Math.min(high, other.high));
    }

    /** No loop has a branch on the value, because a wrong guess costs the processor as much as ten rows. */
    @Override
    protected long testRows(Object[] columns, int from, int count) {
        Object column = columns[field];
        long outside = 0;
        if (low > high) {
            return 0;
        } else if (column instanceof int[] values) {
            long least = Math.max(low, Integer.MIN_VALUE);
            long most = Math.min(high, Integer.MAX_VALUE);
            for (int i = 0; i < count; i++) {
                outside = (outside >>> 1) | (((values[from + i] - least) | (most - values[from + i])) & SIGN);
            }
        } else if (column instanceof double[] values && high <= ColumnKeys.INFINITY) {
            for (int i = 0; i < count; i++) {
                outside = (outside >>> 1) | outside(ColumnKeys.ofNumber(values[from + i]));
            }
        } else {
            for (int i = 0; i < count; i++) {
                outside = (outside >>> 1) | outside(ColumnKeys.at(column, from + i));
            }
        }
        return ~outside >>> -count;
    }

    /** The sign bit if a key is outside: the borrow of an unsigned subtraction. */
    private long outside(long key) {
        long span = high - low;
        long offset = key - low;
        return ((~span & offset) | (~(span ^ offset) & (span - offset))) & SIGN;
    }
}
