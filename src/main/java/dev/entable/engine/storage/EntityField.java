package dev.entable.engine.storage;

import dev.entable.model.EntityId;
import dev.entable.model.FieldType;
import dev.entable.model.OnDestroy;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A field that names an entity, or a list of them, by its position in its component. */
public record EntityField(ComponentType type, int position, OnDestroy onDestroy) {
    public boolean isList() {
        return type.fieldType(position) == FieldType.ENTITIES;
    }

    /** The entities that a value of any field names. */
    @SuppressWarnings("unchecked")
    public static List<EntityId> named(@Nullable Object value) {
        return value instanceof EntityId id
                ? List.of(id)
                : value instanceof List<?> ids ? (List<EntityId>) ids : List.of();
    }
}
