package dev.entable.catalog;

import dev.entable.catalog.resolve.DefinitionProblems;
import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.Values;
import dev.entable.text.Advice;
import dev.entable.text.Wording;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Brings an assemblage as given into the form in which it is stored, reporting and leaving out what is wrong. */
public final class AssemblageCheck {
    private final Map<String, Component<Values>> components;
    private final Limits limits;
    private final DefinitionProblems problems;
    private final String name;
    private final String ifUndefined;

    private AssemblageCheck(
            String name,
            Map<String, Component<Values>> components,
            Limits limits,
            DefinitionProblems problems,
            String ifUndefined) {
        this.name = name;
        this.ifUndefined = ifUndefined;
        this.components = components;
        this.limits = limits;
        this.problems = problems;
    }

    /** {@code canInfer} tells whether whoever gives the assemblage could ask for inference. */
    public static Assemblage accept(
            Assemblage given,
            Map<String, Component<Values>> components,
            Limits limits,
            DefinitionProblems problems,
            boolean canInfer) {
        String ifUndefined = canInfer ? "Define it, or have it inferred " + Advice.INFER + "." : "Define it first.";
        return new AssemblageCheck(given.name(), components, limits, problems, ifUndefined)
                .accept(given, DefinitionProblems.assemblage(given.name()), 0);
    }

    /** Why no field can have this name, if none can. */
    public static Optional<EntableException> nameFault(String field) {
        try {
            Field.of(field, FieldType.JSON);
            return Optional.empty();
        } catch (EntableException refusal) {
            return Optional.of(refusal);
        }
    }

    private Assemblage accept(Assemblage given, String pointer, int level) {
        ValueSize.checkDescription(given.description(), pointer, limits, problems);
        Assemblage accepted = Assemblage.named(given.name())
                .withDescription(given.description())
                .withTransient(given.isTransient())
                .extending(given.parents().toArray(String[]::new));
        for (Map.Entry<String, Optional<Values>> setting : given.components().entrySet()) {
            String place = pointer + "/components" + Wording.step(setting.getKey());
            Component<Values> component = components.get(setting.getKey());
            if (component == null) {
                problems.addIn(
                        name,
                        place,
                        DefinitionProblems.unknownComponent(setting.getKey(), components.keySet(), ifUndefined));
            } else if (setting.getValue().isEmpty()) {
                accepted = accepted.without(component);
            } else {
                accepted = accepted.with(
                        component, values(component, setting.getValue().get(), place));
            }
        }
        for (Map.Entry<String, Optional<Assemblage>> child : given.children().entrySet()) {
            String place = pointer + "/children" + Wording.step(child.getKey());
            if (child.getValue().isEmpty()) {
                accepted = accepted.withoutChild(child.getKey());
            } else if (level >= limits.get(Limit.NESTING)) {
                problems.add(place, limits.exceeded(Limit.NESTING, "Assemblage " + Wording.quote(name)));
            } else {
                accepted = accepted.withChild(accept(child.getValue().get(), place, level + 1));
            }
        }
        return accepted;
    }

    private Values values(Component<Values> component, Values given, String pointer) {
        SortedMap<Integer, @Nullable Object> byPosition = new TreeMap<>();
        given.asMap().forEach((field, value) -> {
            try {
                int position = component.position(field);
                byPosition.put(position, value(component, component.fields().get(position), value));
            } catch (EntableException e) {
                problems.addIn(
                        name, pointer + Wording.step(field), nameFault(field).orElse(e));
            }
        });
        Map<String, @Nullable Object> byName = new LinkedHashMap<>();
        byPosition.forEach(
                (position, value) -> byName.put(component.fields().get(position).name(), value));
        return Values.of(byName);
    }

    private @Nullable Object value(Component<Values> component, Field field, @Nullable Object given) {
        if (field.type() == FieldType.ENTITY) {
            return reference(component, field, given instanceof Optional<?> optional ? optional.orElse(null) : given);
        }
        if (field.type() == FieldType.ENTITIES) {
            return references(component, field, given);
        }
        Object value = component.accept(field.name(), given);
        if (value instanceof Json json && json.held() != null) {
            throw new EntableException(
                    ErrorCode.INVALID_VALUE,
                    "Field " + Wording.quote(component.name() + "." + field.name()) + " cannot hold a Java object"
                            + " here, as assemblages are stored. Set it in a system, once the entity is added.");
        }
        Optional<Limit> exceeded = ValueSize.exceeded(value, limits);
        if (exceeded.isPresent()) {
            throw limits.exceeded(
                    exceeded.get(), "The value of " + Wording.quote(component.name() + "." + field.name()));
        }
        return value;
    }

    private List<String> references(Component<Values> component, Field field, @Nullable Object given) {
        String culprit = "Field " + Wording.quote(component.name() + "." + field.name());
        Object value = given instanceof Json json && json.kind() == Json.Kind.ARRAY ? json.as(Object.class) : given;
        if (!(value instanceof List<?> members) || members.stream().anyMatch(Objects::isNull)) {
            throw new EntableException(
                    ErrorCode.INVALID_VALUE,
                    culprit + " is a list of entities and cannot hold " + Wording.printable(String.valueOf(given), 60)
                            + ". Give a list of \"@parent\" and \"@<child key>\", or [] for none.");
        }
        List<String> keys = members.stream()
                .map(member -> Objects.requireNonNull(reference(component, field, member)))
                .toList();
        if (ValueSize.exceeded(keys, limits).isPresent()) {
            throw limits.exceeded(Limit.VALUE_BYTES, culprit);
        }
        return keys;
    }

    private static @Nullable String reference(Component<Values> component, Field field, @Nullable Object given) {
        if (given == null || Json.NULL.equals(given)) {
            return null;
        }
        Object value = given instanceof Json json && json.kind() == Json.Kind.STRING ? json.as(String.class) : given;
        if (value instanceof String text && text.startsWith("@")) {
            return text;
        }
        throw new EntableException(
                ErrorCode.INVALID_VALUE,
                "Field " + Wording.quote(component.name() + "." + field.name()) + " cannot hold "
                        + Wording.printable(given.toString(), 60)
                        + ", as an assemblage cannot name an entity by id. Give \"@parent\""
                        + (field.type() == FieldType.ENTITY ? ", \"@<child key>\" or null." : " or \"@<child key>\"."));
    }
}
