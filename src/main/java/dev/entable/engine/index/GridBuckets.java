package dev.entable.engine.index;

import dev.entable.engine.scan.Clause;
import dev.entable.engine.scan.ColumnKeys;
import dev.entable.engine.scan.Sphere;

/**
 * Buckets for the cells of an endless grid, numbered row by row and wrapped around. So the grid needs no bounds, far
 * entities cost nothing more, and the cells of a row are one run of buckets.
 */
final class GridBuckets implements Buckets {
    private final int count;
    private final double cellsPerUnit;
    private final int row;
    private final int layer;

    GridBuckets(int count, int dimensions, double cell) {
        this.count = count;
        // Nothing is round, so that places at regular distances do not wrap onto each other.
        cellsPerUnit = 0.9637 / cell;
        row = (int) (1.07 * Math.pow(count, 1.0 / dimensions)) | 1;
        layer = (int) (0.93 * row * row) | 1;
    }

    @Override
    public int count() {
        return count;
    }

    @Override
    public int of(Object[] columns, int at) {
        double x = ColumnKeys.number(columns[0], at);
        double y = ColumnKeys.number(columns[1], at);
        double z = columns.length == 2 ? 0 : ColumnKeys.number(columns[2], at);
        return ofPoint(x, y, z);
    }

    /** Movers are filed again on every tick, so the usual columns have a loop of their own. */
    @Override
    public void ofAll(BlockValues block, int[] into, int offset) {
        if (block.columns.length == 2
                && block.columns[0] instanceof double[] x
                && block.columns[1] instanceof double[] y) {
            for (int at = 0; at < block.rows; at++) {
                into[offset + at] = ofPoint(x[at], y[at], 0);
            }
        } else {
            Buckets.super.ofAll(block, into, offset);
        }
    }

    private int ofPoint(double x, double y, double z) {
        // A product with 0 is NaN unless the number is finite.
        return Double.isNaN(0 * x + 0 * y + 0 * z) ? NONE : of(cell(x), cell(y), z == 0 ? 0 : cell(z));
    }

    private int of(long x, long y, long z) {
        return ((int) x + (int) y * row + (int) z * layer) & (count - 1);
    }

    private long cell(double coordinate) {
        return (long) Math.floor(coordinate * cellsPerUnit);
    }

    @Override
    public boolean search(Clause clause, Index index, Places found) {
        Sphere sphere = (Sphere) clause;
        // A little more, for the rounding and underflow in a distance.
        double reach = sphere.radius * (1 + 1e-9) + 1e-150;
        long x = cell(sphere.x - reach);
        long y = cell(sphere.y - reach);
        long z = sphere.axes.length == 2 ? 0 : cell(sphere.z - reach);
        long width = cell(sphere.x + reach) - x;
        long height = cell(sphere.y + reach) - y;
        long depth = sphere.axes.length == 2 ? 0 : cell(sphere.z + reach) - z;
        if ((width | height | depth) < 0 || width >= count) {
            return false;
        }
        for (long k = 0; k <= depth; k++) {
            for (long j = 0; j <= height; j++) {
                int first = of(x, y + j, z + k);
                int last = first + (int) width;
                if (!index.collect(first, Math.min(last, count - 1), sphere, found)
                        || (last >= count && !index.collect(0, last - count, sphere, found))) {
                    return false;
                }
            }
        }
        return true;
    }
}
