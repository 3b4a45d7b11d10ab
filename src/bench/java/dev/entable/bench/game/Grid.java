package dev.entable.bench.game;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;

/** A hand-written grid over a square field: flat arrays, sorted by cell on each tick, with no allocation. */
final class Grid {
    private final double cellsPerUnit;
    private final int side;
    private final int[] starts;
    private final int[] cells;
    private final int[] addedIds;
    private final double[] addedPlaces;
    private final int[] ids;
    private final double[] places;
    private int size;

    Grid(double fieldSize, double cellSize, int capacity) {
        cellsPerUnit = 1 / cellSize;
        side = (int) Math.ceil(fieldSize / cellSize);
        starts = new int[side * side + 1];
        cells = new int[capacity];
        addedIds = new int[capacity];
        addedPlaces = new double[2 * capacity];
        ids = new int[capacity];
        places = new double[2 * capacity];
    }

    void clear() {
        Arrays.fill(starts, 0);
        size = 0;
    }

    void add(int id, double x, double y) {
        cells[size] = cell(y) * side + cell(x);
        starts[cells[size]]++;
        addedIds[size] = id;
        addedPlaces[2 * size] = x;
        addedPlaces[2 * size + 1] = y;
        size++;
    }

    /** A counting sort, to be run between the last {@link #add} and the first question. */
    void sort() {
        for (int cell = 1; cell < starts.length; cell++) {
            starts[cell] += starts[cell - 1];
        }
        for (int i = 0; i < size; i++) {
            int at = --starts[cells[i]];
            ids[at] = addedIds[i];
            places[2 * at] = addedPlaces[2 * i];
            places[2 * at + 1] = addedPlaces[2 * i + 1];
        }
    }

    void within(double x, double y, double radius, IntConsumer action) {
        for (int row = cell(y - radius); row <= cell(y + radius); row++) {
            int end = starts[row * side + cell(x + radius) + 1];
            for (int at = starts[row * side + cell(x - radius)]; at < end; at++) {
                if (squaredDistance(at, x, y) <= radius * radius) {
                    action.accept(ids[at]);
                }
            }
        }
    }

    /** The nearest id within the radius that passes the test, or -1. */
    int nearest(double x, double y, double radius, IntPredicate test) {
        int nearest = -1;
        double least = radius * radius;
        for (int row = cell(y - radius); row <= cell(y + radius); row++) {
            int end = starts[row * side + cell(x + radius) + 1];
            for (int at = starts[row * side + cell(x - radius)]; at < end; at++) {
                double squared = squaredDistance(at, x, y);
                if (squared <= least && test.test(ids[at])) {
                    least = squared;
                    nearest = ids[at];
                }
            }
        }
        return nearest;
    }

    private double squaredDistance(int at, double x, double y) {
        double dx = places[2 * at] - x;
        double dy = places[2 * at + 1] - y;
        return dx * dx + dy * dy;
    }

    /** The outermost cells also take what lies beyond them. */
    private int cell(double place) {
        return Math.max(0, Math.min(side - 1, (int) (place * cellsPerUnit)));
    }
}
