package dev.entable.sql.select;

import com.sun.management.ThreadMXBean;
import dev.entable.model.EntableException;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.store.StoreThread;
import dev.entable.text.LazyLogger;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Cancels a statement that takes too long, fills the heap, or is in the way. It never interrupts: that closes H2. */
final class Watchdog implements AutoCloseable {
    private static final System.Logger LOG = new LazyLogger(Watchdog.class);
    private static final long PERIOD_NANOS = TimeUnit.MILLISECONDS.toNanos(2);
    private static final ThreadMXBean THREADS = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);

    private final Limits limits;
    private final boolean sharesHeap;
    private final BooleanSupplier giveWay;
    private final long started = System.nanoTime();
    private final long queryThread = Thread.currentThread().getId();
    private final long allocatedBefore = THREADS.getThreadAllocatedBytes(queryThread);
    private long baseline = longLivedBytes();

    private volatile @Nullable Statement statement;
    private volatile @Nullable EntableException verdict;
    private volatile boolean closed;

    private Watchdog(Limits limits, boolean sharesHeap, BooleanSupplier giveWay) {
        this.limits = limits;
        this.sharesHeap = sharesHeap;
        this.giveWay = giveWay;
    }

    /** Watches the calling thread. {@code sharesHeap} says whether the database runs in this process. */
    static Watchdog start(Limits limits, boolean sharesHeap, BooleanSupplier giveWay) {
        Watchdog watchdog = new Watchdog(limits, sharesHeap, giveWay);
        StoreThread.launch("entable-select-watchdog", watchdog::patrol);
        return watchdog;
    }

    void watch(Statement running) {
        statement = running;
    }

    /** Throws the reason, if the query has to stop. */
    void check() {
        EntableException reason = verdict;
        if (reason != null) {
            throw reason;
        }
    }

    @Override
    public void close() {
        closed = true;
    }

    private void patrol() {
        while (!closed) {
            if (verdict == null) {
                verdict = judge();
            }
            Statement running = statement;
            if (verdict != null && running != null) {
                // Again and again, since a statement that has not begun yet ignores it.
                cancel(running);
            }
            LockSupport.parkNanos(PERIOD_NANOS);
        }
    }

    private @Nullable EntableException judge() {
        if (TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - started) >= limits.get(Limit.SELECT_MILLIS)) {
            return SelectFailures.tooSlow(limits);
        }
        if (giveWay.getAsBoolean()) {
            return SelectFailures.tablesChanged();
        }
        return sharesHeap && fillsHeap() ? SelectFailures.tooLarge() : null;
    }

    /**
     * A query gets a quarter of the free heap, since H2 may need more where it cannot be cancelled. It holds no more
     * than its own thread has allocated, and no more than has outlived the collections since it began.
     */
    private boolean fillsHeap() {
        long longLived = longLivedBytes();
        baseline = Math.min(baseline, longLived);
        long allocated = THREADS.getThreadAllocatedBytes(queryThread) - allocatedBefore;
        return Math.min(allocated, longLived - baseline) > (Runtime.getRuntime().maxMemory() - baseline) / 4;
    }

    private static void cancel(Statement running) {
        try {
            running.cancel();
        } catch (SQLException e) {
            LOG.log(System.Logger.Level.DEBUG, "A SELECT ended before it could be cancelled.", e);
        }
    }

    /** The heap without the young generation, whose pools are those that have no usage threshold. */
    private static long longLivedBytes() {
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .filter(MemoryPoolMXBean::isUsageThresholdSupported)
                .mapToLong(pool -> pool.getUsage().getUsed())
                .sum();
    }
}
