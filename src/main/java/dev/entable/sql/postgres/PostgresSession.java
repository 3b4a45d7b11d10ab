package dev.entable.sql.postgres;

import dev.entable.sql.jdbc.RowBatch;
import dev.entable.sql.jdbc.Session;
import dev.entable.sql.jdbc.TableHandover;
import dev.entable.sql.jdbc.TablePlan;
import dev.entable.sql.jdbc.Work;
import dev.entable.sql.jdbc.WorldSchema;
import dev.entable.store.Table;
import dev.entable.store.Table.SqlType;
import dev.entable.store.Table.TableColumn;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A connection to PostgreSQL. Rows travel as one array for each column, or by COPY. */
final class PostgresSession extends Session {
    /**
     * Limits lock waits until the transaction ends, because ticks are held up meanwhile. The limit is over a second,
     * which is when PostgreSQL cancels an autovacuum that is in the way.
     */
    static final String WAIT_BRIEFLY = "SET LOCAL lock_timeout = 1500";

    private static final int MAX_COPY_VALUES = 131_072;
    private static final int MAX_ARRAY_VALUES = 32_768;

    /** The server finds an element of a text array by walking from its start, so those are kept short. */
    private static final int MAX_ROWS_WITH_TEXT = 512;

    PostgresSession(Connection connection) throws SQLException {
        super(connection);
    }

    /** Whether a statement failed because another session holds a lock. */
    static boolean gaveWay(SQLException failure) {
        return "55P03".equals(failure.getSQLState()) || "40P01".equals(failure.getSQLState());
    }

    /** A name that a user may have chosen, for SQL. */
    static String quoted(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    @Override
    public void commitToDisk() throws SQLException {
        commit();
    }

    @Override
    public <T> Optional<T> unlessLocked(Work<T> reading) throws SQLException {
        execute("SET LOCAL lock_timeout = 50");
        try {
            return super.unlessLocked(reading);
        } catch (SQLException e) {
            if (!gaveWay(e)) {
                throw e;
            }
            endReading();
            return Optional.empty();
        }
    }

    @Override
    public void ping() throws SQLException {
        execute("SELECT 1");
        rollback();
    }

    @Override
    public boolean embedded() {
        return false;
    }

    @Override
    public boolean transactionalDdl() {
        return true;
    }

    @Override
    public RowBatch load(WorldSchema schema, Table table) {
        return new RowBatch(
                table.columns(),
                MAX_COPY_VALUES,
                new BinaryCopy(connection(), schema.qualified(table.name()), table.columns()));
    }

    @Override
    public RowBatch insert(WorldSchema schema, Table table) {
        List<TableColumn> columns = table.columns();
        String insert = "INSERT INTO %s (%s) SELECT %s FROM (SELECT %s) AS u"
                .formatted(
                        schema.qualified(table.name()),
                        Table.join(columns, ", ", TableColumn::name),
                        Table.join(columns, ", ", column -> "u." + column.name()),
                        Table.join(columns, ", ", column -> "unnest(" + array(column) + ") AS " + column.name()));
        return batch(columns, (arrays, rows) -> change(insert, arrays));
    }

    /**
     * Each row finds its place in the ascending ids by binary search. Joining the table to the unnested arrays would
     * do the same, but the planner may run a join by scanning the table, or the arrays once for each row. Ids that lie
     * close together are read as one range, which spares each row a descent of the index.
     */
    @Override
    public RowBatch update(WorldSchema schema, Table table, List<TableColumn> changed) {
        TableColumn id = table.columns().get(0);
        List<TableColumn> columns =
                Stream.concat(changed.stream(), Stream.of(id)).toList();
        String place = "[width_bucket(t.%1$s, u.%1$s)]".formatted(id.name());
        String update = "UPDATE %s AS t SET %s FROM %s WHERE "
                .formatted(
                        schema.qualified(table.name()),
                        Table.join(changed, ", ", column -> column.name() + " = u." + column.name() + place),
                        arrays(columns));
        String eachId = update + "t.%1$s = ANY (u.%1$s)".formatted(id.name());
        String range = update
                + "t.%1$s BETWEEN u.%1$s[1] AND u.%1$s[cardinality(u.%1$s)] AND t.%1$s = u.%1$s%2$s"
                        .formatted(id.name(), place);
        return batch(columns, (arrays, rows) -> {
            long[] ids = (long[]) arrays[changed.size()];
            boolean close = rows > 1 && ids[rows - 1] - ids[0] < 2L * rows;
            return change(close ? range : eachId, arrays);
        });
    }

    @Override
    public RowBatch delete(WorldSchema schema, Table table) {
        List<TableColumn> key = table.key();
        String delete = "DELETE FROM %1$s AS t USING %2$s WHERE t.%3$s = ANY (u.%3$s)"
                        .formatted(
                                schema.qualified(table.name()),
                                arrays(key),
                                key.get(0).name())
                + Table.join(
                        key.subList(1, key.size()), "", column -> " AND t.%1$s = u.%1$s[1]".formatted(column.name()));
        return batch(key, (arrays, rows) -> change(delete, arrays));
    }

    /** Room on each page of a knowledge table lets a row be updated there, without touching the index. */
    @Override
    public void create(WorldSchema schema, Table table, boolean oftenUpdated) throws SQLException {
        execute("CREATE TABLE " + schema.definition(table) + (oftenUpdated ? " WITH (fillfactor = 50)" : ""));
    }

    @Override
    public void createScratch(WorldSchema schema, Table table) throws SQLException {
        execute("CREATE UNLOGGED TABLE " + schema.definition(table));
    }

    @Override
    public void executeIn(WorldSchema schema, String script) throws SQLException {
        execute("SET LOCAL search_path = " + schema.name());
        execute(script);
        commit();
    }

    @Override
    public void guard(WorldSchema schema, Collection<String> tables) throws SQLException {
        PostgresGuard.install(this, schema.name(), tables);
        allowPublishing(schema, tables);
    }

    @Override
    public void allowPublishing(WorldSchema schema, Collection<String> tables) throws SQLException {
        ReplicaIdentity.ensure(this, schema.name(), tables);
    }

    @Override
    public TableHandover handover(WorldSchema schema, TablePlan plan) throws SQLException {
        return plan.outdated().isEmpty() ? TableHandover.NONE : new PostgresHandover(schema, plan);
    }

    /** The server frees a closed connection's locks a moment later, too late for a claim that follows at once. */
    @Override
    public void disconnect() throws SQLException {
        try (Connection closing = connection()) {
            closing.rollback();
            execute("SELECT pg_advisory_unlock_all()");
        }
    }

    private static RowBatch batch(List<TableColumn> columns, RowBatch.Sender sender) {
        boolean text = columns.stream().anyMatch(column -> column.type() == SqlType.TEXT);
        return new RowBatch(
                columns,
                text ? Math.min(MAX_ARRAY_VALUES, MAX_ROWS_WITH_TEXT * columns.size()) : MAX_ARRAY_VALUES,
                sender);
    }

    private static String arrays(List<TableColumn> columns) {
        return "(SELECT " + Table.join(columns, ", ", column -> array(column) + " AS " + column.name()) + ") AS u";
    }

    private static String array(TableColumn column) {
        return "?::" + column.type().sql() + "[]";
    }
}
