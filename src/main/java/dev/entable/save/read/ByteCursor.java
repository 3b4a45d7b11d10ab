package dev.entable.save.read;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.Problem;
import dev.entable.store.Heap;
import dev.entable.text.Wording;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.zip.ZipException;

/** A cursor over the bytes of a save, which counts lines and gathers the bytes of one token. */
final class ByteCursor {
    static final int END = -1;

    /** The most bytes that a dump takes to escape one byte of a value. */
    private static final int MAX_ESCAPE_LENGTH = 6;

    private static final int MAX_ARRAY_LENGTH = 1 << 30;
    private static final int SKIMMED_BYTES = 64;

    private final SaveInput input;
    private final Limits limits;
    private final int maxTokenLength;
    private final byte[] buffer = new byte[1 << 16];
    private int position;
    private int limit;
    private boolean ended;
    private long line = 1;
    private byte[] token = new byte[256];
    private int length;
    private boolean skimming;

    ByteCursor(InputStream in, Limits limits) {
        this.limits = limits;
        long value = MAX_ESCAPE_LENGTH * Math.min(limits.get(Limit.VALUE_BYTES), MAX_ARRAY_LENGTH);
        // However low the limit on values is, names and the guard's function in a dump must fit.
        maxTokenLength = (int) Math.min(Math.max(value, limits.get(Limit.BODY_BYTES)), MAX_ARRAY_LENGTH);
        try {
            input = new SaveInput(in, limits);
        } catch (IOException e) {
            throw unreadable(e, 0);
        }
    }

    long line() {
        return line;
    }

    /** Counts a line that ends in a lone CR. */
    void countLine() {
        line++;
    }

    int peek() {
        return position < limit ? buffer[position] & 0xff : peek(0);
    }

    int peek(int ahead) {
        while (position + ahead >= limit && !ended) {
            refill();
        }
        return position + ahead < limit ? buffer[position + ahead] & 0xff : END;
    }

    int next() {
        int next = peek();
        if (next != END) {
            position++;
        }
        if (next == '\n') {
            line++;
        }
        return next;
    }

    /** Steps over these bytes, one for each character, if they come next. */
    boolean take(String bytes) {
        for (int i = 0; i < bytes.length(); i++) {
            if (peek(i) != bytes.charAt(i)) {
                return false;
            }
        }
        for (int i = 0; i < bytes.length(); i++) {
            next();
        }
        return true;
    }

    /** While this is on, a token is cut to a few plain characters, so that text of any length can be stepped over. */
    void skim(boolean on) {
        skimming = on;
    }

    /** Adds a byte to the token. */
    void keep(int next) {
        if (skimming && (length == SKIMMED_BYTES || next >= 0x80 || next == '\\')) {
            input.countAsValue(1);
            return;
        }
        if (length == token.length) {
            requireRoomFor(length + 1L);
            token = Arrays.copyOf(token, (int) Math.min(2L * length, maxTokenLength));
        }
        token[length++] = (byte) next;
    }

    int kept() {
        return length;
    }

    /** Refuses text too long to be any value. */
    void requireRoomFor(long bytes) {
        if (bytes > maxTokenLength) {
            throw SaveRefusal.at(
                    line, limits.exceeded(Limit.VALUE_BYTES, "A text, or one whose closing quote is missing,"));
        }
        Heap.require(4 * bytes, "The save");
    }

    /** Ends the token, which is not a value. */
    String word() {
        String word = new String(token, 0, length, StandardCharsets.UTF_8);
        length = 0;
        return word;
    }

    /** Ends the token, which must be well-formed UTF-8. */
    String text() {
        int bytes = length;
        requireRoomFor(bytes);
        input.countAsValue(bytes);
        String text = word();
        if (text.indexOf('\uFFFD') >= 0) {
            try {
                return StandardCharsets.UTF_8
                        .newDecoder()
                        .decode(ByteBuffer.wrap(token, 0, bytes))
                        .toString();
            } catch (CharacterCodingException e) {
                throw SaveRefusal.at(
                        line, "The text " + Wording.quote(text) + " is not UTF-8. Save the file as UTF-8.");
            }
        }
        return text;
    }

    private void refill() {
        System.arraycopy(buffer, position, buffer, 0, limit - position);
        limit -= position;
        position = 0;
        try {
            int count = input.read(buffer, limit, buffer.length - limit);
            ended = count < 0;
            limit += Math.max(count, 0);
        } catch (IOException e) {
            throw unreadable(e, line);
        }
    }

    static EntableException unreadable(IOException cause, long line) {
        if (cause instanceof EOFException) {
            return SaveRefusal.cutOff(line, "its bytes end too early");
        }
        if (cause instanceof CharacterCodingException) {
            return SaveRefusal.at(line, "The file is cut off, or not the Unicode that it begins as. Save it as UTF-8.");
        }
        String reason = Wording.printable(Objects.requireNonNullElse(cause.getMessage(), cause.toString()), 200);
        String fault =
                cause instanceof ZipException ? "The gzip file is damaged" : "The save cannot be read to its end";
        Problem problem = Problem.of(ErrorCode.INVALID_SAVE, fault + " (" + reason + "). Save or copy it again.");
        return new EntableException(List.of(problem.at("", line, 0)), cause);
    }
}
