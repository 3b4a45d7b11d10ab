package dev.entable.where;

import dev.entable.catalog.StoredComponent;
import org.jspecify.annotations.Nullable;

/** One entity, as a condition sees it. */
public interface Subject {
    boolean has(StoredComponent component);

    /** A field of a component that the entity has, in the class that {@link FieldType} names. */
    @Nullable
    Object value(StoredComponent component, int field);
}
