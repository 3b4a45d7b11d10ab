package dev.entable.sql.h2;

import static org.h2.api.ErrorCode.DATABASE_ALREADY_OPEN_1;
import static org.h2.api.ErrorCode.FILE_CORRUPTED_1;
import static org.h2.api.ErrorCode.FILE_ENCRYPTION_ERROR_1;
import static org.h2.api.ErrorCode.FILE_VERSION_ERROR_1;
import static org.h2.api.ErrorCode.OUT_OF_MEMORY;
import static org.h2.api.ErrorCode.URL_FORMAT_ERROR_2;
import static org.h2.api.ErrorCode.URL_RELATIVE_TO_CWD;
import static org.h2.api.ErrorCode.WRONG_USER_OR_PASSWORD;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.sql.jdbc.Database;
import dev.entable.sql.jdbc.DatabaseFailures;
import dev.entable.sql.jdbc.SegmentStore;
import dev.entable.sql.jdbc.Session;
import dev.entable.sql.jdbc.Work;
import dev.entable.sql.jdbc.WorldSchema;
import dev.entable.store.StoreThread;
import dev.entable.text.Advice;
import dev.entable.text.LazyLogger;
import java.io.EOFException;
import java.sql.SQLException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.LongSupplier;
import org.h2.engine.Constants;
import org.h2.engine.SessionLocal;
import org.h2.value.ValueBoolean;
import org.jspecify.annotations.Nullable;

/** An embedded H2 database. Its file lock keeps other processes out, so every claim succeeds. */
public final class H2Database implements Database {
    private static final System.Logger LOG = new LazyLogger(H2Database.class);

    /** The version in pom.xml. A host program's build may put another on the class path. */
    private static final String TESTED_VERSION = "2.4.240";

    /** A session variable that is set on the keeper, so that a second store in this process can detect the first. */
    private static final String MARK = "ENTABLE_STORE";

    private final H2Location location;

    /** Held for each write of any session; {@link H2Session} says why. No other lock of ours is taken under it. */
    private final ReentrantLock turn = new ReentrantLock(true);

    /** Work runs on these private threads, because interrupting a thread in H2's file I/O closes the database. */
    private final ExecutorService threads = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "entable-h2");
        thread.setDaemon(true);
        return thread;
    });

    /** An idle connection, because H2 closes a database when its last one ends. Guarded by {@code turn}. */
    private @Nullable H2Session keeper;

    public H2Database(H2Location location) {
        this.location = location;
        if (!isTestedVersion()) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    "H2 {0} is on the class path, and Entable is tested only with {1}. Another version may lose commits"
                            + " in a crash or a power cut. Pin com.h2database:h2 to {1} in your build.",
                    Constants.VERSION,
                    TESTED_VERSION);
        }
    }

    static boolean isTestedVersion() {
        return TESTED_VERSION.equals(Constants.VERSION);
    }

    @Override
    public Session connect() throws SQLException {
        turn.lock();
        try {
            if (threads.isShutdown()) {
                throw DatabaseFailures.closed();
            }
            if (keeper != null && !keeper.hasFailed()) {
                Optional<Session> session = join(keeper);
                if (session.isPresent()) {
                    return session.get();
                }
            }
            if (keeper != null) {
                keeper.abandonDatabase();
                keeper = null;
            }
            keeper = openKeeper();
            return join(keeper).orElseThrow(() -> new SQLException("H2 closed the database as soon as it had opened."));
        } finally {
            turn.unlock();
        }
    }

    @Override
    public boolean claim(Session session, String world) throws SQLException {
        // Otherwise H2 copies a whole table before it gives the first row.
        session.execute("SET LAZY_QUERY_EXECUTION TRUE");
        return true;
    }

    @Override
    public SegmentStore segments(WorldSchema schema, String world, LongSupplier writer) {
        return new JournalFiles(((H2Session) schema.session()).path(), world);
    }

    @Override
    public void checkJournal() {
        if (location.isEncrypted()) {
            throw new EntableException(
                    ErrorCode.INVALID_REQUEST,
                    "The database " + location + " is encrypted, and its journal would not be. Choose another commit"
                            + " mode, or leave CIPHER out and encrypt the disk.");
        }
    }

    @Override
    public boolean shared() {
        return false;
    }

    @Override
    public <T> T call(Work<T> work) {
        if (Thread.currentThread() instanceof StoreThread) {
            return explained(work);
        }
        try {
            return CompletableFuture.supplyAsync(() -> explained(work), threads).join();
        } catch (RejectedExecutionException e) {
            throw DatabaseFailures.closed();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    @Override
    public void close() {
        run(() -> {
            turn.lock();
            try {
                threads.shutdown();
                if (keeper != null) {
                    keeper.close();
                }
            } finally {
                turn.unlock();
            }
        });
    }

    /** A new session on the database that the keeper has open; empty if the name no longer leads H2 to that one. */
    private Optional<Session> join(H2Session kept) throws SQLException {
        H2Session session;
        try {
            session = new H2Session(location.connect(), turn);
        } catch (SQLException e) {
            if (e.getErrorCode() == DATABASE_ALREADY_OPEN_1) {
                return Optional.empty();
            }
            throw e;
        }
        if (session.engine().getDatabase().equals(kept.engine().getDatabase())) {
            return Optional.of(session);
        }
        session.close();
        return Optional.empty();
    }

    private H2Session openKeeper() throws SQLException {
        H2Session session = new H2Session(location.connect(), turn);
        SessionLocal engine = session.engine();
        // Marking before looking means that of two stores that race, at least one sees the other.
        engine.setVariable(MARK, ValueBoolean.TRUE);
        for (SessionLocal other : engine.getDatabase().getSessions(false)) {
            if (other.getId() != engine.getId() && other.getVariable(MARK).isTrue()) {
                session.close();
                throw new EntableException(
                        ErrorCode.OWNED_ELSEWHERE,
                        "The database " + location + " is already open in this process. "
                                + "Share that Entable, or close it first.");
            }
        }
        return session;
    }

    private <T> T explained(Work<T> work) {
        try {
            return work.call();
        } catch (SQLException e) {
            throw explain(e);
        }
    }

    private EntableException explain(SQLException failure) {
        String database = "The database " + location;
        // H2 reports a file that ends too early as a failure to read.
        boolean cutOff = DatabaseFailures.deepestCause(failure) instanceof EOFException;
        return switch (cutOff ? FILE_CORRUPTED_1 : failure.getErrorCode()) {
            case DATABASE_ALREADY_OPEN_1 ->
                new EntableException(
                        ErrorCode.OWNED_ELSEWHERE,
                        database + " is locked, because another process has it open. If that is an Entable server, "
                                + "reach it " + Advice.OTHER_SERVER + "; otherwise stop that process first.");
            case WRONG_USER_OR_PASSWORD ->
                DatabaseFailures.unavailable(database, failure, "Give both in the URL, as ;USER=name;PASSWORD=secret.");
            case FILE_ENCRYPTION_ERROR_1 ->
                new EntableException(
                        ErrorCode.UNAVAILABLE,
                        database + " cannot be decrypted. Give the file's password first, as ;PASSWORD=file user.",
                        failure);
            case FILE_CORRUPTED_1, FILE_VERSION_ERROR_1 ->
                new EntableException(
                        ErrorCode.UNAVAILABLE,
                        database + " is damaged or cut off, or is no file of this version of H2. "
                                + "Restore it from a backup, or load a save into another folder.",
                        failure);
            case URL_FORMAT_ERROR_2, URL_RELATIVE_TO_CWD ->
                DatabaseFailures.unavailable(database, failure, "Correct the URL.");
            case OUT_OF_MEMORY ->
                DatabaseFailures.unavailable(
                        database, failure, "Change less at once, or give Java more memory with -Xmx.");
            default ->
                DatabaseFailures.unavailable(database, failure, "Check the file and the free space, then try again.");
        };
    }
}
