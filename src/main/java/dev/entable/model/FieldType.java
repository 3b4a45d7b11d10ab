package dev.entable.model;

import java.util.Locale;

/**
 * The type of a field. Each constant names the Java class in which {@link Values} gives it; an
 * {@linkplain Field#optional optional} field may be null instead. Later releases may add types.
 */
public enum FieldType {
    /** {@link Integer}. */
    INT,
    /** {@link Long}. */
    LONG,
    /** {@link Float}; there is one NaN and no negative zero. */
    FLOAT,
    /** {@link Double}; there is one NaN and no negative zero. */
    DOUBLE,
    /** {@link Boolean}. */
    BOOL,
    /** {@link String}, without NUL or lone surrogates. */
    TEXT,
    /** {@link String}: one of the field's {@link Field#values() values}. */
    ENUM,
    /** {@link EntityId} of a live entity, or null. */
    ENTITY,
    /** {@link Json}. */
    JSON,
    /** An unmodifiable {@link java.util.List} of the {@link EntityId}s of live entities. */
    ENTITIES;

    /** The name in lower case, as definition files and the tables spell it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
