package dev.entable.store;

import dev.entable.model.FieldType;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows of one large table in primitive columns: an entity id, and one cell for each further column. */
final class RowBuffer {
    private static final int FIRST_CAPACITY = 8;

    // Each column is in one of the three, by its type. Floats and doubles are kept as bits.
    private final int[][] narrow;
    private final long[][] wide;
    private final @Nullable Object[][] objects;
    private long[] ids = new long[0];
    private int size;
    private boolean ascending = true;

    RowBuffer(List<FieldType> types) {
        narrow = new int[types.size()][];
        wide = new long[types.size()][];
        objects = new Object[types.size()][];
        for (int column = 0; column < types.size(); column++) {
            switch (types.get(column)) {
                case INT, FLOAT, BOOL -> narrow[column] = new int[0];
                case LONG, DOUBLE, ENTITY -> wide[column] = new long[0];
                case TEXT, ENUM, JSON -> objects[column] = new Object[0];
            }
        }
    }

    int size() {
        return size;
    }

    long id(int row) {
        return ids[row];
    }

    int narrow(int row, int column) {
        return narrow[column][row];
    }

    long wide(int row, int column) {
        return wide[column][row];
    }

    @Nullable
    Object object(int row, int column) {
        return objects[column][row];
    }

    void setNarrow(int row, int column, int value) {
        narrow[column][row] = value;
    }

    void setWide(int row, int column, long value) {
        wide[column][row] = value;
    }

    void setObject(int row, int column, @Nullable Object value) {
        objects[column][row] = value;
    }

    /** Appends a row of zeros and returns its number. */
    int add(long id) {
        if (size == ids.length) {
            resize((int) Math.min(Integer.MAX_VALUE - 8L, Math.max(FIRST_CAPACITY, size * 3L / 2)));
        }
        ascending &= size == 0 || ids[size - 1] < id;
        ids[size] = id;
        return size++;
    }

    /** The row with this id once sorted, or a negative number. */
    int find(long id) {
        long guess = size == 0 ? -1 : id - ids[0];
        return guess >= 0 && guess < size && ids[(int) guess] == id
                ? (int) guess
                : Arrays.binarySearch(ids, 0, size, id);
    }

    /** Puts the rows in ascending id, unless an id is repeated, which it then returns. */
    OptionalLong sort() {
        if (ascending) {
            return OptionalLong.empty();
        }
        requireRoom(size);
        long[] sorted = Arrays.copyOf(ids, size);
        Arrays.sort(sorted);
        for (int row = 1; row < size; row++) {
            if (sorted[row] == sorted[row - 1]) {
                return OptionalLong.of(sorted[row]);
            }
        }
        int[] order = new int[size];
        for (int row = 0; row < size; row++) {
            order[Arrays.binarySearch(sorted, ids[row])] = row;
        }
        select(order);
        ascending = true;
        return OptionalLong.empty();
    }

    /** Drops the rows whose number fails the test, and returns how many those were. */
    int retain(IntPredicate keep) {
        int dropped = (int) IntStream.range(0, size).filter(keep.negate()).count();
        if (dropped > 0) {
            requireRoom(size);
            select(IntStream.range(0, size).filter(keep).toArray());
        }
        return dropped;
    }

    private void select(int[] rows) {
        ids = selected(ids, rows);
        for (int column = 0; column < narrow.length; column++) {
            int[] ints = narrow[column];
            @Nullable Object[] references = objects[column];
            if (ints != null) {
                narrow[column] = Arrays.stream(rows).map(row -> ints[row]).toArray();
            } else if (references != null) {
                objects[column] =
                        Arrays.stream(rows).mapToObj(row -> references[row]).toArray();
            } else {
                wide[column] = selected(wide[column], rows);
            }
        }
        size = rows.length;
    }

    private static long[] selected(long[] cells, int[] rows) {
        return Arrays.stream(rows).mapToLong(row -> cells[row]).toArray();
    }

    private void resize(int capacity) {
        requireRoom(capacity);
        ids = Arrays.copyOf(ids, capacity);
        for (int column = 0; column < narrow.length; column++) {
            if (narrow[column] != null) {
                narrow[column] = Arrays.copyOf(narrow[column], capacity);
            } else if (objects[column] != null) {
                objects[column] = Arrays.copyOf(objects[column], capacity);
            } else {
                wide[column] = Arrays.copyOf(wide[column], capacity);
            }
        }
    }

    private void requireRoom(int rows) {
        Heap.require((narrow.length + 1L) * Long.BYTES * rows, "The world");
    }
}
