package dev.entable.world;

/** One double field of the entities in a {@link Chunk}. Valid until the chunk's callback returns. */
public interface Doubles {
    /** The value of the chunk's entity at {@code index}. */
    double get(int index);

    /** The same field, open for writing. */
    interface Writable extends Doubles {
        /** Sets the value of the chunk's entity at {@code index}. */
        void set(int index, double value);
    }
}
