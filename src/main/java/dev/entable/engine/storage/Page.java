package dev.entable.engine.storage;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One component's knowledge for one block: a packed array for each field, in slot order.
 *
 * <p>Removing a row only clears its bit in {@code present}, so that a destroy copies no values. The row stays
 * {@code stored} until enough of them have gathered, or a chunk wants the page packed.
 *
 * <p>Rows that a loop writes while their neighbours rest move to an overlay: a small page whose values stand in for
 * this one's. A tick then copies the movers alone, and loops over them as a packed array.
 */
public final class Page extends CopyOnWrite {
    private static final int MAX_PRESENT_PER_DEAD_ROW = 4;
    private static final int BITMAP_BYTES = 2 * Bits.BYTES + 16 + Bits.WORDS * Short.BYTES;

    private final ComponentType type;
    private final Object[] columns;
    private final boolean[] ownsColumn;
    private long[] stored;
    private long[] present;

    /** For each word of {@code stored}, the rows before it. */
    private short[] rowsBefore;

    private boolean ownsBits;
    private @Nullable Page overlay;
    private int rows;
    private int count;

    /** One more than the highest stored slot. While it equals {@code rows}, a slot is its own row. */
    private int top;

    /** The rows that every column has room for; 0 until all columns are this page's own. */
    private int capacity;

    Page(WriteToken token, ComponentType type) {
        this(token, type, type.noColumns(), Bits.empty(), Bits.empty(), new short[Bits.WORDS]);
        ownsBits = true;
        token.allocated(BITMAP_BYTES);
    }

    private Page(
            WriteToken token, ComponentType type, Object[] columns, long[] stored, long[] present, short[] rowsBefore) {
        super(token);
        this.type = type;
        this.columns = columns;
        this.stored = stored;
        this.present = present;
        this.rowsBefore = rowsBefore;
        ownsColumn = new boolean[columns.length];
        token.allocated(96 + 24L * columns.length);
    }

    /**
     * A new page with the rows that {@code chosen} picks from each of {@code parts}, in that order, placed at
     * {@code slots}. The parts' overlays are not read.
     */
    static Page joining(WriteToken token, ComponentType type, List<Page> parts, List<long[]> chosen, long[] slots) {
        Page page = new Page(token, type);
        page.fill(parts, chosen, slots);
        return page;
    }

    Page ownedBy(WriteToken writer) {
        if (token == writer) {
            return this;
        }
        Page copy = new Page(writer, type, columns.clone(), stored, present, rowsBefore);
        copy.rows = rows;
        copy.count = count;
        copy.top = top;
        copy.overlay = overlay;
        return copy;
    }

    /** Counts an overlay's texts but not its numbers, so that a tick which only moves entities never grows a world. */
    @Override
    long measure(@Nullable WriteToken writer) {
        long bytes = 96 + BITMAP_BYTES;
        for (int field = 0; field < columns.length; field++) {
            bytes += 24 + (long) type.width(field) * Array.getLength(columns[field]);
            if (columns[field] instanceof Object[] texts) {
                bytes += TextBytes.of(texts) + (overlay == null ? 0 : TextBytes.of((Object[]) overlay.columns[field]));
            }
        }
        return bytes;
    }

    public long[] stored() {
        return stored;
    }

    public @Nullable Page overlay() {
        return overlay;
    }

    public long[] present() {
        return present;
    }

    /** How many entities have the component. */
    public int count() {
        return count;
    }

    /** How many rows the columns hold, dead ones included. */
    public int rows() {
        return rows;
    }

    /** Whether this page has no rows but a loop's matches, so that the loop can use its arrays as they are. */
    public boolean holdsOnly(int matches) {
        return rows == matches;
    }

    public boolean has(int slot) {
        return Bits.get(present, slot);
    }

    /** The layer that has a present slot's values: this page or its overlay. */
    public Page layer(int slot) {
        return overlay != null && overlay.has(slot) ? overlay : this;
    }

    /** As {@link #layer}, for a page that the writer owns. */
    public Page writableLayer(int slot) {
        return layer(slot) == this ? this : writableOverlay();
    }

    /** The one page with the values of all these present slots; null if some are in the overlay and some not. */
    private @Nullable Page layer(long[] slots, int size) {
        int overlaid = overlay == null ? 0 : Bits.countBoth(overlay.present, slots);
        return overlaid == 0 ? this : overlaid == size ? overlay : null;
    }

    /**
     * Brings the values of some present slots into one writable page: the overlay, unless they are most rows or have
     * been copied already. Asking again gives the same page and moves nothing, because a chunk asks once for each
     * column that it opens, and goes on writing to the arrays that it got first.
     */
    public Page writableLayer(long[] slots, int size) {
        Page layer = layer(slots, size);
        if (overlay != null && layer == overlay) {
            return writableOverlay();
        }
        if (layer == this && ownsEveryColumn()) {
            return this;
        }
        int others = overlay == null ? 0 : overlay.count - Bits.countBoth(overlay.present, slots);
        if (4 * (size + others) > 3 * count) {
            flatten();
            return this;
        }
        overlay = extract(token, slots);
        return overlay;
    }

    /** One page with the values of some present slots, to be read: this, its overlay, or else a copy of both. */
    public Page readableLayer(long[] slots, int size) {
        Page layer = layer(slots, size);
        return layer != null ? layer : extract(new WriteToken(), slots);
    }

    /** A new page with the current values of some present slots, and of those in the overlay. */
    private Page extract(WriteToken writer, long[] slots) {
        long[] wanted = slots.clone();
        if (overlay != null) {
            Bits.or(wanted, overlay.present);
        }
        Page copy = joining(writer, type, List.of(this), List.of(wanted), wanted);
        if (overlay != null) {
            overlay.copyInto(copy);
        }
        return copy;
    }

    /** Puts the overlay's values back. */
    void flatten() {
        if (overlay != null) {
            overlay.copyInto(this);
            overlay = null;
        }
    }

    public int row(int slot) {
        return rows == top ? slot : rank(slot);
    }

    private int rank(int slot) {
        return rowsBefore[slot >>> 6] + Long.bitCount(stored[slot >>> 6] & ((1L << slot) - 1));
    }

    /** Lists the rows of some present slots, in order. */
    public void rowsOf(long[] slots, int[] into) {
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

    public Object[] columns() {
        return columns;
    }

    public @Nullable Object value(int field, int row) {
        return type.get(field, columns[field], row);
    }

    /** Writes a valid value, in a page that the writer owns. */
    public void set(int field, int row, @Nullable Object value) {
        type.set(field, writable(field), row, value);
    }

    /** The value of a present slot, which may be in the overlay. */
    public @Nullable Object valueOf(int slot, int field) {
        Page layer = layer(slot);
        return layer.value(field, layer.row(slot));
    }

    /** Writes one value, as do its twins. A column in which nothing changes is not copied. */
    public void put(int field, int row, int value) {
        if (ownsColumn[field] || ((int[]) columns[field])[row] != value) {
            ((int[]) writable(field))[row] = value;
        }
    }

    public void put(int field, int row, long value) {
        if (ownsColumn[field] || ((long[]) columns[field])[row] != value) {
            ((long[]) writable(field))[row] = value;
        }
    }

    public void put(int field, int row, float value) {
        if (ownsColumn[field] || ((float[]) columns[field])[row] != value) {
            ((float[]) writable(field))[row] = value;
        }
    }

    public void put(int field, int row, double value) {
        if (ownsColumn[field] || ((double[]) columns[field])[row] != value) {
            ((double[]) writable(field))[row] = value;
        }
    }

    public void put(int field, int row, boolean value) {
        if (ownsColumn[field] || ((boolean[]) columns[field])[row] != value) {
            ((boolean[]) writable(field))[row] = value;
        }
    }

    public Object writable(int field) {
        if (!ownsColumn[field]) {
            replace(field, Columns.resized(columns[field], rows), rows);
        }
        return columns[field];
    }

    /** All the columns, of which those of numbers, bools and enums may be written. The others may still be shared. */
    public Object[] withWritablePlainColumns() {
        for (int field = 0; field < columns.length; field++) {
            if (type.isPlain(field)) {
                writable(field);
            }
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
        int row = slot >= top ? rows : rank(slot);
        if (row < rows) {
            for (Object column : columns) {
                System.arraycopy(column, row, column, row + 1, rows - row);
            }
        }
        Bits.set(stored, slot);
        for (int word = (slot >>> 6) + 1; word < Bits.WORDS; word++) {
            rowsBefore[word]++;
        }
        top = Math.max(top, slot + 1);
        rows++;
        return row;
    }

    void remove(long[] slots) {
        ownBits();
        Bits.andNot(present, slots);
        count = Bits.count(present);
        if (overlay != null && Bits.countBoth(overlay.present, slots) > 0) {
            Page shrunk = writableOverlay();
            shrunk.remove(slots);
            overlay = shrunk.count == 0 ? null : shrunk;
        }
        if ((rows - count) * MAX_PRESENT_PER_DEAD_ROW > count && count > 0) {
            pack();
        }
    }

    /** Drops the dead rows. */
    public void pack() {
        fill(List.of(this), List.of(present), present);
    }

    private boolean ownsEveryColumn() {
        for (boolean owned : ownsColumn) {
            if (!owned) {
                return false;
            }
        }
        return true;
    }

    /** Gives back the room for further rows, in a page that the writer owns. */
    void trim() {
        if (capacity > rows) {
            pack();
        }
    }

    private Page writableOverlay() {
        overlay = Objects.requireNonNull(overlay).ownedBy(token);
        return overlay;
    }

    private void copyInto(Page target) {
        Page packed = holdsOnly(count) ? this : joining(target.token, type, List.of(this), List.of(present), present);
        int[] targetRows = new int[count];
        target.rowsOf(present, targetRows);
        for (int field = 0; field < columns.length; field++) {
            Columns.scatter(packed.columns[field], targetRows, count, target.writable(field));
        }
    }

    private void fill(List<Page> parts, List<long[]> chosen, long[] slots) {
        int total = Bits.count(slots);
        Object[] packed = new Object[columns.length];
        Arrays.setAll(packed, field -> type.newColumn(field, total));
        int offset = 0;
        for (int index = 0; index < parts.size(); index++) {
            Page part = parts.get(index);
            int[] kept = new int[Bits.count(chosen.get(index))];
            part.rowsOf(chosen.get(index), kept);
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
        rowsBefore = new short[Bits.WORDS];
        for (int word = 1; word < Bits.WORDS; word++) {
            rowsBefore[word] = (short) (rowsBefore[word - 1] + Long.bitCount(stored[word - 1]));
        }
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
        token.allocated((long) newRows * type.width(field));
    }

    private void ownBits() {
        if (!ownsBits) {
            ownsBits = true;
            stored = stored.clone();
            present = present.clone();
            rowsBefore = rowsBefore.clone();
            token.allocated(BITMAP_BYTES);
        }
    }
}
