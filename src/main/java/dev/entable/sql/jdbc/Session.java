package dev.entable.sql.jdbc;

import dev.entable.store.Table;
import dev.entable.store.Table.TableColumn;
import dev.entable.text.LazyLogger;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One connection, always in a transaction. A subclass supplies what is special about its database. One thread at a
 * time uses it.
 */
public abstract class Session implements AutoCloseable {
    private static final int TABLES_PER_TRANSACTION = 100;
    private static final int MAX_BATCH_ROWS = 512;
    private static final System.Logger LOG = new LazyLogger(Session.class);

    private final Connection connection;

    public Session(Connection connection) throws SQLException {
        this.connection = connection;
        connection.setAutoCommit(false);
    }

    public final Connection connection() {
        return connection;
    }

    /** Whether the database runs in this process, as H2 does, and not as a server. */
    public abstract boolean embedded();

    /** Does work that writes. Every write goes through here, so that H2 can make its writers take turns. */
    public <T> T write(Work<T> work) throws SQLException {
        return work.call();
    }

    /** Commits, so that the transaction stays small. A crash may still undo it. */
    public void commit() throws SQLException {
        connection.commit();
    }

    /** Commits, and returns once that and all before it is on disk. */
    public abstract void commitToDisk() throws SQLException;

    /** Whether a transaction can hold changes to tables' definitions; otherwise each of them commits. */
    public abstract boolean transactionalDdl();

    /** The fastest way to fill a new table. */
    public RowBatch load(WorldSchema schema, Table table) {
        return insert(schema, table);
    }

    /** Takes whole rows. */
    public abstract RowBatch insert(WorldSchema schema, Table table);

    /** Takes the new values of some columns, then the row's id. Ids must ascend. */
    public abstract RowBatch update(WorldSchema schema, Table table, List<TableColumn> changed);

    /** Takes the key of each row. Only its first column may vary between two flushes. */
    public abstract RowBatch delete(WorldSchema schema, Table table);

    /** Creates a table. {@code oftenUpdated} lets a database leave room for new versions of its rows. */
    public void create(WorldSchema schema, Table table, boolean oftenUpdated) throws SQLException {
        execute("CREATE TABLE " + schema.definition(table));
    }

    /** Creates a table that only this connection needs, and that no replica or subscriber gets. */
    public void createScratch(WorldSchema schema, Table table) throws SQLException {
        create(schema, table, false);
    }

    final void rename(WorldSchema from, WorldSchema to) throws SQLException {
        execute("ALTER SCHEMA " + from.name() + " RENAME TO " + to.name());
    }

    /** Renames a schema to which nothing outside it refers. */
    public void renameNew(WorldSchema from, WorldSchema to) throws SQLException {
        rename(from, to);
    }

    /** Runs statements whose tables, where they name no schema, are in this one. It may commit. */
    public abstract void executeIn(WorldSchema schema, String script) throws SQLException;

    /** Reads, unless another session has locked a table against readers. Then it is empty, and ends the transaction. */
    public <T> Optional<T> unlessLocked(Work<T> reading) throws SQLException {
        return Optional.of(reading.call());
    }

    /** Throws if the connection has ended. */
    public abstract void ping() throws SQLException;

    /**
     * Makes tables refuse outside edits while their world is open, and {@link #allowPublishing publishable}. A database
     * that only Entable can have open needs neither.
     */
    public void guard(WorldSchema schema, Collection<String> tables) throws SQLException {}

    /** Lets tables be replicated, where they can be. It may commit. */
    public void allowPublishing(WorldSchema schema, Collection<String> tables) throws SQLException {}

    /** Finds out what a change of tables means for the database's other users. It only reads. */
    public TableHandover handover(WorldSchema schema, TablePlan plan) throws SQLException {
        return TableHandover.NONE;
    }

    /** Ends the connection and any claim that it holds. */
    public abstract void disconnect() throws SQLException;

    /** Takes a step for each table, and commits now and then: PostgreSQL has room for only a few thousand locks. */
    public final <T> void inPortions(Collection<T> tables, Work.Action<T> step) throws SQLException {
        int done = 0;
        for (T table : tables) {
            step.accept(table);
            if (++done % TABLES_PER_TRANSACTION == 0) {
                commit();
            }
        }
    }

    /** Ends a transaction that wrote nothing, without waiting for other writers as {@link #rollback} does. */
    public final void endReading() throws SQLException {
        connection.rollback();
    }

    public final void rollback() throws SQLException {
        write(Work.of(connection::rollback));
    }

    /** Runs a statement without parameters. */
    public final void execute(String text) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.setEscapeProcessing(false);
            write(() -> statement.execute(text));
        }
    }

    /** Runs a statement that writes rows, and returns how many. The driver's cache keeps it prepared. */
    public final int change(String text, Object... parameters) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(text)) {
            int rows = write(bound(statement, parameters)::executeUpdate);
            // H2's cache would keep the values too.
            statement.clearParameters();
            return rows;
        }
    }

    /** Runs a statement once for each list of parameters. Each run must change exactly one row. */
    public final void changeEach(String text, List<List<@Nullable Object>> rows) throws SQLException {
        for (int from = 0; from < rows.size(); from += MAX_BATCH_ROWS) {
            try (PreparedStatement statement = connection.prepareStatement(text)) {
                for (List<@Nullable Object> row : rows.subList(from, Math.min(rows.size(), from + MAX_BATCH_ROWS))) {
                    bound(statement, row.toArray()).addBatch();
                }
                for (int count : write(statement::executeBatch)) {
                    RowBatch.checkCount(1, count == Statement.SUCCESS_NO_INFO ? 1 : count);
                }
            }
        }
    }

    /** Runs a query with a short result. */
    public final <T> List<T> query(String text, Work.Query<ResultSet, T> reader, Object... parameters)
            throws SQLException {
        return queryWithin(0, text, reader, parameters);
    }

    /** As {@link #query}, but cancelled after a time, which is rounded up to seconds. 0 is for ever. */
    public final <T> List<T> queryWithin(
            long millis, String text, Work.Query<ResultSet, T> reader, Object... parameters) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(text)) {
            if (millis > 0) {
                statement.setQueryTimeout((int) ((Math.min(millis, Integer.MAX_VALUE - 1_000) + 999) / 1_000));
            }
            return readAll(bound(statement, parameters).executeQuery(), reader);
        }
    }

    /** Reads a short result, and closes it. */
    static <T> List<T> readAll(ResultSet result, Work.Query<ResultSet, T> reader) throws SQLException {
        try (result) {
            List<T> values = new ArrayList<>();
            while (result.next()) {
                values.add(reader.apply(result));
            }
            return values;
        }
    }

    /** A name as the database spells it when it is written without quotes. */
    public final String folded(String name) throws SQLException {
        return connection.getMetaData().storesUpperCaseIdentifiers() ? name.toUpperCase(Locale.ROOT) : name;
    }

    /** Drops what is not committed. Never throws: a connection that cannot be closed has ended already. */
    @Override
    public final void close() {
        try {
            disconnect();
        } catch (SQLException e) {
            LOG.log(
                    System.Logger.Level.DEBUG,
                    "A connection ended uncleanly, with the SQL state {0}.",
                    e.getSQLState());
        }
    }

    private static PreparedStatement bound(PreparedStatement statement, @Nullable Object... parameters)
            throws SQLException {
        for (int i = 0; i < parameters.length; i++) {
            statement.setObject(i + 1, parameters[i]);
        }
        return statement;
    }
}
