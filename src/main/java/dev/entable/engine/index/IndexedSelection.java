package dev.entable.engine.index;

import dev.entable.model.EntityId;
import dev.entable.world.Entity;
import dev.entable.world.Selection;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** The matches of a query with a {@code within}. */
public record IndexedSelection(Selection scan, ToDoubleFunction<Entity> distance) implements Selection {
    @Override
    public long count() {
        return scan.count();
    }

    @Override
    public Selection after(EntityId id) {
        return new IndexedSelection(scan.after(id), distance);
    }

    @Override
    public Iterator<Entity> iterator() {
        return scan.iterator();
    }

    @Override
    public Optional<Entity> nearest(Predicate<? super Entity> test) {
        Entity best = null;
        for (Entity entity : scan) {
            if ((best == null || distance.applyAsDouble(entity) < distance.applyAsDouble(best)) && test.test(entity)) {
                best = entity;
            }
        }
        return Optional.ofNullable(best);
    }
}
