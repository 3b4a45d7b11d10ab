package dev.entable.http.body;

import dev.entable.document.Node;
import dev.entable.model.Component;
import dev.entable.model.EntableException;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.model.Values;
import dev.entable.world.Entity;
import dev.entable.world.View;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The {@code label}, {@code active} and {@code components} of a request, checked against a world's components once, so
 * that applying them to a million entities parses nothing.
 */
public final class EntityPatch {
    private record Step(Node source, Consumer<Entity> action) {}

    private final List<Step> steps = new ArrayList<>();

    /** Reads those three keys of an object, which may have others. */
    EntityPatch(Node body, View view, LocalNames names, PatchMode mode) {
        body.find("label").ifPresent(node -> {
            String label = node.kind() == Json.Kind.NULL ? null : node.asText();
            steps.add(new Step(node, entity -> entity.setLabel(label)));
        });
        body.find("active").ifPresent(node -> {
            boolean active = node.asBoolean();
            steps.add(new Step(node, entity -> entity.setActive(active)));
        });
        body.find("components")
                .ifPresent(components ->
                        components.members().forEach((name, node) -> steps.add(step(name, node, view, names, mode))));
    }

    /** Reads the body of a PATCH. */
    public static EntityPatch of(Node body, View view, PatchMode mode) {
        return new EntityPatch(body.allowing("label", "active", "components"), view, LocalNames.NONE, mode);
    }

    /** Sets the named fields, adds the missing components and removes those given as null. */
    public void applyTo(Entity entity) {
        for (Step step : steps) {
            try {
                step.action().accept(entity);
            } catch (EntableException e) {
                throw step.source().locate(e);
            }
        }
    }

    private static Step step(String name, Node node, View view, LocalNames names, PatchMode mode) {
        Component<?> component = node.within(() -> view.component(name).definition());
        if (node.isBlank()) {
            // YAML reads "Tracked:" as null, but its author may mean to add the component, so ask which.
            throw node.expected("an object of field values, {} to add the component, or null to remove it");
        }
        if (node.kind() == Json.Kind.NULL) {
            return new Step(node, entity -> entity.remove(name));
        }
        Map<String, @Nullable Object> accepted = new LinkedHashMap<>();
        node.members().forEach((field, value) -> {
            Object given = resolved(component.findField(field).map(Field::type).orElse(null), value, names);
            accepted.put(field, node.within(() -> component.accept(field, given)));
        });
        Values values = Values.of(accepted);
        return new Step(node, entity -> mode.patch(entity, component, values));
    }

    /** A value with ids in the place of its local names. */
    private static Object resolved(@Nullable FieldType type, Node value, LocalNames names) {
        if (type == FieldType.ENTITIES && value.kind() == Json.Kind.ARRAY) {
            return value.items().stream()
                    .map(member -> resolved(FieldType.ENTITY, member, names))
                    .toList();
        }
        return type == FieldType.ENTITY && LocalNames.isReference(value) ? names.idOf(value) : value.asJson();
    }
}
