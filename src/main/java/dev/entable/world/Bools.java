package dev.entable.world;

/** One bool field of the entities in a {@link Chunk}. Valid until the chunk's callback returns. */
public interface Bools {
    /** The value of the chunk's entity at {@code index}. */
    boolean get(int index);

    /** The same field, open for writing. */
    interface Writable extends Bools {
        /** Sets the value of the chunk's entity at {@code index}. */
        void set(int index, boolean value);
    }
}
