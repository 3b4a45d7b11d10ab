package dev.entable.engine.scan;

import java.util.Arrays;

/** Some {@link ColumnKeys}, such as ids. It is quickest at saying that it lacks one. */
public final class KeySet {
    private static final int MAX_WORDS = 1 << 20;

    private final long[] keys;

    /** A bit for each key, at a place that other keys may share. About one in 64 is set. */
    private final long[] hints;

    /** Takes over the array. */
    public KeySet(long[] keys) {
        Arrays.sort(keys);
        this.keys = keys;
        hints = new long[2 * Integer.highestOneBit(Math.min(keys.length + 1, MAX_WORDS))];
        for (long key : keys) {
            int hash = Long.hashCode(key);
            hints[(hash >>> 6) & (hints.length - 1)] |= 1L << hash;
        }
    }

    public int size() {
        return keys.length;
    }

    public long get(int index) {
        return keys[index];
    }

    public boolean contains(long key) {
        int hash = Long.hashCode(key);
        return (hints[(hash >>> 6) & (hints.length - 1)] & (1L << hash)) != 0 && Arrays.binarySearch(keys, key) >= 0;
    }
}
