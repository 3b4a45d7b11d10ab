package dev.entable.engine;

import dev.entable.catalog.ComponentCheck;
import dev.entable.engine.storage.ComponentType;
import dev.entable.model.ChildOf;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.text.Wording;
import dev.entable.world.Entity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The rule that no entity is its own ancestor through {@link ChildOf}. It is checked after each system and write, so a
 * parent and its child can swap places in either order. A cycle that was stored earlier may stay.
 */
public final class Hierarchy {
    private static final String CHILD_OF = ComponentCheck.CHILD_OF;

    private final WorldState state;

    /** The entities that were given another parent since the last check, and so could have closed a cycle. */
    private final Set<Long> moved = new LinkedHashSet<>();

    /** The highest id that this draft has written as a parent. */
    private long highestParent;

    Hierarchy(WorldState state) {
        this.state = state;
    }

    /** A warning about the first cycle in a stored world, if it has one. */
    public static Optional<String> storedCycle(Version version) {
        ComponentType type = version.registry.find(CHILD_OF);
        if (type == null) {
            return Optional.empty();
        }
        Hierarchy hierarchy = new Hierarchy(version);
        Set<Long> walked = new HashSet<>();
        for (Entity entity : new Matches(version.entitiesWith(type), 0)) {
            long id = entity.id().value();
            // Ids cannot fall all the way round a cycle, so the many children of older parents need no walk.
            List<Long> cycle = hierarchy.parent(id) >= id ? hierarchy.cycleAbove(id, walked) : List.of();
            if (!cycle.isEmpty()) {
                return Optional.of(describe(cycle, "is") + " It was left as it is, and a walk up from there never ends."
                        + " Give one of them another parent, or none.");
            }
        }
        return Optional.empty();
    }

    /** Call before an entity field is written. */
    void beforeWrite(EntityHandle entity, ComponentType type, @Nullable Object value) {
        if (value instanceof EntityId parent && type.name().equals(CHILD_OF) && parent.value() != parent(entity.id)) {
            highestParent = Math.max(highestParent, parent.value());
            // The only descendants of a new entity that is above every parent are its assemblage's, with higher ids.
            if (entity.id < state.header.nextEntityId() || entity.id <= highestParent) {
                moved.add(entity.id);
            }
        }
    }

    void check() {
        if (moved.isEmpty()) {
            return;
        }
        Set<Long> walked = new HashSet<>();
        for (long id : moved) {
            List<Long> cycle = cycleAbove(id, walked);
            if (cycle.stream().anyMatch(moved::contains)) {
                throw new EntableException(
                        ErrorCode.CYCLE,
                        describe(cycle, "would be") + " Give it a parent that is not among its descendants.");
            }
        }
        moved.clear();
    }

    /** The cycle that a walk up from an entity runs into, unless an earlier walk has been there. */
    private List<Long> cycleAbove(long start, Set<Long> walked) {
        List<Long> path = new ArrayList<>();
        long id = start;
        for (; id != 0 && walked.add(id); id = parent(id)) {
            path.add(id);
        }
        return path.contains(id) ? path.subList(path.indexOf(id), path.size()) : Collections.emptyList();
    }

    /** The parent's id, or 0. */
    private long parent(long id) {
        EntityHandle entity = state.handle(id);
        ComponentType type = state.registry.find(CHILD_OF);
        EntityId parent = entity == null || type == null || entity.destroyed() ? null : entity.target(type, 0);
        return parent == null ? 0 : parent.value();
    }

    private static String describe(List<Long> cycle, String verb) {
        List<String> others = cycle.stream().skip(1).map(Objects::toString).toList();
        return "Entity " + cycle.get(0) + " " + verb + " its own "
                + (others.isEmpty() ? "parent" : "ancestor, through " + Wording.list(others)) + ", in 'ChildOf'.";
    }
}
