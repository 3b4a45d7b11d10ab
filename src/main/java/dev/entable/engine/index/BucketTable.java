package dev.entable.engine.index;

import dev.entable.engine.scan.ColumnKeys;
import dev.entable.engine.scan.Sphere;
import dev.entable.engine.storage.Bits;
import dev.entable.engine.storage.EntityField;
import dev.entable.engine.storage.Place;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The rows that an index was built with, sorted by bucket. It never changes. An entry is a place with its block's key
 * instead of its index, which holds when other blocks merge.
 */
final class BucketTable {
    final Buckets buckets;

    /** Where each bucket starts among the entries, and where the last ends. */
    private final int[] starts;

    private final int[] entries;

    /** In a grid, the coordinates of each entry, so that a search passes over most entries without a look at a page. */
    private final double[] points;

    private final int dimensions;

    BucketTable(Buckets buckets, BlockValues[] byKey, int rows, int dimensions) {
        this.buckets = buckets;
        this.dimensions = dimensions;
        starts = new int[buckets.count() + 1];
        int[] ofRow = new int[rows];
        int offset = 0;
        for (BlockValues block : byKey) {
            count(block, ofRow, offset);
            offset += block.rows;
        }
        entries = new int[sumCounts()];
        points = new double[dimensions * entries.length];
        for (int key = byKey.length - 1; key >= 0; key--) {
            offset -= byKey[key].rows;
            fill(key, byKey[key], ofRow, offset);
        }
    }

    /** For lists of entities: an entry for each member. */
    BucketTable(BlockValues[] byKey) {
        int members = 0;
        for (BlockValues block : byKey) {
            for (int row = 0; row < block.rows; row++) {
                members += EntityField.named(((Object[]) block.columns[0])[row]).size();
            }
        }
        buckets = new HashBuckets(Buckets.countFor(members));
        dimensions = 0;
        points = new double[0];
        starts = new int[buckets.count() + 1];
        forEachMember(byKey, entry -> bucket -> starts[bucket]++);
        int[] filled = new int[sumCounts()];
        forEachMember(byKey, entry -> bucket -> filled[--starts[bucket]] = entry);
        entries = filled;
    }

    private void forEachMember(BlockValues[] byKey, IntFunction<IntConsumer> visitorOfEntry) {
        for (int key = 0; key < byKey.length; key++) {
            int[] slots = Bits.list(byKey[key].slots, byKey[key].rows);
            for (int row = 0; row < slots.length; row++) {
                buckets.forEach(byKey[key].columns, row, visitorOfEntry.apply(Place.of(key, slots[row])));
            }
        }
    }

    /** Turns each count into its bucket's end, which falls to the start as the bucket is filled from the back. */
    private int sumCounts() {
        for (int bucket = 1; bucket < starts.length; bucket++) {
            starts[bucket] += starts[bucket - 1];
        }
        return starts[starts.length - 1];
    }

    private void count(BlockValues block, int[] ofRow, int offset) {
        buckets.ofAll(block, ofRow, offset);
        for (int row = 0; row < block.rows; row++) {
            int bucket = ofRow[offset + row];
            if (bucket != Buckets.NONE) {
                starts[bucket]++;
            }
        }
    }

    private void fill(int key, BlockValues block, int[] ofRow, int offset) {
        int row = offset + block.rows;
        for (int word = Bits.WORDS - 1; word >= 0; word--) {
            for (long rest = Long.reverse(block.slots[word]); rest != 0; rest &= rest - 1) {
                if (ofRow[--row] != Buckets.NONE) {
                    ofRow[row] = --starts[ofRow[row]];
                    entries[ofRow[row]] = Place.of(key, Long.SIZE * word + 63 - Long.numberOfTrailingZeros(rest));
                }
            }
        }
        for (int axis = 0; axis < dimensions && block.rows > 0; axis++) {
            Object column = block.columns[axis];
            for (row = 0; row < block.rows; row++) {
                if (ofRow[offset + row] != Buckets.NONE) {
                    points[dimensions * ofRow[offset + row] + axis] = ColumnKeys.number(column, row);
                }
            }
        }
    }

    /** Adds the entries of a run of buckets; with a sphere, only those that were in it. */
    boolean collect(int first, int last, @Nullable Sphere sphere, Places found) {
        int from = starts[first];
        int to = starts[last + 1];
        if (!found.spend(Costs.PROBE + (to - from) * (sphere == null ? Costs.CANDIDATE : Costs.POINT))) {
            return false;
        }
        int[] into = found.room(to - from);
        int size = found.size();
        if (sphere == null) {
            System.arraycopy(entries, from, into, size, to - from);
            found.resize(size + to - from);
            return true;
        }
        double[] squares = found.squares;
        for (int entry = from; entry < to; entry++) {
            double dx = points[dimensions * entry] - sphere.x;
            double dy = points[dimensions * entry + 1] - sphere.y;
            double dz = dimensions == 2 ? 0 : points[dimensions * entry + 2] - sphere.z;
            into[size] = entries[entry];
            double square = dx * dx + dy * dy + dz * dz;
            if (squares != null) {
                squares[size] = square;
            }
            size += sphere.holds(square);
        }
        int hits = size - found.size();
        found.resize(size);
        return found.spend(hits * Costs.CANDIDATE);
    }
}
