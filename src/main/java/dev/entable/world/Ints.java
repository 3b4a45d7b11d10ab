package dev.entable.world;

/** One int field of the entities in a {@link Chunk}. Valid until the chunk's callback returns. */
public interface Ints {
    /** The value of the chunk's entity at {@code index}. */
    int get(int index);

    /** The same field, open for writing. */
    interface Writable extends Ints {
        /** Sets the value of the chunk's entity at {@code index}. */
        void set(int index, int value);
    }
}
