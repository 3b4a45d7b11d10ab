package dev.entable.world;

/** One long field of the entities in a {@link Chunk}. Valid until the chunk's callback returns. */
public interface Longs {
    /** The value of the chunk's entity at {@code index}. */
    long get(int index);

    /** The same field, open for writing. */
    interface Writable extends Longs {
        /** Sets the value of the chunk's entity at {@code index}. */
        void set(int index, long value);
    }
}
