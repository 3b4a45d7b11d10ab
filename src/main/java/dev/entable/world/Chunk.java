package dev.entable.world;

import dev.entable.model.Column;
import dev.entable.model.Component;

/**
 * Up to 1,024 matching entities in ascending id, indexed from 0. Its columns come from the components that the query
 * requires. The chunk and its columns are valid until the callback returns.
 *
 * <p>Where one chunk ends and the next begins can differ between two runs of the same game, so let no result depend on
 * it. A callback that destroys other matches should skip those that are {@link Entity#destroyed}.
 */
public interface Chunk {
    int size();

    /** The id of the entity at an index, as entity columns hold it. */
    long id(int index);

    /** The entity at an index, to read or destroy. */
    Entity entity(int index);

    Doubles read(Column.OfDouble column);

    Floats read(Column.OfFloat column);

    Ints read(Column.OfInt column);

    Longs read(Column.OfLong column);

    Bools read(Column.OfBool column);

    /** The ids that an entity field names, with 0 for none. */
    Longs read(Column.OfEntity column);

    <E extends Enum<E>> Enums<E> read(Column.OfEnum<E> column);

    Doubles.Writable write(Column.OfDouble column);

    Floats.Writable write(Column.OfFloat column);

    Ints.Writable write(Column.OfInt column);

    Longs.Writable write(Column.OfLong column);

    Bools.Writable write(Column.OfBool column);

    /** An entity field. Setting it to anything but a live entity's id, or 0 for none, is refused. */
    Longs.Writable write(Column.OfEntity column);

    <E extends Enum<E>> Enums.Writable<E> write(Column.OfEnum<E> column);

    /** The way to read any entity's fields by its id. The query need not require the component. */
    Lookup lookup(Component<?> component);
}
