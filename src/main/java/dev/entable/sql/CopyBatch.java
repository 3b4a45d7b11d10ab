package dev.entable.sql;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;

/** Streams rows into PostgreSQL in the binary format of COPY, which keeps every bit of a float. */
final class CopyBatch implements Batch {
    /** The format's signature, followed by its flags and the length of its extension, both 0. */
    private static final byte[] START = "PGCOPY\n\377\r\n\0\0\0\0\0\0\0\0\0".getBytes(StandardCharsets.ISO_8859_1);

    private static final short END = -1;
    private static final int NULL = -1;

    private final Connection connection;
    private final String sql;
    private final short columns;
    private final ByteBuffer buffer = ByteBuffer.allocate(1 << 16);
    private @Nullable CopyIn copy;
    private boolean inRow;
    private long rows;

    CopyBatch(Connection connection, String sql, int columns) {
        this.connection = connection;
        this.sql = sql;
        this.columns = (short) columns;
        buffer.put(START);
    }

    @Override
    public void putInt(int value) throws SQLException {
        value(Integer.BYTES).putInt(value);
    }

    @Override
    public void putLong(long value) throws SQLException {
        value(Long.BYTES).putLong(value);
    }

    @Override
    public void putFloat(float value) throws SQLException {
        value(Float.BYTES).putFloat(value);
    }

    @Override
    public void putDouble(double value) throws SQLException {
        value(Double.BYTES).putDouble(value);
    }

    @Override
    public void putBool(boolean value) throws SQLException {
        value(1).put((byte) (value ? 1 : 0));
    }

    @Override
    public void putText(String value) throws SQLException {
        byte[] bytes = value.getBytes(StandardCharsets.UTF_8);
        if (value(bytes.length).remaining() >= bytes.length) {
            buffer.put(bytes);
        } else {
            send().writeToCopy(bytes, 0, bytes.length);
        }
    }

    @Override
    public void putNull() throws SQLException {
        value(NULL);
    }

    @Override
    public void endRow() {
        inRow = false;
        rows++;
    }

    @Override
    public void flush() throws SQLException {
        if (rows == 0) {
            return;
        }
        room().putShort(END);
        Batch.checkCount(rows, send().endCopy());
        copy = null;
        rows = 0;
        buffer.put(START);
    }

    @Override
    public void close() throws SQLException {
        if (copy != null && copy.isActive()) {
            copy.cancelCopy();
        }
    }

    /** Starts a value of this length, and leaves room for a number. */
    private ByteBuffer value(int length) throws SQLException {
        room();
        if (!inRow) {
            buffer.putShort(columns);
            inRow = true;
        }
        return buffer.putInt(length);
    }

    private ByteBuffer room() throws SQLException {
        if (buffer.remaining() < Short.BYTES + Integer.BYTES + Long.BYTES) {
            send();
        }
        return buffer;
    }

    @SuppressWarnings("ByteBufferBackingArray") // The buffer is allocated here, so its array starts at 0.
    private CopyIn send() throws SQLException {
        if (copy == null) {
            copy = connection.unwrap(PGConnection.class).getCopyAPI().copyIn(sql);
        }
        CopyIn open = copy;
        open.writeToCopy(buffer.array(), 0, buffer.position());
        buffer.clear();
        return open;
    }
}
