package dev.entable.sql.journal;

import dev.entable.sql.jdbc.Database;
import dev.entable.sql.jdbc.SegmentStore;
import dev.entable.sql.jdbc.Session;
import dev.entable.sql.jdbc.WorldSchema;
import dev.entable.store.journal.BadJournal;
import dev.entable.store.journal.JournalMark;
import dev.entable.store.journal.JournalReader;
import dev.entable.store.rows.JournalTables;
import java.io.IOException;
import java.io.InputStream;
import java.security.SecureRandom;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A claimed world's journal: its segments, and the mark in its tables that says which of them count. The mark moves
 * only in the transaction that brings the tables to it, only to the start of a segment that is on disk, and before any
 * older segment goes. So after any crash the tables and the segments fit.
 */
public final class WorldJournal {
    private interface Step {
        void run() throws IOException, SQLException;
    }

    private final WorldSchema schema;
    private final Session session;
    private final String markTable;
    private final SegmentStore segments;

    /** Drawn on first use, which a world without a journal never reaches. */
    private long writer;

    /** Whether the mark's table has its row, with this object's {@link #writer}. */
    private boolean marked;

    private long journalId;

    /** Null while the journal is closed. */
    private @Nullable JournalMark mark;

    /** Whether there are segments that the tables know nothing of. */
    private boolean foreign;

    public WorldJournal(Database database, WorldSchema schema, String world) {
        this.schema = schema;
        session = schema.session();
        markTable = schema.qualified(JournalTables.MARK.name());
        segments = database.segments(schema, world, this::writer);
    }

    /** Reads the mark of an existing world. Once this returns, no former owner can append. */
    public void takeOver() throws SQLException {
        if (marked || !schema.tables().contains(JournalTables.MARK.name())) {
            return;
        }
        // A change of the key waits for the appends that hold the row, and later ones no longer find it.
        marked = session.change("UPDATE " + markTable + " SET writer = ?", writer()) > 0;
        session.query("SELECT journal_id, position FROM " + markTable, row -> {
            journalId = row.getLong(1);
            mark = row.getObject(2) == null ? null : new JournalMark(journalId, row.getLong(2));
            return true;
        });
        session.commit();
    }

    /** See {@link dev.entable.store.journal.StoredJournal}. */
    public Optional<JournalMark> read(Consumer<byte[]> frames) throws SQLException {
        try {
            if (mark != null) {
                return Optional.of(JournalReader.read(segments, mark, frames));
            }
            sweep();
            return Optional.empty();
        } catch (IOException e) {
            throw failed(e);
        }
    }

    /** A crash may leave an empty segment of a journal that never opened, or those of the one that has just closed. */
    private void sweep() throws IOException, SQLException {
        List<JournalMark> left = segments.list();
        for (JournalMark start : left) {
            try (InputStream in = segments.read(start)) {
                if (start.journalId() != journalId && in.read() >= 0) {
                    foreign = true;
                    throw BadJournal.misfit("they follow no journal, and there is one in " + segments.place());
                }
            }
        }
        if (!left.isEmpty()) {
            segments.trim(null);
        }
    }

    public void beginSegment(JournalMark start) throws SQLException {
        if (!marked) {
            if (!schema.tables().contains(JournalTables.MARK.name())) {
                session.create(schema, JournalTables.MARK, false);
            }
            session.change("INSERT INTO " + markTable + " VALUES (?, 0, NULL)", writer());
            session.commit();
            marked = true;
        }
        run(() -> segments.begin(start));
    }

    public void append(JournalMark after, byte[] frame) throws SQLException {
        run(() -> segments.append(after, frame));
    }

    /** Moves the mark in the open transaction; null closes the journal. {@link #moved} must follow the commit. */
    public void move(@Nullable JournalMark to) throws SQLException {
        if (to != null) {
            session.change("UPDATE " + markTable + " SET journal_id = ?, position = ?", to.journalId(), to.position());
        } else if (mark != null) {
            session.execute("UPDATE " + markTable + " SET position = NULL");
        }
    }

    /** Deletes the segments that the tables now hold. */
    public void moved(@Nullable JournalMark to) throws SQLException {
        if (foreign || !Objects.equals(mark, to)) {
            foreign = false;
            mark = to;
            journalId = to == null ? journalId : to.journalId();
            run(() -> segments.trim(to));
        }
    }

    /** Deletes all segments, whichever journal they belong to, once the tables need none. */
    public void clear() throws SQLException {
        mark = null;
        run(() -> {
            if (!segments.list().isEmpty()) {
                segments.trim(null);
            }
        });
    }

    public void close() {
        segments.close();
    }

    private long writer() {
        while (writer == 0) {
            writer = new SecureRandom().nextLong();
        }
        return writer;
    }

    private void run(Step step) throws SQLException {
        try {
            step.run();
        } catch (IOException e) {
            throw failed(e);
        }
    }

    private static SQLException failed(IOException cause) {
        return cause.getCause() instanceof SQLException sql ? sql : new SQLException("The journal failed.", cause);
    }
}
