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
    private final String name;
    private final FieldType type;
    private final List<String> values;
    private final @Nullable Object defaultValue;
    private final OnDestroy onDestroy;
    private final String description;
    private final List<String> formerNames;
    private final boolean inferred;
    private final Map<String, Enum<?>> formerValues;

    private Field(
            String name,
            FieldType type,
            List<String> values,
            @Nullable Object defaultValue,
            OnDestroy onDestroy,
            String description,
            List<String> formerNames,
            boolean inferred,
            Map<String, Enum<?>> formerValues) {
        this.name = name;
        this.type = type;
        this.values = values;
        this.defaultValue = defaultValue;
        this.onDestroy = onDestroy;
        this.description = description;
        this.formerNames = formerNames;
        this.inferred = inferred;
        this.formerValues = formerValues;
    }

    /** A field with its type's default: 0, false, empty text or null. For an enum see {@link #ofEnum}. */
    public static Field of(String name, FieldType type) {
        Object zero = switch (type) {
            case INT -> Integer.valueOf(0);
            case LONG -> Long.valueOf(0);
            case FLOAT -> Float.valueOf(0);
            case DOUBLE -> Double.valueOf(0);
            case BOOL -> false;
            case TEXT -> "";
            case ENTITY -> null;
            case JSON -> Json.NULL;
            case ENUM -> throw invalid(name, "is an enum, which needs its values. Make it with Field.ofEnum.");
        };
        return new Field(
                Names.check("field", name), type, List.of(), zero, OnDestroy.CLEAR, "", List.of(), false, Map.of());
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
                false,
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
                false,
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
        return new Field(name, type, values, accepted, onDestroy, description, formerNames, inferred, formerValues);
    }

    /** This entity field with another rule for when its target is destroyed. */
    public Field withOnDestroy(OnDestroy rule) {
        if (type != FieldType.ENTITY) {
            throw invalid(name, "has the type " + type + ", and only entity fields take onDestroy. Remove it.");
        }
        return new Field(name, type, values, defaultValue, rule, description, formerNames, inferred, formerValues);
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
                inferred,
                formerValues);
    }

    /** This field, taking over the stored values of a field that has one of these names. */
    public Field renamedFrom(String... names) {
        List<String> former = Names.check("field", names);
        return new Field(name, type, values, defaultValue, onDestroy, description, former, inferred, formerValues);
    }

    /**
     * This field, marked as inferred from values (so that inference may widen it) or as declared.
     *
     * @hidden
     */
    public Field withInferred(boolean wasInferred) {
        return new Field(
                name, type, values, defaultValue, onDestroy, description, formerNames, wasInferred, formerValues);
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
        return inferred;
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
                && inferred == that.inferred;
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, type, defaultValue);
    }

    @Override
    public String toString() {
        return name + ": " + type;
    }

    private static EntableException invalid(String name, String reason) {
        return new EntableException(ErrorCode.INVALID_DEFINITION, "Field " + Wording.quote(name) + " " + reason);
    }
}
