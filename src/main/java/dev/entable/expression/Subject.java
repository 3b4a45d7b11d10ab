package dev.entable.expression;

import dev.entable.catalog.StoredComponent;
import org.jspecify.annotations.Nullable;

/** One entity, as an expression sees it. */
public interface Subject {
    /** The value of a field, or {@link Expression#ABSENT} if the entity lacks the component. */
    @Nullable
    Object value(StoredComponent component, int field);

    /** The value given for a {@code ?}, from {@link Where#accept}. */
    @Nullable
    Object parameter(int index);
}
