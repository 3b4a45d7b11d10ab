package dev.entable.engine;

import dev.entable.catalog.ComponentCheck;
import dev.entable.engine.index.Places;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.EntityField;
import dev.entable.engine.storage.Place;
import dev.entable.model.EntityId;
import dev.entable.world.Entity;
import dev.entable.world.Selection;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Walks among an entity's relatives. Each notes where it has been, since stored parents can form a cycle. */
final class Family {
    private Family() {}

    static @Nullable EntityHandle parent(WorldState state, EntityHandle child) {
        EntityId parent = child.target(state.registry.type(ComponentCheck.CHILD_OF), 0);
        return parent == null ? null : state.handle(parent.value());
    }

    static List<Entity> children(WorldState state, long parent) {
        return referrers(state, state.registry.type(ComponentCheck.CHILD_OF), parent);
    }

    static List<Entity> referrers(WorldState state, ComponentType type, long id) {
        state.checkOpen();
        List<Entity> referrers = new ArrayList<>();
        for (EntityField field : type.entityFields) {
            Places holders = state.finder().holders(field, id);
            for (int i = 0; i < holders.size(); i++) {
                referrers.add(state.handle(holders.block(i), holders.slot(i)));
            }
        }
        referrers.removeIf(Entity::destroyed);
        return type.entityFields.size() < 2
                ? Collections.unmodifiableList(referrers)
                : referrers.stream()
                        .distinct()
                        .sorted((a, b) -> a.id().compareTo(b.id()))
                        .toList();
    }

    static List<Entity> descendants(WorldState state, EntityHandle ancestor) {
        List<Entity> found = new ArrayList<>();
        Deque<Iterator<Entity>> path = new ArrayDeque<>();
        path.push(children(state, ancestor.id).iterator());
        while (!path.isEmpty()) {
            if (!path.element().hasNext()) {
                path.pop();
                continue;
            }
            Entity child = path.element().next();
            // An entity has one parent, so only the first can be met again.
            if (!child.equals(ancestor)) {
                found.add(child);
                path.push(children(state, child.id().value()).iterator());
            }
        }
        return Collections.unmodifiableList(found);
    }

    /** The places of some matches in ascending id, but for the ancestors of each, which are moved ahead of it. */
    static int[] parentsFirst(WorldState state, Selection byId) {
        BitSet matches = new BitSet();
        byId.forEach(entity -> matches.set(place((EntityHandle) entity)));
        IntStream.Builder ordered = IntStream.builder();
        BitSet walked = new BitSet();
        Deque<EntityHandle> line = new ArrayDeque<>();
        for (int place = matches.nextSetBit(0); place >= 0; place = matches.nextSetBit(place + 1)) {
            EntityHandle entity = state.handle(Place.block(place), Place.slot(place));
            for (; entity != null && !walked.get(place(entity)); entity = parent(state, entity)) {
                walked.set(place(entity));
                if (matches.get(place(entity))) {
                    line.push(entity);
                }
            }
            while (!line.isEmpty()) {
                ordered.add(place(line.pop()));
            }
        }
        return ordered.build().toArray();
    }

    private static int place(EntityHandle entity) {
        return Place.of(entity.block, entity.slot);
    }
}
