package dev.entable.model;

import dev.entable.text.Unicode;
import dev.entable.text.Wording;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Values by field name, in order: the knowledge of a component that has no Java class, or the fields that a patch or
 * an assemblage sets. What a world gives out holds the classes that {@link FieldType} names; what it is given may hold
 * anything that {@link Field#accept} takes.
 */
public final class Values {
    /** No values. */
    public static final Values EMPTY = new Values(Map.of());

    private final Map<String, @Nullable Object> values;

    /** Takes the map over. */
    Values(Map<String, @Nullable Object> values) {
        this.values = Collections.unmodifiableMap(values);
    }

    /** One value; add more with {@link #with}. */
    public static Values of(String field, @Nullable Object value) {
        return EMPTY.with(field, value);
    }

    /** A copy of the map, in its order. */
    public static Values of(Map<String, ? extends @Nullable Object> values) {
        return new Values(new LinkedHashMap<>(values));
    }

    /** These values with one added or replaced. */
    public Values with(String field, @Nullable Object value) {
        Map<String, @Nullable Object> changed = new LinkedHashMap<>(values);
        changed.put(field, value);
        return new Values(changed);
    }

    /** The values as an unmodifiable map. An entity field that names no entity is null there, as an optional one may be. */
    public Map<String, @Nullable Object> asMap() {
        return values;
    }

    /** Whether an optional or entity field has no value, or a json field has JSON's null. */
    public boolean isNull(String field) {
        Object value = raw(field);
        return value == null || Json.NULL.equals(value);
    }

    public int getInt(String field) {
        return (Integer) read(field, FieldType.INT);
    }

    public long getLong(String field) {
        return (Long) read(field, FieldType.LONG);
    }

    public float getFloat(String field) {
        return (Float) read(field, FieldType.FLOAT);
    }

    public double getDouble(String field) {
        return (Double) read(field, FieldType.DOUBLE);
    }

    public boolean getBool(String field) {
        return (Boolean) read(field, FieldType.BOOL);
    }

    /** The value of a text or enum field. */
    public String getText(String field) {
        return (String) read(field, FieldType.TEXT);
    }

    public Json getJson(String field) {
        return Json.of(raw(field));
    }

    /** The entity that the field names, if any. */
    public Optional<EntityId> getEntity(String field) {
        Object value = raw(field);
        return Optional.ofNullable(
                (EntityId) (value == null || value instanceof EntityId ? value : convert(field, FieldType.ENTITY)));
    }

    /** The members of an {@code entities} field, in an unmodifiable list. */
    @SuppressWarnings("unchecked")
    public List<EntityId> getEntities(String field) {
        return (List<EntityId>) read(field, FieldType.ENTITIES);
    }

    private Object read(String field, FieldType type) {
        Object value = raw(field);
        if (value == null) {
            throw new EntableException(
                    ErrorCode.INVALID_VALUE,
                    "Field " + Wording.quote(field) + " is null, which cannot be read as " + type
                            + ". Ask isNull first.");
        }
        return isAlready(type, value) ? value : Objects.requireNonNull(convert(field, type));
    }

    /** Whether converting would change nothing, as for most values that come from a world. */
    private static boolean isAlready(FieldType type, Object value) {
        return switch (type) {
            case INT -> value instanceof Integer;
            case LONG -> value instanceof Long;
            case FLOAT -> value instanceof Float number && !number.equals(-0f);
            case DOUBLE -> value instanceof Double number && !number.equals(-0d);
            case BOOL -> value instanceof Boolean;
            case TEXT, ENUM ->
                value instanceof String text && Unicode.flaw(text).isEmpty();
            case ENTITY, ENTITIES, JSON -> false;
        };
    }

    private @Nullable Object convert(String field, FieldType type) {
        return Field.of(field, type).accept(raw(field));
    }

    private @Nullable Object raw(String field) {
        if (!values.containsKey(field)) {
            String known = values.isEmpty() ? "There are none." : "They are " + Wording.list(values.keySet()) + ".";
            throw new EntableException(
                    ErrorCode.UNKNOWN_FIELD, "These values have no field " + Wording.quote(field) + ". " + known);
        }
        return values.get(field);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Values that && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    @Override
    public String toString() {
        return values.toString();
    }
}
