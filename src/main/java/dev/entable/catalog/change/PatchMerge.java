package dev.entable.catalog.change;

import dev.entable.model.Assemblage;
import dev.entable.model.AssemblagePatch.Step;
import dev.entable.model.Component;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.model.Values;
import dev.entable.text.Wording;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Lays one patch over an assemblage as written. What is wrong with it stays in the result, for the check to find.
 *
 * @param wrote hears the pointer, within the assemblage, of each part that now comes from the patch
 */
record PatchMerge(Step step, Map<String, Component<Values>> definitions, Consumer<String> wrote) {
    Assemblage into(Assemblage base) {
        return merge(base, step.changes(), "");
    }

    /** An assemblage like {@code head}, with other components and children. */
    static Assemblage withContents(
            Assemblage head, Map<String, Optional<Values>> components, Map<String, Optional<Assemblage>> children) {
        Assemblage result = Assemblage.named(head.name())
                .withDescription(head.description())
                .withTransient(head.isTransient())
                .extending(head.parents().toArray(String[]::new))
                .renamedFrom(head.formerNames().toArray(String[]::new));
        for (Map.Entry<String, Optional<Values>> setting : components.entrySet()) {
            result = setting.getValue().isEmpty()
                    ? result.without(setting.getKey())
                    : result.with(setting.getKey(), setting.getValue().get());
        }
        for (Map.Entry<String, Optional<Assemblage>> child : children.entrySet()) {
            result = child.getValue().isEmpty()
                    ? result.withoutChild(child.getKey())
                    : result.withChild(child.getValue().get());
        }
        return result;
    }

    private Assemblage merge(Assemblage base, Assemblage changes, String path) {
        Assemblage head = base;
        if (replaces(
                path + (path.isEmpty() ? "/extends" : "/assemblage"),
                !changes.parents().isEmpty())) {
            head = head.extending(changes.parents().toArray(String[]::new));
        }
        if (replaces(path + "/description", !changes.description().isEmpty())) {
            head = head.withDescription(changes.description());
        }
        if (replaces(path + "/transient", changes.isTransient())) {
            head = head.withTransient(changes.isTransient());
        }
        Map<String, Optional<Values>> components = new LinkedHashMap<>(base.components());
        changes.components()
                .forEach((name, values) ->
                        mergeComponent(components, name, values, path + "/components" + Wording.step(name)));
        Map<String, Optional<Assemblage>> children = new LinkedHashMap<>(base.children());
        changes.children().forEach((key, child) -> {
            String place = path + "/children" + Wording.step(key);
            Optional<Assemblage> own = children.getOrDefault(key, Optional.empty());
            if (own.isEmpty()) {
                wrote.accept(place);
            }
            children.put(key, child.map(inner -> merge(own.orElse(Assemblage.named(key)), inner, place)));
        });
        return withContents(head, components, children);
    }

    private boolean replaces(String pointer, boolean given) {
        boolean replaces = given || step.named().contains(pointer);
        if (replaces) {
            wrote.accept(pointer);
        }
        return replaces;
    }

    private void mergeComponent(
            Map<String, Optional<Values>> components, String name, Optional<Values> changes, String place) {
        Optional<Values> own = components.getOrDefault(name, Optional.empty());
        if (own.isEmpty()) {
            wrote.accept(place);
        }
        if (changes.isEmpty()) {
            components.put(name, changes);
            return;
        }
        Map<String, @Nullable Object> values =
                new LinkedHashMap<>(own.orElse(Values.EMPTY).asMap());
        changes.get().asMap().forEach((key, value) -> {
            wrote.accept(place + Wording.step(key));
            Field field = Optional.ofNullable(definitions.get(name))
                    .flatMap(component -> component.findField(key))
                    .orElse(null);
            if (field != null && unsets(field, value)) {
                values.remove(key);
            } else {
                values.put(
                        key,
                        field != null && field.merge() ? combine(Json.of(values.get(key)), Json.of(value)) : value);
            }
        });
        // Taking away settings that are not there must not add the component.
        boolean adds = changes.get().asMap().isEmpty() || step.named().contains(place);
        if (own.isPresent() || !values.isEmpty() || adds) {
            components.put(name, Optional.of(Values.of(values)));
        }
    }

    /** YAML's {@code hp:} may be a value forgotten, so only a written null takes a setting away. */
    private static boolean unsets(Field field, @Nullable Object value) {
        boolean holdsNull = field.optional() || field.type() == FieldType.ENTITY || field.type() == FieldType.JSON;
        boolean isNull = value == null
                || (value instanceof Json json
                        && json.kind() == Json.Kind.NULL
                        && !json.spelling().equals(Optional.of("")));
        return isNull && !holdsNull;
    }

    /** Two merge patches as one. Unlike {@link Json#merge}, it keeps null members, which remove inherited keys. */
    private static Json combine(Json earlier, Json later) {
        if (earlier.kind() != Json.Kind.OBJECT || later.kind() != Json.Kind.OBJECT) {
            return later;
        }
        Map<String, Json> members = new LinkedHashMap<>(earlier.members());
        later.members().forEach((key, value) -> members.merge(key, value, PatchMerge::combine));
        return Json.of(members);
    }
}
