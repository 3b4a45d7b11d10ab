package dev.entable.runtime.tick;

import dev.entable.model.EntableException;
import dev.entable.runtime.commit.Meters;
import dev.entable.store.StoreThread;
import dev.entable.text.LazyLogger;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Ticks a running world at its tick rate. Its thread exists only while the world runs. */
public final class Clock {
    private static final System.Logger LOG = new LazyLogger(Clock.class);
    private static final long JUDGED_NANOS = Duration.ofSeconds(5).toNanos();
    private static final double MIN_SHARE_OF_RATE = 0.9;

    private final String name;
    private final Runnable tick;
    private final Meters meters;
    private @Nullable Thread thread;

    /** Ticks a second, or 0 while the clock is stopped. */
    private volatile double tickRate;

    /** True once it has been said that the commits cannot keep up, or if there are none to blame. */
    private volatile boolean warned;

    public Clock(String name, Runnable tick, Meters meters, boolean commitsEachTick) {
        this.name = name;
        this.tick = tick;
        this.meters = meters;
        warned = !commitsEachTick;
    }

    /** Starts the clock, changes its rate, or stops it for 0. Does not wait for a tick in progress. */
    public synchronized void set(double rate) {
        if (rate == tickRate) {
            return;
        }
        tickRate = rate;
        if (thread != null) {
            LockSupport.unpark(thread);
        } else if (rate > 0) {
            thread = StoreThread.launch("entable-clock-" + name, this::run);
        }
    }

    private void run() {
        for (double rate = nextRate(); rate > 0; rate = nextRate()) {
            keep(new TickTimer(rate, System.nanoTime()));
        }
    }

    private synchronized double nextRate() {
        if (tickRate == 0) {
            thread = null;
        }
        return tickRate;
    }

    private void keep(TickTimer timer) {
        long judgedSince = System.nanoTime();
        long ticks = 0;
        while (tickRate == timer.tickRate()) {
            long now = System.nanoTime();
            if (timer.remaining(now) > 0) {
                LockSupport.parkNanos(timer.remaining(now));
                continue;
            }
            if (timer.begin(now)) {
                meters.wasLate();
            }
            ticks++;
            if (now - judgedSince > JUDGED_NANOS) {
                judge(ticks * 1e9 / (now - judgedSince), timer.tickRate());
                judgedSince = now;
                ticks = 0;
            }
            tickOnce();
        }
    }

    private void tickOnce() {
        try {
            tick.run();
        } catch (EntableException e) {
            // The world has reported it, and has stopped this clock.
            LOG.log(System.Logger.Level.DEBUG, e::getMessage);
        } catch (Throwable e) {
            LOG.log(System.Logger.Level.ERROR, "World '" + name + "' skipped a tick.", e);
        }
    }

    private void judge(double reached, double wanted) {
        if (!warned && reached < wanted * MIN_SHARE_OF_RATE) {
            warned = true;
            LOG.log(
                    System.Logger.Level.WARNING,
                    String.format(
                            Locale.ROOT,
                            "World '%s' runs %.1f ticks a second instead of %.1f, and each tick waits for its commit."
                                    + " Use --commit journal (CommitMode.JOURNAL), which is as safe, or lower the tick rate.",
                            name,
                            reached,
                            wanted));
        }
    }
}
