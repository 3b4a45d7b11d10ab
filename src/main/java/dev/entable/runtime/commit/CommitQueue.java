package dev.entable.runtime.commit;

import dev.entable.catalog.Catalog;
import dev.entable.engine.Version;
import dev.entable.model.EntableException;
import dev.entable.store.WorldStore;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Future;
import java.util.function.BiFunction;

/** The line of a world's versions from the newest to the last one on disk. It lasts until the database fails. */
public interface CommitQueue {
    /**
     * Something to wait for.
     *
     * @param done completes on the commit thread once a version is on disk, so no caller's code may be chained to it
     */
    record Receipt(CompletableFuture<Boolean> done) {
        /** The receipt for what is on disk already. */
        public static final Receipt DONE = new Receipt(CompletableFuture.completedFuture(true));

        /** Returns once the version is on disk; throws {@code UNAVAILABLE} if the database fails first. */
        public void await() {
            try {
                done.join();
            } catch (CompletionException e) {
                throw new EntableException(((EntableException) Objects.requireNonNull(e.getCause())).problems(), e);
            }
        }
    }

    /** How far the disk has come. {@code WorldStatus} explains each part. */
    record Position(long committedTick, long tableTick, Duration commitLag, Duration tableLag, long journalBytes) {
        /** For a world that is wholly in its tables. */
        public static Position at(long tick) {
            return new Position(tick, tick, Duration.ZERO, Duration.ZERO, 0);
        }
    }

    /** The newest version, from which the next is made. */
    Version head();

    Position position();

    /**
     * Makes a version the newest. Only the holder of the world's write lock calls this. A version that alters or
     * replaces tables is committed before this returns; if they refuse it, this throws and the newest stays as it was.
     */
    Receipt publish(Publication publication);

    /** The receipt for the newest version. */
    Receipt receipt();

    /** Done once readers see the {@link #head}, or never will. */
    Future<?> shown();

    /** Holds up a tick or a write while the disk or the tables are too far behind. */
    void throttle();

    /** Waits until the tables hold all that has been published, and gives them to a reader with their definitions. */
    <T> T readTables(BiFunction<WorldStore, Catalog, T> reader);

    /** The tables, for reading, once they hold the newest version. */
    default WorldStore tables() {
        return readTables((tables, catalog) -> tables);
    }

    /** Commits what is left and takes no more. Returns the tables, which the caller must close. */
    WorldStore stop();
}
