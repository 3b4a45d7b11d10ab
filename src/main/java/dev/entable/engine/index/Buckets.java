package dev.entable.engine.index;

import dev.entable.engine.scan.Clause;

/** How one kind of index sorts rows into numbered buckets, and which buckets a clause must look in. */
interface Buckets {
    /** The bucket of a row that no search can find. */
    int NONE = -1;

    int count();

    /** The bucket of a row of a {@link Source}'s columns. */
    int of(Object[] columns, int row);

    /** Collects from every bucket that could hold a match, unless the budget runs out first. */
    boolean search(Clause clause, Index index, Places found);

    /** A power of two that leaves a bucket one or two rows. */
    static int countFor(int rows) {
        return Integer.highestOneBit(Math.max(rows, 64));
    }
}
