package dev.entable.store.rows;

import dev.entable.catalog.StoredComponent;
import dev.entable.store.Rows;
import dev.entable.store.Snapshot;
import java.util.Comparator;
import java.util.PriorityQueue;

/** The rows of {@code entity_component_knowledge} in a snapshot, in the order of their key: entity, then component. */
public final class LinkCursor {
    private record Source(int componentId, Rows rows) {}

    private final PriorityQueue<Source> sources = new PriorityQueue<>(
            Comparator.<Source>comparingLong(source -> source.rows.id()).thenComparingInt(Source::componentId));
    private long entityId;
    private int componentId;

    public LinkCursor(Snapshot snapshot) {
        for (StoredComponent component : snapshot.catalog().components()) {
            offer(new Source(component.id(), snapshot.knowledge(component)));
        }
    }

    /** Moves to the next link, if there is one. */
    public boolean next() {
        Source source = sources.poll();
        if (source == null) {
            return false;
        }
        entityId = source.rows.id();
        componentId = source.componentId;
        offer(source);
        return true;
    }

    public long entityId() {
        return entityId;
    }

    public int componentId() {
        return componentId;
    }

    private void offer(Source source) {
        if (source.rows.next()) {
            sources.add(source);
        }
    }
}
