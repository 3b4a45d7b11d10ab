package dev.entable.sql;

import dev.entable.store.Table;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.message.DbException;
import org.h2.mvstore.MVStore;
import org.jooq.SQLDialect;

/**
 * A connection to an embedded H2.
 *
 * <p>H2 writes its file by visiting one table after another, so a file written while another thread changes rows can
 * hold part of a commit. H2's background writer is therefore off, and the sessions of a database take turns, one
 * batch of rows each. The compaction that the background writer would do is done here.
 */
final class H2Session extends Session {
    private static final System.Logger LOG = System.getLogger(H2Session.class.getName());
    private static final long COMPACTION_PERIOD = TimeUnit.MILLISECONDS.toNanos(250);
    private static final int COMPACT_BELOW_PERCENT = 50;
    private static final int COMPACTION_BYTES = 1 << 20;

    private final Lock turn;
    private final SessionLocal engine;
    private final MVStore file;
    private long compacted = System.nanoTime();

    H2Session(JdbcConnection connection, Lock turn) throws SQLException {
        super(connection, SQLDialect.H2);
        this.turn = turn;
        engine = (SessionLocal) connection.getSession();
        file = engine.getDatabase().getStore().getMvStore();
    }

    SessionLocal engine() {
        return engine;
    }

    /** Whether the database has closed itself, as it does when the disk or the heap is full. */
    boolean hasFailed() {
        return engine.isClosed() || file.getPanicException() != null || file.isClosed();
    }

    /**
     * Closes a failed database with all its sessions, so that it can be opened anew. A session that was used later
     * would shut it down again, and H2 does that by name: it would forget the new database and leave its file locked.
     */
    void abandonDatabase() {
        engine.getDatabase().shutdownImmediately();
        for (SessionLocal session : engine.getDatabase().getSessions(false)) {
            try {
                session.close();
            } catch (RuntimeException e) {
                LOG.log(System.Logger.Level.DEBUG, "A session could not roll back on a closed file.", e);
            }
        }
    }

    @Override
    <T> T write(Work<T> work) throws SQLException {
        turn.lock();
        try {
            return work.call();
        } finally {
            turn.unlock();
        }
    }

    @Override
    void commit() throws SQLException {
        write(() -> {
            compactIfDue();
            connection().commit();
            return true;
        });
    }

    @Override
    void commitToDisk() throws SQLException {
        commit();
        execute("CHECKPOINT SYNC");
        // H2 skips the checkpoint of a closed file without a word.
        ping();
    }

    @Override
    void ping() throws SQLException {
        if (hasFailed()) {
            throw new SQLException("H2 has closed the database.", file.getPanicException());
        }
    }

    @Override
    boolean transactionalDdl() {
        return false;
    }

    @Override
    Batch load(String schema, Table table) throws SQLException {
        return insert(schema, table);
    }

    @Override
    Batch insert(String schema, Table table) throws SQLException {
        return H2ArrayBatch.inserting(this, schema, table);
    }

    @Override
    Batch update(String schema, Table table, List<Table.TableColumn> columns) throws SQLException {
        return H2ArrayBatch.updating(this, schema, table, columns);
    }

    @Override
    Batch delete(String schema, Table table) throws SQLException {
        return new StatementBatch(this, sql().delete(schema, table));
    }

    @Override
    void create(String schema, Table table, boolean oftenUpdated) throws SQLException {
        execute(sql().createTable(schema, table));
    }

    @Override
    void createScratch(String schema, Table table) throws SQLException {
        create(schema, table, false);
    }

    @Override
    List<String> schemas() throws SQLException {
        return query("SELECT SCHEMA_NAME FROM INFORMATION_SCHEMA.SCHEMATA", row -> row.getString(1));
    }

    @Override
    List<String> schemasWith(String table) throws SQLException {
        return query(
                "SELECT TABLE_SCHEMA FROM INFORMATION_SCHEMA.TABLES WHERE TABLE_NAME = ?",
                row -> row.getString(1),
                table);
    }

    @Override
    List<String> tables(String schema) throws SQLException {
        return query(
                "SELECT TABLE_NAME FROM INFORMATION_SCHEMA.TABLES WHERE TABLE_SCHEMA = ? AND TABLE_TYPE = 'BASE TABLE'",
                row -> row.getString(1).toLowerCase(Locale.ROOT),
                folded(schema));
    }

    /** The file's lock keeps SQL tools out. */
    @Override
    void guard(String schema, Collection<String> tables) {}

    @Override
    void allowPublishing(String schema, Collection<String> tables) {}

    @Override
    Handover handover(Schema schema, TablePlan plan) {
        return Handover.NONE;
    }

    @Override
    void disconnect() throws SQLException {
        // A connection that was made without the driver fails in its own close(), and leaves the session open.
        try {
            write(Work.of(engine::close));
        } catch (RuntimeException e) {
            throw DbException.toSQLException(e);
        }
    }

    /** Copies the last live pages out of nearly dead chunks, whose space can then be reused. */
    private void compactIfDue() throws SQLException {
        if (System.nanoTime() - compacted < COMPACTION_PERIOD) {
            return;
        }
        try {
            file.compact(COMPACT_BELOW_PERCENT, COMPACTION_BYTES);
        } catch (RuntimeException e) {
            throw DbException.toSQLException(e);
        }
        compacted = System.nanoTime();
    }
}
