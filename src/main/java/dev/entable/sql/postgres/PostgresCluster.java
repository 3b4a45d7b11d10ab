package dev.entable.sql.postgres;

import dev.entable.sql.jdbc.Session;
import dev.entable.text.LazyLogger;
import java.net.URI;
import java.sql.SQLException;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The addresses of the worlds' owners, in {@code entable_cluster.entable_owner}. A row counts only while its process
 * holds the world's lock, so rows are never removed. The table is unlogged, and therefore in no publication.
 */
final class PostgresCluster {
    private static final System.Logger LOG = new LazyLogger(PostgresCluster.class);

    private enum Access {
        /** No server has advertised an address yet. */
        ABSENT,
        /** An earlier release made it for one role, whose privileges this connection has. */
        PRIVATE,
        /** An earlier release made it for another role. */
        DENIED,
        USABLE
    }

    /** Naming the table would be an error for a role that may not use its schema. */
    private static final String ACCESS = """
            SELECT CASE
              WHEN pg_has_role(relowner, 'USAGE') AND pg_has_role(nspowner, 'USAGE')
                AND NOT EXISTS (SELECT FROM pg_trigger WHERE tgrelid = c.oid AND tgname = 'entable_own_row') THEN 'PRIVATE'
              WHEN has_schema_privilege(n.oid, 'USAGE') AND has_table_privilege(c.oid, 'SELECT')
                AND has_table_privilege(c.oid, 'INSERT') AND has_table_privilege(c.oid, 'UPDATE') THEN 'USABLE'
              ELSE 'DENIED' END
            FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
            WHERE nspname = 'entable_cluster' AND relname = 'entable_owner'""";

    private static final String CREATE = """
            CREATE SCHEMA IF NOT EXISTS entable_cluster;
            CREATE UNLOGGED TABLE entable_cluster.entable_owner (
              world VARCHAR PRIMARY KEY, pid INTEGER NOT NULL, address VARCHAR)""";

    /**
     * Clients are redirected to these addresses, so only a role that could run a server may write one, and only its
     * own. A trigger sees to that, since row security would stop the dumps of other roles.
     */
    private static final String SHARE = """
            CREATE OR REPLACE FUNCTION entable_cluster.entable_own_row() RETURNS trigger
            LANGUAGE plpgsql SET search_path = pg_catalog AS $$
            BEGIN
              IF NEW.pid <> pg_backend_pid() OR NOT has_database_privilege(current_database(), 'CREATE') THEN
                RAISE insufficient_privilege USING MESSAGE = 'Only an Entable server may advertise its address.';
              END IF;
              RETURN NEW;
            END $$;
            CREATE TRIGGER entable_own_row BEFORE INSERT OR UPDATE ON entable_cluster.entable_owner
            FOR EACH ROW EXECUTE FUNCTION entable_cluster.entable_own_row();
            GRANT USAGE ON SCHEMA entable_cluster TO PUBLIC;
            GRANT SELECT, INSERT, UPDATE ON entable_cluster.entable_owner TO PUBLIC""";

    private static final String UPSERT = """
            INSERT INTO entable_cluster.entable_owner VALUES (?, pg_backend_pid(), NULLIF(?, ''))
            ON CONFLICT (world) DO UPDATE SET pid = excluded.pid, address = excluded.address RETURNING true""";

    private PostgresCluster() {}

    /** Records the address, if any, of the session that has just claimed a world. */
    static void advertise(Session session, String world, @Nullable URI address) throws SQLException {
        Access access = access(session);
        if (access == Access.ABSENT && address == null) {
            return;
        }
        if (access == Access.ABSENT || access == Access.PRIVATE) {
            access = setUp(session);
        }
        if (access != Access.DENIED) {
            session.query(UPSERT, row -> true, world, Objects.toString(address, ""));
        } else if (address != null) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    "Other servers cannot redirect to this one for world ''{0}'', as this role may not use"
                            + " entable_cluster.entable_owner. Start this release once as the role that owns it.",
                    world);
        }
    }

    /** The address of the process that {@code holder}, a query with the world as its parameter, finds. */
    static Optional<URI> address(Session session, String world, String holder) throws SQLException {
        Access access = access(session);
        if (access == Access.ABSENT || access == Access.DENIED) {
            return Optional.empty();
        }
        String live = "SELECT address FROM entable_cluster.entable_owner"
                + " WHERE world = ? AND address IS NOT NULL AND pid IN (" + holder + ")";
        return session.query(live, row -> URI.create(row.getString(1)), world, world).stream()
                .findFirst();
    }

    private static Access setUp(Session session) throws SQLException {
        session.execute("SELECT pg_advisory_xact_lock(hashtextextended('entable cluster', 0))");
        if (access(session) == Access.ABSENT) {
            session.execute(CREATE);
        }
        if (access(session) == Access.PRIVATE) {
            session.execute(SHARE);
        }
        return access(session);
    }

    private static Access access(Session session) throws SQLException {
        return session.query(ACCESS, row -> Access.valueOf(row.getString(1))).stream()
                .findFirst()
                .orElse(Access.ABSENT);
    }
}
