package dev.entable.sql.select;

import dev.entable.catalog.Catalog;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.SqlResult;
import dev.entable.sql.jdbc.Work;
import dev.entable.sql.jdbc.WorldSchema;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Runs one SELECT that a user wrote, or that stands for a user's write, on the tables of one world.
 *
 * @param schema the world's, on a session that nobody else uses; its settings change, so close it afterwards
 * @param giveWay once it is true, the query ends with {@code BUSY} and frees its tables
 */
record Select(WorldSchema schema, Catalog catalog, Limits limits, BooleanSupplier giveWay) {
    /** The query's rows, as far as the limits on a SELECT's rows and bytes allow. */
    SqlResult result(QuerySyntax query) {
        long bytes = limits.get(Limit.BODY_BYTES);
        return run(query, new ResultReader.Bounds(limits.get(Limit.SELECT_ROWS), bytes, bytes), relation -> {});
    }

    /**
     * Checks the query and runs it on one commit.
     *
     * @param check may refuse its columns before it runs
     * @throws EntableException {@code INVALID_SQL}; {@code OVER_LIMIT} for time and memory; {@code BUSY} if the tables
     *     changed their shape meanwhile
     */
    SqlResult run(QuerySyntax query, ResultReader.Bounds bounds, Consumer<Relation> check) {
        WorldTables tables = new WorldTables(schema.name(), catalog);
        boolean h2 = schema.session().embedded();
        try (Watchdog watchdog = Watchdog.start(limits, h2, giveWay)) {
            Work.Query<Dialect, SqlResult> attempt = dialect -> {
                Translation translation = new Translation(tables, dialect, new Budget(), limits);
                Relation relation = new QueryTranslator(translation, null, Map.of()).statement(query);
                check.accept(relation);
                return read(translation, new ResultReader(relation, limits, bounds, watchdog));
            };
            try {
                return h2 ? onH2(attempt) : attempt.apply(new PostgresDialect());
            } catch (SQLException e) {
                watchdog.check();
                throw SelectFailures.of(e, limits);
            }
        }
    }

    private static SqlResult onH2(Work.Query<Dialect, SqlResult> attempt) throws SQLException {
        try {
            return attempt.apply(new H2Dialect(false));
        } catch (SQLException e) {
            if (!SelectFailures.raised(e, H2Dialect.NEEDS_COUNTING)) {
                throw e;
            }
            return attempt.apply(new H2Dialect(true));
        }
    }

    private SqlResult read(Translation translation, ResultReader reader) throws SQLException {
        Connection connection = schema.session().connection();
        String sql =
                translation.dialect().statement(reader.query(), reader.bounds().rowBytes());
        String world = translation.tables().use("world");
        try (Statement statement = connection.createStatement()) {
            translation.dialect().begin(connection, translation.tables().used(), limits.get(Limit.SELECT_MILLIS));
            statement.setEscapeProcessing(false);
            return reader.read(statement, sql, tick(statement, world));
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
