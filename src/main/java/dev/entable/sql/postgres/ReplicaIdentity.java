package dev.entable.sql.postgres;

import dev.entable.sql.jdbc.Session;
import dev.entable.text.LazyLogger;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.Collection;
import java.util.List;

/** Lets tables without a key, such as {@code world}, be published: PostgreSQL would refuse their every update. */
final class ReplicaIdentity {
    private static final System.Logger LOG = new LazyLogger(ReplicaIdentity.class);

    private static final String LACKING = """
            SELECT relname FROM pg_class c
            WHERE relnamespace = to_regnamespace(?) AND relname = ANY (?) AND relreplident = 'd'
              AND pg_has_role(relowner, 'USAGE')
              AND NOT EXISTS (SELECT FROM pg_index WHERE indrelid = c.oid AND indisprimary)""";

    private ReplicaIdentity() {}

    /** Skips a table that another session has locked, until the world next opens: most databases publish nothing. */
    static void ensure(Session session, String schema, Collection<String> tables) throws SQLException {
        List<String> lacking = session.query(LACKING, row -> row.getString(1), schema, tables.toArray(String[]::new));
        for (String table : lacking) {
            Savepoint before = session.connection().setSavepoint();
            try {
                session.execute(PostgresSession.WAIT_BRIEFLY);
                session.execute("ALTER TABLE " + schema + "." + table + " REPLICA IDENTITY FULL");
            } catch (SQLException e) {
                if (!PostgresSession.gaveWay(e)) {
                    throw e;
                }
                session.connection().rollback(before);
                LOG.log(
                        System.Logger.Level.WARNING,
                        "Another session holds {0}.{1}, so it gets its replica identity when the world next opens."
                                + " Do not publish it until then.",
                        schema,
                        table);
            }
            session.commit();
        }
    }
}
