package dev.entable.store;

import org.jspecify.annotations.Nullable;

/** A cursor over rows in ascending entity id. It starts before the first row, and belongs to one thread. */
public interface Rows {
    /** What happened to a row. Every row of a {@link Snapshot} is an insert. */
    enum Change {
        INSERT,
        UPDATE,
        DELETE
    }

    /** Moves to the next row, if there is one. */
    boolean next();

    /** The row's entity. For a deleted row nothing else can be read. */
    long id();

    Change change();

    /** Rows of the {@code entity} table. */
    interface Entities extends Rows {
        @Nullable
        String label();

        boolean active();

        /** 0 for none. */
        int assemblageId();
    }

    /** Rows of one knowledge table. Fields are numbered from 0, and each is read by the getter for its type. */
    interface Knowledge extends Rows {
        /** Whether an update changed this field. */
        boolean changed(int field);

        int getInt(int field);

        /** A long field, or an entity field with 0 for null. */
        long getLong(int field);

        float getFloat(int field);

        double getDouble(int field);

        boolean getBool(int field);

        /** The value of any field, in the class that its type names. An optional field can be read in no other way. */
        @Nullable
        Object getObject(int field);
    }
}
