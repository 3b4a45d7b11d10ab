package dev.entable.sql.jdbc;

import dev.entable.store.Table.TableColumn;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Collects rows as one array for each column, and sends a bounded number at a time, so that one statement writes
 * thousands of rows. Put each value of a row in order, then end the row. A column that may be NULL takes {@link #put}.
 */
public final class RowBatch {
    /** Writes rows to one table. */
    @FunctionalInterface
    public interface Sender {
        /** Takes an {@code int[]} for a column, an {@code Integer[]} if it may be NULL, and so on. Returns the rows affected. */
        long send(Object[] arrays, int rows) throws SQLException;
    }

    /** A batch is sent once its text has this many characters. */
    private static final int MAX_CHARACTERS = 1 << 20;

    private static final int FIRST_CAPACITY = 16;

    private final List<TableColumn> columns;
    private final int maxRows;
    private final Sender sender;
    private final Object[] arrays;
    private int capacity;
    private int column;
    private int rows;
    private int characters;

    public RowBatch(List<TableColumn> columns, int maxValues, Sender sender) {
        this.columns = columns;
        this.maxRows = Math.max(1, maxValues / columns.size());
        this.sender = sender;
        arrays = new Object[columns.size()];
        resize(FIRST_CAPACITY);
    }

    /** Each row sent must affect exactly one row; otherwise the tables do not hold what their owner thinks. */
    public static void checkCount(long sent, long affected) throws SQLException {
        if (sent != affected) {
            throw new SQLException(
                    "A statement changed " + affected + " rows instead of " + sent + ", so the tables were edited.");
        }
    }

    public void putInt(int value) {
        ((int[]) arrays[column++])[rows] = value;
    }

    public void putLong(long value) {
        ((long[]) arrays[column++])[rows] = value;
    }

    public void putFloat(float value) {
        ((float[]) arrays[column++])[rows] = value;
    }

    public void putDouble(double value) {
        ((double[]) arrays[column++])[rows] = value;
    }

    public void putBool(boolean value) {
        ((boolean[]) arrays[column++])[rows] = value;
    }

    /** A text, or the value of a column that may be NULL. */
    public void put(@Nullable Object value) {
        characters += value instanceof String text ? text.length() : 0;
        ((@Nullable Object[]) arrays[column++])[rows] = value;
    }

    public void endRow() throws SQLException {
        column = 0;
        rows++;
        if (rows >= maxRows || characters >= MAX_CHARACTERS) {
            flush();
        } else if (rows == capacity) {
            resize(Math.min(maxRows, capacity * 4));
        }
    }

    /** Ends a row whose last value is this id. */
    public void endRow(long id) throws SQLException {
        putLong(id);
        endRow();
    }

    /** Sends the rows that are waiting. */
    public void flush() throws SQLException {
        if (rows == 0) {
            return;
        }
        resize(rows);
        checkCount(rows, sender.send(arrays, rows));
        rows = 0;
        characters = 0;
        // A thousand batches may stay cached, so an idle one must hold next to nothing.
        resize(FIRST_CAPACITY);
    }

    private void resize(int length) {
        capacity = length;
        for (int i = 0; i < arrays.length; i++) {
            boolean boxed = columns.get(i).nullable();
            Object resized = switch (columns.get(i).type()) {
                case INTEGER -> boxed ? new Integer[length] : new int[length];
                case BIGINT -> boxed ? new Long[length] : new long[length];
                case REAL -> boxed ? new Float[length] : new float[length];
                case DOUBLE -> boxed ? new Double[length] : new double[length];
                case BOOLEAN -> boxed ? new Boolean[length] : new boolean[length];
                case TEXT, TIMESTAMP -> new String[length];
            };
            if (rows > 0) {
                System.arraycopy(arrays[i], 0, resized, 0, rows);
            }
            arrays[i] = resized;
        }
    }
}
