package dev.entable.runtime.commit;

import dev.entable.catalog.Catalog;
import dev.entable.engine.Version;
import dev.entable.engine.journal.JournalEncoder;
import dev.entable.model.EntableException;
import dev.entable.store.Attachment;
import dev.entable.store.Heap;
import dev.entable.store.StoreThread;
import dev.entable.store.WorldRefusals;
import dev.entable.store.WorldStore;
import dev.entable.store.journal.FrameHeader;
import dev.entable.store.journal.JournalMark;
import dev.entable.text.LazyLogger;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Appends each version to the journal, while the tables follow on a thread of their own. Each of their commits starts a
 * new segment, and frees the one before. For what no frame can hold, such as a change of definitions, the journal is
 * closed, the tables take the version themselves, and the next frame opens a new journal.
 *
 * <p>{@code tableLock} is taken before {@code journalLock}. An append takes only the latter, which nobody holds
 * during a commit of the tables.
 */
public final class JournalTarget implements CommitTarget {
    private static final System.Logger LOG = new LazyLogger(JournalTarget.class);

    /** The tables rest for as long as their last commit took, within these bounds, so that ticks keep their core. */
    private static final long MIN_REST_NANOS = Duration.ofSeconds(1).toNanos();

    private static final long MAX_REST_NANOS = Duration.ofSeconds(5).toNanos();

    /** Each audit entry is a row, however many ticks share a commit, so the tables can never skip ahead of them. */
    private static final long MAX_ATTACHED_BYTES = Math.min(Heap.forJournal() / 4, 8 << 20);

    /** How far the tables may fall behind, in time and in the journal's size, before ticks and writes wait for them. */
    public record Bounds(Duration lag, long bytes) {
        public static final Bounds USUAL = new Bounds(Duration.ofMinutes(1), 1L << 30);
    }

    /**
     * A journal that was replayed, and that the tables have yet to take.
     *
     * @param inTables the version that it follows
     * @param end the place after its last frame
     * @param bytes its size
     * @param attachments those of its frames
     */
    public record Backlog(Version inTables, JournalMark end, long bytes, List<Attachment> attachments) {}

    /** Frames that the tables lack, the memory that their attachments hold, and the {@link System#nanoTime} of the first. */
    private record Frames(long bytes, long attachedBytes, long since) {
        static final Frames NONE = new Frames(0, 0, 0);

        Frames plus(long more, List<Attachment> attachments) {
            return new Frames(
                    bytes + more,
                    attachedBytes + Attachment.bytes(attachments),
                    bytes == 0 ? System.nanoTime() : since);
        }
    }

    private final String name;
    private final TableTarget tables;
    private final WorldStore store;
    private final Bounds bounds;
    private final Meters meters;
    private final Thread follower;
    private final ReentrantLock tableLock = new ReentrantLock(true);
    private final ReentrantLock journalLock = new ReentrantLock(true);

    // These five change under the journal's lock. Only the commit thread opens and closes the journal.
    private volatile Version durable;
    private volatile @Nullable JournalMark end;
    private volatile @Nullable JournalEncoder segment;
    private volatile Frames waiting = Frames.NONE;
    private volatile List<Attachment> attached = new ArrayList<>();

    /** The frames that the tables are taking now. */
    private volatile Frames taken = Frames.NONE;

    /** Counts the frames appended, and those of them that the tables hold. */
    private volatile long appended;

    private volatile long inTables;

    /** Why nothing more may touch the tables. */
    private volatile @Nullable EntableException ended;

    private boolean warned;

    /** Without a backlog, the tables must hold the version that is durable. */
    public JournalTarget(
            String name, WorldStore store, Version durable, @Nullable Backlog backlog, Bounds bounds, Meters meters) {
        this.name = name;
        this.store = store;
        this.durable = durable;
        this.bounds = bounds;
        this.meters = meters;
        tables = new TableTarget(store, backlog == null ? durable : backlog.inTables, meters);
        if (backlog != null) {
            end = backlog.end;
            waiting = Frames.NONE.plus(backlog.bytes, backlog.attachments);
            attached.addAll(backlog.attachments);
            appended = backlog.bytes > 0 ? 1 : 0;
        }
        follower = StoreThread.launch("entable-tables-" + name, this::follow);
    }

    @Override
    public void write(Version next, boolean fresh, List<Attachment> attachments) {
        verify();
        if (fresh || !JournalEncoder.canEncode(durable, next) || !append(next, attachments)) {
            withTables(() -> {
                closeJournal();
                tables.write(next, fresh, attachments);
                durable = next;
            });
        }
    }

    /** False if the change is too large for a frame. */
    @SuppressWarnings("NonAtomicVolatileUpdate") // Under the lock.
    private boolean append(Version next, List<Attachment> attachments) {
        if (segment == null) {
            withTables(this::openJournal);
        }
        journalLock.lock();
        try {
            verify();
            JournalEncoder encoder = segment;
            JournalMark after = end;
            byte[] frame = encoder == null ? null : encoder.encode(next.since(durable), attachments);
            if (frame == null || after == null) {
                warnOfSize();
                return false;
            }
            long start = System.nanoTime();
            store.append(after, frame);
            meters.journaled(System.nanoTime() - start, FrameHeader.BYTES + frame.length);
            end = after.next();
            durable = next;
            waiting = waiting.plus(FrameHeader.BYTES + frame.length, attachments);
            attached.addAll(attachments);
            appended++;
            return true;
        } finally {
            journalLock.unlock();
        }
    }

    private void warnOfSize() {
        if (!warned) {
            warned = true;
            LOG.log(
                    System.Logger.Level.WARNING,
                    "World '" + name + "' made a change that is too large for its journal, and waits for the tables"
                            + " instead. If its ticks do that often, give Java more memory with -Xmx.");
        }
    }

    private void openJournal() {
        if (end == null) {
            end = new JournalMark(new SecureRandom().nextLong(), 0);
            catchUp();
        } else if (segment == null) {
            beginSegment(end);
        }
    }

    private void closeJournal() {
        if (end != null) {
            tables.write(durable, false, attached);
            attached = new ArrayList<>();
            end = null;
            segment = null;
            waiting = Frames.NONE;
            inTables = appended;
        }
    }

    private void beginSegment(JournalMark start) {
        store.beginSegment(start);
        segment = new JournalEncoder(name, Heap.forJournal());
    }

    /** Takes the tables to the end of the journal, which is open. */
    private void catchUp() {
        Version target;
        JournalMark mark;
        long frames;
        List<Attachment> attachments;
        journalLock.lock();
        try {
            target = durable;
            mark = Objects.requireNonNull(end);
            frames = appended;
            beginSegment(mark);
            attachments = attached;
            attached = new ArrayList<>();
            taken = waiting;
            waiting = Frames.NONE;
        } catch (RuntimeException | Error e) {
            // Before the lock is free, because no frame may follow a segment that was only half begun.
            stop(e);
            throw e;
        } finally {
            journalLock.unlock();
        }
        tables.write(target, attachments, mark);
        taken = Frames.NONE;
        inTables = frames;
    }

    /** Returns once the tables hold all that is durable now. Callers who wait together share one commit. */
    private void awaitTables() {
        long wanted = appended;
        if (inTables < wanted) {
            orFail(() -> {
                if (inTables < wanted) {
                    catchUp();
                }
            });
        }
    }

    private void follow() {
        try {
            for (long rest = MIN_REST_NANOS; ended == null; ) {
                LockSupport.parkNanos(rest);
                long start = System.nanoTime();
                orFail(() -> {
                    if (inTables < appended) {
                        catchUp();
                    } else {
                        tables.verify();
                    }
                });
                rest = Math.max(MIN_REST_NANOS, Math.min(System.nanoTime() - start, MAX_REST_NANOS));
            }
        } catch (EntableException e) {
            // The commit thread reports it.
            LOG.log(System.Logger.Level.DEBUG, e::getMessage);
        }
    }

    /** For threads other than the commit thread, which learns of a failure within a second. */
    private void orFail(Runnable work) {
        withTables(() -> {
            try {
                work.run();
            } catch (RuntimeException | Error e) {
                stop(e);
                verify();
            }
        });
    }

    private synchronized void stop(Throwable reason) {
        if (ended == null) {
            ended = reason instanceof EntableException known ? known : WorldRefusals.unavailable(name, reason);
            LockSupport.unpark(follower);
        }
    }

    private void withTables(Runnable work) {
        tableLock.lock();
        try {
            verify();
            work.run();
        } finally {
            tableLock.unlock();
        }
    }

    @Override
    public void verify() {
        EntableException reason = ended;
        if (reason != null) {
            throw new EntableException(reason.problems(), reason.getCause());
        }
    }

    @Override
    public WorldStore finish() {
        withTables(() -> {
            closeJournal();
            stop(WorldRefusals.closed(name));
        });
        return tables.finish();
    }

    @Override
    public void close() {
        stop(WorldRefusals.closed(name));
        tableLock.lock();
        try {
            tables.close();
        } finally {
            tableLock.unlock();
        }
    }

    @Override
    public long tableTick() {
        return tables.tableTick();
    }

    @Override
    public <T> T readTables(BiFunction<WorldStore, Catalog, T> reader) {
        awaitTables();
        return tables.readTables(reader);
    }

    @Override
    public Optional<Duration> tableLag() {
        Frames older = taken;
        Frames oldest = older.bytes > 0 ? older : waiting;
        return oldest.bytes > 0 ? Optional.of(Duration.ofNanos(System.nanoTime() - oldest.since)) : Optional.empty();
    }

    @Override
    public long journalBytes() {
        return taken.bytes + waiting.bytes;
    }

    @Override
    public void throttle() {
        if (journalBytes() > bounds.bytes
                || waiting.attachedBytes > MAX_ATTACHED_BYTES
                || tableLag().orElse(Duration.ZERO).compareTo(bounds.lag) > 0) {
            awaitTables();
        }
    }
}
