package dev.entable.engine.index;

import dev.entable.engine.scan.Clause;
import java.util.function.IntConsumer;

/** How one kind of index sorts rows into numbered buckets, and which buckets a clause must look in. */
interface Buckets {
    /** The bucket of a row that no search can find. */
    int NONE = -1;

    int count();

    /** The bucket of a row of a {@link Source}'s columns. */
    int of(Object[] columns, int row);

    /** Visits the buckets of a row, which has several if it is a list. */
    default void forEach(Object[] columns, int row, IntConsumer visitor) {
        int bucket = of(columns, row);
        if (bucket != NONE) {
            visitor.accept(bucket);
        }
    }

    /** Puts the bucket of each row of a block in an array, from an offset on. */
    default void ofAll(BlockValues block, int[] into, int offset) {
        for (int row = 0; row < block.rows; row++) {
            into[offset + row] = of(block.columns, row);
        }
    }

    /** Collects from every bucket that could hold a match, unless the budget runs out first. */
    boolean search(Clause clause, Index index, Places found);

    /** A power of two that leaves a bucket one or two rows. */
    static int countFor(int rows) {
        return Integer.highestOneBit(Math.max(rows, 64));
    }
}
