package dev.entable.model;

import dev.entable.text.Unicode;
import dev.entable.text.Wording;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One typed field of a component. Two fields are equal if they are stored alike; former names do not count. */
public final class Field {
    private enum Trait {
        INFERRED,
        OPTIONAL,
        MERGE
    }

    private final String name;
    private final FieldType type;
    private final List<String> values;
    private final @Nullable Object defaultValue;
    private final OnDestroy onDestroy;
    private final String description;
    private final List<String> formerNames;
    private final Set<Trait> traits;
    private final Map<String, Enum<?>> formerValues;

    private Field(
            String name,
            FieldType type,
            List<String> values,
            @Nullable Object defaultValue,
            OnDestroy onDestroy,
            String description,
            List<String> formerNames,
            Set<Trait> traits,
            Map<String, Enum<?>> formerValues) {
        this.name = name;
        this.type = type;
        this.values = values;
        this.defaultValue = defaultValue;
        this.onDestroy = onDestroy;
        this.description = description;
        this.formerNames = formerNames;
        this.traits = traits;
        this.formerValues = formerValues;
    }

    /** A field with its type's default: 0, false, empty text, an empty list or null. For an enum see {@link #ofEnum}. */
    public static Field of(String name, FieldType type) {
        if (type == FieldType.ENUM) {
            throw invalid(name, "is an enum, which needs its values. Make it with Field.ofEnum.");
        }
        Object zero = zero(type, List.of());
        return new Field(
                Names.check("field", name), type, List.of(), zero, OnDestroy.CLEAR, "", List.of(), Set.of(), Map.of());
    }

    private static @Nullable Object zero(FieldType type, List<String> values) {
        return switch (type) {
            case INT -> Integer.valueOf(0);
            case LONG -> Long.valueOf(0);
            case FLOAT -> Float.valueOf(0);
            case DOUBLE -> Double.valueOf(0);
            case BOOL -> false;
            case TEXT -> "";
            case ENUM -> values.get(0);
            case ENTITY -> null;
            case ENTITIES -> List.of();
            case JSON -> Json.NULL;
        };
    }

    /** An enum field whose default is its first value. */
    public static Field ofEnum(String name, List<String> values) {
        if (values.isEmpty()) {
            throw invalid(name, "is an enum without values. List at least one.");
        }
        Set<String> seen = new HashSet<>();
        for (String value : values) {
            if (value.isEmpty() || Unicode.flaw(value).isPresent()) {
                throw invalid(name, "has the value " + Wording.quote(value) + ". Give each value a readable name.");
            }
            if (!seen.add(value)) {
                throw invalid(name, "lists the value " + Wording.quote(value) + " twice. Remove one.");
            }
        }
        Names.check("field", name);
        return new Field(
                name,
                FieldType.ENUM,
                List.copyOf(values),
                values.get(0),
                OnDestroy.CLEAR,
                "",
                List.of(),
                Set.of(),
                Map.of());
    }

    /** The field for a Java enum, which also accepts the former names of its constants. */
    static Field ofEnum(String name, EnumNames names) {
        Field field = ofEnum(name, names.current());
        return new Field(
                name,
                field.type,
                field.values,
                field.defaultValue,
                OnDestroy.CLEAR,
                "",
                List.of(),
                Set.of(),
                names.former());
    }

    /** The enum value that is called so now, or was; otherwise the name as it is. */
    String currentValue(String value) {
        Enum<?> renamed = formerValues.get(value);
        return renamed == null ? value : renamed.name();
    }

    /** This field with another default, read as {@link #accept} reads it. */
    public Field withDefault(@Nullable Object value) {
        Object accepted = accept(value);
        if (type == FieldType.ENTITY && accepted != null) {
            throw invalid(name, "is an entity field, whose default is always null. Remove the default.");
        }
        if (accepted instanceof List<?> ids && !ids.isEmpty()) {
            throw invalid(name, "is a list of entities, whose default is always empty. Remove the default.");
        }
        return new Field(name, type, values, accepted, onDestroy, description, formerNames, traits, formerValues);
    }

    /** This entity field with another rule for when its target is destroyed. */
    public Field withOnDestroy(OnDestroy rule) {
        if (type == FieldType.ENTITIES && rule == OnDestroy.DESTROY) {
            throw invalid(
                    name,
                    "is a list of entities, from which a destroyed member is always taken out. Remove onDestroy; to"
                            + " destroy the holder too, use an entity field.");
        }
        if (type != FieldType.ENTITY && type != FieldType.ENTITIES) {
            throw invalid(name, "has the type " + type + ", and only entity fields take onDestroy. Remove it.");
        }
        return new Field(name, type, values, defaultValue, rule, description, formerNames, traits, formerValues);
    }

    /** This number, bool, text or enum field, able to be null or not. A change resets the default: to null if it can. */
    public Field withOptional(boolean mayBeNull) {
        if (mayBeNull == optional()) {
            return this;
        }
        if (type == FieldType.ENTITY || type == FieldType.ENTITIES || type == FieldType.JSON) {
            String already = type == FieldType.ENTITIES ? "can be empty" : "can be null already";
            throw invalid(name, "has the type " + type + ", which " + already + ". Remove optional.");
        }
        return with(Trait.OPTIONAL, mayBeNull, mayBeNull ? null : zero(type, values));
    }

    /** This json field, whose objects are merged by inheritance, spawns and patches, or else replaced. */
    public Field withMerge(boolean merges) {
        if (merges && type != FieldType.JSON) {
            throw invalid(name, "has the type " + type + ", and only json fields merge. Remove merge.");
        }
        return with(Trait.MERGE, merges, defaultValue);
    }

    private Field with(Trait trait, boolean has, @Nullable Object newDefault) {
        Set<Trait> changed = new HashSet<>(traits);
        if (has) {
            changed.add(trait);
        } else {
            changed.remove(trait);
        }
        return new Field(
                name, type, values, newDefault, onDestroy, description, formerNames, Set.copyOf(changed), formerValues);
    }

    /** This field with a description. */
    public Field withDescription(String text) {
        return new Field(
                name,
                type,
                values,
                defaultValue,
                onDestroy,
                Names.description(text),
                formerNames,
                traits,
                formerValues);
    }

    /** This field, taking over the stored values of a field that has one of these names. */
    public Field renamedFrom(String... names) {
        List<String> former = Names.check("field", names);
        return new Field(name, type, values, defaultValue, onDestroy, description, former, traits, formerValues);
    }

    /**
     * This field, marked as inferred from values (so that inference may widen it) or as declared.
     *
     * @hidden
     */
    public Field withInferred(boolean wasInferred) {
        return with(Trait.INFERRED, wasInferred, defaultValue);
    }

    public String name() {
        return name;
    }

    public FieldType type() {
        return type;
    }

    /** The values of an enum field; empty for other types. */
    public List<String> values() {
        return values;
    }

    /** The value that the field takes when none is given; null for an entity field. */
    public @Nullable Object defaultValue() {
        return defaultValue;
    }

    public OnDestroy onDestroy() {
        return onDestroy;
    }

    public String description() {
        return description;
    }

    /** The names given to {@link #renamedFrom}. They guide a change and are not stored. */
    public List<String> formerNames() {
        return formerNames;
    }

    public boolean inferred() {
        return traits.contains(Trait.INFERRED);
    }

    /** Whether this is a number, bool, text or enum field that may be null. */
    public boolean optional() {
        return traits.contains(Trait.OPTIONAL);
    }

    /** Whether this is a json field whose objects are merged. */
    public boolean merge() {
        return traits.contains(Trait.MERGE);
    }

    /**
     * Reads a value as this field's {@link FieldType type}. Takes Java values (numbers, strings, enums, ids, lists,
     * maps, records) and {@link Json}.
     *
     * @throws EntableException {@code INVALID_VALUE} if the value does not fit
     */
    public @Nullable Object accept(@Nullable Object value) {
        return new Coercion(null, this).apply(value);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Field that
                && name.equals(that.name)
                && type == that.type
                && values.equals(that.values)
                && Objects.equals(defaultValue, that.defaultValue)
                && onDestroy == that.onDestroy
                && description.equals(that.description)
                && traits.equals(that.traits);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, type, defaultValue);
    }

    @Override
    public String toString() {
        return name + (optional() ? ": optional " : ": ") + type;
    }

    private static EntableException invalid(String name, String reason) {
        return new EntableException(ErrorCode.INVALID_DEFINITION, "Field " + Wording.quote(name) + " " + reason);
    }
}
