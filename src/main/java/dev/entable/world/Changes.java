package dev.entable.world;

import dev.entable.model.EntityId;
import dev.entable.model.Values;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How the entities that match a query differ between two states of a world.
 *
 * @param view the newer state
 * @param snapshot true for a feed's first answer and after a new epoch or a change of components: forget what was
 *     known, and take {@code entered} as all there is
 * @param entered the entities that match now and did not before
 * @param changed what differs in those that matched both times
 * @param left the ids of those that no longer match
 * @param events the events of the ticks in between
 * @param droppedEvents how many older events were dropped because the reader fell behind
 * @param before the state of the feed's last answer, with the last values of those that left; in the first, {@code view}
 */
public record Changes(
        View view,
        boolean snapshot,
        Iterable<Entity> entered,
        List<Patch> changed,
        List<EntityId> left,
        List<Event> events,
        long droppedEvents,
        View before) {

    /** Changes with nothing before them. */
    public Changes(
            View view,
            boolean snapshot,
            Iterable<Entity> entered,
            List<Patch> changed,
            List<EntityId> left,
            List<Event> events,
            long droppedEvents) {
        this(view, snapshot, entered, changed, left, events, droppedEvents, view);
    }

    /**
     * What differs in one entity.
     *
     * @param entity the entity as it is now
     * @param labelChanged whether its label differs
     * @param activeChanged whether its active flag differs
     * @param components the fields that differ (all, for an added component); empty for a removed component
     */
    public record Patch(
            Entity entity, boolean labelChanged, boolean activeChanged, Map<String, Optional<Values>> components) {}
}
