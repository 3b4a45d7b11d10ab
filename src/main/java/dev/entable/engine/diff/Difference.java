package dev.entable.engine.diff;

import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.Storage;
import dev.entable.store.Delta;
import dev.entable.store.Rows;
import dev.entable.store.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The rows that differ between two versions. Whatever they share is skipped unread. */
public record Difference(Snapshot before, Storage oldRows, Snapshot after, Storage newRows, DiffScope scope)
        implements Delta {
    @Override
    public Rows.Entities entities() {
        return new EntityRows(oldRows, newRows, scope);
    }

    @Override
    public List<Integer> touchedComponents() {
        List<Integer> touched = new ArrayList<>();
        if (oldRows.types() == newRows.types()) {
            for (ComponentType type : newRows.types()) {
                if (oldRows.directory(type) != newRows.directory(type) && isInScope(type)) {
                    touched.add(type.stored.id());
                }
            }
            return touched;
        }
        return Stream.concat(oldRows.types().stream(), newRows.types().stream())
                .filter(this::isInScope)
                .map(type -> type.stored.id())
                .distinct()
                .filter(this::differs)
                .sorted()
                .toList();
    }

    @Override
    public Rows.Knowledge knowledge(int componentId) {
        return new KnowledgeRows(oldRows, newRows, componentId, scope);
    }

    /** The same versions, compared for other differences. */
    public Difference with(DiffScope other) {
        return new Difference(before, oldRows, after, newRows, other);
    }

    private boolean isInScope(ComponentType type) {
        return !type.isTransient || scope != DiffScope.STORED;
    }

    private boolean differs(int componentId) {
        ComponentType old = oldRows.find(componentId);
        ComponentType now = newRows.find(componentId);
        return old == null
                || now == null
                || !old.stored.sameTable(now.stored)
                || oldRows.directory(old) != newRows.directory(now);
    }
}
