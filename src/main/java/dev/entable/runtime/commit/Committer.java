package dev.entable.runtime.commit;

import dev.entable.CommitMode;
import dev.entable.catalog.Catalog;
import dev.entable.engine.Version;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.SqlResult;
import dev.entable.store.StoreThread;
import dev.entable.store.WorldRefusals;
import dev.entable.store.WorldStore;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a world's tables following its versions, on a thread of its own. Each transaction takes the tables to the
 * newest version, so whatever was published during one commit shares the next.
 */
public final class Committer implements CommitQueue {
    private static final Duration MAX_LAG = Duration.ofSeconds(10);
    private static final long IDLE_CHECK_MILLIS = 1000;

    /** The versions that share one commit. */
    private static final class Group implements Receipt {
        final long since = System.nanoTime();
        final CompletableFuture<Boolean> done = new CompletableFuture<>();
        final List<Publication> unseen = new ArrayList<>();
        boolean fresh;

        /** Whether nothing else is in this commit or builds on it, so that the tables may refuse it. */
        boolean alone;

        @Nullable
        EntableException refusal;

        @Override
        public void await() {
            try {
                done.join();
            } catch (CompletionException e) {
                throw new EntableException(((EntableException) Objects.requireNonNull(e.getCause())).problems(), e);
            }
        }
    }

    private final String name;
    private final WorldStore tables;
    private final CommitMode mode;
    private final PublishedState published;
    private final Meters meters;
    private final Consumer<EntableException> onFailure;
    private final CompletableFuture<Boolean> stopped = new CompletableFuture<>();
    private volatile Version head;
    private volatile Version committed;
    private @Nullable Group waiting;
    private @Nullable Group writing;
    private @Nullable EntableException failure;
    private boolean stopping;

    /** The tables must hold the version that is visible. After a failure they are closed. */
    public Committer(
            String name,
            WorldStore tables,
            CommitMode mode,
            PublishedState published,
            Meters meters,
            Consumer<EntableException> onFailure) {
        this.name = name;
        this.tables = tables;
        this.mode = mode;
        this.published = published;
        this.meters = meters;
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
    public Version committed() {
        return committed;
    }

    @Override
    public Receipt publish(Publication publication) {
        if (!publication.fresh() && !altersTables(publication.version().catalog())) {
            return enqueue(publication, false);
        }
        receipt().await();
        Receipt receipt = enqueue(publication, true);
        if (receipt instanceof Group group) {
            // A failure is left to the receipt, because the tables may hold the change all the same.
            group.done.exceptionally(failed -> false).join();
            if (group.refusal != null) {
                throw new EntableException(group.refusal.problems(), group.refusal);
            }
        }
        return receipt;
    }

    private boolean altersTables(Catalog next) {
        Catalog now = head.catalog();
        return now != next
                && now.components().stream()
                        .anyMatch(old -> !next.findComponent(old.id()).equals(Optional.of(old)));
    }

    private synchronized Receipt enqueue(Publication publication, boolean alone) {
        checkAlive();
        if (publication.version() == head) {
            return receipt();
        }
        Group group = waiting == null ? new Group() : waiting;
        // A new epoch waits for the disk in both modes: after a crash its number would otherwise be used twice.
        if (mode == CommitMode.BACKGROUND
                && !alone
                && publication.version().epoch() == published.visible().epoch()) {
            published.show(publication);
        } else {
            group.unseen.add(publication);
        }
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
        return waiting != null ? waiting : writing != null ? writing : Receipt.DONE;
    }

    @Override
    public Duration lag() {
        Group oldest = oldest();
        return oldest == null ? Duration.ZERO : Duration.ofNanos(System.nanoTime() - oldest.since);
    }

    @Override
    public void throttle() {
        for (Group oldest = oldest();
                oldest != null && System.nanoTime() - oldest.since > MAX_LAG.toNanos();
                oldest = oldest()) {
            oldest.await();
        }
    }

    @Override
    public SqlResult select(String sql) {
        receipt().await();
        return tables.select(sql, committed.catalog());
    }

    @Override
    public WorldStore stop() {
        synchronized (this) {
            stopping = true;
            notifyAll();
        }
        stopped.join();
        checkAlive();
        return tables;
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
        } catch (Throwable e) {
            fail(e);
        } finally {
            stopped.complete(true);
        }
    }

    @SuppressWarnings("WaitNotInLoop") // The caller loops, and an early wake only checks the connection early.
    private boolean commitNext() throws InterruptedException {
        Group group;
        Version target;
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
            target = head;
        }
        if (group == null) {
            tables.verify();
            return true;
        }
        boolean written = write(group, target);
        synchronized (this) {
            if (written) {
                committed = target;
                group.unseen.forEach(published::show);
            } else {
                head = committed;
            }
            writing = null;
        }
        group.done.complete(true);
        return true;
    }

    /** False if the tables refused the group, and are as they were. */
    private boolean write(Group group, Version target) {
        long start = System.nanoTime();
        try {
            long rows = group.fresh ? tables.replace(target) : tables.commit(target.since(committed));
            meters.committed(System.nanoTime() - start, rows);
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
            tables.close();
            onFailure.accept(reason);
        } finally {
            lost.forEach(group -> group.done.completeExceptionally(reason));
        }
    }
}
