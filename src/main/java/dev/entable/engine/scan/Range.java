package dev.entable.engine.scan;

import dev.entable.engine.storage.ComponentType;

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
