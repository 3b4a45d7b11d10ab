package dev.entable.world;

import dev.entable.model.EntityId;
import org.jspecify.annotations.Nullable;

/**
 * A field and an expression for its new value, from {@link View#assignment}. It reads that view and writes nothing, so
 * that several values can be worked out before any is stored.
 */
public interface Assignment {
    String component();

    String field();

    /**
     * The expression's value for an entity, as the field would hold it.
     *
     * @throws dev.entable.model.EntableException {@code INVALID_VALUE} if it is absent, or does not fit the field
     */
    @Nullable
    Object valueFor(EntityId entity);
}
