package dev.entable.engine.journal;

import dev.entable.engine.storage.Bits;

/** Rows of one component that are coded together, field by field. The arrays serve one batch after another. */
final class Batch {
    int size;

    /** Ascending. */
    final long[] ids = new long[Bits.SLOTS];

    /** Where each row is in its page. */
    final int[] rows = new int[Bits.SLOTS];

    /** Where each row is in the {@link Forecast}'s last sample, or -1. */
    final int[] sampled = new int[Bits.SLOTS];

    /** The bits of one field, and the guesses at them. */
    final long[] values = new long[Bits.SLOTS];

    final long[] guesses = new long[Bits.SLOTS];
}
