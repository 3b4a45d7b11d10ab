package dev.entable.engine.storage;

/** Bitmaps with one bit for each slot of a block. */
public final class Bits {
    public static final int SLOTS = 1024;
    public static final int WORDS = SLOTS / Long.SIZE;
    public static final int BYTES = 16 + WORDS * Long.BYTES;

    private Bits() {}

    public static long[] empty() {
        return new long[WORDS];
    }

    public static boolean get(long[] bits, int slot) {
        return (bits[slot >>> 6] & (1L << slot)) != 0;
    }

    public static void set(long[] bits, int slot) {
        bits[slot >>> 6] |= 1L << slot;
    }

    public static void clear(long[] bits, int slot) {
        bits[slot >>> 6] &= ~(1L << slot);
    }

    public static void and(long[] bits, long[] other) {
        for (int word = 0; word < WORDS; word++) {
            bits[word] &= other[word];
        }
    }

    public static void or(long[] bits, long[] other) {
        for (int word = 0; word < WORDS; word++) {
            bits[word] |= other[word];
        }
    }

    public static void andNot(long[] bits, long[] other) {
        for (int word = 0; word < WORDS; word++) {
            bits[word] &= ~other[word];
        }
    }

    public static int count(long[] bits) {
        int count = 0;
        for (int word = 0; word < WORDS; word++) {
            count += Long.bitCount(bits[word]);
        }
        return count;
    }

    static int countBoth(long[] bits, long[] other) {
        int count = 0;
        for (int word = 0; word < WORDS; word++) {
            count += Long.bitCount(bits[word] & other[word]);
        }
        return count;
    }

    /** How many bits are set below a slot. */
    public static int rank(long[] bits, int slot) {
        int last = slot >>> 6;
        int rank = Long.bitCount(bits[last] & ((1L << slot) - 1));
        for (int word = 0; word < last; word++) {
            rank += Long.bitCount(bits[word]);
        }
        return rank;
    }

    /** One more than the highest set slot, or 0. */
    static int end(long[] bits) {
        for (int word = WORDS - 1; word >= 0; word--) {
            if (bits[word] != 0) {
                return (word + 1) * Long.SIZE - Long.numberOfLeadingZeros(bits[word]);
            }
        }
        return 0;
    }

    /** The first set slot at or after {@code from}, or -1. */
    public static int next(long[] bits, int from) {
        long mask = -1L << from;
        for (int word = from >>> 6; word < WORDS; word++) {
            long rest = bits[word] & mask;
            if (rest != 0) {
                return (word << 6) + Long.numberOfTrailingZeros(rest);
            }
            mask = -1L;
        }
        return -1;
    }

    /** The set slots, of which there are {@code count}, in order. */
    public static int[] list(long[] bits, int count) {
        int[] slots = new int[count];
        for (int word = 0, found = 0; word < WORDS; word++) {
            for (long rest = bits[word]; rest != 0; rest &= rest - 1) {
                slots[found++] = (word << 6) + Long.numberOfTrailingZeros(rest);
            }
        }
        return slots;
    }
}
