package dev.entable.engine;

import dev.entable.engine.storage.ComponentType;
import dev.entable.model.ResolvedAssemblage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A resolved assemblage, without its children, as rows that are ready to copy.
 *
 * @param assemblageId 0 for a child that names no assemblage
 * @param rows its knowledge, with null in every entity field
 * @param links the entity fields that name a relative
 */
record Template(int assemblageId, List<Row> rows, List<Link> links) {
    record Row(ComponentType type, List<@Nullable Object> values) {}

    /** {@code key} is {@code parent} or a child's key. */
    record Link(ComponentType type, int field, String key) {}

    static Template of(ResolvedAssemblage resolved, ComponentRegistry registry) {
        List<Row> rows = new ArrayList<>();
        List<Link> links = new ArrayList<>();
        resolved.components().forEach((name, values) -> {
            ComponentType type = registry.type(name);
            List<@Nullable Object> row = new ArrayList<>(values.asMap().values());
            for (int field : type.references) {
                if (row.set(field, null) instanceof String relative) {
                    links.add(new Link(type, field, relative.substring(1)));
                }
            }
            rows.add(new Row(type, row));
        });
        int id = resolved.assemblage()
                .map(name -> registry.catalog.assemblage(name).id())
                .orElse(0);
        return new Template(id, rows, links);
    }
}
