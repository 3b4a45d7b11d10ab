package dev.entable.engine.index;

import dev.entable.engine.scan.Clause;
import dev.entable.engine.scan.ColumnKeys;
import dev.entable.engine.scan.Range;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Buckets in the order of their values, divided at a sample of them. Each sampled value has a bucket to itself, so
 * that {@code > 0} need not look through a column of mostly zeros.
 */
final class RangeBuckets implements Buckets {
    private static final int ROWS_PER_SAMPLE = 61;

    private final long[] samples;

    RangeBuckets(List<BlockValues> blocks) {
        LongStream.Builder keys = LongStream.builder();
        int row = 0;
        for (BlockValues block : blocks) {
            for (; row < block.rows; row += ROWS_PER_SAMPLE) {
                keys.add(ColumnKeys.at(block.columns[0], row));
            }
            row -= block.rows;
        }
        samples = keys.build().sorted().distinct().toArray();
    }

    @Override
    public int count() {
        return 2 * samples.length + 1;
    }

    @Override
    public int of(Object[] columns, int row) {
        return of(ColumnKeys.at(columns[0], row));
    }

    private int of(long key) {
        int found = Arrays.binarySearch(samples, key);
        return found >= 0 ? 2 * found + 1 : 2 * ~found;
    }

    @Override
    public boolean search(Clause clause, Index index, Places found) {
        Range range = (Range) clause;
        return range.low > range.high || index.collect(of(range.low), of(range.high), null, found);
    }
}
