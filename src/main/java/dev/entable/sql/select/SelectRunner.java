package dev.entable.sql.select;

import dev.entable.catalog.Catalog;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.SqlResult;
import dev.entable.sql.jdbc.Database;
import dev.entable.sql.jdbc.Session;
import dev.entable.sql.jdbc.Work;
import dev.entable.sql.jdbc.WorldSchema;
import dev.entable.store.RowChanges;
import dev.entable.store.UserSql;
import java.sql.SQLException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;

/** Runs users' SELECTs on one world, each on a connection of its own, and keeps them out of a switch of tables. */
public final class SelectRunner {
    /** How many run at once in a store. */
    public static final int MAX_RUNNING = 4;

    private static final long GRACE_MILLIS = 30_000;

    private final Database database;
    private final Semaphore places;
    private final String world;
    private final Limits limits;

    /** The SELECTs that may go on; one that is removed cancels itself. New ones wait for this object's lock. */
    private final Set<Session> running = ConcurrentHashMap.newKeySet();

    public SelectRunner(Database database, Semaphore places, String world, Limits limits) {
        this.database = database;
        this.places = places;
        this.world = world;
        this.limits = limits;
    }

    public SqlResult run(UserSql sql, Catalog catalog) throws SQLException {
        return run(catalog, () -> false, select -> select.result(QueryParser.parse(sql)));
    }

    /** Finds what an UPDATE or a DELETE would do, unless it is {@code abandoned} first. */
    public RowChanges changesOf(UserSql sql, Catalog catalog, BooleanSupplier abandoned) throws SQLException {
        return run(catalog, abandoned, select -> new WriteQuery(select, WriteParser.parse(sql)).run());
    }

    private <T> T run(Catalog catalog, BooleanSupplier abandoned, Function<Select, T> work) throws SQLException {
        return inPlace(session -> {
            BooleanSupplier giveWay = () -> abandoned.getAsBoolean() || !running.contains(session);
            return run(session, () -> work.apply(new Select(WorldSchema.of(session, world), catalog, limits, giveWay)));
        });
    }

    /** Runs Entable's own queries on tables that are never switched. They count as one SELECT. */
    public <T> T read(Work.Query<WorldSchema, T> queries) throws SQLException {
        return inPlace(session -> {
            try {
                return queries.apply(WorldSchema.of(session, world));
            } catch (SQLException e) {
                throw SelectFailures.of(e, limits);
            }
        });
    }

    private <T> T inPlace(Work.Query<Session, T> work) throws SQLException {
        if (!takePlace()) {
            throw new EntableException(
                    ErrorCode.BUSY,
                    MAX_RUNNING + " SELECTs are running, which is the most at one time. Try again shortly.");
        }
        try (Session session = database.connect()) {
            long patience = Math.min(limits.get(Limit.SELECT_MILLIS), Integer.MAX_VALUE - GRACE_MILLIS) + GRACE_MILLIS;
            session.connection().setNetworkTimeout(Runnable::run, (int) patience);
            return work.apply(session);
        } finally {
            places.release();
        }
    }

    /** Takes a step that drops tables. It cancels the running SELECTs, as waiting for them would hold up ticks. */
    public synchronized void without(Work.Step step) throws SQLException {
        running.clear();
        step.run();
    }

    /** Most SELECTs take milliseconds, so one that finds no place waits, as long as it could itself have run. */
    private boolean takePlace() {
        try {
            return places.tryAcquire() || places.tryAcquire(limits.get(Limit.SELECT_MILLIS), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private <T> T run(Session session, Supplier<T> work) {
        enter(session);
        try {
            return work.get();
        } finally {
            leave(session);
        }
    }

    private synchronized void enter(Session session) {
        running.add(session);
    }

    /** A cancelled SELECT may have seen tables half replaced, so this refusal takes the place of its outcome. */
    private void leave(Session session) {
        if (!running.remove(session)) {
            throw new EntableException(
                    ErrorCode.BUSY,
                    "The tables of world '" + world + "' were replaced while the SELECT ran. Send it again.");
        }
    }
}
