package dev.entable.engine.journal;

import dev.entable.model.Field;
import dev.entable.model.FieldType;
import java.util.Arrays;
import java.util.List;

/**
 * Guesses which rows of a component change next, and to what: those that changed last time, at the same rate. The
 * journal holds only each guess's error, which is 0 for an entity that moves in a straight line.
 *
 * <p>The writer and the reader make the same calls, so they make the same guesses. These rest on the segment alone, never
 * on the world. A value is its bits in a long; a text has no guess, and leaves its place unused.
 */
final class Forecast {
    /** The rows of one record. For each field they have the value, then the value before it. */
    private static final class Sample {
        long[] ids = {};
        long[] values = {};
        int rows;
    }

    final FieldType[] types;

    private final int width;
    private Sample last = new Sample();
    private Sample next = new Sample();
    private long lastTick;
    private long lastSpan = 1;
    private long tick;

    /** The ticks since the last sample, as a multiple of those before it: frames take more ticks on a slow disk. */
    private double stretch;

    private int cursor;

    /** Where the current row's values are in each sample; -1 if the last one lacks it. */
    private int from;

    private int to;

    Forecast(List<Field> fields) {
        types = fields.stream().map(Field::type).toArray(FieldType[]::new);
        width = 2 * types.length;
    }

    void begin(long now) {
        tick = now;
        stretch = (double) (now - lastTick) / lastSpan;
        cursor = 0;
        next.rows = 0;
    }

    long expectedId() {
        return cursor < last.rows ? last.ids[cursor] : RowKeys.NONE_EXPECTED;
    }

    /** Goes past a row. */
    void skip(long id) {
        while (expectedId() < id) {
            cursor++;
        }
        from = cursor < last.rows && last.ids[cursor] == id ? cursor++ * width : -1;
    }

    /** Goes to a row, all of whose numbers the caller must then {@link #note}. */
    void row(long id) {
        skip(id);
        if (next.rows == next.ids.length) {
            int rows = Math.max(last.rows, next.rows + next.rows / 2 + 4);
            next.ids = Arrays.copyOf(next.ids, rows);
            next.values = Arrays.copyOf(next.values, Math.multiplyExact(rows, width));
        }
        to = next.rows * width;
        next.ids[next.rows++] = id;
    }

    long guess(int field) {
        if (from < 0) {
            return 0;
        }
        long latest = last.values[from + 2 * field];
        long before = last.values[from + 2 * field + 1];
        if (latest == before) {
            return latest;
        }
        return switch (types[field]) {
            case DOUBLE -> Double.doubleToLongBits(onward(Double.longBitsToDouble(latest), Double.longBitsToDouble(before)));
            case FLOAT ->
                Float.floatToIntBits(
                        (float) onward(Float.intBitsToFloat((int) latest), Float.intBitsToFloat((int) before)));
            case INT, LONG -> latest + Math.round((latest - before) * stretch);
            case BOOL, ENUM, ENTITY, TEXT, JSON -> latest;
        };
    }

    private double onward(double latest, double before) {
        return latest + (latest - before) * stretch;
    }

    void note(int field, long value) {
        next.values[to + 2 * field] = value;
        next.values[to + 2 * field + 1] = from < 0 ? value : last.values[from + 2 * field];
    }

    /** Keeps the record as the sample, unless it only held writes between two ticks, which say nothing of the next. */
    void end(boolean ticked) {
        if (ticked) {
            Sample spare = last;
            last = next;
            next = spare;
            lastSpan = tick - lastTick;
            lastTick = tick;
        }
    }

    long bytes() {
        return (long) Long.BYTES * (1 + width) * ((long) last.ids.length + next.ids.length);
    }
}
