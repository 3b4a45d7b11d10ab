package dev.entable.sql;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A JDBC batch: the way to delete in H2, and the plain way into the small tables of both databases. */
final class StatementBatch implements Batch {
    private static final int MOST_VALUES = 4_096;

    private final Session session;
    private final PreparedStatement statement;
    private int column;
    private int rows;
    private int characters;

    StatementBatch(Session session, String sql) throws SQLException {
        this.session = session;
        this.statement = session.connection().prepareStatement(sql);
    }

    /** Adds a row of boxed values. */
    void add(List<@Nullable Object> row) throws SQLException {
        for (Object value : row) {
            if (value instanceof String text) {
                putText(text);
            } else {
                statement.setObject(++column, value);
            }
        }
        endRow();
    }

    @Override
    public void putInt(int value) throws SQLException {
        statement.setInt(++column, value);
    }

    @Override
    public void putLong(long value) throws SQLException {
        statement.setLong(++column, value);
    }

    @Override
    public void putFloat(float value) throws SQLException {
        statement.setFloat(++column, value);
    }

    @Override
    public void putDouble(double value) throws SQLException {
        statement.setDouble(++column, value);
    }

    @Override
    public void putBool(boolean value) throws SQLException {
        statement.setBoolean(++column, value);
    }

    @Override
    public void putText(String value) throws SQLException {
        characters += value.length();
        statement.setString(++column, value);
    }

    @Override
    public void putNull() throws SQLException {
        statement.setNull(++column, Types.NULL);
    }

    @Override
    public void endRow() throws SQLException {
        statement.addBatch();
        rows++;
        boolean full = rows * column >= MOST_VALUES || characters >= MOST_CHARACTERS;
        column = 0;
        if (full) {
            flush();
        }
    }

    @Override
    public void flush() throws SQLException {
        if (rows == 0) {
            return;
        }
        long affected = 0;
        for (int count : session.write(statement::executeBatch)) {
            affected += count == PreparedStatement.SUCCESS_NO_INFO ? 1 : count;
        }
        Batch.checkCount(rows, affected);
        statement.clearParameters();
        rows = 0;
        characters = 0;
    }

    @Override
    public void close() throws SQLException {
        statement.close();
    }
}
