package dev.entable.engine.storage;

import org.jspecify.annotations.Nullable;
import dev.entable.model.EntityId;
import java.util.List;
import dev.entable.model.FieldType;
import dev.entable.model.OnDestroy;

/** A field that names an entity, or a list of them, by its position in its component. */
public record EntityField(ComponentType type, int position, OnDestroy onDestroy) {
    public boolean isList() {
        return type.fieldType(position) == FieldType.ENTITIES;
    }

    /** The entities that a value of any field names. */
    @SuppressWarnings("unchecked")
    public static List<EntityId> named(@Nullable Object value) {
        return value instanceof EntityId id ? List.of(id) : value instanceof List<?> ids ? (List<EntityId>) ids : List.of();
    }
}
