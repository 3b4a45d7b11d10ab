package dev.entable.world;

import dev.entable.model.EntityId;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the {@link EntityId}s in an event's values, at any depth. */
final class NamedEntities {
    private NamedEntities() {}

    static List<EntityId> in(Object value) {
        List<EntityId> found = new ArrayList<>();
        collect(value, found);
        return found;
    }

    private static void collect(@Nullable Object value, List<EntityId> found) {
        if (value instanceof EntityId id) {
            found.add(id);
        } else if (value instanceof Optional<?> optional) {
            collect(optional.orElse(null), found);
        } else if (value instanceof Map<?, ?> map) {
            collect(List.of(map.keySet(), map.values()), found);
        } else if (value instanceof Object[] items) {
            collect(Arrays.asList(items), found);
        } else if (value instanceof Iterable<?> items) {
            items.forEach(item -> collect(item, found));
        } else if (value instanceof Record record) {
            for (RecordComponent part : record.getClass().getRecordComponents()) {
                collect(read(record, part), found);
            }
        }
    }

    /** The record has just been written as JSON, through the same accessors. */
    private static @Nullable Object read(Record record, RecordComponent part) {
        try {
            part.getAccessor().trySetAccessible();
            return part.getAccessor().invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("The event's " + part + " cannot be read.", e);
        }
    }
}
