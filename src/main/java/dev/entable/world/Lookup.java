package dev.entable.world;

import dev.entable.model.Column;

/**
 * One component's columns for every entity that has it, active or not, found by id with no allocation. They show what
 * the loop has written so far. Valid until the chunk's callback returns.
 *
 * <pre>{@code
 * Lookup positions = chunk.lookup(POSITION);
 * Doubles x = positions.read(X);
 * int at = positions.indexOf(targets.get(i));
 * double goal = at < 0 ? 0 : x.get(at);
 * }</pre>
 */
public interface Lookup {
    /** An entity's index in these columns; -1 if no entity with this id has the component, as for 0. */
    int indexOf(long id);

    Doubles read(Column.OfDouble column);

    Floats read(Column.OfFloat column);

    Ints read(Column.OfInt column);

    Longs read(Column.OfLong column);

    Bools read(Column.OfBool column);

    /** The ids that an entity field names, with 0 for none. */
    Longs read(Column.OfEntity column);

    <E extends Enum<E>> Enums<E> read(Column.OfEnum<E> column);
}
