package dev.entable.sql.postgres;

import dev.entable.sql.jdbc.RowBatch;
import dev.entable.store.Table.TableColumn;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.copy.PGCopyOutputStream;

/** Streams rows into a PostgreSQL table in the binary format of COPY, which keeps every bit of a float. */
record BinaryCopy(Connection connection, String table, List<TableColumn> columns) implements RowBatch.Sender {
    /** The format's signature, followed by its flags and the length of its extension, both 0. */
    private static final String START = "PGCOPY\n\377\r\n\0\0\0\0\0\0\0\0\0";

    private static final int END = -1;
    private static final int NULL = -1;

    @Override
    public long send(Object[] arrays, int rows) throws SQLException {
        String sql = "COPY " + table + " FROM STDIN (FORMAT binary)";
        PGCopyOutputStream copy = new PGCopyOutputStream(connection.unwrap(PGConnection.class), sql);
        try {
            // The driver's stream refuses a single byte that is negative, so it is given only arrays.
            DataOutputStream out = new DataOutputStream(new BufferedOutputStream(copy));
            out.writeBytes(START);
            for (int row = 0; row < rows; row++) {
                out.writeShort(arrays.length);
                for (int column = 0; column < arrays.length; column++) {
                    write(out, columns.get(column), cell(arrays[column], row));
                }
            }
            out.writeShort(END);
            out.flush();
            return copy.endCopy();
        } catch (IOException e) {
            throw e.getCause() instanceof SQLException cause ? cause : new SQLException(e);
        } finally {
            // Until a COPY has ended, any other use of the connection waits for it.
            if (copy.isActive()) {
                copy.cancelCopy();
            }
        }
    }

    /** Reflection would be several times slower. */
    private static @Nullable Object cell(Object array, int row) {
        if (array instanceof long[] values) {
            return values[row];
        }
        if (array instanceof int[] values) {
            return values[row];
        }
        if (array instanceof double[] values) {
            return values[row];
        }
        return array instanceof Object[] values ? values[row] : Array.get(array, row);
    }

    /** A value is its length, then its bytes. */
    private static void write(DataOutputStream out, TableColumn column, @Nullable Object value) throws IOException {
        if (value == null) {
            out.writeInt(NULL);
            return;
        }
        switch (column.type()) {
            case INTEGER -> sized(out, Integer.BYTES).writeInt((Integer) value);
            case BIGINT -> sized(out, Long.BYTES).writeLong((Long) value);
            case REAL -> sized(out, Float.BYTES).writeInt(Float.floatToRawIntBits((Float) value));
            case DOUBLE -> sized(out, Double.BYTES).writeLong(Double.doubleToRawLongBits((Double) value));
            case BOOLEAN -> sized(out, 1).writeBoolean((Boolean) value);
            case TIMESTAMP -> throw new IllegalArgumentException("No table that is loaded has a timestamp.");
            case TEXT -> {
                byte[] bytes = ((String) value).getBytes(StandardCharsets.UTF_8);
                sized(out, bytes.length).write(bytes);
            }
        }
    }

    private static DataOutputStream sized(DataOutputStream out, int length) throws IOException {
        out.writeInt(length);
        return out;
    }
}
