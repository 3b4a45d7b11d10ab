package dev.entable.sql;

import dev.entable.store.Table;
import dev.entable.store.Table.SqlType;
import dev.entable.store.Table.TableColumn;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jooq.SQLDialect;

/** A connection to PostgreSQL. Rows travel as one array for each column, or by COPY. */
final class PostgresSession extends Session {
    /**
     * Until the transaction ends, waits for a lock only briefly, because ticks wait too. It must be over a second: only
     * then does autovacuum give way.
     */
    static final String WAIT_BRIEFLY = "SET LOCAL lock_timeout = 1500";

    PostgresSession(Connection connection) throws SQLException {
        super(connection, SQLDialect.POSTGRES);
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
    <T> T write(Work<T> work) throws SQLException {
        return work.call();
    }

    @Override
    void commit() throws SQLException {
        connection().commit();
    }

    @Override
    void commitToDisk() throws SQLException {
        commit();
    }

    @Override
    void ping() throws SQLException {
        execute("SELECT 1");
        rollback();
    }

    @Override
    boolean transactionalDdl() {
        return true;
    }

    @Override
    Batch load(String schema, Table table) {
        String copy = "COPY %s.%s FROM STDIN (FORMAT binary)".formatted(schema, table.name());
        return new CopyBatch(connection(), copy, table.columns().size());
    }

    @Override
    Batch insert(String schema, Table table) throws SQLException {
        List<TableColumn> columns = table.columns();
        String names = join(columns, TableColumn::name);
        String insert = "INSERT INTO %s.%s (%s) SELECT %s FROM (SELECT %s) AS u"
                .formatted(
                        schema,
                        table.name(),
                        names,
                        join(columns, column -> value(column, "u." + column.name())),
                        join(columns, column -> "unnest(" + array(column) + ") AS " + column.name()));
        return new ArrayBatch(connection(), insert, null, columns);
    }

    /**
     * Each row finds its place in the ascending ids by binary search. Joining the table to the unnested arrays would
     * do the same, but the planner may run a join by scanning the table, or the arrays once for each row. Ids that lie
     * close together are read as one range, which spares each row a descent of the index.
     */
    @Override
    Batch update(String schema, Table table, List<TableColumn> changed) throws SQLException {
        TableColumn id = table.columns().get(0);
        List<TableColumn> columns =
                Stream.concat(changed.stream(), Stream.of(id)).toList();
        String place = "[width_bucket(t.%1$s, u.%1$s)]".formatted(id.name());
        String update = "UPDATE %s.%s AS t SET %s FROM %s WHERE "
                .formatted(
                        schema,
                        table.name(),
                        join(changed, column -> column.name() + " = " + value(column, "u." + column.name() + place)),
                        arrays(columns));
        String eachId = "t.%1$s = ANY (u.%1$s)".formatted(id.name());
        String range = "t.%1$s BETWEEN u.%1$s[1] AND u.%1$s[cardinality(u.%1$s)] AND t.%1$s = u.%1$s%2$s"
                .formatted(id.name(), place);
        return new ArrayBatch(connection(), update + eachId, update + range, columns);
    }

    @Override
    Batch delete(String schema, Table table) throws SQLException {
        List<TableColumn> key = Statements.keyColumns(table);
        StringBuilder delete = new StringBuilder("DELETE FROM %1$s.%2$s AS t USING %3$s WHERE t.%4$s = ANY (u.%4$s)"
                .formatted(schema, table.name(), arrays(key), key.get(0).name()));
        key.stream().skip(1).forEach(column -> delete.append(" AND t.%1$s = u.%1$s[1]".formatted(column.name())));
        return new ArrayBatch(connection(), delete.toString(), null, key);
    }

    /** Room on each page of a knowledge table lets a row be updated there, without touching the index. */
    @Override
    void create(String schema, Table table, boolean oftenUpdated) throws SQLException {
        execute(sql().createTable(schema, table) + (oftenUpdated ? " WITH (fillfactor = 50)" : ""));
    }

    @Override
    void createScratch(String schema, Table table) throws SQLException {
        execute(sql().createTable(schema, table).replaceFirst("(?i)^create", "CREATE UNLOGGED"));
    }

    @Override
    List<String> schemas() throws SQLException {
        return query("SELECT nspname FROM pg_namespace", row -> row.getString(1));
    }

    @Override
    List<String> schemasWith(String table) throws SQLException {
        return query(
                "SELECT nspname FROM pg_class JOIN pg_namespace n ON n.oid = relnamespace WHERE relname = ?::name",
                row -> row.getString(1),
                table);
    }

    @Override
    List<String> tables(String schema) throws SQLException {
        return query(
                "SELECT relname FROM pg_class WHERE relnamespace = to_regnamespace(?) AND relkind IN ('r', 'p')",
                row -> row.getString(1),
                schema);
    }

    @Override
    void guard(String schema, Collection<String> tables) throws SQLException {
        PostgresGuard.install(this, schema, tables);
        allowPublishing(schema, tables);
    }

    @Override
    void allowPublishing(String schema, Collection<String> tables) throws SQLException {
        ReplicaIdentity.ensure(this, schema, tables);
    }

    @Override
    Handover handover(Schema schema, TablePlan plan) throws SQLException {
        return plan.outdated().isEmpty() ? Handover.NONE : new PostgresHandover(schema, plan);
    }

    /** The server frees a closed connection's locks a moment later, too late for a claim that follows at once. */
    @Override
    void disconnect() throws SQLException {
        try (Connection closing = connection()) {
            closing.rollback();
            execute("SELECT pg_advisory_unlock_all()");
        }
    }

    private static String arrays(List<TableColumn> columns) {
        return "(SELECT " + join(columns, column -> array(column) + " AS " + column.name()) + ") AS u";
    }

    private static String array(TableColumn column) {
        return switch (column.type()) {
            case INTEGER -> "?::int4[]";
            case BIGINT -> "?::int8[]";
            case REAL -> "?::float4[]";
            case DOUBLE -> "?::float8[]";
            case BOOLEAN -> "?::bool[]";
            case TEXT -> "?::varchar[]";
        };
    }

    private static String value(TableColumn column, String element) {
        return column.nullable() && column.type() != SqlType.TEXT ? "NULLIF(" + element + ", 0)" : element;
    }

    private static String join(List<TableColumn> columns, Function<TableColumn, String> render) {
        return columns.stream().map(render).collect(Collectors.joining(", "));
    }
}
