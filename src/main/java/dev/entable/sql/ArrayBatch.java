package dev.entable.sql;

import dev.entable.store.Table;
import dev.entable.store.Table.SqlType;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sends PostgreSQL one array for each column, so that one statement writes thousands of rows. In an array of ids, 0
 * stands for NULL.
 */
final class ArrayBatch implements Batch {
    private static final int MOST_VALUES = 32_768;

    /** The server finds an element of a text array by walking from its start, so those are kept short. */
    private static final int MOST_ROWS_WITH_TEXT = 512;

    private static final int FIRST_CAPACITY = 16;

    private final PreparedStatement statement;
    private final @Nullable PreparedStatement forRange;
    private final List<SqlType> types;
    private final int mostRows;
    private final Object[] arrays;
    private int capacity;
    private int column;
    private int rows;
    private int characters;

    /** {@code sqlForRange}, if given, serves the batches whose last column, of ascending ids, fills half its range. */
    ArrayBatch(Connection connection, String sql, @Nullable String sqlForRange, List<Table.TableColumn> columns)
            throws SQLException {
        statement = connection.prepareStatement(sql);
        forRange = sqlForRange == null ? null : connection.prepareStatement(sqlForRange);
        types = columns.stream().map(Table.TableColumn::type).toList();
        mostRows =
                Math.min(MOST_VALUES / types.size(), types.contains(SqlType.TEXT) ? MOST_ROWS_WITH_TEXT : MOST_VALUES);
        arrays = new Object[types.size()];
        resize(FIRST_CAPACITY);
    }

    @Override
    public void putInt(int value) {
        ((int[]) arrays[column++])[rows] = value;
    }

    @Override
    public void putLong(long value) {
        ((long[]) arrays[column++])[rows] = value;
    }

    @Override
    public void putFloat(float value) {
        ((float[]) arrays[column++])[rows] = value;
    }

    @Override
    public void putDouble(double value) {
        ((double[]) arrays[column++])[rows] = value;
    }

    @Override
    public void putBool(boolean value) {
        ((boolean[]) arrays[column++])[rows] = value;
    }

    @Override
    public void putText(String value) {
        characters += value.length();
        ((String[]) arrays[column++])[rows] = value;
    }

    /** Leaves the 0 or null that a new array has. */
    @Override
    public void putNull() {
        column++;
    }

    @Override
    public void endRow() throws SQLException {
        column = 0;
        rows++;
        if (rows >= mostRows || characters >= MOST_CHARACTERS) {
            flush();
        } else if (rows == capacity) {
            resize(Math.min(mostRows, capacity * 4));
        }
    }

    @Override
    public void flush() throws SQLException {
        if (rows == 0) {
            return;
        }
        resize(rows);
        PreparedStatement chosen = forRange != null && fillsRange() ? forRange : statement;
        for (int i = 0; i < arrays.length; i++) {
            chosen.setObject(i + 1, arrays[i]);
        }
        Batch.checkCount(rows, chosen.executeUpdate());
        // Thousands of batches may stay cached, so an idle one holds next to nothing.
        chosen.clearParameters();
        rows = 0;
        characters = 0;
        resize(FIRST_CAPACITY);
    }

    @Override
    public void close() throws SQLException {
        statement.close();
        if (forRange != null) {
            forRange.close();
        }
    }

    private boolean fillsRange() {
        return rows > 1 && arrays[arrays.length - 1] instanceof long[] ids && ids[rows - 1] - ids[0] < 2L * rows;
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
