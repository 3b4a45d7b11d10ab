package dev.entable.runtime.commit;

import dev.entable.engine.Version;
import dev.entable.model.SqlResult;
import dev.entable.store.WorldStore;
import java.time.Duration;

/** The line of a world's versions from the newest to the last one on disk. It lasts until the database fails. */
public interface CommitQueue {
    /** Something to wait for. */
    interface Receipt {
        /** The receipt for what is on disk already. */
        Receipt DONE = () -> {};

        /** Returns once the version is on disk; throws {@code UNAVAILABLE} if the database fails first. */
        void await();
    }

    /** The newest version, from which the next is made. */
    Version head();

    Version committed();

    /**
     * Makes a version the newest. Only the holder of the world's write lock calls this. A version that alters or
     * replaces tables is committed before this returns; if they refuse it, this throws and the newest stays as it was.
     */
    Receipt publish(Publication publication);

    /** The receipt for the newest version. */
    Receipt receipt();

    /** The age of the oldest version that is not on disk. */
    Duration lag();

    /** Holds up a tick while the tables are too far behind. */
    void throttle();

    SqlResult select(String sql);

    /** Commits what is left and takes no more. Returns the tables, which the caller must close. */
    WorldStore stop();
}
