package dev.entable.runtime.commit;

import dev.entable.CommitMode;
import dev.entable.catalog.Catalog;
import dev.entable.engine.Revision;
import dev.entable.engine.Version;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.store.Attachment;
import dev.entable.store.Heap;
import dev.entable.store.StoreThread;
import dev.entable.store.WorldRefusals;
import dev.entable.store.WorldStore;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes a world's versions durable, on a thread of its own. Each commit takes its {@link CommitTarget} to the newest
 * version, so whatever was published during one commit shares the next.
 */
public final class Committer implements CommitQueue {
    private static final Duration MAX_LAG = Duration.ofSeconds(10);
    private static final Duration MAX_JOURNAL_LAG = Duration.ofSeconds(2);
    private static final long IDLE_CHECK_MILLIS = 1000;

    /** The versions that share one commit. */
    private static final class Group {
        final long since = System.nanoTime();
        final Receipt receipt = new Receipt(new CompletableFuture<>());
        final List<Publication> unseen = new ArrayList<>();
        final List<Attachment> attachments = new ArrayList<>();

        /** The memory of those two. */
        long bytes;

        boolean fresh;

        /** Whether nothing else is in this commit or builds on it, so that the tables may refuse it. */
        boolean alone;

        @Nullable
        EntableException refusal;
    }

    private final String name;
    private final CommitTarget target;
    private final CommitMode mode;
    private final PublishedState published;
    private final Consumer<EntableException> onFailure;
    private final CompletableFuture<Boolean> stopped = new CompletableFuture<>();
    private volatile Version head;
    private volatile Version committed;
    private @Nullable Group waiting;
    private @Nullable Group writing;
    private @Nullable EntableException failure;
    private boolean stopping;

    /** Set by the commit thread as its last act. */
    private @Nullable WorldStore tables;

    /** The target must hold the version that is visible. After a failure it is closed. */
    public Committer(
            String name,
            CommitTarget target,
            CommitMode mode,
            PublishedState published,
            Consumer<EntableException> onFailure) {
        this.name = name;
        this.target = target;
        this.mode = mode;
        this.published = published;
        this.onFailure = onFailure;
        head = published.visible();
        committed = head;
    }

    public void start() {
        StoreThread.launch("entable-commit-" + name, this::run);
    }

    @Override
    public Version head() {
        return head;
    }

    @Override
    public Position position() {
        Group oldest = oldest();
        Duration lag = oldest == null ? Duration.ZERO : Duration.ofNanos(System.nanoTime() - oldest.since);
        // Before the committed tick, which it must not pass.
        long tableTick = target.tableTick();
        return new Position(committed.tick(), tableTick, lag, target.tableLag().orElse(lag), target.journalBytes());
    }

    @Override
    public Receipt publish(Publication publication) {
        List<Attachment> attachments = Attachments.of(head, publication);
        if (!publication.fresh() && !altersTables(publication.version().catalog())) {
            return receiptOf(enqueue(publication, attachments, false));
        }
        receipt().await();
        Group group = enqueue(publication, attachments, true);
        if (group != null) {
            // A failure is left to the receipt, because the tables may hold the change all the same.
            group.receipt.done().exceptionally(failed -> false).join();
            if (group.refusal != null) {
                throw new EntableException(group.refusal.problems(), group.refusal);
            }
        }
        return receiptOf(group);
    }

    private static Receipt receiptOf(@Nullable Group group) {
        return group == null ? Receipt.DONE : group.receipt;
    }

    private boolean altersTables(Catalog next) {
        Catalog now = head.catalog();
        return now != next
                && now.components().stream()
                        .anyMatch(old -> !next.findComponent(old.id()).equals(Optional.of(old)));
    }

    /** Returns the group that takes the version to the disk, or null if it is there. */
    private synchronized @Nullable Group enqueue(Publication publication, List<Attachment> attachments, boolean alone) {
        checkAlive();
        if (publication.version() == head && attachments.isEmpty()) {
            return newest();
        }
        Group group = waiting == null ? new Group() : waiting;
        // A new epoch waits for the disk in all modes: after a crash its number would otherwise be used twice.
        if (mode == CommitMode.BACKGROUND
                && !alone
                && publication.version().epoch() == published.visible().epoch()) {
            published.show(publication);
        } else {
            group.unseen.add(publication);
            for (Revision revision : publication.revisions()) {
                group.bytes += revision.bytes();
            }
        }
        group.attachments.addAll(attachments);
        group.bytes += Attachment.bytes(attachments);
        group.alone = alone;
        group.fresh |= publication.fresh();
        head = publication.version();
        waiting = group;
        notifyAll();
        return group;
    }

    @Override
    public synchronized Receipt receipt() {
        checkAlive();
        return receiptOf(newest());
    }

    @Override
    public synchronized Future<?> shown() {
        return receiptOf(published.visible() == head ? null : newest()).done();
    }

    @Override
    public void throttle() {
        for (Group oldest = overdue(); oldest != null; oldest = overdue()) {
            oldest.receipt.await();
        }
        target.throttle();
    }

    /** The oldest group, if it has waited too long, or if what waits for the disk holds too much memory. */
    private synchronized @Nullable Group overdue() {
        Group oldest = oldest();
        Duration maxLag = mode == CommitMode.JOURNAL ? MAX_JOURNAL_LAG : MAX_LAG;
        return oldest != null
                        && (System.nanoTime() - oldest.since > maxLag.toNanos()
                                || (waiting != null && waiting.bytes > Heap.forJournal() / 2))
                ? oldest
                : null;
    }

    @Override
    public <T> T readTables(BiFunction<WorldStore, Catalog, T> reader) {
        receipt().await();
        return target.readTables(reader);
    }

    @Override
    public WorldStore stop() {
        synchronized (this) {
            stopping = true;
            notifyAll();
        }
        stopped.join();
        checkAlive();
        return Objects.requireNonNull(tables);
    }

    private synchronized @Nullable Group newest() {
        return waiting != null ? waiting : writing;
    }

    private synchronized @Nullable Group oldest() {
        return writing != null ? writing : waiting;
    }

    private synchronized void checkAlive() {
        if (failure != null) {
            throw new EntableException(failure.problems(), failure);
        }
    }

    private void run() {
        try {
            while (commitNext()) {
                // Each round commits one group, or checks an idle connection.
            }
            tables = target.finish();
        } catch (Throwable e) {
            fail(e);
        } finally {
            stopped.complete(true);
        }
    }

    @SuppressWarnings("WaitNotInLoop") // The caller loops, and an early wake only checks the connection early.
    private boolean commitNext() throws InterruptedException {
        Group group;
        Version next;
        synchronized (this) {
            if (waiting == null && !stopping) {
                wait(IDLE_CHECK_MILLIS);
            }
            if (waiting == null && stopping) {
                return false;
            }
            group = waiting;
            writing = group;
            waiting = null;
            next = head;
        }
        if (group == null) {
            target.verify();
            return true;
        }
        boolean written = write(group, next);
        synchronized (this) {
            if (written) {
                committed = next;
                group.unseen.forEach(published::show);
            } else {
                head = committed;
            }
            writing = null;
        }
        group.receipt.done().complete(true);
        return true;
    }

    /** False if the tables refused the group, and are as they were. */
    private boolean write(Group group, Version next) {
        try {
            target.write(next, group.fresh, group.attachments);
            return true;
        } catch (EntableException e) {
            if (!group.alone || (e.code() != ErrorCode.BUSY && e.code() != ErrorCode.INVALID_TABLES)) {
                throw e;
            }
            group.refusal = e;
            return false;
        }
    }

    private void fail(Throwable cause) {
        EntableException reason = WorldRefusals.unavailable(name, cause);
        List<Group> lost;
        synchronized (this) {
            failure = reason;
            lost = Stream.of(writing, waiting).filter(Objects::nonNull).toList();
        }
        try {
            target.close();
            onFailure.accept(reason);
        } finally {
            lost.forEach(group -> group.receipt.done().completeExceptionally(reason));
        }
    }
}
