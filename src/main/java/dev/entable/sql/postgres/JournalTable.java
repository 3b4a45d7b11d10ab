package dev.entable.sql.postgres;

import dev.entable.sql.jdbc.SegmentStore;
import dev.entable.sql.jdbc.Session;
import dev.entable.sql.jdbc.Work;
import dev.entable.sql.jdbc.WorldSchema;
import dev.entable.store.journal.FrameHeader;
import dev.entable.store.journal.JournalMark;
import dev.entable.store.rows.JournalTables;
import dev.entable.text.LazyLogger;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A world's journal in a table of its schema, so that another server can take it over. Frames go over a connection of
 * their own, because the world's session spends seconds in a commit of the tables.
 */
final class JournalTable implements SegmentStore {
    private static final System.Logger LOG = new LazyLogger(JournalTable.class);

    /** Small enough for a line of a dump. */
    private static final int PIECE_BYTES = 128 << 10;

    private static final int PIECES_PER_READ = 16;

    /** Autovacuum comes once a minute, by when a busy journal would have left gigabytes. */
    private static final long VACUUM_AFTER_BYTES = 16 << 20;

    /** The bytes are packed already, so PostgreSQL need not try. */
    private static final String CREATE = """
            CREATE TABLE %1$s (journal_id BIGINT, position BIGINT, byte_offset BIGINT, bytes BYTEA NOT NULL,
              PRIMARY KEY (journal_id, position, byte_offset));
            ALTER TABLE %1$s ALTER bytes SET STORAGE EXTERNAL""";

    /**
     * Inserts nothing unless the mark still has this writer, and holds that row meanwhile. It is one statement that
     * commits by itself, so a frozen process cannot keep the row from its successor. A segment starts as one empty
     * piece before its first byte.
     */
    private static final String APPEND = """
            WITH owner AS (SELECT FROM %s WHERE writer = ? FOR KEY SHARE)
            INSERT INTO %s SELECT ?, ?, ? + n, substring(? FROM n + 1 FOR %3$d)
            FROM owner, generate_series(0, ?, %3$d) AS n
            ON CONFLICT (journal_id, position, byte_offset) DO UPDATE SET bytes = excluded.bytes""";

    private final Session session;
    private final String table;
    private final String append;
    private final Work<Connection> connector;
    private final LongSupplier writer;
    private final AtomicLong sinceVacuum = new AtomicLong();
    private @Nullable Connection connection;
    private @Nullable JournalMark segment;
    private long length;

    JournalTable(WorldSchema schema, Work<Connection> connector, LongSupplier writer) {
        this.connector = connector;
        this.writer = writer;
        session = schema.session();
        table = schema.qualified(JournalTables.PIECES.name());
        append = APPEND.formatted(schema.qualified(JournalTables.MARK.name()), table, PIECE_BYTES);
    }

    @Override
    public List<JournalMark> list() throws IOException {
        try {
            return !exists()
                    ? List.of()
                    : session.query(
                            "SELECT journal_id, position FROM " + table + " WHERE byte_offset < 0",
                            row -> new JournalMark(row.getLong(1), row.getLong(2)));
        } catch (SQLException e) {
            throw new IOException(e);
        }
    }

    @Override
    public InputStream read(JournalMark start) {
        return new InputStream() {
            private ByteBuffer rest = ByteBuffer.allocate(0);
            private long lastOffset = -1;

            @Override
            public int read() throws IOException {
                return fetch() ? rest.get() & 0xff : -1;
            }

            @Override
            public int read(byte[] into, int from, int most) throws IOException {
                if (!fetch()) {
                    return -1;
                }
                int count = Math.min(most, rest.remaining());
                rest.get(into, from, count);
                return count;
            }

            private boolean fetch() throws IOException {
                if (rest.hasRemaining()) {
                    return true;
                }
                String select =
                        "SELECT string_agg(bytes, '' ORDER BY byte_offset), max(byte_offset) FROM (SELECT * FROM "
                                + table + " WHERE journal_id = ? AND position = ? AND byte_offset > ?"
                                + " ORDER BY byte_offset LIMIT " + PIECES_PER_READ + ") AS pieces HAVING count(*) > 0";
                try {
                    session.query(
                            select,
                            row -> {
                                rest = ByteBuffer.wrap(row.getBytes(1));
                                lastOffset = row.getLong(2);
                                return true;
                            },
                            start.journalId(),
                            start.position(),
                            lastOffset);
                } catch (SQLException e) {
                    throw new IOException(e);
                }
                return rest.hasRemaining();
            }
        };
    }

    @Override
    public boolean canTear() {
        return false;
    }

    @Override
    public String place() {
        return "the table " + table;
    }

    @Override
    public void begin(JournalMark start) throws SQLException {
        if (connection == null) {
            if (!exists()) {
                session.execute(CREATE.formatted(table));
            }
            session.commit();
            connection = connector.call();
        }
        segment = start;
        length = 0;
        insert(-1, new byte[0]);
    }

    @Override
    public void append(JournalMark after, byte[] frame) throws SQLException {
        byte[] bytes = ByteBuffer.allocate(FrameHeader.BYTES + frame.length)
                .put(FrameHeader.of(after, frame))
                .put(frame)
                .array();
        insert(length, bytes);
        length += bytes.length;
        sinceVacuum.addAndGet(bytes.length);
    }

    private void insert(long offset, byte[] bytes) throws SQLException {
        try (PreparedStatement statement = Objects.requireNonNull(connection).prepareStatement(append)) {
            JournalMark start = Objects.requireNonNull(segment);
            statement.setLong(1, writer.getAsLong());
            statement.setLong(2, start.journalId());
            statement.setLong(3, start.position());
            statement.setLong(4, offset);
            statement.setBytes(5, bytes);
            statement.setInt(6, Math.max(0, bytes.length - 1));
            if (statement.executeUpdate() == 0) {
                throw new SQLException("Another server has taken over the world's journal.");
            }
        }
    }

    @Override
    public void trim(@Nullable JournalMark kept) throws SQLException {
        if (!exists()) {
            session.commit();
            return;
        }
        session.execute("DELETE FROM " + table
                + (kept == null
                        ? ""
                        : " WHERE journal_id <> " + kept.journalId() + " OR position <> " + kept.position()));
        session.commit();
        if (sinceVacuum.get() > VACUUM_AFTER_BYTES) {
            sinceVacuum.set(0);
            session.connection().setAutoCommit(true);
            // Shortening the file would stop the appends, and the room is about to be needed again.
            session.execute("VACUUM (SKIP_LOCKED, TRUNCATE " + (kept == null) + ") " + table);
            session.connection().setAutoCommit(false);
        }
    }

    @Override
    public void close() {
        try {
            if (connection != null) {
                connection.close();
            }
        } catch (SQLException e) {
            LOG.log(System.Logger.Level.DEBUG, "The connection of a journal ended uncleanly.");
        }
    }

    private boolean exists() throws SQLException {
        return session.query("SELECT to_regclass(?) IS NOT NULL", row -> row.getBoolean(1), table)
                .get(0);
    }
}
