package dev.entable.sql.jdbc;

import dev.entable.store.Table.SqlType;
import dev.entable.store.Table.TableColumn;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Collects rows as one array for each column, and sends a bounded number at a time, so that one statement writes
 * thousands of rows. Put each value of a row in order, then end the row. A number that may be NULL is always an id,
 * and 0 stands for NULL there.
 */
public final class RowBatch {
    /** Writes rows to one table. */
    @FunctionalInterface
    public interface Sender {
        /** Takes an {@code int[]}, a {@code String[]} and so on for each column. Returns the rows that it affected. */
        long send(Object[] arrays, int rows) throws SQLException;
    }

    /** A batch is sent once its text has this many characters. */
    private static final int MAX_CHARACTERS = 1 << 20;

    private static final int FIRST_CAPACITY = 16;

    private final List<SqlType> types;
    private final int maxRows;
    private final Sender sender;
    private final Object[] arrays;
    private int capacity;
    private int column;
    private int rows;
    private int characters;

    public RowBatch(List<TableColumn> columns, int maxValues, Sender sender) {
        this.types = columns.stream().map(TableColumn::type).toList();
        this.maxRows = Math.max(1, maxValues / types.size());
        this.sender = sender;
        arrays = new Object[types.size()];
        resize(FIRST_CAPACITY);
    }

    /** Each row sent must affect exactly one row; otherwise the tables do not hold what their owner thinks. */
    public static void checkCount(long sent, long affected) throws SQLException {
        if (sent != affected) {
            throw new SQLException(
                    "A statement changed " + affected + " rows instead of " + sent + ", so the tables were edited.");
        }
    }

    /** Whether a value in one of a {@link Sender}'s arrays stands for NULL. */
    public static boolean isNull(TableColumn column, Object array, int row) {
        return column.nullable()
                && switch (column.type()) {
                    case INTEGER -> ((int[]) array)[row] == 0;
                    case BIGINT -> ((long[]) array)[row] == 0;
                    default -> ((Object[]) array)[row] == null;
                };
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

    public void putText(@Nullable String value) {
        characters += value == null ? 0 : value.length();
        ((@Nullable String[]) arrays[column++])[rows] = value;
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
            Object resized = switch (types.get(i)) {
                case INTEGER -> new int[length];
                case BIGINT -> new long[length];
                case REAL -> new float[length];
                case DOUBLE -> new double[length];
                case BOOLEAN -> new boolean[length];
                case TEXT -> new String[length];
            };
            if (rows > 0) {
                System.arraycopy(arrays[i], 0, resized, 0, rows);
            }
            arrays[i] = resized;
        }
    }
}
