package dev.entable.runtime.commit;

import dev.entable.World;
import dev.entable.engine.Revision;
import dev.entable.engine.Version;
import dev.entable.engine.history.History;
import dev.entable.engine.history.QueryChanges;
import dev.entable.model.EntableException;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.world.Changes;
import dev.entable.world.Event;
import dev.entable.world.Query;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What readers see of a world: its visible version, its history, and the feeds that follow it. Thread-safe. */
public final class PublishedState {
    private final Limits limits;
    private final History history;
    private final Set<Feed> feeds = new HashSet<>();
    private final Set<Consumer<World.Shown>> watchers = new HashSet<>();
    private volatile Version visible;
    private volatile long pastBytes;
    private volatile Runnable afterShow = () -> {};
    private @Nullable EntableException ending;

    public PublishedState(Version first, Limits limits) {
        this.limits = limits;
        history = new History(limits);
        history.add(Revision.of(first));
        visible = first;
    }

    public Version visible() {
        return visible;
    }

    /** Makes a version visible, together with its history and its events. */
    public void show(Publication publication) {
        add(publication);
        afterShow.run();
    }

    /** Sets what runs after each new version, without this object's lock. */
    public void afterShow(Runnable action) {
        afterShow = action;
    }

    /** See {@link History#pastBytes}. */
    public long pastBytes() {
        return pastBytes;
    }

    public synchronized void dropOldestRevision() {
        history.dropOldest();
        pastBytes = history.pastBytes();
    }

    private synchronized void add(Publication publication) {
        if (publication.fresh()) {
            history.clear();
            ending = null;
        }
        publication.revisions().forEach(history::add);
        pastBytes = history.pastBytes();
        Version before = visible;
        visible = publication.version();
        boolean newEpoch = visible.epoch() != before.epoch();
        if (!feeds.isEmpty()) {
            feeds.forEach(feed -> feed.offer(publication.events(), newEpoch));
            notifyAll();
        }
        if (!watchers.isEmpty()) {
            long bytes =
                    publication.revisions().stream().mapToLong(Revision::bytes).sum();
            World.Shown shown = new World.Shown(before, visible, publication.events(), bytes);
            watchers.forEach(watcher -> watcher.accept(shown));
        }
    }

    /** See {@link World#onShown}. */
    public synchronized World.Subscription watch(Consumer<World.Shown> watcher) {
        watchers.add(watcher);
        watcher.accept(new World.Shown(visible, visible, List.of(), 0));
        return () -> {
            synchronized (this) {
                watchers.remove(watcher);
            }
        };
    }

    public synchronized <T> T fromHistory(Function<History, T> question) {
        return question.apply(history);
    }

    public World.ChangeFeed follow(Query query, Set<String> chosen) {
        // Binding the query refuses an unknown name now, not on the reader's thread.
        visible.query(query);
        chosen.forEach(visible::component);
        Feed feed = new Feed(query, chosen);
        synchronized (this) {
            feeds.add(feed);
        }
        return feed;
    }

    /** Makes every feed throw, until the world is read from its tables again. */
    public synchronized void end(EntableException reason) {
        ending = reason;
        notifyAll();
    }

    /** All that a slow reader costs is the version it saw last and a queue of events, bounded in number and size. */
    private final class Feed implements World.ChangeFeed {
        private final Query query;
        private final Set<String> chosen;
        private final Deque<Event> events = new ArrayDeque<>();
        private long characters;
        private long dropped;
        private @Nullable Version seen;

        Feed(Query query, Set<String> chosen) {
            this.chosen = chosen;
            this.query = query;
        }

        void offer(List<Event> more, boolean newEpoch) {
            if (newEpoch) {
                forgetEvents();
            }
            for (Event event : more) {
                events.addLast(event);
                characters += event.data().toString().length();
            }
            while (events.size() > limits.get(Limit.QUEUED_EVENTS) || characters > limits.get(Limit.BODY_BYTES)) {
                characters -= events.removeFirst().data().toString().length();
                dropped++;
            }
        }

        private void forgetEvents() {
            events.clear();
            characters = 0;
            dropped = 0;
        }

        @Override
        public Optional<Changes> next(Duration timeout) {
            long start = System.nanoTime();
            while (true) {
                Version before = seen;
                Version now;
                List<Event> happened;
                long lost;
                synchronized (PublishedState.this) {
                    if (!await(start, TimeUnit.NANOSECONDS.convert(timeout))) {
                        return Optional.empty();
                    }
                    now = visible;
                    happened = before == null ? List.of() : List.copyOf(events);
                    lost = before == null ? 0 : dropped;
                    forgetEvents();
                }
                Changes changes = QueryChanges.between(before, now, query, chosen, happened, lost);
                seen = now;
                if (before == null || before.tick() != now.tick() || !isEmpty(changes)) {
                    return Optional.of(changes);
                }
            }
        }

        private boolean await(long start, long nanos) {
            try {
                while (feeds.contains(this) && visible == seen) {
                    long left = nanos - (System.nanoTime() - start);
                    if (ending != null) {
                        throw new EntableException(ending.problems(), null);
                    }
                    if (left <= 0) {
                        return false;
                    }
                    TimeUnit.NANOSECONDS.timedWait(PublishedState.this, left);
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                return false;
            }
            return feeds.contains(this);
        }

        private static boolean isEmpty(Changes changes) {
            return !changes.snapshot()
                    && changes.changed().isEmpty()
                    && changes.left().isEmpty()
                    && !changes.entered().iterator().hasNext();
        }

        @Override
        public void close() {
            synchronized (PublishedState.this) {
                feeds.remove(this);
                PublishedState.this.notifyAll();
            }
        }
    }
}
