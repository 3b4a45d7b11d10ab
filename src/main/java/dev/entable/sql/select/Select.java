package dev.entable.sql.select;

import dev.entable.catalog.Catalog;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.SqlResult;
import dev.entable.sql.jdbc.WorldSchema;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** Runs one SELECT that a user wrote, on the tables of one world. */
record Select(Connection connection, WorldTables tables, Limits limits, QuerySyntax query) {
    /**
     * Checks the query and runs it on one commit.
     *
     * @param schema the world's, on a session that nobody else uses; its settings change, so close it afterwards
     * @param giveWay once it is true, the query ends with {@code BUSY} and frees its tables
     * @throws EntableException {@code INVALID_SQL}; {@code OVER_LIMIT} for time and memory; {@code BUSY} if the tables
     *     changed their shape meanwhile
     */
    static SqlResult run(WorldSchema schema, Catalog catalog, Limits limits, String sql, BooleanSupplier giveWay) {
        WorldTables tables = new WorldTables(schema.name(), catalog);
        Select select = new Select(schema.session().connection(), tables, limits, QueryParser.parse(sql, new Budget()));
        boolean h2 = schema.session().embedded();
        try (Watchdog watchdog = Watchdog.start(limits, h2, giveWay)) {
            try {
                return h2 ? select.onH2(watchdog) : select.attempt(new PostgresDialect(), watchdog);
            } catch (SQLException e) {
                watchdog.check();
                throw SelectFailures.of(e, limits);
            }
        }
    }

    private SqlResult onH2(Watchdog watchdog) throws SQLException {
        try {
            return attempt(new H2Dialect(false), watchdog);
        } catch (SQLException e) {
            if (!SelectFailures.raised(e, H2Dialect.NEEDS_COUNTING)) {
                throw e;
            }
            return attempt(new H2Dialect(true), watchdog);
        }
    }

    private SqlResult attempt(Dialect dialect, Watchdog watchdog) throws SQLException {
        Translation translation = new Translation(tables, dialect, new Budget(), limits);
        Relation relation = new QueryTranslator(translation, null, Map.of()).statement(query);
        String sql = dialect.statement(relation, limits.get(Limit.BODY_BYTES));
        String world = tables.use("world");
        try (Statement statement = connection.createStatement()) {
            dialect.begin(connection, tables.used(), limits.get(Limit.SELECT_MILLIS));
            statement.setEscapeProcessing(false);
            long tick = tick(statement, world);
            watchdog.watch(statement);
            return new ResultReader(relation, limits, watchdog).read(statement, sql, tick);
        } finally {
            connection.rollback();
        }
    }

    private static long tick(Statement statement, String world) throws SQLException {
        try (ResultSet row = statement.executeQuery("SELECT tick FROM " + world)) {
            if (!row.next()) {
                throw SelectFailures.tablesChanged();
            }
            return row.getLong(1);
        }
    }
}
