package dev.entable.catalog.change;

import dev.entable.catalog.AssemblageCheck;
import dev.entable.catalog.ComponentCheck;
import dev.entable.catalog.StoredAssemblage;
import dev.entable.catalog.StoredComponent;
import dev.entable.catalog.resolve.Assemblages;
import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.model.Limits;
import dev.entable.model.Values;
import java.util.Collection;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Declares and widens fields from the values that given assemblages put in them. */
final class Inference {
    private static final Set<FieldType> WIDENABLE =
            Set.of(FieldType.INT, FieldType.LONG, FieldType.DOUBLE, FieldType.BOOL, FieldType.TEXT);

    private final Map<String, Map<String, Set<ValueKind>>> kinds = new LinkedHashMap<>();
    private final List<StoredAssemblage> staying;
    private final Usage usage;
    private final Limits limits;

    /** {@code staying} are the stored assemblages that the given ones do not replace. */
    Inference(Collection<Assemblage> given, List<StoredAssemblage> staying, Usage usage, Limits limits) {
        this.staying = staying;
        this.usage = usage;
        this.limits = limits;
        for (Assemblage assemblage : given) {
            Assemblages.parts(assemblage).forEach(part -> part.components().forEach(this::note));
        }
        kinds.remove(ComponentCheck.CHILD_OF);
    }

    private void note(String component, Optional<Values> values) {
        Map<String, Set<ValueKind>> fields = kinds.computeIfAbsent(component, name -> new LinkedHashMap<>());
        values.orElse(Values.EMPTY).asMap().forEach((field, value) -> {
            if (AssemblageCheck.nameFault(field).isEmpty()) {
                Set<ValueKind> seen = fields.computeIfAbsent(field, name -> EnumSet.noneOf(ValueKind.class));
                if (!isBlank(value)) {
                    seen.add(ValueKind.of(value));
                }
            }
        });
    }

    /** YAML's {@code hp:} is as likely a value forgotten as a null, so it says nothing of the type. */
    private static boolean isBlank(@Nullable Object value) {
        return value instanceof Json json
                && json.kind() == Json.Kind.NULL
                && json.spelling().equals(Optional.of(""));
    }

    /** The components that the assemblages use, in the order of first use. */
    Set<String> components() {
        return kinds.keySet();
    }

    /** The component with the fields that the assemblages need. It may continue a stored one. */
    Component<Values> complete(Component<Values> declared, @Nullable StoredComponent stored) {
        Map<String, Field> fields = new LinkedHashMap<>();
        declared.fields().forEach(field -> fields.put(field.name(), field));
        kinds.getOrDefault(declared.name(), Map.of()).forEach((name, seen) -> {
            Optional<Field> known = declared.findField(name)
                    .or(() -> Optional.ofNullable(stored)
                            .flatMap(component -> component.definition().findField(name))
                            .filter(Field::inferred));
            Field field = known.map(narrow -> widen(narrow, seen, stored))
                    .orElseGet(() -> Field.of(name, ValueKind.typeFor(seen)).withInferred(true));
            fields.put(name, field);
        });
        return Component.named(declared.name(), List.copyOf(fields.values()))
                .withDescription(declared.description())
                .withSingleton(declared.singleton())
                .withTransient(declared.isTransient())
                .withAudited(declared.isAudited());
    }

    private Field widen(Field field, Set<ValueKind> seen, @Nullable StoredComponent stored) {
        if (!field.inferred() || field.optional() || !WIDENABLE.contains(field.type())) {
            return field;
        }
        Set<ValueKind> all = EnumSet.of(ValueKind.ofType(field.type()), ValueKind.of(field.defaultValue()));
        all.addAll(seen);
        if (field.type() == FieldType.LONG && ValueKind.typeFor(all) == FieldType.DOUBLE && stored != null) {
            addStoredKinds(stored, field.name(), all);
        }
        FieldType type = ValueKind.typeFor(all);
        return type == field.type() ? field : retype(field, type);
    }

    /** A stored long may be one that no double holds. */
    private void addStoredKinds(StoredComponent stored, String field, Set<ValueKind> all) {
        if (stored.definition().findField(field).isEmpty()) {
            return;
        }
        int position = stored.definition().position(field);
        usage.forEachRow(stored, (id, row) -> all.add(ValueKind.of(row.get(position))));
        staying.stream()
                .flatMap(assemblage -> Assemblages.parts(assemblage.definition()).stream())
                .flatMap(part -> part.components().getOrDefault(stored.name(), Optional.empty()).stream())
                .filter(values -> values.asMap().containsKey(field))
                .forEach(values -> all.add(ValueKind.of(values.asMap().get(field))));
    }

    private Field retype(Field field, FieldType type) {
        Field wider = Field.of(field.name(), type)
                .withDescription(field.description())
                .renamedFrom(field.formerNames().toArray(String[]::new))
                .withInferred(true);
        Object ownDefault = new Conversion(field, wider, limits).ofSetting(field.defaultValue());
        boolean hasOwnDefault = !Objects.equals(
                field.defaultValue(), Field.of(field.name(), field.type()).defaultValue());
        return hasOwnDefault && !Conversion.LOST.equals(ownDefault) ? wider.withDefault(ownDefault) : wider;
    }
}
