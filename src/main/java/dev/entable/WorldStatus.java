package dev.entable;

import dev.entable.model.Problem;
import dev.entable.model.TickFailure;
import java.time.Duration;
import java.util.Optional;

/**
 * A world's settings and progress.
 *
 * @param name its name
 * @param game the game it runs
 * @param epoch changes on a load, a rewind, and a recovery that may have lost ticks
 * @param tick the last visible tick
 * @param committedTick the last tick on disk, in the tables or in the journal
 * @param running whether its clock runs
 * @param tickRate ticks a second
 * @param seed the seed of its random numbers
 * @param history how many past ticks it keeps
 * @param oldestTick the oldest tick that can be viewed now
 * @param entityCount how many entities it has
 * @param lastError why it paused itself; cleared by the next tick that succeeds
 * @param totals its work since it was opened
 * @param problem why it cannot be served now: see {@link Entable#problems}
 * @param tableTick the tick that the tables hold, which only a journal lets fall behind {@code committedTick}
 * @param speed the ticks that run in the time of one
 * @param closed whether it has been {@linkplain Entable#closeWorld closed} for outside edits
 */
public record WorldStatus(
        String name,
        Optional<String> game,
        long epoch,
        long tick,
        long committedTick,
        boolean running,
        double tickRate,
        long seed,
        int history,
        long oldestTick,
        long entityCount,
        Optional<TickFailure> lastError,
        Totals totals,
        Optional<Problem> problem,
        long tableTick,
        double speed,
        boolean closed) {

    /**
     * Counters for monitoring. All are zero for a world that this process does not have open.
     *
     * @param ticks the ticks run
     * @param tickTime the time in their systems
     * @param lateTicks the clock's ticks that began a whole period or more after they were due
     * @param commits the SQL transactions committed
     * @param commitTime the time in them
     * @param rowsWritten the rows inserted, updated and deleted
     * @param commitLag the age, now, of the oldest change that is not on disk
     * @param tableLag the age, now, of the oldest change that is not in the tables
     * @param journalBytes the size of the journal now
     * @param journalBytesWritten the bytes added to it
     * @param journalSyncs how often it was synced
     * @param journalSyncTime the time in writing and syncing it
     */
    public record Totals(
            long ticks,
            Duration tickTime,
            long lateTicks,
            long commits,
            Duration commitTime,
            long rowsWritten,
            Duration commitLag,
            Duration tableLag,
            long journalBytes,
            long journalBytesWritten,
            long journalSyncs,
            Duration journalSyncTime) {}
}
