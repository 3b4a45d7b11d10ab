package dev.entable.engine;

import dev.entable.store.Delta;
import dev.entable.store.Rows;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The rows that differ between two versions. Whatever they share is skipped unread. */
record Difference(Version before, Version after) implements Delta {
    @Override
    public Rows.Entities entities() {
        return new EntityRows(before, after);
    }

    @Override
    public List<Integer> touchedComponents() {
        List<Integer> touched = new ArrayList<>();
        if (before.schema == after.schema) {
            for (int index = 0; index < after.directories.length; index++) {
                if (before.directories[index] != after.directories[index]) {
                    touched.add(after.schema.types.get(index).stored.id());
                }
            }
            return touched;
        }
        return Stream.concat(before.schema.types.stream(), after.schema.types.stream())
                .map(type -> type.stored.id())
                .distinct()
                .filter(this::differs)
                .sorted()
                .toList();
    }

    @Override
    public Rows.Knowledge knowledge(int componentId) {
        return new KnowledgeRows(before, after, componentId);
    }

    private boolean differs(int componentId) {
        ComponentType old = before.schema.find(componentId);
        ComponentType now = after.schema.find(componentId);
        return old == null
                || now == null
                || !old.stored.sameTable(now.stored)
                || before.directories[old.index] != after.directories[now.index];
    }
}
