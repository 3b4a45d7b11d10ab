package dev.entable.model;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/**
 * The id of an entity in one world. As a record's field it is a reference that never dangles.
 *
 * @param value from 1 to {@link #MAX}
 */
public record EntityId(@JsonValue long value) implements Comparable<EntityId> {
    /** The highest id: the last integer that JavaScript reads exactly. */
    public static final long MAX = (1L << 53) - 1;

    /** Refuses a value that no entity can have. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public EntityId {
        if (value < 1 || value > MAX) {
            throw new EntableException(
                    ErrorCode.INVALID_VALUE, value + " is not an entity id. Ids run from 1 to " + MAX + ".");
        }
    }

    @Override
    public int compareTo(EntityId other) {
        return Long.compare(value, other.value);
    }

    @Override
    public String toString() {
        return Long.toString(value);
    }
}
