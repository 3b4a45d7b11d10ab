package dev.entable.engine;

import dev.entable.catalog.ValueSize;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.EntityField;
import dev.entable.model.Limit;
import dev.entable.model.ResolvedAssemblage;
import dev.entable.text.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A resolved assemblage, without its children, as rows that are ready to copy.
 *
 * @param assemblageId 0 for a child that names no assemblage
 * @param rows its knowledge, in which no field names an entity
 * @param links the entity fields that name a relative
 */
record Template(int assemblageId, List<Row> rows, List<Link> links) {
    record Row(ComponentType type, List<@Nullable Object> values) {}

    /** Each of the {@code keys} is {@code parent} or a child's key. Only a list has several. */
    record Link(EntityField field, List<String> keys) {}

    static Template of(ResolvedAssemblage resolved, ComponentRegistry registry) {
        List<Row> rows = new ArrayList<>();
        List<Link> links = new ArrayList<>();
        resolved.components().forEach((name, values) -> {
            ComponentType type = registry.type(name);
            List<@Nullable Object> row = new ArrayList<>(values.asMap().values());
            for (EntityField field : type.entityFields) {
                Object given =
                        row.set(field.position(), type.field(field.position()).defaultValue());
                List<String> keys = (given instanceof List<?> list ? list.stream() : Stream.ofNullable(given))
                        .map(relative -> relative.toString().substring(1))
                        .toList();
                if (!keys.isEmpty()) {
                    links.add(new Link(field, keys));
                }
            }
            // Each parent's value is within the limits, but together they may not be.
            for (int field = 0; type.merges && field < row.size(); field++) {
                Optional<Limit> exceeded = ValueSize.exceeded(row.get(field), registry.limits);
                if (exceeded.isPresent()) {
                    String culprit =
                            Wording.quote(name + "." + type.field(field).name());
                    throw registry.limits.exceeded(exceeded.get(), "The merged value of " + culprit);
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
