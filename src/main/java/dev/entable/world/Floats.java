package dev.entable.world;

/** One float field of the entities in a {@link Chunk}. Valid until the chunk's callback returns. */
public interface Floats {
    /** The value of the chunk's entity at {@code index}. */
    float get(int index);

    /** The same field, open for writing. */
    interface Writable extends Floats {
        /** Sets the value of the chunk's entity at {@code index}. */
        void set(int index, float value);
    }
}
