package dev.entable.engine.storage;

import org.jspecify.annotations.Nullable;

/** A structure of a state, which only its owner writes. Once that is done, its size is worked out at most once. */
abstract class CopyOnWrite {
    final WriteToken owner;

    /** In units of 8 bytes, so that threads which race to fill it in write it whole; 0 until it is known. */
    private int size;

    CopyOnWrite(WriteToken owner) {
        this.owner = owner;
    }

    /** Estimates the heap that this takes, with its parts. What {@code writer} owns may still change. */
    final long bytes(@Nullable WriteToken writer) {
        if (size > 0) {
            return 8L * size;
        }
        long units = (measure(writer) + 7) / 8;
        if (owner != writer && units <= Integer.MAX_VALUE) {
            size = (int) units;
        }
        return 8 * units;
    }

    abstract long measure(@Nullable WriteToken writer);
}
