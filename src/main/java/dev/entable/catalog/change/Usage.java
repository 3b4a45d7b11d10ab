package dev.entable.catalog.change;

import dev.entable.catalog.StoredAssemblage;
import dev.entable.catalog.StoredComponent;
import dev.entable.model.EntityId;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** What the entities of a world hold, for judging whether a change of definitions loses anything. */
public interface Usage {
    /** How many entities have the component. */
    long entitiesWith(StoredComponent component);

    /** How many entities were spawned from the assemblage. */
    long entitiesFrom(StoredAssemblage assemblage);

    /** Visits each entity's values, in field order and in the classes that {@link FieldType} names. */
    void forEachRow(StoredComponent component, BiConsumer<EntityId, List<@Nullable Object>> visitor);

    boolean exists(EntityId id);

    /** Whether an entity lives and is not transient, so that any field may name it. */
    boolean isStored(EntityId id);
}
