package dev.entable.engine.index;

import java.util.List;

/** What an index finds: equal values, ranges, or points in a grid of some {@code dimensions} and {@code cell} size. */
record IndexKind(boolean ordered, int dimensions, double cell) {
    static final IndexKind EQUALITY = new IndexKind(false, 0, 0);
    static final IndexKind RANGE = new IndexKind(true, 0, 0);

    Buckets buckets(List<BlockValues> blocks, int rows) {
        if (ordered) {
            return new RangeBuckets(blocks);
        }
        int count = Buckets.countFor(rows);
        return dimensions == 0 ? new HashBuckets(count) : new GridBuckets(count, dimensions, cell);
    }

    long buildCost(long rows) {
        return 1_000 + rows * (ordered ? Costs.ORDERED_ROW : Costs.HASHED_ROW);
    }

    /** The most that it takes, with its additions and its copy of the columns. */
    long bytes(long rows) {
        return rows * (24 + 16L * dimensions);
    }
}
