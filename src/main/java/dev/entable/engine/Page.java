package dev.entable.engine;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One component's knowledge for one block: a packed array for each field, in slot order.
 *
 * <p>Removing a row only clears its bit in {@code present}, so that a destroy copies no values. The row stays
 * {@code stored} until enough of them have gathered, or a chunk wants the page packed.
 */
final class Page {
    private static final int MOST_PRESENT_PER_DEAD_ROW = 4;

    private final Owner owner;
    private final ComponentType type;
    private final Object[] columns;
    private final boolean[] ownsColumn;
    private long[] stored;
    private long[] present;
    private boolean ownsBits;
    private int rows;
    private int count;

    /** One more than the highest stored slot. While it equals {@code rows}, a slot is its own row. */
    private int top;

    /** The rows that every column has room for; 0 until all columns are this page's own. */
    private int capacity;

    Page(Owner owner, ComponentType type) {
        this(owner, type, type.noColumns(), Bits.empty(), Bits.empty());
        ownsBits = true;
        owner.allocated(2 * Bits.BYTES);
    }

    private Page(Owner owner, ComponentType type, Object[] columns, long[] stored, long[] present) {
        this.owner = owner;
        this.type = type;
        this.columns = columns;
        this.stored = stored;
        this.present = present;
        ownsColumn = new boolean[columns.length];
        owner.allocated(96 + 24L * columns.length);
    }

    /** One page with the present rows of several, in order, at the given slots. */
    static Page joining(Owner owner, ComponentType type, List<Page> parts, long[] slots) {
        Page page = new Page(owner, type);
        page.fill(parts, slots);
        return page;
    }

    Page ownedBy(Owner writer) {
        if (owner == writer) {
            return this;
        }
        Page copy = new Page(writer, type, columns.clone(), stored, present);
        copy.rows = rows;
        copy.count = count;
        copy.top = top;
        return copy;
    }

    long[] present() {
        return present;
    }

    /** How many entities have the component. */
    int count() {
        return count;
    }

    /** How many rows the columns hold, dead ones included. */
    int rows() {
        return rows;
    }

    boolean has(int slot) {
        return Bits.get(present, slot);
    }

    int row(int slot) {
        return rows == top ? slot : Bits.rank(stored, slot);
    }

    /** Lists the rows of some present slots, in order. */
    void rowsOf(long[] slots, int[] into) {
        int found = 0;
        int base = 0;
        for (int word = 0; word < Bits.WORDS; word++) {
            long all = stored[word];
            for (long rest = slots[word]; rest != 0; rest &= rest - 1) {
                into[found++] = base + Long.bitCount(all & (rest - 1) & ~rest);
            }
            base += Long.bitCount(all);
        }
    }

    Object[] columns() {
        return columns;
    }

    @Nullable
    Object value(int field, int row) {
        return Columns.get(type.fieldType(field), columns[field], row);
    }

    Object writable(int field) {
        if (!ownsColumn[field]) {
            replace(field, Columns.resized(columns[field], rows), rows);
        }
        return columns[field];
    }

    Object[] writableColumns() {
        for (int field = 0; field < columns.length; field++) {
            writable(field);
        }
        return columns;
    }

    /** Adds a slot that is not present. Returns its row, whose every field the caller must write. */
    int insert(int slot) {
        ownBits();
        Bits.set(present, slot);
        count++;
        if (slot < top && Bits.get(stored, slot)) {
            return row(slot);
        }
        if (rows >= capacity) {
            grow();
        }
        int row = slot >= top ? rows : Bits.rank(stored, slot);
        if (row < rows) {
            for (Object column : columns) {
                System.arraycopy(column, row, column, row + 1, rows - row);
            }
        }
        Bits.set(stored, slot);
        top = Math.max(top, slot + 1);
        rows++;
        return row;
    }

    void remove(long[] slots) {
        ownBits();
        Bits.andNot(present, slots);
        count = Bits.count(present);
        if ((rows - count) * MOST_PRESENT_PER_DEAD_ROW > count && count > 0) {
            pack();
        }
    }

    /** Drops the dead rows. */
    void pack() {
        fill(List.of(this), present);
    }

    /** The slots in which this and another copy of the page may differ. */
    long[] differences(Page other) {
        long[] slots = Bits.empty();
        boolean aligned = stored == other.stored || Arrays.equals(stored, other.stored);
        for (int word = 0; word < Bits.WORDS; word++) {
            slots[word] = aligned ? present[word] ^ other.present[word] : present[word] | other.present[word];
        }
        if (aligned) {
            long[] changedRows = changedRows(other);
            int row = 0;
            int slot = Bits.next(stored, 0);
            for (int wanted = Bits.next(changedRows, 0); wanted >= 0; wanted = Bits.next(changedRows, wanted + 1)) {
                for (; row < wanted && rows != top; row++) {
                    slot = Bits.next(stored, slot + 1);
                }
                Bits.set(slots, rows == top ? wanted : slot);
            }
        }
        return slots;
    }

    private long[] changedRows(Page other) {
        long[] changed = Bits.empty();
        for (int field = 0; field < columns.length; field++) {
            int row = columns[field] == other.columns[field] ? rows : 0;
            while (row < rows) {
                int same = Bits.get(changed, row)
                        ? 0
                        : Columns.mismatch(columns[field], row, other.columns[field], row, rows - row);
                if (same < 0) {
                    break;
                }
                Bits.set(changed, row + same);
                row += same + 1;
            }
        }
        return changed;
    }

    private void fill(List<Page> parts, long[] slots) {
        int total = Bits.count(slots);
        Object[] packed = new Object[columns.length];
        Arrays.setAll(packed, field -> Columns.create(type.fieldType(field), total));
        int offset = 0;
        for (Page part : parts) {
            int[] kept = new int[part.count];
            part.rowsOf(part.present, kept);
            for (int field = 0; field < packed.length; field++) {
                Columns.gather(part.columns[field], kept, kept.length, packed[field], offset);
            }
            offset += kept.length;
        }
        for (int field = 0; field < packed.length; field++) {
            replace(field, packed[field], total);
        }
        stored = slots.clone();
        present = slots.clone();
        ownsBits = true;
        rows = total;
        count = total;
        capacity = total;
        top = Bits.end(slots);
    }

    private void grow() {
        capacity = Math.min(Bits.SLOTS, Math.max(2, 2 * rows));
        for (int field = 0; field < columns.length; field++) {
            replace(field, Columns.resized(columns[field], capacity), capacity - (ownsColumn[field] ? rows : 0));
        }
    }

    private void replace(int field, Object column, int newRows) {
        columns[field] = column;
        ownsColumn[field] = true;
        owner.allocated((long) newRows * type.width(field));
    }

    private void ownBits() {
        if (!ownsBits) {
            ownsBits = true;
            stored = stored.clone();
            present = present.clone();
            owner.allocated(2 * Bits.BYTES);
        }
    }
}
