package dev.entable.sql;

import dev.entable.store.Table;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import org.jooq.SQLDialect;

/** One connection, always in a transaction, with what differs between the databases. One thread at a time uses it. */
abstract sealed class Session implements AutoCloseable permits H2Session, PostgresSession {
    /** Turns the current row of a result into a value. */
    @FunctionalInterface
    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    /** Does something to one table. */
    @FunctionalInterface
    interface TableStep<T> {
        void take(T table) throws SQLException;
    }

    private static final int TABLES_PER_TRANSACTION = 100;
    private static final System.Logger LOG = System.getLogger(Session.class.getName());

    private final Connection connection;
    private final Statements sql;

    Session(Connection connection, SQLDialect dialect) throws SQLException {
        this.connection = connection;
        this.sql = new Statements(dialect);
        connection.setAutoCommit(false);
    }

    final Connection connection() {
        return connection;
    }

    final Statements sql() {
        return sql;
    }

    /** Does work that writes. Every write goes through here, so that H2 can make its writers take turns. */
    abstract <T> T write(Work<T> work) throws SQLException;

    /** Commits, and returns once that and all before it is on disk. */
    abstract void commitToDisk() throws SQLException;

    /** Whether a transaction can hold changes to tables' definitions; otherwise each of them commits. */
    abstract boolean transactionalDdl();

    /** The fastest way to fill a new table. */
    abstract Batch load(String schema, Table table) throws SQLException;

    /** Takes whole rows. */
    abstract Batch insert(String schema, Table table) throws SQLException;

    /** Takes the new values of some columns, then the row's id. Ids must ascend. */
    abstract Batch update(String schema, Table table, List<Table.TableColumn> columns) throws SQLException;

    /** Takes the key of each row. Only its first column may vary between two flushes. */
    abstract Batch delete(String schema, Table table) throws SQLException;

    /** Creates a table. */
    abstract void create(String schema, Table table, boolean oftenUpdated) throws SQLException;

    /** Creates a table that only this session needs, and that no replica or subscriber gets. */
    abstract void createScratch(String schema, Table table) throws SQLException;

    /** The names of all schemas, as the database spells them. */
    abstract List<String> schemas() throws SQLException;

    /** The schemas that have a table of exactly this name. */
    abstract List<String> schemasWith(String table) throws SQLException;

    /** The tables of a schema, in lower case. */
    abstract List<String> tables(String schema) throws SQLException;

    /** Throws if the connection has ended. */
    abstract void ping() throws SQLException;

    /** Makes tables refuse outside edits while their world is open, and {@link #allowPublishing publishable}. */
    abstract void guard(String schema, Collection<String> tables) throws SQLException;

    /** Lets tables be replicated, where they can be. It may commit. */
    abstract void allowPublishing(String schema, Collection<String> tables) throws SQLException;

    /** Finds out what a change of tables means for the database's other users. It only reads. */
    abstract Handover handover(Schema schema, TablePlan plan) throws SQLException;

    /** Ends the connection and any claim that it holds. */
    abstract void disconnect() throws SQLException;

    /** Commits, so that the transaction stays small. A crash may still undo it. */
    abstract void commit() throws SQLException;

    /** Takes a step for each table, and commits now and then: PostgreSQL has room for only a few thousand locks. */
    final <T> void inPortions(Collection<T> tables, TableStep<T> step) throws SQLException {
        int done = 0;
        for (T table : tables) {
            step.take(table);
            if (++done % TABLES_PER_TRANSACTION == 0) {
                commit();
            }
        }
    }

    /** Ends a transaction that wrote nothing, and so need not wait for its turn. */
    final void endReading() throws SQLException {
        connection.rollback();
    }

    final void rollback() throws SQLException {
        write(Work.of(connection::rollback));
    }

    /** Runs a statement without parameters. */
    final void execute(String text) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.setEscapeProcessing(false);
            write(() -> statement.execute(text));
        }
    }

    /** Runs a query with a short result. */
    final <T> List<T> query(String text, RowReader<T> reader, Object... parameters) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(text)) {
            for (int i = 0; i < parameters.length; i++) {
                statement.setObject(i + 1, parameters[i]);
            }
            try (ResultSet result = statement.executeQuery()) {
                List<T> values = new ArrayList<>();
                while (result.next()) {
                    values.add(reader.read(result));
                }
                return values;
            }
        }
    }

    /** A name as the database spells it when it is written without quotes. */
    final String folded(String name) throws SQLException {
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
}
