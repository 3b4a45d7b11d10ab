package dev.entable.runtime.tick;

import dev.entable.CommitMode;
import dev.entable.TickFrame;
import dev.entable.World;
import dev.entable.engine.TickDraft;
import dev.entable.engine.Version;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.TickFailure;
import dev.entable.runtime.commit.CommitQueue;
import dev.entable.runtime.commit.Meters;
import dev.entable.runtime.commit.Publication;
import dev.entable.store.WorldRefusals;
import dev.entable.text.LazyLogger;
import dev.entable.text.Wording;
import dev.entable.world.Event;
import dev.entable.world.Tick;
import dev.entable.world.View;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs a world's ticks, for its clock, {@code step} and {@code advance}, and tells the listeners. */
public final class Ticker {
    private static final System.Logger LOG = new LazyLogger(Ticker.class);

    /** At a high speed, even the ticks of a quarter of a second can freeze a game. */
    private static final long MAX_ADVANCE_NANOS = Duration.ofSeconds(1).toNanos();

    /** A tick that was published, the pause after one that failed, or neither if a pause came first. */
    private record Outcome(
            CommitQueue commits,
            CommitQueue.Receipt receipt,
            @Nullable Publication tick,
            @Nullable EntableException failure) {
        static Outcome none(CommitQueue commits) {
            return new Outcome(commits, CommitQueue.Receipt.DONE, null, null);
        }
    }

    private final String name;
    private final TickHost world;
    private final InputQueue inputs;
    private final TickWatch watch;
    private final Meters meters;
    private final CommitMode mode;
    private final SkippedEventLog skips;
    private final FramePacer pacer = new FramePacer();
    private final List<BiConsumer<View, List<Event>>> listeners = new CopyOnWriteArrayList<>();

    /** Held from a tick's start until its listeners are done, so that they hear of ticks in order. */
    private final ReentrantLock tickLock = new ReentrantLock(true);

    /** Counts the pauses, so that a long step can tell that there has been one. */
    private final AtomicLong pauses = new AtomicLong();

    public Ticker(String name, TickHost world, CommitMode mode, InputQueue inputs, TickWatch watch, Meters meters) {
        this.name = name;
        this.world = world;
        this.inputs = inputs;
        this.watch = watch;
        this.meters = meters;
        this.mode = mode;
        skips = new SkippedEventLog("World '" + name + "'");
    }

    public World.Subscription listen(BiConsumer<View, List<Event>> listener) {
        AtomicLong failures = new AtomicLong();
        BiConsumer<View, List<Event>> registration =
                (view, events) -> tell(() -> listener.accept(view, events), failures);
        listeners.add(registration);
        return () -> listeners.remove(registration);
    }

    /** A listener that throws on one event still hears the others. */
    public <E extends Record> World.Subscription listen(Class<E> type, Consumer<E> listener) {
        AtomicLong failures = new AtomicLong();
        return listen((view, events) ->
                TickDraft.decode(events, type, skips).forEach(event -> tell(() -> listener.accept(event), failures)));
    }

    private void tell(Runnable listener, AtomicLong failures) {
        try {
            listener.run();
        } catch (Throwable e) {
            // Ever more rarely, because a listener that fails on one tick tends to fail on all.
            long count = failures.incrementAndGet();
            if (Long.bitCount(count) == 1) {
                String times = Wording.count(count, "time", "times");
                LOG.log(System.Logger.Level.ERROR, "A listener of world '" + name + "' has failed " + times + ".", e);
            }
        }
    }

    public void clockTick() {
        tick(null, true, () -> false);
    }

    public void step(int count) {
        CommitQueue commits = world.commits();
        CommitQueue.Receipt receipt = commits.receipt();
        long pausesBefore = pauses.get();
        for (int i = 0; i < count; i++) {
            boolean first = i == 0;
            Outcome outcome = tick(null, false, () -> !first && pauses.get() != pausesBefore);
            if (outcome.tick == null) {
                break;
            }
            if (outcome.commits != commits) {
                // The world has reconnected, and only the old receipt knows whether the earlier ticks were lost.
                receipt.await();
                commits = outcome.commits;
            }
            receipt = outcome.receipt;
        }
        receipt.await();
    }

    public TickFrame advance(double seconds) {
        checkMayTick();
        Version head = world.commits().head();
        if (world.ticking(head)) {
            throw running();
        }
        long start = System.nanoTime();
        long pausesBefore = pauses.get();
        for (long due = pacer.ticksDue(seconds, head.header()); due > 0; due--) {
            Version before = world.commits().head();
            if (tick(null, false, () -> pauses.get() != pausesBefore).tick == null) {
                break;
            }
            pacer.ticked(before);
            if (System.nanoTime() - start > MAX_ADVANCE_NANOS) {
                break;
            }
        }
        return pacer.frame(world.commits().head());
    }

    /** Ends the steps in progress before their next tick, unless their own listener asks. */
    public void endSteps() {
        if (!tickLock.isHeldByCurrentThread()) {
            pauses.incrementAndGet();
        }
    }

    public List<Event> stepWith(Consumer<Tick> system) {
        Outcome outcome = tick(system, false, () -> false);
        outcome.receipt.await();
        return Objects.requireNonNull(outcome.tick).events();
    }

    private void checkMayTick() {
        world.checkNotWriting();
        if (tickLock.isHeldByCurrentThread()) {
            throw new IllegalStateException("A listener cannot step its own world. Step it from outside the listener.");
        }
    }

    private EntableException running() {
        return new EntableException(
                ErrorCode.WORLD_RUNNING, "World '" + name + "' is running. Pause it before you step it.");
    }

    private Outcome tick(@Nullable Consumer<Tick> only, boolean byClock, BooleanSupplier paused) {
        checkMayTick();
        watch.acquire(tickLock);
        try {
            world.commits().throttle();
            Outcome outcome = world.exclusively(
                    commits -> paused.getAsBoolean() ? Outcome.none(commits) : run(commits, only, byClock));
            if (mode == CommitMode.TICK || outcome.failure != null) {
                outcome.receipt.await();
                world.closeDropped();
            }
            if (outcome.failure != null) {
                if (byClock) {
                    LOG.log(System.Logger.Level.ERROR, outcome.failure.getMessage());
                }
                throw outcome.failure;
            }
            Publication tick = outcome.tick;
            if (tick != null) {
                listeners.forEach(listener -> listener.accept(tick.version(), tick.events()));
            }
            return outcome;
        } finally {
            tickLock.unlock();
        }
    }

    private Outcome run(CommitQueue commits, @Nullable Consumer<Tick> only, boolean byClock) {
        Version head = commits.head();
        if (world.ticking(head) != byClock) {
            if (byClock) {
                return Outcome.none(commits);
            }
            throw running();
        }
        if (only == null && !world.canTick(head)) {
            throw WorldRefusals.gameMissing(name, String.valueOf(head.header().game()));
        }
        long start = System.nanoTime();
        try {
            Publication tick = (only == null ? world.systems() : world.systems().only(only))
                    .tick(head, inputs.drain(head), skips, watch, world);
            meters.ticked(System.nanoTime() - start);
            // Asked for again, which throws if the world was closed while this tick was stuck.
            return new Outcome(commits, world.commits().publish(tick), tick, null);
        } catch (Systems.Failure failure) {
            return pause(world.commits(), failure);
        }
    }

    /** The tick's inputs are dropped with it, so that one bad input cannot stop every later tick. */
    private Outcome pause(CommitQueue commits, Systems.Failure failure) {
        Throwable cause = Objects.requireNonNull(failure.getCause());
        TickFailure error = new TickFailure(failure.system, commits.head().tick() + 1, WorldRefusals.describe(cause));
        Version paused =
                commits.head().withLocal(local -> local.withRunning(false).withLastError(error));
        String place = Arrays.stream(cause.getStackTrace())
                .filter(frame ->
                        !frame.getClassName().matches("(java|jdk|dev\\.entable\\.(engine|model|catalog))\\..*"))
                .findFirst()
                .map(frame -> " (at " + frame + ")")
                .orElse("");
        return new Outcome(
                commits,
                world.publish(commits, Publication.of(paused)),
                null,
                new EntableException(
                        ErrorCode.SYSTEM_FAILED,
                        "System " + Wording.quote(error.system()) + " failed in tick " + error.tick() + " of world '"
                                + name + "', which undid that tick and paused. Mend the system or its data, or"
                                + " switch it off. The cause: " + error.cause() + place,
                        cause));
    }
}
