package dev.entable.runtime.commit;

import dev.entable.WorldStatus;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/** Counts a world's work since it was opened. Thread-safe. */
public final class Meters {
    private final AtomicLong ticks = new AtomicLong();
    private final AtomicLong tickNanos = new AtomicLong();
    private final AtomicLong lateTicks = new AtomicLong();
    private final AtomicLong commits = new AtomicLong();
    private final AtomicLong commitNanos = new AtomicLong();
    private final AtomicLong rowsWritten = new AtomicLong();
    private final AtomicLong syncs = new AtomicLong();
    private final AtomicLong syncNanos = new AtomicLong();
    private final AtomicLong journalBytes = new AtomicLong();

    public void ticked(long nanos) {
        ticks.incrementAndGet();
        tickNanos.addAndGet(nanos);
    }

    public void wasLate() {
        lateTicks.incrementAndGet();
    }

    void committed(long nanos, long rows) {
        commits.incrementAndGet();
        commitNanos.addAndGet(nanos);
        rowsWritten.addAndGet(rows);
    }

    void journaled(long nanos, long bytes) {
        syncs.incrementAndGet();
        syncNanos.addAndGet(nanos);
        journalBytes.addAndGet(bytes);
    }

    public WorldStatus.Totals totals(CommitQueue.Position disk) {
        return new WorldStatus.Totals(
                ticks.get(),
                Duration.ofNanos(tickNanos.get()),
                lateTicks.get(),
                commits.get(),
                Duration.ofNanos(commitNanos.get()),
                rowsWritten.get(),
                disk.commitLag(),
                disk.tableLag(),
                disk.journalBytes(),
                journalBytes.get(),
                syncs.get(),
                Duration.ofNanos(syncNanos.get()));
    }
}
