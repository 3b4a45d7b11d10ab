package dev.entable.sql;

import dev.entable.catalog.Catalog;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limits;
import dev.entable.sql.h2.H2Database;
import dev.entable.sql.h2.H2Location;
import dev.entable.sql.jdbc.Database;
import dev.entable.sql.jdbc.DatabaseFailures;
import dev.entable.sql.jdbc.Session;
import dev.entable.sql.jdbc.TablePlan;
import dev.entable.sql.jdbc.Work;
import dev.entable.sql.jdbc.WorldSchema;
import dev.entable.sql.postgres.PostgresDatabase;
import dev.entable.sql.postgres.PostgresLocation;
import dev.entable.sql.select.SelectRunner;
import dev.entable.sql.tables.ClosedMark;
import dev.entable.sql.tables.WorldReader;
import dev.entable.store.Store;
import dev.entable.store.WorldRefusals;
import dev.entable.store.WorldStore;
import dev.entable.text.LazyLogger;
import dev.entable.text.WorldNames;
import java.net.URI;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.jspecify.annotations.Nullable;

/**
 * The worlds of one database. It keeps one connection for questions about them, and one for each claimed world. Locks
 * are taken in this order: {@code lifecycle}, this object, then H2's lock for writers.
 */
public final class SqlStore implements Store {
    private static final System.Logger LOG = new LazyLogger(SqlStore.class);

    private final Database database;
    private final Limits limits;
    private final Semaphore selectPlaces = new Semaphore(SelectRunner.MAX_RUNNING);
    private final Set<String> claimedNames = ConcurrentHashMap.newKeySet();

    /**
     * The worlds that were closed when last looked at. Whoever edits one may lock its tables for long, and waiting for
     * that would hold up every question on the kept connection, health checks among them.
     */
    private final Set<String> seenClosed = ConcurrentHashMap.newKeySet();

    private final Set<SqlWorldStore> claimed = ConcurrentHashMap.newKeySet();

    /** Closing waits for the claims that are under way, so that none outlives the store. */
    private final ReadWriteLock lifecycle = new ReentrantReadWriteLock();

    private volatile boolean closed;

    /** Guarded by this. */
    private @Nullable Session control;

    /** Why the latest attempt to connect that failed did so. */
    private volatile @Nullable SQLException unreachable;

    private SqlStore(Database database, Limits limits) {
        this.database = database;
        this.limits = limits;
    }

    /** The H2 database {@code entable.mv.db} in a folder, which is created if need be. */
    public static Store inFolder(Path folder, Limits limits) {
        return open(new H2Database(H2Location.inFolder(folder)), limits);
    }

    /** The H2 or PostgreSQL database at a JDBC URL. */
    public static Store atUrl(String jdbcUrl, @Nullable URI advertised, Limits limits) {
        if (jdbcUrl.startsWith(H2Location.PREFIX)) {
            return open(new H2Database(H2Location.atUrl(jdbcUrl)), limits);
        }
        if (jdbcUrl.startsWith(PostgresLocation.PREFIX)) {
            PostgresDatabase.checkLimits(limits);
            return open(new PostgresDatabase(PostgresLocation.atUrl(jdbcUrl), advertised), limits);
        }
        // The URL is not repeated, because it may hold a password in a place that we do not know.
        throw new EntableException(
                ErrorCode.INVALID_REQUEST,
                "The database URL is for neither PostgreSQL nor H2. Give one such as " + PostgresLocation.EXAMPLE
                        + " or jdbc:h2:./data/entable.");
    }

    /** Connects, and drops what interrupted creations and deletions left. */
    private static Store open(Database database, Limits limits) {
        SqlStore store = new SqlStore(database, limits);
        try {
            store.ask(WorldSchema::unfinishedWorlds).forEach(store::sweep);
            return store;
        } catch (RuntimeException e) {
            store.close();
            throw e;
        }
    }

    @Override
    public List<String> names() {
        return ask(WorldSchema::worlds);
    }

    @Override
    public boolean has(String name) {
        return WorldNames.isValid(name)
                && ask(session -> WorldSchema.of(session, name).hasHistory());
    }

    @Override
    public Optional<WorldStore> claim(String name, boolean evenIfClosed) {
        lifecycle.readLock().lock();
        try {
            return tryClaim(name, evenIfClosed).map(WorldStore.class::cast);
        } finally {
            lifecycle.readLock().unlock();
        }
    }

    @Override
    public boolean isClosed(String name) {
        return WorldNames.isValid(name) && ask(session -> isClosed(session, name));
    }

    private boolean isClosed(Session session, String name) throws SQLException {
        ClosedMark mark = new ClosedMark(WorldSchema.of(session, name));
        boolean set =
                seenClosed.contains(name) ? session.unlessLocked(mark::isSet).orElse(true) : mark.isSet();
        if (set) {
            seenClosed.add(name);
        } else {
            seenClosed.remove(name);
        }
        return set;
    }

    @Override
    public Optional<Summary> summary(String name) {
        return WorldNames.isValid(name) ? ask(session -> summary(session, name)) : Optional.empty();
    }

    @Override
    public Optional<URI> owner(String name) {
        boolean possible = shared() && WorldNames.isValid(name) && !claimedNames.contains(name);
        return possible ? ask(session -> database.owner(session, name)) : Optional.empty();
    }

    @Override
    public List<String> lossesOfChange(String name, Catalog before, Catalog after) {
        TablePlan plan = shared() ? TablePlan.between(before, after) : TablePlan.NONE;
        return plan.outdated().isEmpty()
                ? List.of()
                : ask(session ->
                        session.handover(WorldSchema.of(session, name), plan).losses());
    }

    @Override
    public List<String> lossesOfLoad(String name, Catalog loaded) {
        return !shared()
                ? List.of()
                : ask(session -> {
                    WorldSchema schema = WorldSchema.of(session, name);
                    return session.handover(schema, TablePlan.overwriting(schema, loaded))
                            .losses();
                });
    }

    @Override
    public void checkJournal() {
        database.checkJournal();
    }

    @Override
    public boolean shared() {
        return database.shared();
    }

    @Override
    public boolean healthy() {
        try {
            return ask(session -> {
                session.ping();
                return true;
            });
        } catch (EntableException e) {
            return false;
        }
    }

    @Override
    public void close() {
        lifecycle.writeLock().lock();
        try {
            if (!closed) {
                closed = true;
                claimed.forEach(SqlWorldStore::close);
                database.run(this::disconnect);
                database.close();
            }
        } finally {
            lifecycle.writeLock().unlock();
        }
    }

    private Optional<SqlWorldStore> tryClaim(String name, boolean evenIfClosed) {
        WorldRefusals.checkWorldName(name);
        // Servers ask every second, and looking is much cheaper than connecting.
        if (ask(session -> database.ownedElsewhere(session, name)) || !claimedNames.add(name)) {
            return Optional.empty();
        }
        Optional<SqlWorldStore> world = Optional.empty();
        try {
            // A claim refuses outside edits while it lasts, so a closed world must not even be tried. An owner stores
            // the mark before it lets go, which is why this comes after the look for one.
            if (!evenIfClosed && isClosed(name)) {
                throw WorldRefusals.closedForEdits(name);
            }
            world = database.call(() -> connect(name, evenIfClosed));
            world.ifPresent(claimed::add);
            return world;
        } finally {
            if (world.isEmpty()) {
                claimedNames.remove(name);
            }
        }
    }

    private Optional<SqlWorldStore> connect(String name, boolean evenIfClosed) throws SQLException {
        Session session = database.connect();
        boolean owned = false;
        try {
            boolean won = database.claim(session, name);
            // Another server may have opened and closed the world since the last look.
            if (won && !evenIfClosed && shared() && isClosed(name)) {
                throw WorldRefusals.closedForEdits(name);
            }
            owned = won;
        } finally {
            if (!owned) {
                session.close();
            }
        }
        if (!owned) {
            return Optional.empty();
        }
        SelectRunner selects = new SelectRunner(database, selectPlaces, name, limits);
        return Optional.of(new SqlWorldStore(database, session, name, selects, limits, world -> {
            claimed.remove(world);
            claimedNames.remove(name);
        }));
    }

    private void sweep(String name) {
        try {
            tryClaim(name, false).ifPresent(world -> {
                try (world) {
                    world.sweep();
                }
            });
        } catch (EntableException e) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    "The remains of world ''{0}'' stay for now. {1}",
                    name,
                    e.getMessage());
        }
    }

    private Optional<Summary> summary(Session session, String name) throws SQLException {
        WorldSchema schema = WorldSchema.of(session, name);
        if (!schema.exists()) {
            return Optional.empty();
        }
        WorldReader reader = new WorldReader(schema);
        if (!seenClosed.contains(name)) {
            return Optional.of(reader.summary());
        }
        return Optional.of(session.unlessLocked(reader::summary)
                .orElseThrow(() -> new EntableException(
                        ErrorCode.BUSY,
                        "Another session, such as an unfinished edit, has locked the tables of world '" + name
                                + "'. Let it end.")));
    }

    private <T> T ask(Work.Query<Session, T> question) {
        SQLException known = unreachable;
        return database.call(() -> askWithRetry(question, known));
    }

    /**
     * Asks on the kept connection, and on a new one if that has ended. Callers who waited while an attempt to connect
     * failed get that same failure; otherwise each would sit through the timeouts of all before it.
     */
    @SuppressWarnings("ReferenceEquality") // Another instance is another attempt.
    private synchronized <T> T askWithRetry(Work.Query<Session, T> question, @Nullable SQLException known)
            throws SQLException {
        if (closed) {
            throw DatabaseFailures.closed();
        }
        if (control != null) {
            try {
                return answer(control, question);
            } catch (SQLException e) {
                disconnect();
            }
        }
        SQLException latest = unreachable;
        if (latest != null && latest != known) {
            throw latest;
        }
        try {
            control = database.connect();
        } catch (SQLException e) {
            unreachable = e;
            throw e;
        }
        return answer(control, question);
    }

    private static <T> T answer(Session session, Work.Query<Session, T> question) throws SQLException {
        try {
            return question.apply(session);
        } finally {
            session.endReading();
        }
    }

    private synchronized void disconnect() {
        if (control != null) {
            control.close();
            control = null;
        }
    }
}
