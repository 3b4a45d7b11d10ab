package dev.entable.engine.index;

import dev.entable.engine.scan.ColumnKeys;
import dev.entable.engine.storage.Bits;
import dev.entable.engine.storage.Columns;
import java.util.Objects;

/** The indexed columns of one block, with a row for each of some slots. Dead rows do no harm among them. */
final class BlockValues {
    static final BlockValues NONE = new BlockValues(Bits.empty(), new Object[0]);

    final long[] slots;
    final Object[] columns;
    final int rows;

    BlockValues(long[] slots, Object[] columns) {
        this.slots = slots;
        this.columns = columns;
        rows = Bits.count(slots);
    }

    BlockValues copy() {
        Object[] copies = new Object[columns.length];
        for (int i = 0; i < copies.length; i++) {
            copies[i] = Columns.resized(columns[i], rows);
        }
        return new BlockValues(slots.clone(), copies);
    }

    /** The slots that have a value here, and another or none there. */
    long[] changedSince(BlockValues before) {
        long[] changed = Bits.empty();
        for (int word = 0, row = 0, oldRow = 0; word < Bits.WORDS; word++) {
            long now = slots[word];
            long was = before.slots[word];
            if (now != was || !same(row, before, oldRow, Long.bitCount(now))) {
                changed[word] = now & ~was;
                for (long rest = now & was; rest != 0; rest &= rest - 1) {
                    long below = Long.lowestOneBit(rest) - 1;
                    if (!same(row + Long.bitCount(now & below), before, oldRow + Long.bitCount(was & below))) {
                        changed[word] |= below + 1;
                    }
                }
            }
            row += Long.bitCount(now);
            oldRow += Long.bitCount(was);
        }
        return changed;
    }

    private boolean same(int row, BlockValues other, int otherRow, int count) {
        for (int i = 0; count > 0 && i < columns.length; i++) {
            if ((columns[i] != other.columns[i] || row != otherRow)
                    && Columns.mismatch(columns[i], row, other.columns[i], otherRow, count) >= 0) {
                return false;
            }
        }
        return true;
    }

    private boolean same(int row, BlockValues other, int otherRow) {
        for (int i = 0; i < columns.length; i++) {
            if (!same(columns[i], row, other.columns[i], otherRow)) {
                return false;
            }
        }
        return true;
    }

    private static boolean same(Object column, int row, Object other, int otherRow) {
        if (column instanceof double[] values) {
            return Double.doubleToRawLongBits(values[row]) == Double.doubleToRawLongBits(((double[]) other)[otherRow]);
        }
        return column instanceof Object[] texts
                ? Objects.equals(texts[row], ((Object[]) other)[otherRow])
                : ColumnKeys.at(column, row) == ColumnKeys.at(other, otherRow);
    }
}
