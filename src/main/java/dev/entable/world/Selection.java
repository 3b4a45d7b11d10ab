package dev.entable.world;

import dev.entable.model.EntityId;
import java.util.Iterator;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * The entities that match a query, in ascending id. A loop visits those that matched when it began, and skips any
 * that no longer do, so it may spawn, change and destroy freely.
 */
public interface Selection extends Iterable<Entity> {
    /** How many match. */
    long count();

    /** Those with a higher id, for paging. */
    Selection after(EntityId id);

    /** The one with the lowest id. */
    default Optional<Entity> first() {
        Iterator<Entity> entities = iterator();
        return entities.hasNext() ? Optional.of(entities.next()) : Optional.empty();
    }

    default Stream<Entity> stream() {
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(iterator(), Spliterator.ORDERED), false);
    }
}
