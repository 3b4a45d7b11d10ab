package dev.entable.engine.storage;

import org.jspecify.annotations.Nullable;

/**
 * A part of a {@link Storage}. Only the storage whose token it carries may write it; any other copies it first. Once
 * it can no longer change, it remembers its size, so that measuring a version costs in step with what is new in it.
 */
abstract class CopyOnWrite {
    final WriteToken token;

    /** In units of 8 bytes, so that threads which race to fill it in write it whole; 0 until it is known. */
    private int size;

    CopyOnWrite(WriteToken token) {
        this.token = token;
    }

    /** Estimates the heap that this takes, with its parts. What {@code writer} owns may still change. */
    final long bytes(@Nullable WriteToken writer) {
        if (size > 0) {
            return 8L * size;
        }
        long units = (measure(writer) + 7) / 8;
        if (token != writer && units <= Integer.MAX_VALUE) {
            size = (int) units;
        }
        return 8 * units;
    }

    abstract long measure(@Nullable WriteToken writer);
}
