package dev.entable.sql.postgres;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.sql.jdbc.Database;
import dev.entable.sql.jdbc.DatabaseFailures;
import dev.entable.sql.jdbc.SegmentStore;
import dev.entable.sql.jdbc.Session;
import dev.entable.sql.jdbc.Work;
import dev.entable.sql.jdbc.WorldSchema;
import dev.entable.text.Advice;
import dev.entable.text.Wording;
import java.net.URI;
import java.security.SecureRandom;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;

/**
 * A PostgreSQL database, which several servers may share. A world belongs to the connection that holds its advisory
 * lock. That is the connection that writes, so whoever loses the lock has also lost the means to commit.
 */
public final class PostgresDatabase implements Database {
    private static final int MIN_VERSION = 15;

    /** A row has 8,160 bytes: 72 for its header, 8 for its key, and 24 for a field, as a longer text moves out. */
    private static final int MAX_FIELDS = 336;

    /**
     * The keep-alives end the connection of a server that vanished within 10 s. Our statements reach rows by key only,
     * and a cached plan must not scan a table because it was small when the plan was made. Only
     * PostgreSQL 17 and newer have transaction_timeout.
     */
    private static final String WRITER_SETTINGS = """
            SET tcp_keepalives_idle = 4; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 3;
            SET tcp_user_timeout = 10000; SET idle_session_timeout = 0; SET idle_in_transaction_session_timeout = 0;
            SET statement_timeout = 0; SET lock_timeout = 10000; SET default_transaction_isolation = 'read committed';
            SET standard_conforming_strings = on; SET extra_float_digits = 3;
            SET enable_seqscan = off; SET plan_cache_mode = force_generic_plan; SET jit = off;
            SELECT set_config(name, '0', false) FROM pg_settings WHERE name = 'transaction_timeout';
            SELECT set_config('synchronous_commit', 'on', false)
            WHERE current_setting('synchronous_commit') <> 'remote_apply'""";

    /** The processes that hold a world's lock; pg_locks shows its 64-bit key in two halves. */
    private static final String HOLDER = """
            SELECT pid FROM pg_locks
            WHERE locktype = 'advisory' AND granted AND objsubid = 1
              AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
              AND (classid::bigint << 32 | objid::bigint) = hashtextextended('entable owner ' || ?, 0)""";

    /** The processes that this store opened as writers. Each holds a shared lock on {@code mark}, a random number. */
    private static final String MARKED = """
            SELECT pid FROM pg_locks
            WHERE locktype = 'advisory' AND objsubid = 1 AND (classid::bigint << 32 | objid::bigint) = ?""";

    private final PostgresLocation location;
    private final @Nullable URI advertised;
    private final long mark = new SecureRandom().nextLong();
    private volatile boolean poolerChecked;

    public PostgresDatabase(PostgresLocation location, @Nullable URI advertised) {
        this.location = location;
        this.advertised = advertised;
    }

    /** Refuses limits under which the engine would accept a row that PostgreSQL could refuse only by failing a commit. */
    public static void checkLimits(Limits limits) {
        long fields = limits.get(Limit.FIELDS);
        if (fields > MAX_FIELDS) {
            throw new EntableException(
                    ErrorCode.INVALID_REQUEST,
                    Advice.limit(Limit.FIELDS) + " is " + Wording.number(fields)
                            + ", and a row of PostgreSQL is sure to"
                            + " hold only " + MAX_FIELDS + " fields. Give " + MAX_FIELDS + " or less, and split a"
                            + " wider component or put some of its values in one json field.");
        }
    }

    @Override
    public Session connect() throws SQLException {
        Connection connection = location.connect();
        try {
            check(connection);
            return new PostgresSession(connection);
        } catch (SQLException | RuntimeException e) {
            connection.close();
            throw e;
        }
    }

    @Override
    public boolean ownedElsewhere(Session session, String world) throws SQLException {
        return !session.query(HOLDER + " AND pid NOT IN (" + MARKED + ")", row -> true, world, mark)
                .isEmpty();
    }

    @Override
    public boolean claim(Session session, String world) throws SQLException {
        session.execute(WRITER_SETTINGS);
        endFormerWriter(session, world);
        session.query("SELECT pg_advisory_lock_shared(?)", row -> true, mark);
        if (!holds(session, "SELECT pg_try_advisory_lock(hashtextextended('entable owner ' || ?, 0))", world)) {
            return false;
        }
        PostgresCluster.advertise(session, world, advertised);
        session.commit();
        PostgresGuard.arm(session, WorldSchema.of(session, world).name());
        session.commit();
        return true;
    }

    @Override
    public Optional<URI> owner(Session session, String world) throws SQLException {
        return PostgresCluster.address(session, world, HOLDER);
    }

    @Override
    public SegmentStore segments(WorldSchema schema, String world, LongSupplier writer) {
        return new JournalTable(schema, this::connectJournal, writer);
    }

    /** A connection on which each statement commits by itself, and is synced. */
    private Connection connectJournal() throws SQLException {
        Connection connection = location.connect();
        try (Statement statement = connection.createStatement()) {
            statement.execute(WRITER_SETTINGS);
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    @Override
    public boolean shared() {
        return true;
    }

    /** An interrupt does not disturb a socket, so the caller's thread will do. */
    @Override
    public <T> T call(Work<T> work) {
        try {
            return work.call();
        } catch (SQLException e) {
            throw DatabaseFailures.unavailable("The database " + location, e, fix(String.valueOf(e.getSQLState())));
        }
    }

    @Override
    public void close() {}

    private void check(Connection connection) throws SQLException {
        int version = connection.getMetaData().getDatabaseMajorVersion();
        if (version < MIN_VERSION) {
            throw new EntableException(
                    ErrorCode.INVALID_REQUEST,
                    "The database " + location + " is on PostgreSQL " + version + ". Use " + MIN_VERSION
                            + " or newer.");
        }
        String encoding = connection.unwrap(PGConnection.class).getParameterStatus("server_encoding");
        if (!"UTF8".equals(encoding)) {
            throw new EntableException(
                    ErrorCode.INVALID_REQUEST,
                    "The database " + location + " has the encoding " + encoding + ", which does not hold all text. "
                            + "Create one with ENCODING 'UTF8'.");
        }
        if (!poolerChecked) {
            PoolerCheck.requireOwnSession(connection, location);
            poolerChecked = true;
        }
    }

    /**
     * Ends this store's own earlier connection if that still holds the world's lock. We have closed it, but behind a
     * hung proxy, which answers the keep-alives, PostgreSQL would never find out.
     */
    private void endFormerWriter(Session session, String world) throws SQLException {
        String end = "SELECT pg_terminate_backend(pid, 5000) FROM (" + HOLDER + " INTERSECT " + MARKED + ") AS former";
        session.query(end, row -> true, world, mark);
    }

    private static boolean holds(Session session, String query, Object... parameters) throws SQLException {
        return session.query(query, row -> row.getBoolean(1), parameters).get(0);
    }

    private static String fix(String sqlState) {
        return switch (sqlState) {
            case "28000", "28P01", "08004" -> "Check the user and the password in the URL.";
            case "3D000" -> "Create the database, or correct its name in the URL.";
            case "42501" -> "Give the user the CREATE privilege on the database, and ownership of the world's schema.";
            case "08001" -> "Check that PostgreSQL is running and can be reached, and that the URL names its primary.";
            case "25006" -> "Connect to the primary server.";
            case "53100" -> "Free some space on its disk.";
            case "53200" -> "Give it more memory, or raise max_locks_per_transaction.";
            case "53300" ->
                "Each open world takes one connection, or two with a journal, so raise max_connections or open fewer worlds.";
            case "54000", "54011" -> "A row must fit one page there, so split the component that has too many fields.";
            case "55P03" -> "Another session, such as a dump or an unfinished edit, holds the tables. Let it end.";
            case "58030", "XX000" -> "Check its log, and the free space on its disk.";
            case "23503", "23505", "23514", "42703", "P0001" ->
                "Check the triggers and constraints that were added to the world's tables.";
            default -> "Check that PostgreSQL is running and can be reached, then try again.";
        };
    }
}
