package dev.entable.engine.loop;

import dev.entable.engine.record.EnumPositions;
import dev.entable.world.Bools;
import dev.entable.world.Doubles;
import dev.entable.world.Enums;
import dev.entable.world.Floats;
import dev.entable.world.Ints;
import dev.entable.world.Longs;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A column as a chunk shows it: a plain array and two bounds. The bounds drop to 0 when the chunk ends, so the one
 * range check that the JIT hoists out of a loop also catches a column that was kept too long.
 */
abstract class ColumnView {
    private int readable;
    private int writable;

    abstract void show(Object array);

    final void limit(int readableRows, int writableRows) {
        readable = readableRows;
        writable = writableRows;
    }

    final int forReading(int index) {
        try {
            return Objects.checkIndex(index, readable);
        } catch (IndexOutOfBoundsException e) {
            throw readable == 0 ? ended() : e;
        }
    }

    final int forWriting(int index) {
        try {
            return Objects.checkIndex(index, writable);
        } catch (IndexOutOfBoundsException e) {
            throw writable == 0 ? ended() : e;
        }
    }

    private static IllegalStateException ended() {
        return new IllegalStateException("This column's chunk has ended, or the column is open for reading only."
                + " Ask each chunk for its own columns, with write(...) for those that you set.");
    }

    static final class OfDouble extends ColumnView implements Doubles.Writable {
        private double[] values = {};

        @Override
        void show(Object array) {
            values = (double[]) array;
        }

        @Override
        public double get(int index) {
            return values[forReading(index)];
        }

        @Override
        public void set(int index, double value) {
            values[forWriting(index)] = value;
        }
    }

    static final class OfFloat extends ColumnView implements Floats.Writable {
        private float[] values = {};

        @Override
        void show(Object array) {
            values = (float[]) array;
        }

        @Override
        public float get(int index) {
            return values[forReading(index)];
        }

        @Override
        public void set(int index, float value) {
            values[forWriting(index)] = value;
        }
    }

    static final class OfInt extends ColumnView implements Ints.Writable {
        private int[] values = {};

        @Override
        void show(Object array) {
            values = (int[]) array;
        }

        @Override
        public int get(int index) {
            return values[forReading(index)];
        }

        @Override
        public void set(int index, int value) {
            values[forWriting(index)] = value;
        }
    }

    static final class OfLong extends ColumnView implements Longs.Writable {
        private long[] values = {};

        @Override
        void show(Object array) {
            values = (long[]) array;
        }

        @Override
        public long get(int index) {
            return values[forReading(index)];
        }

        @Override
        public void set(int index, long value) {
            values[forWriting(index)] = value;
        }
    }

    static final class OfBool extends ColumnView implements Bools.Writable {
        private boolean[] values = {};

        @Override
        void show(Object array) {
            values = (boolean[]) array;
        }

        @Override
        public boolean get(int index) {
            return values[forReading(index)];
        }

        @Override
        public void set(int index, boolean value) {
            values[forWriting(index)] = value;
        }
    }

    static final class OfEntity extends ColumnView implements Longs.Writable {
        /** Refuses an id that the entity at an index cannot be given. */
        interface Check {
            void accept(int index, long id);
        }

        private final Check check;
        private long[] values = {};

        OfEntity(Check check) {
            this.check = check;
        }

        @Override
        void show(Object array) {
            values = (long[]) array;
        }

        @Override
        public long get(int index) {
            return values[forReading(index)];
        }

        @Override
        public void set(int index, long id) {
            if (values[forWriting(index)] != id) {
                check.accept(index, id);
                values[index] = id;
            }
        }
    }

    static final class OfEnum<E extends Enum<E>> extends ColumnView implements Enums.Writable<E> {
        private final EnumPositions positions;
        private final Function<@Nullable Object, Integer> otherwise;
        private int[] values = {};

        /** {@code otherwise} gives the position of a constant that has none of its own, or refuses it. */
        OfEnum(EnumPositions positions, Function<@Nullable Object, Integer> otherwise) {
            this.positions = positions;
            this.otherwise = otherwise;
        }

        @Override
        void show(Object array) {
            values = (int[]) array;
        }

        @Override
        @SuppressWarnings("unchecked")
        public E get(int index) {
            return (E) positions.constant(values[forReading(index)]);
        }

        @Override
        public void set(int index, E value) {
            values[forWriting(index)] = positions.has(value) ? positions.position(value) : otherwise.apply(value);
        }
    }
}
