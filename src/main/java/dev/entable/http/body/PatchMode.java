package dev.entable.http.body;

import dev.entable.model.Component;
import dev.entable.model.Json;
import dev.entable.model.Values;
import dev.entable.world.Entity;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a patch does with an object that it gives for a json field. */
public enum PatchMode {
    /** The object becomes the field's value, unless the field is defined to merge. */
    REPLACE,
    /** The object is merged into the field's value, as RFC 7396 has it. */
    MERGE;

    /** Sets the named fields of a component, adding it if the entity lacks it. */
    public Entity patch(Entity entity, Component<?> component, Values values) {
        if (this == REPLACE) {
            return entity.patch(component, values);
        }
        Values current = entity.add(component).get(component.name());
        Map<String, @Nullable Object> merged = new LinkedHashMap<>(values.asMap());
        // A field that always merges does so in the entity's own patch.
        merged.replaceAll((field, value) -> value instanceof Json patch
                        && current.asMap().get(field) instanceof Json target
                        && !component.findField(field).orElseThrow().merge()
                ? target.merge(patch)
                : value);
        return entity.patch(component, Values.of(merged));
    }
}
