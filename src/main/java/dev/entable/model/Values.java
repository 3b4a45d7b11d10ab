package dev.entable.model;

import dev.entable.text.Wording;
import java.util.Collections;
import java.util.LinkedHashMap;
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

    private Values(Map<String, @Nullable Object> values) {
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

    /** The values as an unmodifiable map. An entity field that names no entity is null there. */
    public Map<String, @Nullable Object> asMap() {
        return values;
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
        return (Json) read(field, FieldType.JSON);
    }

    /** The entity that the field names, if any. */
    public Optional<EntityId> getEntity(String field) {
        return Optional.ofNullable((EntityId) Field.of(field, FieldType.ENTITY).accept(raw(field)));
    }

    private Object read(String field, FieldType type) {
        return Objects.requireNonNull(Field.of(field, type).accept(raw(field)));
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
