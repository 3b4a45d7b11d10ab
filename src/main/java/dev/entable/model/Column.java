package dev.entable.model;

/** One primitive field of a component, by name, for reading and writing in chunks. See {@link Component#doubleField}. */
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
}
