package dev.entable.model;

/** One field of a component, by name, for reading and writing in chunks. See {@link Component#doubleField}. */
public sealed interface Column {
    /** The component's name. */
    String component();

    /** The field's name. */
    String field();

    /** A double field. */
    record OfDouble(String component, String field) implements Column {}

    /** A float field. */
    record OfFloat(String component, String field) implements Column {}

    /** An int field. */
    record OfInt(String component, String field) implements Column {}

    /** A long field. */
    record OfLong(String component, String field) implements Column {}

    /** A bool field. */
    record OfBool(String component, String field) implements Column {}

    /** An entity field. */
    record OfEntity(String component, String field) implements Column {}

    /** An enum field, whose values are the constants of {@code type} that have their names. */
    record OfEnum<E extends Enum<E>>(String component, String field, Class<E> type) implements Column {}
}
