package dev.entable.expression;

import dev.entable.catalog.StoredComponent;
import dev.entable.model.EntityId;
import org.jspecify.annotations.Nullable;

/** One entity, as an expression sees it. */
public interface Subject {
    /** The value of a field, or {@link Expression#ABSENT} if the entity lacks the component. */
    @Nullable
    Object value(StoredComponent component, int field);

    boolean has(StoredComponent component);

    @Nullable
    Object property(Expression.Property property);

    /** Another entity of the same state; null if none has this id. */
    @Nullable
    Subject other(EntityId id);

    /** One of the values that {@link Parsed#bind} worked out. */
    @Nullable
    Object bound(int index);
}
