package dev.entable.engine.order;

import dev.entable.engine.index.Search;
import dev.entable.engine.storage.Place;
import dev.entable.model.EntityId;
import dev.entable.world.Entity;
import dev.entable.world.Selection;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The matches of a query in another order than by id.
 *
 * @param order gives the {@link Place}s of at least so many of the first matches, as they are now
 */
public record Reordered(Search search, Selection byId, IntFunction<int[]> order) implements Selection {
    @Override
    public long count() {
        return byId.count();
    }

    @Override
    public Selection after(EntityId id) {
        throw new IllegalStateException("With parents first or orderBy, ids do not ascend, so no id marks a place. Page"
                + " without parentsFirst or orderBy, or use first(count).");
    }

    @Override
    public Optional<Entity> nearest(Predicate<? super Entity> test) {
        return byId.nearest(test);
    }

    @Override
    public Optional<Entity> first() {
        return first(1).stream().findFirst();
    }

    @Override
    public List<Entity> first(int count) {
        search.checkOpen();
        if (count <= 0) {
            return byId.first(count);
        }
        return Arrays.stream(order.apply(count))
                .limit(count)
                .mapToObj(place -> search.entity(Place.block(place), Place.slot(place)))
                .toList();
    }

    @Override
    public Iterator<Entity> iterator() {
        search.checkOpen();
        PrimitiveIterator.OfInt places =
                Arrays.stream(order.apply(Integer.MAX_VALUE)).iterator();
        return new Iterator<>() {
            private @Nullable Entity ready;

            @Override
            public boolean hasNext() {
                search.checkOpen();
                while (ready == null && places.hasNext()) {
                    int next = places.nextInt();
                    int block = Place.block(next);
                    int slot = Place.slot(next);
                    ready = search.matches(block, slot, null) ? search.entity(block, slot) : null;
                }
                return ready != null;
            }

            @Override
            public Entity next() {
                Entity next = hasNext() ? ready : null;
                if (next == null) {
                    throw new NoSuchElementException();
                }
                ready = null;
                return next;
            }
        };
    }
}
