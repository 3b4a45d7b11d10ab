package dev.entable.runtime.commit;

import dev.entable.catalog.Catalog;
import dev.entable.engine.Version;
import dev.entable.store.Attachment;
import dev.entable.store.WorldStore;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** Where a {@link Committer} makes versions durable: in the tables, or in a journal that they follow. */
public interface CommitTarget {
    /** Returns once a version is on disk. It fails, and is refused, as a change to a {@link WorldStore} is. */
    void write(Version next, boolean fresh, List<Attachment> attachments);

    /** Throws if the world has lost its tables. Called about once a second when idle. */
    void verify();

    /** Takes the tables to the last version written, and hands them over. */
    WorldStore finish();

    /** Gives up the tables after a failure. */
    void close();

    /** The tick that the tables hold. Any thread may call this and the methods below. */
    long tableTick();

    /** Runs a reader on tables that hold all that has been written. */
    <T> T readTables(BiFunction<WorldStore, Catalog, T> reader);

    /** The age of the oldest version that is written and not in the tables, if there is one. */
    default Optional<Duration> tableLag() {
        return Optional.empty();
    }

    default long journalBytes() {
        return 0;
    }

    /** Holds up a tick or a write while the tables are too far behind what has been written. */
    default void throttle() {}
}
