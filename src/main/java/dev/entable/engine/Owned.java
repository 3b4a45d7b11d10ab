package dev.entable.engine;

import org.jspecify.annotations.Nullable;

/** A structure of a state, which only its owner writes. Once that is done, its size is worked out at most once. */
abstract class Owned {
    final Owner owner;

    /** In units of 8 bytes, so that threads which race to fill it in write it whole; 0 until it is known. */
    private int size;

    Owned(Owner owner) {
        this.owner = owner;
    }

    /** Estimates the heap that this takes, with its parts. What {@code writer} owns may still change. */
    final long bytes(@Nullable Owner writer) {
        if (size > 0) {
            return 8L * size;
        }
        long units = (measure(writer) + 7) / 8;
        if (owner != writer && units <= Integer.MAX_VALUE) {
            size = (int) units;
        }
        return 8 * units;
    }

    abstract long measure(@Nullable Owner writer);
}
