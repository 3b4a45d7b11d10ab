package dev.entable.runtime.tick;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.TickFailure;
import dev.entable.store.Header;
import dev.entable.text.Advice;
import dev.entable.text.LazyLogger;
import dev.entable.text.Wording;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Notices when a world is stuck: its tick has run for longer than {@link Limit#TICK_MILLIS}. Java cannot stop a system
 * safely, so the tick goes on, and nothing waits for it any longer. If it ends after all, the world carries on.
 */
public final class TickWatch {
    private static final System.Logger LOG = new LazyLogger(TickWatch.class);

    private final String world;
    private final long limitMillis;
    private final long limitNanos;
    private volatile String system = "";

    /** The thread that runs a tick now, if one does. */
    private @Nullable Thread thread;

    private long tick;
    private boolean command;
    private long startNanos;
    private boolean alarmSet;
    private boolean logged;

    public TickWatch(String world, Limits limits) {
        this.world = world;
        limitMillis = limits.get(Limit.TICK_MILLIS);
        limitNanos = TimeUnit.MILLISECONDS.toNanos(limitMillis);
    }

    synchronized void begin(long number) {
        thread = Thread.currentThread();
        tick = number;
        command = false;
        startNanos = System.nanoTime();
        if (!alarmSet) {
            setAlarm();
        }
    }

    /** A command holds the write lock as a tick does, and is the game's code too. */
    synchronized void beginCommand(long afterTick, String name) {
        begin(afterTick);
        command = true;
        system = name;
    }

    /** Notes whose turn it is. */
    void enter(String name) {
        system = name;
    }

    synchronized void end() {
        thread = null;
        if (logged) {
            logged = false;
            LOG.log(
                    System.Logger.Level.INFO,
                    "World '" + world + "' is no longer stuck: " + (command ? "the command" : "tick " + tick)
                            + " has ended.");
        }
    }

    /** How long the present tick has run; 0 between ticks. */
    public synchronized long tickNanos() {
        return thread == null ? 0 : System.nanoTime() - startNanos;
    }

    /** The refusal for whatever would wait, if the world is stuck. */
    public synchronized Optional<EntableException> stuck() {
        if (remainingNanos() > 0) {
            return Optional.empty();
        }
        String kind = command ? "command" : "system";
        return Optional.of(new EntableException(
                ErrorCode.WORLD_STUCK,
                "World '" + world + "' is stuck in the " + kind + " " + Wording.quote(system) + ": "
                        + (command ? "it" : "tick " + tick) + " has run for more than " + Wording.number(limitMillis)
                        + " ms. It can only be read until that " + (command ? kind : "tick") + " ends. Restart, which"
                        + " leaves it paused, and mend the " + kind + "; the log has its stack. If ticks may take this"
                        + " long, raise " + Advice.limit(Limit.TICK_MILLIS) + "."));
    }

    /** Does some work during which the stuck tick cannot end. False if the world is not stuck. */
    public synchronized boolean whileStuck(Consumer<TickFailure> work) {
        if (remainingNanos() > 0) {
            return false;
        }
        work.accept(new TickFailure(system, tick, Header.STUCK));
        return true;
    }

    /** Takes a lock that ticks hold, or throws {@code WORLD_STUCK}. An interrupt is kept for later. */
    public void acquire(Lock lock) {
        boolean interrupted = false;
        try {
            while (true) {
                try {
                    if (lock.tryLock(remainingNanos(), TimeUnit.NANOSECONDS)) {
                        return;
                    }
                } catch (InterruptedException e) {
                    interrupted = true;
                }
                stuck().ifPresent(refusal -> {
                    throw refusal;
                });
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** The least time until the world can be stuck. */
    private long remainingNanos() {
        return limitNanos - tickNanos();
    }

    /** One alarm serves all the ticks until it rings, so a tick costs no timer and an idle world no thread. */
    private void setAlarm() {
        alarmSet = true;
        CompletableFuture.delayedExecutor(remainingNanos(), TimeUnit.NANOSECONDS, Runnable::run)
                .execute(this::ring);
    }

    private synchronized void ring() {
        alarmSet = false;
        Thread ticking = thread;
        if (ticking != null) {
            stuck().ifPresentOrElse(refusal -> log(refusal, ticking), this::setAlarm);
        }
    }

    private void log(EntableException refusal, Thread ticking) {
        logged = true;
        Throwable place = new Throwable("The stack of the thread " + Wording.quote(ticking.getName()));
        place.setStackTrace(ticking.getStackTrace());
        LOG.log(System.Logger.Level.ERROR, refusal.getMessage(), place);
    }
}
