package dev.entable.engine.journal;

import dev.entable.model.EntityId;
import dev.entable.store.journal.BadJournal;
import dev.entable.text.Unicode;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Reads what a {@link BitWriter} packed. Anyone can put a right checksum on wrong bytes, so it trusts no length. */
final class BitReader {
    private final ByteBuffer words;

    /** The bits still to be read are the highest {@link #left}. */
    private long word;

    private int left;

    BitReader(byte[] bytes) {
        words = ByteBuffer.wrap(bytes);
    }

    static BadJournal malformed() {
        return new BadJournal("holds a record that Entable did not write");
    }

    long bits(int count) {
        if (count <= left) {
            long value = (word >>> 1) >>> (Long.SIZE - 1 - count);
            word <<= count;
            left -= count;
            return value;
        }
        if (words.remaining() < Long.BYTES) {
            throw malformed();
        }
        int rest = count - left;
        long next = words.getLong();
        long value = (word >>> (Long.SIZE - count)) | (next >>> (Long.SIZE - rest));
        word = next << rest;
        left = Long.SIZE - rest;
        return value;
    }

    boolean flag() {
        return bits(1) != 0;
    }

    long number() {
        if (!flag()) {
            return 0;
        }
        int length = (int) bits(BitWriter.LENGTH_BITS);
        return (1L << length) | bits(length);
    }

    /** A number from 0 to {@code most}. */
    long number(long most) {
        long value = number();
        if (value < 0 || value > most) {
            throw malformed();
        }
        return value;
    }

    int smallNumber() {
        return (int) number(Integer.MAX_VALUE);
    }

    long signed() {
        long value = number();
        return (value >>> 1) ^ -(value & 1);
    }

    void differences(long[] values, long[] guesses, int count) {
        for (int i = 0; i < count; i++) {
            values[i] = guesses[i] + signed();
        }
    }

    /** The next in a list of ascending ids, or 0 at its end. */
    long idAfter(long last) {
        long gap = number(EntityId.MAX - last);
        return gap == 0 ? 0 : last + gap;
    }

    @Nullable
    String textOrNull() {
        if (!flag()) {
            return null;
        }
        byte[] bytes = new byte[(int) number(words.remaining() + Long.BYTES)];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) bits(Byte.SIZE);
        }
        String text = new String(bytes, StandardCharsets.UTF_8);
        if (Unicode.flaw(text).isPresent()) {
            throw malformed();
        }
        return text;
    }

    String text() {
        String text = textOrNull();
        if (text == null) {
            throw malformed();
        }
        return text;
    }
}
