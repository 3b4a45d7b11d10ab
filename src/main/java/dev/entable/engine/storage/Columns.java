package dev.entable.engine.storage;

import dev.entable.model.FieldType;
import dev.entable.model.Json;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Operations on a column: an array of one field's values. Numbers and bools are primitive, an entity is its id or 0,
 * an enum value is its position among the field's values, and texts, json values and lists are objects. An
 * optional field has objects too: see {@link ComponentType#newColumn}.
 */
public final class Columns {
    private Columns() {}

    public static Object create(FieldType type, int length) {
        return switch (type) {
            case INT, ENUM -> new int[length];
            case LONG, ENTITY -> new long[length];
            case FLOAT -> new float[length];
            case DOUBLE -> new double[length];
            case BOOL -> new boolean[length];
            case TEXT, JSON, ENTITIES -> new Object[length];
        };
    }

    /** The value as the tables give it back: adding zero turns -0 into 0. */
    public static double canonical(double value) {
        return value + 0.0;
    }

    public static float canonical(float value) {
        return value + 0f;
    }

    public static void canonicalize(Object column, int count) {
        if (column instanceof double[] values) {
            for (int i = 0; i < count; i++) {
                values[i] = canonical(values[i]);
            }
        } else if (column instanceof float[] values) {
            for (int i = 0; i < count; i++) {
                values[i] = canonical(values[i]);
            }
        }
    }

    public static Object resized(Object column, int length) {
        if (column instanceof double[] values) {
            return Arrays.copyOf(values, length);
        }
        if (column instanceof int[] values) {
            return Arrays.copyOf(values, length);
        }
        if (column instanceof long[] values) {
            return Arrays.copyOf(values, length);
        }
        if (column instanceof float[] values) {
            return Arrays.copyOf(values, length);
        }
        if (column instanceof boolean[] values) {
            return Arrays.copyOf(values, length);
        }
        return Arrays.copyOf((Object[]) column, length);
    }

    /** How many of {@code count} values agree before the first that differs, or -1 if all do. NaN equals NaN. */
    public static int mismatch(Object a, int fromA, Object b, int fromB, int count) {
        if (a instanceof double[] values) {
            return Arrays.mismatch(values, fromA, fromA + count, (double[]) b, fromB, fromB + count);
        }
        if (a instanceof int[] values) {
            return Arrays.mismatch(values, fromA, fromA + count, (int[]) b, fromB, fromB + count);
        }
        if (a instanceof long[] values) {
            return Arrays.mismatch(values, fromA, fromA + count, (long[]) b, fromB, fromB + count);
        }
        if (a instanceof float[] values) {
            return Arrays.mismatch(values, fromA, fromA + count, (float[]) b, fromB, fromB + count);
        }
        if (a instanceof boolean[] values) {
            return Arrays.mismatch(values, fromA, fromA + count, (boolean[]) b, fromB, fromB + count);
        }
        return Arrays.mismatch((Object[]) a, fromA, fromA + count, (Object[]) b, fromB, fromB + count);
    }

    /** Whether two rows have the same value. NaN equals NaN. */
    public static boolean same(Object a, int rowA, Object b, int rowB) {
        return a instanceof double[] values
                ? Double.compare(values[rowA], ((double[]) b)[rowB]) == 0
                : mismatch(a, rowA, b, rowB, 1) < 0;
    }

    /** Sets the bit of each of the first rows in which two columns differ. It is quick both where few do and where all do. */
    public static void markDifferences(Object a, Object b, int rows, long[] bits) {
        for (int row = 0; row < rows; row++) {
            if (same(a, row, b, row)) {
                int equal = mismatch(a, row, b, row, rows - row);
                if (equal < 0) {
                    return;
                }
                row += equal;
            }
            Bits.set(bits, row);
        }
    }

    /** Packs the source's given rows into the target, from {@code offset} on. */
    public static void gather(Object source, int[] rows, int count, Object target, int offset) {
        if (unbroken(rows, count)) {
            System.arraycopy(source, rows[0], target, offset, count);
        } else if (source instanceof double[] from) {
            double[] to = (double[]) target;
            for (int i = 0; i < count; i++) {
                to[offset + i] = from[rows[i]];
            }
        } else if (source instanceof int[] from) {
            int[] to = (int[]) target;
            for (int i = 0; i < count; i++) {
                to[offset + i] = from[rows[i]];
            }
        } else if (source instanceof long[] from) {
            long[] to = (long[]) target;
            for (int i = 0; i < count; i++) {
                to[offset + i] = from[rows[i]];
            }
        } else if (source instanceof float[] from) {
            float[] to = (float[]) target;
            for (int i = 0; i < count; i++) {
                to[offset + i] = from[rows[i]];
            }
        } else if (source instanceof boolean[] from) {
            boolean[] to = (boolean[]) target;
            for (int i = 0; i < count; i++) {
                to[offset + i] = from[rows[i]];
            }
        } else {
            Object[] from = (Object[]) source;
            Object[] to = (Object[]) target;
            for (int i = 0; i < count; i++) {
                to[offset + i] = from[rows[i]];
            }
        }
    }

    /** Spreads the source's first values over the target's given rows. */
    public static void scatter(Object source, int[] rows, int count, Object target) {
        if (unbroken(rows, count)) {
            System.arraycopy(source, 0, target, rows[0], count);
        } else if (source instanceof double[] from) {
            double[] to = (double[]) target;
            for (int i = 0; i < count; i++) {
                to[rows[i]] = from[i];
            }
        } else if (source instanceof int[] from) {
            int[] to = (int[]) target;
            for (int i = 0; i < count; i++) {
                to[rows[i]] = from[i];
            }
        } else if (source instanceof long[] from) {
            long[] to = (long[]) target;
            for (int i = 0; i < count; i++) {
                to[rows[i]] = from[i];
            }
        } else if (source instanceof float[] from) {
            float[] to = (float[]) target;
            for (int i = 0; i < count; i++) {
                to[rows[i]] = from[i];
            }
        } else if (source instanceof boolean[] from) {
            boolean[] to = (boolean[]) target;
            for (int i = 0; i < count; i++) {
                to[rows[i]] = from[i];
            }
        } else {
            Object[] from = (Object[]) source;
            Object[] to = (Object[]) target;
            for (int i = 0; i < count; i++) {
                to[rows[i]] = from[i];
            }
        }
    }

    private static boolean unbroken(int[] ascendingRows, int count) {
        return count > 0 && ascendingRows[count - 1] - ascendingRows[0] == count - 1;
    }

    /** The object that a value of a transient component holds, if that must be closed. */
    public static @Nullable AutoCloseable closeable(@Nullable Object value) {
        return value instanceof Json json && json.held() instanceof AutoCloseable closeable ? closeable : null;
    }
}
