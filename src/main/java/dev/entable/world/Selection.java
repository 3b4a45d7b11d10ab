package dev.entable.world;

import dev.entable.model.EntityId;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * The entities that match a query, in ascending id unless it has an order. A loop visits those that matched when it began, and skips any
 * that no longer do, so it may spawn, change and destroy freely.
 */
public interface Selection extends Iterable<Entity> {
    /** How many match. */
    long count();

    /** Those with a higher id, for paging. */
    Selection after(EntityId id);

    /** The one with the lowest id, or the first in the query's order. */
    default Optional<Entity> first() {
        Iterator<Entity> entities = iterator();
        return entities.hasNext() ? Optional.of(entities.next()) : Optional.empty();
    }

    /** The first {@code count}, or all if there are fewer. With {@link Query#orderBy} it needs memory only for those. */
    default List<Entity> first(int count) {
        if (count < 0) {
            throw new IllegalArgumentException("The count is " + count + ". Give a number from 0 up.");
        }
        return stream().limit(count).toList();
    }

    /**
     * The one nearest to the point of the query's last {@code within}, and the lowest id among equals. An entity that
     * asks around its own position finds itself, if it matches.
     */
    default Optional<Entity> nearest() {
        return nearest(entity -> true);
    }

    /**
     * The nearest one that also passes a test, such as {@code other -> !other.equals(self)}. The test is not asked
     * about every match, nor in any particular order.
     */
    default Optional<Entity> nearest(Predicate<? super Entity> test) {
        throw new IllegalStateException("This query has no point for an entity to be nearest to. Add within(...) to it;"
                + " the radius may be infinite.");
    }

    default Stream<Entity> stream() {
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(iterator(), Spliterator.ORDERED), false);
    }
}
