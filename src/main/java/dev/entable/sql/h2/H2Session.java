package dev.entable.sql.h2;

import dev.entable.sql.jdbc.RowBatch;
import dev.entable.sql.jdbc.Session;
import dev.entable.sql.jdbc.Work;
import dev.entable.sql.jdbc.WorldSchema;
import dev.entable.store.Table;
import dev.entable.store.Table.TableColumn;
import dev.entable.text.LazyLogger;
import java.lang.reflect.Array;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.stream.Stream;
import org.h2.engine.Database;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.message.DbException;
import org.h2.mvstore.MVStore;
import org.h2.schema.Schema;
import org.jspecify.annotations.Nullable;

/**
 * A connection to an embedded H2.
 *
 * <p>H2 writes its file by visiting one table after another, so a file written while another thread changes rows can
 * hold part of a commit. H2's background writer is therefore off, and the sessions of a database take turns, one
 * batch of rows each. The compaction that the background writer would do is done here.
 */
final class H2Session extends Session {
    private static final System.Logger LOG = new LazyLogger(H2Session.class);
    private static final long COMPACTION_PERIOD = TimeUnit.MILLISECONDS.toNanos(250);
    private static final int COMPACT_BELOW_PERCENT = 50;
    private static final int COMPACTION_BYTES = 1 << 20;
    private static final int MAX_BATCH_VALUES = 4_096;

    private final Lock turn;
    private final SessionLocal engine;
    private final MVStore file;
    private long compacted = System.nanoTime();

    H2Session(JdbcConnection connection, Lock turn) throws SQLException {
        super(connection);
        this.turn = turn;
        engine = (SessionLocal) connection.getSession();
        file = engine.getDatabase().getStore().getMvStore();
    }

    SessionLocal engine() {
        return engine;
    }

    /** The path of the database's file, without its ending; for one in memory, a path in H2's memory. */
    String path() {
        Database database = engine.getDatabase();
        return database.isPersistent()
                ? database.getDatabasePath()
                : "memFS:/entable/" + Integer.toHexString(System.identityHashCode(database));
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
        if (engine.isClosed()) {
            // A host program's SHUTDOWN has done all this.
            return;
        }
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
    public <T> T write(Work<T> work) throws SQLException {
        turn.lock();
        int delay = file.getAutoCommitDelay();
        try {
            // Below 0, the commit that H2 makes after each CREATE, ALTER and DROP does not write the file. Ours do.
            file.setAutoCommitDelay(-1);
            return work.call();
        } finally {
            // A host program's own connection to this file relies on it.
            file.setAutoCommitDelay(delay);
            turn.unlock();
        }
    }

    @Override
    public void commit() throws SQLException {
        write(() -> {
            compactIfDue();
            connection().commit();
            onFile(file::commit);
            return true;
        });
    }

    @Override
    public void commitToDisk() throws SQLException {
        commit();
        // Not CHECKPOINT SYNC, which would visit every table of every world once more.
        write(Work.of(() -> onFile(file::sync)));
        // H2 skips the writing of a closed file without a word.
        ping();
    }

    @Override
    public void ping() throws SQLException {
        if (hasFailed()) {
            throw new SQLException("H2 has closed the database.", file.getPanicException());
        }
    }

    @Override
    public boolean embedded() {
        return true;
    }

    @Override
    public boolean transactionalDdl() {
        return false;
    }

    @Override
    public void executeIn(WorldSchema schema, String script) throws SQLException {
        String former = engine.getCurrentSchemaName();
        execute("SET SCHEMA " + schema.name());
        execute(script);
        connection().setSchema(former);
    }

    /** What H2's ALTER SCHEMA does, except that it would also rewrite every definition in every other schema. */
    @Override
    public void renameNew(WorldSchema from, WorldSchema to) throws SQLException {
        write(Work.of(() -> {
            Database database = engine.getDatabase();
            engine.lock();
            try {
                Schema schema = database.getSchema(folded(from.name()));
                database.renameDatabaseObject(engine, schema, folded(to.name()));
                schema.getAll(null).forEach(object -> database.updateMeta(engine, object));
                engine.commit(true);
            } catch (RuntimeException e) {
                throw DbException.toSQLException(e);
            } finally {
                engine.unlock();
            }
        }));
    }

    @Override
    public RowBatch insert(WorldSchema schema, Table table) {
        String names = Table.join(table.columns(), ", ", TableColumn::name);
        return batch(
                table.columns(),
                "INSERT INTO " + schema.qualified(table.name()) + " (" + names + ") SELECT * FROM "
                        + unnest(table.columns()));
    }

    @Override
    public RowBatch update(WorldSchema schema, Table table, List<TableColumn> changed) {
        List<TableColumn> columns =
                Stream.concat(changed.stream(), table.key().stream()).toList();
        String settings = Table.join(changed, ", ", column -> column.name() + " = u." + column.name());
        return merge(schema, table, columns, "UPDATE SET " + settings);
    }

    @Override
    public RowBatch delete(WorldSchema schema, Table table) {
        return merge(schema, table, table.key(), "DELETE");
    }

    @Override
    public void disconnect() throws SQLException {
        // A connection that was made without the driver fails in its own close(), and leaves the session open.
        try {
            write(Work.of(engine::close));
        } catch (RuntimeException e) {
            throw DbException.toSQLException(e);
        }
    }

    private static void onFile(Runnable work) throws SQLException {
        try {
            work.run();
        } catch (RuntimeException e) {
            throw DbException.toSQLException(e);
        }
    }

    /** Copies the last live pages out of nearly dead chunks, whose space can then be reused. */
    private void compactIfDue() throws SQLException {
        if (System.nanoTime() - compacted < COMPACTION_PERIOD) {
            return;
        }
        onFile(() -> file.compact(COMPACT_BELOW_PERCENT, COMPACTION_BYTES));
        compacted = System.nanoTime();
    }

    private RowBatch merge(WorldSchema schema, Table table, List<TableColumn> columns, String action) {
        String sameKey = Table.join(table.key(), " AND ", column -> "t." + column.name() + " = u." + column.name());
        return batch(
                columns,
                "MERGE INTO %s t USING %s ON %s WHEN MATCHED THEN %s"
                        .formatted(schema.qualified(table.name()), unnest(columns), sameKey, action));
    }

    private static String unnest(List<TableColumn> columns) {
        String arrays =
                Table.join(columns, ", ", column -> "CAST(? AS " + column.type().sql() + " ARRAY)");
        return "UNNEST(" + arrays + ") AS u(" + Table.join(columns, ", ", TableColumn::name) + ")";
    }

    /** H2 takes only arrays of objects. */
    private RowBatch batch(List<TableColumn> columns, String sql) {
        return new RowBatch(columns, MAX_BATCH_VALUES, (arrays, rows) -> {
            @Nullable Object[][] boxed = new Object[arrays.length][rows];
            for (int i = 0; i < arrays.length; i++) {
                for (int row = 0; row < rows; row++) {
                    boxed[i][row] = Array.get(arrays[i], row);
                }
            }
            return change(sql, (Object[]) boxed);
        });
    }
}
