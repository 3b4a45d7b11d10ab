package dev.entable.http.body;

import dev.entable.model.Json;
import dev.entable.model.Values;
import dev.entable.world.Entity;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a patch does with an object that it gives for a json field. */
public enum PatchMode {
    /** The object becomes the field's value. */
    REPLACE,
    /** The object is merged into the field's value, as RFC 7396 has it. */
    MERGE;

    /** Sets the named fields of a component, adding it if the entity lacks it. */
    public Entity patch(Entity entity, String component, Values values) {
        if (this == REPLACE) {
            return entity.patch(component, values);
        }
        Values current = entity.patch(component, Values.EMPTY).get(component);
        Map<String, @Nullable Object> merged = new LinkedHashMap<>(values.asMap());
        merged.replaceAll(
                (field, value) -> value instanceof Json patch && current.asMap().get(field) instanceof Json target
                        ? merge(target, patch)
                        : value);
        return entity.patch(component, Values.of(merged));
    }

    private static Json merge(Json target, Json patch) {
        if (patch.kind() != Json.Kind.OBJECT) {
            return patch;
        }
        Map<String, Json> members =
                new LinkedHashMap<>(target.kind() == Json.Kind.OBJECT ? target.members() : Map.of());
        patch.members().forEach((key, value) -> {
            if (value.kind() == Json.Kind.NULL) {
                members.remove(key);
            } else {
                members.put(key, merge(members.getOrDefault(key, Json.NULL), value));
            }
        });
        return Json.of(members);
    }
}
