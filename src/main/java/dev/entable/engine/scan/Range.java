package dev.entable.engine.scan;

import dev.entable.engine.storage.ComponentType;

/** A field's {@link Keys key} is from {@code low} to {@code high}. If they are the wrong way round, none is. */
public final class Range extends RowClause {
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

    @Override
    protected long testRows(Object[] columns, int from, int count) {
        Object column = columns[field];
        long bits = 0;
        // Shifted so that one signed comparison, and so no branch, tests both ends.
        long shift = Long.MIN_VALUE - low;
        long last = high + shift;
        if (column instanceof int[] values) {
            for (int row = from + count - 1; row >= from; row--) {
                bits = 2 * bits + (values[row] + shift <= last ? 1 : 0);
            }
        } else {
            for (int row = from + count - 1; row >= from; row--) {
                bits = 2 * bits + (Keys.at(column, row) + shift <= last ? 1 : 0);
            }
        }
        return low > high ? 0 : bits;
    }
}
