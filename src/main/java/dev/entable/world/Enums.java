package dev.entable.world;

/** One enum field of the entities in a {@link Chunk}. Valid until the chunk's callback returns. */
public interface Enums<E extends Enum<E>> {
    /** The value of the chunk's entity at {@code index}. */
    E get(int index);

    /** The same field, open for writing. */
    interface Writable<E extends Enum<E>> extends Enums<E> {
        /** Sets the value of the chunk's entity at {@code index}. */
        void set(int index, E value);
    }
}
