package dev.entable.engine.journal;

import dev.entable.engine.storage.ComponentType;
import dev.entable.model.FieldType;
import java.util.Arrays;

/**
 * Guesses which rows of a component change next, and to what: those that changed last time, at the same rate. The
 * journal holds only each guess's error, which is 0 for an entity that moves in a straight line.
 *
 * <p>The writer and the reader make the same calls, so they make the same guesses. These rest on the segment alone, never
 * on the world. A value is its bits in a long; texts, and other objects, are not guessed.
 */
final class Forecast {
    /** The rows of one record. For each field that is not boxed, it has their values, and the values before those. */
    private static final class Sample {
        final long[][] latest;
        final long[][] before;
        long[] ids = {};
        int rows;

        Sample(int fields) {
            latest = new long[fields][0];
            before = new long[fields][0];
        }
    }

    private final ComponentType type;
    private Sample last;
    private Sample next;
    private long lastTick;
    private long lastSpan = 1;
    private long tick;
    private long bytes;

    /** The ticks since the last sample, as a multiple of those before it: frames take more ticks on a slow disk. */
    private double stretch;

    /** The first row of the last sample that no batch has passed. */
    private int cursor;

    Forecast(ComponentType type) {
        this.type = type;
        last = new Sample(type.fieldCount());
        next = new Sample(type.fieldCount());
    }

    void begin(long now) {
        tick = now;
        stretch = (double) (now - lastTick) / lastSpan;
        cursor = 0;
        next.rows = 0;
    }

    boolean expects(Batch batch) {
        int end = Math.min(cursor + batch.size, last.rows);
        return Arrays.equals(batch.ids, 0, batch.size, last.ids, cursor, end);
    }

    /** Gives a batch the ids that are expected. */
    void fill(Batch batch) {
        if (cursor + batch.size > last.rows) {
            throw BitReader.malformed();
        }
        System.arraycopy(last.ids, cursor, batch.ids, 0, batch.size);
    }

    /** Takes a batch's ids. The caller must then {@link #guess} and {@link #note} each field that is not boxed. */
    void add(Batch batch) {
        long[] known = last.ids;
        int at = cursor;
        for (int i = 0; i < batch.size; i++) {
            while (at < last.rows && known[at] < batch.ids[i]) {
                at++;
            }
            batch.sampled[i] = at < last.rows && known[at] == batch.ids[i] ? at++ : -1;
        }
        cursor = at;
        if (next.rows + batch.size > next.ids.length) {
            grow(Math.max(last.rows, next.rows + next.rows / 2 + batch.size));
        }
        System.arraycopy(batch.ids, 0, next.ids, next.rows, batch.size);
        next.rows += batch.size;
    }

    private void grow(int rows) {
        long more = (long) Long.BYTES * (rows - next.ids.length);
        next.ids = Arrays.copyOf(next.ids, rows);
        bytes += more;
        for (int field = 0; field < type.fieldCount(); field++) {
            if (!type.isBoxed(field)) {
                next.latest[field] = Arrays.copyOf(next.latest[field], rows);
                next.before[field] = Arrays.copyOf(next.before[field], rows);
                bytes += 2 * more;
            }
        }
    }

    void guess(Batch batch, int field) {
        FieldType fieldType = type.fieldType(field);
        long[] latest = last.latest[field];
        long[] before = last.before[field];
        for (int i = 0; i < batch.size; i++) {
            int row = batch.sampled[i];
            batch.guesses[i] = row < 0 ? 0 : onward(fieldType, latest[row], before[row]);
        }
    }

    private long onward(FieldType fieldType, long latest, long before) {
        if (fieldType == FieldType.DOUBLE) {
            return Double.doubleToLongBits(onward(Double.longBitsToDouble(latest), Double.longBitsToDouble(before)));
        }
        if (fieldType == FieldType.FLOAT) {
            return Float.floatToIntBits(
                    (float) onward(Float.intBitsToFloat((int) latest), Float.intBitsToFloat((int) before)));
        }
        boolean counts = fieldType == FieldType.INT || fieldType == FieldType.LONG;
        return counts ? latest + Math.round((latest - before) * stretch) : latest;
    }

    private double onward(double latest, double before) {
        return latest + (latest - before) * stretch;
    }

    void note(Batch batch, int field) {
        int start = next.rows - batch.size;
        System.arraycopy(batch.values, 0, next.latest[field], start, batch.size);
        long[] latest = last.latest[field];
        long[] before = next.before[field];
        for (int i = 0; i < batch.size; i++) {
            int row = batch.sampled[i];
            before[start + i] = row < 0 ? batch.values[i] : latest[row];
        }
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
        return bytes;
    }
}
