package dev.entable.http.body;

import dev.entable.document.Node;
import dev.entable.model.Component;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.model.Values;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.Transaction;
import dev.entable.world.View;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The {@code label}, {@code active}, {@code components} and {@code set} of a request, checked against a world's
 * components once, so that applying them to a million entities parses nothing.
 */
public final class EntityPatch {
    private record Step(Node source, Consumer<Entity> action) {}

    private final List<Step> steps = new ArrayList<>();
    private final FieldAssignments assignments;

    /** Reads those keys of an object, which may have others. Its {@code set} will read {@code view}. */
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
        assignments = new FieldAssignments(body, view);
    }

    /** Runs the body of a PATCH of one entity. */
    public static void patchOne(Node body, Transaction transaction, Entity entity, PatchMode mode) {
        body.allowing("label", "active", "components", "set", "if");
        patchIf(body, transaction, entity, LocalNames.NONE, mode);
    }

    /** Reads the whole patch before it tests the {@code if}, so that a mistake is told whatever the entity holds. */
    static void patchIf(Node body, Transaction transaction, Entity entity, LocalNames names, PatchMode mode) {
        EntityPatch patch = new EntityPatch(body, transaction, names, mode);
        Precondition.check(body, entity);
        patch.applyTo(entity);
    }

    /**
     * Runs the body of a PATCH of all matches, and counts them. The query and the {@code set} read the world as it was
     * before, so that the result does not depend on the order of the entities.
     */
    public static long patchAll(Node body, Transaction transaction, Query query, PatchMode mode) {
        body.find("if").ifPresent(node -> {
            throw node.refuse(
                    ErrorCode.INVALID_REQUEST, "'if' is for one entity. Give the condition as the parameter 'where'.");
        });
        View before = transaction.before();
        EntityPatch patch =
                new EntityPatch(body.allowing("label", "active", "components", "set"), before, LocalNames.NONE, mode);
        long count = 0;
        for (Entity match : before.query(query)) {
            patch.applyTo(transaction.entity(match.id()));
            count++;
        }
        return count;
    }

    /** Sets the named fields, adds the missing components and removes those given as null. */
    void applyTo(Entity entity) {
        List<@Nullable Object> computed = assignments.valuesFor(entity);
        for (Step step : steps) {
            try {
                step.action().accept(entity);
            } catch (EntableException e) {
                throw step.source().locate(e);
            }
        }
        assignments.store(computed, entity);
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
