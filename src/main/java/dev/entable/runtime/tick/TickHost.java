package dev.entable.runtime.tick;

import dev.entable.engine.Draft;
import dev.entable.engine.Version;
import dev.entable.runtime.commit.CommitQueue;
import dev.entable.runtime.commit.Publication;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a {@link Ticker} needs of the world that it ticks. */
public interface TickHost {
    /** The world's versions on their way to the disk; throws while the world cannot be used. */
    CommitQueue commits();

    Systems systems();

    /** Whether the world's game, if it has one, is installed. */
    boolean canTick(Version version);

    /** Whether the clock ticks in this state. */
    boolean ticking(Version version);

    /** Throws if this thread is inside a system or a write of the world. */
    void checkNotWriting();

    /** Does some work as the world's only writer. */
    <T extends @Nullable Object> T exclusively(Function<CommitQueue, T> work);

    /** Publishes a revision, in which the settings may have changed. The caller is the only writer. */
    CommitQueue.Receipt publish(CommitQueue current, Publication publication);

    /** Called by the only writer for each draft, whether or not it has succeeded. */
    void ended(Draft draft);

    /** Closes the transient objects that were only waiting for a commit. */
    void closeDropped();
}
