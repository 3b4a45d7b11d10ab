package dev.entable.sql.postgres;

import dev.entable.sql.jdbc.Session;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Refuses outside edits of an open world. The owner holds an exclusive advisory lock, and a trigger on every table
 * asks for the same lock, shared, until the end of its transaction. So outside edits pass only while the world is
 * closed, and opening waits for those that are under way. The lock is not data, so a restored dump is not guarded until
 * it is opened.
 *
 * <p>The owner would pass too, but skips the function: its session would keep a plan for each table's trigger, and
 * PostgreSQL looks through all kept plans many times for each table that it creates or drops.
 */
final class PostgresGuard {
    private static final String FUNCTION = """
            CREATE OR REPLACE FUNCTION %s.entable_guard() RETURNS trigger LANGUAGE plpgsql AS $$
            BEGIN
              IF NOT pg_try_advisory_xact_lock_shared(hashtextextended('entable open ' || TG_TABLE_SCHEMA, 0)) THEN
                RAISE EXCEPTION USING ERRCODE = 'object_in_use', MESSAGE =
                  TG_TABLE_SCHEMA || '.' || TG_TABLE_NAME || ' cannot be edited while Entable has its world open. '
                  || 'Make the change through the Entable API, or close the world first.';
              END IF;
              RETURN NULL;
            END $$""";

    private static final String TRIGGER = """
            CREATE OR REPLACE TRIGGER entable_guard BEFORE INSERT OR UPDATE OR DELETE OR TRUNCATE ON %1$s.%2$s
            FOR EACH STATEMENT WHEN (current_setting('entable.guards', true) IS DISTINCT FROM 'skip')
            EXECUTE FUNCTION %1$s.entable_guard()""";

    private static final String GUARDED = """
            SELECT relname FROM pg_class JOIN pg_trigger ON tgrelid = pg_class.oid
            WHERE relnamespace = to_regnamespace(?) AND relname = ANY (?)
              AND tgname = 'entable_guard' AND tgenabled <> 'D'""";

    private PostgresGuard() {}

    /** Waits for outside edits to end, and refuses new ones until the session closes. */
    static void arm(Session session, String schema) throws SQLException {
        session.query("SELECT pg_advisory_lock(hashtextextended('entable open ' || ?, 0))", row -> true, schema);
        session.execute("SET entable.guards = 'skip'");
    }

    /** Adds the trigger to those of the tables that lack it. */
    static void install(Session session, String schema, Collection<String> tables) throws SQLException {
        Set<String> guarded =
                new HashSet<>(session.query(GUARDED, row -> row.getString(1), schema, tables.toArray(String[]::new)));
        List<String> missing =
                tables.stream().filter(table -> !guarded.contains(table)).toList();
        if (missing.isEmpty()) {
            return;
        }
        session.execute(FUNCTION.formatted(schema));
        session.inPortions(missing, table -> session.execute(TRIGGER.formatted(schema, table)));
    }
}
