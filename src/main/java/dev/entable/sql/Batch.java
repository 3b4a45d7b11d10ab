package dev.entable.sql;

import java.sql.SQLException;

/**
 * Sends rows to one statement, a bounded number at a time. Put each value of a row in order, then end the row. Each
 * row must affect exactly one row of the table; otherwise the tables do not hold what their owner thinks.
 */
interface Batch extends AutoCloseable {
    /** A batch is sent once its text has this many characters. */
    int MOST_CHARACTERS = 1 << 20;

    void putInt(int value) throws SQLException;

    void putLong(long value) throws SQLException;

    void putFloat(float value) throws SQLException;

    void putDouble(double value) throws SQLException;

    void putBool(boolean value) throws SQLException;

    void putText(String value) throws SQLException;

    void putNull() throws SQLException;

    void endRow() throws SQLException;

    /** Sends the rows that are waiting. */
    void flush() throws SQLException;

    @Override
    void close() throws SQLException;

    static void checkCount(long sent, long affected) throws SQLException {
        if (sent != affected) {
            throw new SQLException(
                    "A statement changed " + affected + " rows instead of " + sent + ", so the tables were edited.");
        }
    }
}
