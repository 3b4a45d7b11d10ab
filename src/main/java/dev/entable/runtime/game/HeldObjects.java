package dev.entable.runtime.game;

import dev.entable.catalog.StoredComponent;
import dev.entable.engine.Version;
import dev.entable.engine.diff.DiffScope;
import dev.entable.engine.diff.Difference;
import dev.entable.engine.storage.Columns;
import dev.entable.model.FieldType;
import dev.entable.model.Limits;
import dev.entable.store.Rows;
import dev.entable.text.LazyLogger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * Closes the {@link AutoCloseable} objects in a world's transient components once no row holds them. Entities may share
 * one, or hand it on, so it counts the rows that hold each, from the differences between versions.
 */
public final class HeldObjects {
    private static final System.Logger LOG = new LazyLogger(HeldObjects.class);

    private final IdentityHashMap<AutoCloseable, Integer> counts = new IdentityHashMap<>();

    /** Those whose count may have become 0. */
    private final List<AutoCloseable> suspects = new ArrayList<>();

    /** Objects that no row of the newest version holds, and when readers see that version. */
    private record Dropped(List<AutoCloseable> objects, Future<?> shown) {}

    private final Deque<Dropped> waiting = new ArrayDeque<>();

    /** When readers see each waiting object's last drop. It may have been taken up again since an earlier one. */
    private final IdentityHashMap<AutoCloseable, Future<?>> lastDrops = new IdentityHashMap<>();

    /** The version that the counts describe; null while there are none. */
    private @Nullable Version counted;

    /** Takes over what a new world starts with. */
    public synchronized void adopt(Version first) {
        count(first, null, 1);
        counted = counts.isEmpty() ? null : first;
    }

    /** Notes the objects that a draft was given, whether or not it has succeeded. */
    public synchronized void note(List<AutoCloseable> given) {
        for (AutoCloseable object : given) {
            counts.putIfAbsent(object, 0);
            suspects.add(object);
        }
    }

    /** Closes at once all that a version does not hold; for null, all. */
    public void closeAllBut(@Nullable Version newest) {
        follow(newest, CompletableFuture.completedFuture(true));
        close(due(true));
    }

    public synchronized boolean anyDue() {
        return !waiting.isEmpty() && waiting.getFirst().shown.isDone();
    }

    /**
     * Closes the objects that have been dropped, as far as a new view no longer has them. Call it under the write lock:
     * a draft in progress may have taken one up, and is counted only when it ends.
     */
    public void closeDropped() {
        close(due(false));
    }

    private static void close(List<AutoCloseable> objects) {
        for (AutoCloseable object : objects) {
            try {
                object.close();
            } catch (Exception | AssertionError | LinkageError e) {
                LOG.log(
                        System.Logger.Level.ERROR,
                        "A transient " + object.getClass().getName() + " failed to close.",
                        e);
            }
        }
    }

    private synchronized List<AutoCloseable> due(boolean all) {
        List<AutoCloseable> due = new ArrayList<>();
        while (!waiting.isEmpty() && (all || waiting.getFirst().shown.isDone())) {
            for (AutoCloseable object : waiting.removeFirst().objects) {
                Future<?> last = lastDrops.get(object);
                if (last != null && (all || last.isDone())) {
                    lastDrops.remove(object);
                    if (counts.getOrDefault(object, -1) == 0) {
                        counts.remove(object);
                        due.add(object);
                    }
                }
            }
        }
        counted = counts.isEmpty() ? null : counted;
        return due;
    }

    /** Takes the world's newest version, which readers see once {@code shown} is done. */
    public synchronized void follow(@Nullable Version newest, Future<?> shown) {
        if (counts.isEmpty() || (newest == counted && suspects.isEmpty())) {
            return;
        }
        Version old = counted;
        boolean comparable = old != null && newest != null && old.registry == newest.registry;
        if (newest != null) {
            count(newest, comparable ? old : null, 1);
        }
        if (old != null) {
            count(old, comparable ? newest : null, -1);
        }
        suspects.removeIf(object -> counts.getOrDefault(object, -1) != 0);
        if (!suspects.isEmpty()) {
            waiting.add(new Dropped(List.copyOf(suspects), shown));
            suspects.forEach(object -> lastDrops.put(object, shown));
            suspects.clear();
        }
        counted = newest;
    }

    /** Adds a step to the count of each object that a version holds where another does not. */
    private void count(Version version, @Nullable Version other, int step) {
        Difference difference = version.since(other == null ? Version.empty(version.header(), Limits.DEFAULT) : other)
                .with(DiffScope.ALL);
        for (int id : difference.touchedComponents()) {
            StoredComponent component = version.catalog().findComponent(id).orElseThrow();
            for (int field = 0;
                    component.definition().isTransient()
                            && field < component.fields().size();
                    field++) {
                if (component.fields().get(field).type() == FieldType.JSON) {
                    count(difference.knowledge(id), field, step);
                }
            }
        }
    }

    private void count(Rows.Knowledge row, int field, int step) {
        while (row.next()) {
            boolean written = row.change() != Rows.Change.DELETE && row.changed(field);
            AutoCloseable object = written ? Columns.closeable(row.getObject(field)) : null;
            if (object != null && counts.merge(object, step, Integer::sum) == 0) {
                suspects.add(object);
            }
        }
    }
}
