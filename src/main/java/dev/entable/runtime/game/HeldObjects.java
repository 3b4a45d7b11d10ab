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
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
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

    /** Closes all that the world's newest version does not hold; for null, all. */
    public void closeAllBut(@Nullable Version newest) {
        for (AutoCloseable object : dropped(newest)) {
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

    private synchronized List<AutoCloseable> dropped(@Nullable Version newest) {
        if (counts.isEmpty() || (newest == counted && suspects.isEmpty())) {
            return List.of();
        }
        Version old = counted;
        boolean comparable = old != null && newest != null && old.registry == newest.registry;
        if (newest != null) {
            count(newest, comparable ? old : null, 1);
        }
        if (old != null) {
            count(old, comparable ? newest : null, -1);
        }
        List<AutoCloseable> dropped = new ArrayList<>();
        for (AutoCloseable object : suspects) {
            if (counts.getOrDefault(object, -1) == 0) {
                counts.remove(object);
                dropped.add(object);
            }
        }
        suspects.clear();
        counted = counts.isEmpty() ? null : newest;
        return dropped;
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
