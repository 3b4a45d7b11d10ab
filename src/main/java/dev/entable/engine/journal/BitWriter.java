package dev.entable.engine.journal;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Packs values bit by bit, highest first, for a {@link BitReader}. */
final class BitWriter {
    /** The bits that give a number's length. */
    static final int LENGTH_BITS = 6;

    private ByteBuffer words;
    private long word;
    private int free = Long.SIZE;

    BitWriter(int expectedBytes) {
        words = ByteBuffer.allocate(Math.max(expectedBytes, Long.BYTES));
    }

    /** The value must fit in {@code count} bits, of which there are at most 63. */
    void bits(long value, int count) {
        if (count < free) {
            free -= count;
            word |= value << free;
            return;
        }
        int rest = count - free;
        put(word | (value >>> rest));
        free = Long.SIZE - rest;
        word = rest == 0 ? 0 : value << free;
    }

    void flag(boolean value) {
        bits(value ? 1 : 0, 1);
    }

    /** One bit for 0. Any other number, taken as unsigned, is its length and then all but its highest bit. */
    void number(long value) {
        if (value == 0) {
            bits(0, 1);
        } else {
            int length = Long.SIZE - 1 - Long.numberOfLeadingZeros(value);
            bits((1 << LENGTH_BITS) | length, 1 + LENGTH_BITS);
            bits(value ^ (1L << length), length);
        }
    }

    /** Short where the value is near 0, on either side. */
    void signed(long value) {
        number((value << 1) ^ (value >> (Long.SIZE - 1)));
    }

    void differences(long[] values, long[] guesses, int count) {
        for (int i = 0; i < count; i++) {
            signed(values[i] - guesses[i]);
        }
    }

    void text(@Nullable String text) {
        flag(text != null);
        if (text != null) {
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            number(bytes.length);
            for (byte each : bytes) {
                bits(each & 0xff, Byte.SIZE);
            }
        }
    }

    int size() {
        return words.position();
    }

    /** Ends the writing. The last word is filled with zeros. */
    byte[] toBytes() {
        put(word);
        byte[] bytes = new byte[size()];
        words.get(0, bytes);
        return bytes;
    }

    private void put(long full) {
        if (words.remaining() < Long.BYTES) {
            words = ByteBuffer.allocate(2 * words.capacity()).put(words.flip());
        }
        words.putLong(full);
    }
}
