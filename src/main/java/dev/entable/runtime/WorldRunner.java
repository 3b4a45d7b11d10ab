package dev.entable.runtime;

import dev.entable.CommitMode;
import dev.entable.engine.Draft;
import dev.entable.engine.Revision;
import dev.entable.engine.Version;
import dev.entable.engine.history.History;
import dev.entable.engine.history.OldClasses;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Problem;
import dev.entable.runtime.commit.CommitQueue;
import dev.entable.runtime.commit.CommitTarget;
import dev.entable.runtime.commit.Committer;
import dev.entable.runtime.commit.JournalTarget;
import dev.entable.runtime.commit.MemoryCommitQueue;
import dev.entable.runtime.commit.Meters;
import dev.entable.runtime.commit.Publication;
import dev.entable.runtime.commit.PublishedState;
import dev.entable.runtime.commit.TableTarget;
import dev.entable.runtime.game.HeldObjects;
import dev.entable.runtime.tick.Clock;
import dev.entable.runtime.tick.InputQueue;
import dev.entable.runtime.tick.Systems;
import dev.entable.runtime.tick.TickHost;
import dev.entable.runtime.tick.TickWatch;
import dev.entable.runtime.tick.Ticker;
import dev.entable.store.Header;
import dev.entable.store.WorldRefusals;
import dev.entable.store.WorldStore;
import dev.entable.text.LazyLogger;
import dev.entable.world.Game;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Runs one open world: it lets writes and ticks take turns, keeps the clock in step with the settings, and has its
 * {@link Reconnector} take over when the database fails.
 *
 * <p>Locks are taken in this order, and any may be left out:
 *
 * <ol>
 *   <li>the {@link Reloader}'s monitor, the store's lifecycle lock, then its lock for the world's name
 *   <li>the {@link Ticker}'s tick lock, which is held until a tick's listeners are done
 *   <li>the {@link Reconnector}'s claim lock, then {@code writeLock}
 *   <li>the locks of a {@link JournalTarget}
 *   <li>the monitors of the {@link TickWatch}, this object, the {@link Committer} and the {@link PublishedState}
 * </ol>
 *
 * <p>The commit thread takes only those of the journal and the last three monitors, so a writer may wait for the disk under the others.
 * Systems and the functions of writes run under the write lock, which is why they must not call their world.
 */
final class WorldRunner implements TickHost {
    private static final System.Logger LOG = new LazyLogger(WorldRunner.class);

    final String name;
    final PublishedState published;
    final Meters meters = new Meters();
    final InputQueue inputs;
    final Ticker ticker;
    final TickWatch watch;
    final Reconnector reconnector;
    final HeldObjects objects = new HeldObjects();

    /** Whether the clock waits to be asked, whatever the world has stored. Changed under the write lock. */
    volatile boolean held;

    /** Replaced under the write lock, whenever the world is read from its tables or starts a new epoch. */
    volatile IdempotencyKeys keys;

    private final WorldLoader loader;
    private final Clock clock;

    /** Fair, so that an overloaded clock cannot starve writes, nor writes the clock. */
    private final ReentrantLock writeLock = new ReentrantLock(true);

    private volatile CommitQueue commits;
    private volatile Systems systems;

    /** Why the world cannot be used now, if it cannot. */
    private volatile @Nullable EntableException outage;

    private volatile boolean closed;

    /** Whether history may hold versions that an earlier build of the game made. */
    private volatile boolean reloaded;

    /** {@code onVanished} is called if the world turns out to have been deleted while the database was away. */
    WorldRunner(String name, WorldLoader loader, WorldLoader.Opened opened, Runnable onVanished) {
        StoreSettings settings = loader.settings();
        this.name = name;
        this.loader = loader;
        held = settings.paused();
        keys = opened.keys();
        published = new PublishedState(opened.version(), settings.limits());
        objects.adopt(opened.version());
        inputs = new InputQueue(settings.limits());
        commits = new MemoryCommitQueue(published);
        systems = new Systems(opened.game());
        watch = new TickWatch(name, settings.limits());
        ticker = new Ticker(name, this, settings.commitMode(), inputs, watch, meters);
        boolean commitsEachTick = loader.hasDatabase() && settings.commitMode() == CommitMode.TICK;
        clock = new Clock(name, ticker::clockTick, meters, commitsEachTick);
        reconnector = new Reconnector(this, loader, onVanished);
    }

    /** Starts committing to the tables, and the clock if the world was running. */
    void attach(WorldLoader.Opened opened) {
        if (loader.hasDatabase()) {
            CommitMode mode = loader.settings().commitMode();
            CommitTarget target = mode == CommitMode.JOURNAL
                    ? new JournalTarget(
                            name,
                            opened.tables(),
                            opened.version(),
                            opened.backlog(),
                            JournalTarget.Bounds.USUAL,
                            meters)
                    : new TableTarget(opened.tables(), opened.version(), meters);
            Committer committer = new Committer(name, target, mode, published, this::reconnectAfter);
            commits = committer;
            outage = null;
            setClock();
            committer.start();
        } else {
            setClock();
        }
    }

    boolean available() {
        return outage == null;
    }

    boolean closed() {
        return closed;
    }

    /** Whether the world is open but has lost its tables. */
    boolean cutOff() {
        return !closed && !available();
    }

    boolean ownedElsewhere() {
        EntableException reason = outage;
        return reason != null && reason.code() == ErrorCode.OWNED_ELSEWHERE;
    }

    /** Why the world cannot be served here now, unless that is because another server has it. */
    Optional<Problem> problem() {
        return watch.stuck()
                .or(() -> Optional.ofNullable(ownedElsewhere() ? null : outage))
                .map(reason -> reason.problems().get(0));
    }

    @Override
    public CommitQueue commits() {
        EntableException reason = outage;
        if (reason != null) {
            throw new EntableException(reason.problems(), reason.getCause());
        }
        return commits;
    }

    /** The newest version in memory, also during an outage. */
    Version head() {
        return commits.head();
    }

    @Override
    public Systems systems() {
        return systems;
    }

    @Override
    public boolean canTick(Version version) {
        return version.header().game() == null || systems.game != null;
    }

    @Override
    public boolean ticking(Version version) {
        return version.header().local().running()
                && canTick(version)
                && !held
                && loader.settings().clocks();
    }

    @Override
    public <T extends @Nullable Object> T exclusively(Function<CommitQueue, T> work) {
        return underWriteLock(() -> work.apply(commits()));
    }

    @Override
    public void checkNotWriting() {
        if (writeLock.isHeldByCurrentThread()) {
            throw new IllegalStateException("World '" + name + "' cannot be changed through its own methods from inside"
                    + " a system or a write. Use the transaction that you were given.");
        }
    }

    /** Makes the next version from the newest, and waits until it is on disk. Other writers go on meanwhile. */
    void change(Function<Version, Revision> change) {
        throttleWrite();
        submit(change).await();
        closeDropped();
    }

    /** Comes before a write that waits for the disk. Where that means the tables, it cannot run ahead of them. */
    void throttleWrite() {
        if (loader.settings().commitMode() == CommitMode.JOURNAL) {
            throttle();
        }
    }

    void throttle() {
        checkNotWriting();
        commits().throttle();
    }

    CommitQueue.Receipt submit(Function<Version, Revision> change) {
        return exclusively(current -> publish(current, Publication.of(change.apply(current.head()))));
    }

    @Override
    public CommitQueue.Receipt publish(CommitQueue current, Publication publication) {
        CommitQueue.Receipt receipt = current.publish(publication);
        setClock();
        return receipt;
    }

    /** Starts a new epoch, paused, from a state that {@code next} chooses once all else is on disk. */
    void restart(Supplier<Version> next, boolean fresh, @Nullable Game game) {
        exclusively(current -> {
            current.receipt().await();
            Header.Local local = current.head().header().local();
            Version version = next.get()
                    .withoutTransientState()
                    .withLocal(old -> local.withEpoch(local.epoch() + 1)
                            .withRunning(false)
                            .withLastError(null));
            current.publish(fresh ? Publication.fresh(version) : Publication.of(version))
                    .await();
            keys = loader.noKeys();
            play(fresh ? game : systems.game);
            inputs.clear();
            ticker.endSteps();
            setClock();
            return version;
        });
    }

    /** Switches to a game, or to another instance of its own, with the state that {@code fit} makes from the newest. */
    void install(Function<Version, WorldLoader.Prepared> fit) {
        exclusively(current -> {
            WorldLoader.Prepared prepared = fit.apply(current.head());
            Version upgraded = prepared.version();
            CommitQueue.Receipt receipt = current.publish(Publication.of(upgraded));
            // Before the wait, because a commit that fails may still have left the tables upgraded.
            play(prepared.game());
            receipt.await();
            prepared.log(name);
            // Older states do not fit the new game, so there is no going back to them.
            published.show(Publication.fresh(upgraded));
            setClock();
            return receipt;
        });
    }

    /** Switches to a new build of the world's game, between two ticks. The world keeps its epoch, settings and history. */
    void reload(Game game) {
        OldClasses.release(exclusively(current -> {
            current.receipt().await();
            List<Revision> past = published.fromHistory(History::revisions);
            // While this waited for its turn, a load or a later reload may have chosen another game.
            WorldLoader.Prepared prepared =
                    loader.prepare(current.head(), List.of(), loader.games().latest(game), systems.game);
            CommitQueue.Receipt receipt = current.publish(Publication.of(prepared.revisionOf(current.head())));
            reloaded = true;
            play(prepared.game());
            inputs.forgetClasses();
            receipt.await();
            prepared.log(name);
            setClock();
            return past;
        }));
    }

    /** A version from history as the present game needs it. */
    Version upgraded(Version past) {
        return reloaded ? loader.prepare(past, List.of(), systems.game).version() : past;
    }

    /** Commits everything and lets go of the tables. A stuck world loses its tick, and is left paused. */
    void close() {
        EntableException reason = WorldRefusals.closed(name);
        try {
            exclusivelyInAnyState(() -> finish(reason, UnaryOperator.identity(), tables -> {}));
        } catch (EntableException e) {
            if (e.code() != ErrorCode.WORLD_STUCK) {
                throw e;
            }
            // The stuck thread holds the write lock, so nobody else can publish meanwhile.
            if (!watch.whileStuck(
                    tick -> finish(reason, local -> local.withRunning(false).withLastError(tick), tables -> {}))) {
                close();
            }
        }
    }

    /** Ends the world with a {@code last} step on its tables. {@code forget} runs first, unless it is stuck or has lost them. */
    void release(EntableException reason, Runnable forget, Consumer<WorldStore> last) {
        exclusively(current -> {
            forget.run();
            finish(reason, UnaryOperator.identity(), last);
            return current;
        });
    }

    /** As {@link #exclusively}, but also during an outage. */
    void exclusivelyInAnyState(Runnable work) {
        underWriteLock(() -> {
            work.run();
            return work;
        });
    }

    private <T extends @Nullable Object> T underWriteLock(Supplier<T> work) {
        checkNotWriting();
        watch.acquire(writeLock);
        try {
            return work.get();
        } finally {
            endTurn();
        }
    }

    /** Sees to the transient objects that writers have dropped, or made in vain, and lets go of the write lock. */
    private void endTurn() {
        try {
            if (closed) {
                objects.closeAllBut(null);
            } else {
                objects.follow(commits.head(), commits.shown());
                objects.closeDropped();
            }
        } finally {
            writeLock.unlock();
        }
    }

    @Override
    public void closeDropped() {
        // It need not wait for the lock, whose holder does the same at the end of its turn.
        while (objects.anyDue() && !writeLock.isHeldByCurrentThread() && writeLock.tryLock()) {
            endTurn();
        }
    }

    @Override
    public void ended(Draft draft) {
        objects.note(draft.closeables());
    }

    /** Ends the world, commits its last settings, and gives the tables to {@code last} before it closes them. */
    private void finish(EntableException ending, UnaryOperator<Header.Local> settings, Consumer<WorldStore> last) {
        CommitQueue current = commits;
        EntableException reason = outage;
        end(ending);
        if (reason != null) {
            throw reason;
        }
        current.publish(Publication.of(
                current.head().withLocal(local -> settings.apply(local).withMayLoseTicks(false))));
        try (WorldStore tables = current.stop()) {
            last.accept(tables);
        }
    }

    /** Refuses if another session holds the tables, while the world can still go on. */
    void checkDeletable() {
        exclusively(current -> {
            WorldStore tables = current.stop();
            try {
                tables.checkDeletable();
            } finally {
                attach(new WorldLoader.Opened(tables, current.head(), systems.game, null, keys));
            }
            return tables;
        });
    }

    /** Ends a world that has lost its tables for good. */
    void abandon(EntableException reason) {
        end(reason);
        try {
            // The end of this turn closes the transient objects, which a write in progress may still be using.
            exclusivelyInAnyState(() -> {});
        } catch (EntableException stuck) {
            // The stuck tick closes them, if it ever ends.
        }
    }

    private synchronized void end(EntableException reason) {
        closed = true;
        outage = reason;
        clock.set(0);
        published.end(reason);
    }

    /** Called whenever the world's state has been replaced. */
    private void play(@Nullable Game game) {
        if (systems.game != game) {
            systems = new Systems(game);
        } else {
            systems.restored();
        }
    }

    private synchronized void setClock() {
        Version head = commits.head();
        clock.set(outage == null && ticking(head) ? head.header().pace() : 0);
    }

    private synchronized void reconnectAfter(EntableException failure) {
        if (!closed) {
            outage = failure;
            clock.set(0);
            LOG.log(System.Logger.Level.ERROR, failure.getMessage());
            CommitQueue lost = commits;
            // A later outage has a thread of its own.
            reconnector.start(() -> !closed && commits == lost);
        }
    }

    /** Changes the reason for an outage. One that somebody must see to is logged, unless it is the same as before. */
    synchronized void noteOutage(EntableException reason, boolean needsAttention) {
        if (closed) {
            return;
        }
        EntableException before = outage;
        outage = reason;
        if (ownedElsewhere()) {
            // Nothing more will be shown here, so readers must go to the new owner.
            published.end(WorldRefusals.ownedElsewhere(name));
        } else if (needsAttention && (before == null || !before.problems().equals(reason.problems()))) {
            LOG.log(System.Logger.Level.ERROR, reason.getMessage());
        }
    }

    /** Ends an outage, going on from tables that have been claimed again. */
    void resume(WorldLoader.Opened opened) {
        try {
            watch.acquire(writeLock);
        } catch (EntableException stuck) {
            opened.tables().close();
            throw stuck;
        }
        try {
            if (closed) {
                opened.tables().close();
                return;
            }
            published.show(Publication.fresh(opened.version()));
            keys = opened.keys();
            inputs.forgetEmitted();
            play(opened.game());
            attach(opened);
            LOG.log(
                    System.Logger.Level.INFO,
                    "World '" + name + "' is back, at tick " + opened.version().tick() + ".");
        } finally {
            endTurn();
        }
    }
}
