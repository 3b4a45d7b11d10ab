package dev.entable.save.read;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.text.TextDecoder;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** The bytes of a save as UTF-8, whatever its packing and encoding, within the limit on its size. */
final class SaveInput {
    private static final int SIGNATURE = 16;
    private static final int BUFFER = 1 << 16;
    private static final long FREE_EXPANSION = 32 << 20;
    private static final int MAX_EXPANSION = 250;

    /** Files that get mistaken for a save, by their first bytes. */
    private static final Map<String, String> OTHER_FILES = Map.of(
            "SQLite format 3", "a SQLite database. Load what 'sqlite3 FILE .dump' writes",
            "PGDMP", "in pg_dump's custom format. Dump with --format=plain",
            "H:2,", "an H2 database. Load what H2's SCRIPT writes",
            "PK\3\4", "a zip archive. Unpack it, and load the SQL inside");

    private final Limits limits;
    private final InputStream in;

    /** Null for UTF-8, whose bytes pass through undecoded. */
    private final @Nullable Reader wide;

    private long packed;
    private long unpacked;
    private long inValues;

    SaveInput(InputStream file, Limits limits) throws IOException {
        this.limits = limits;
        PushbackInputStream bytes = new PushbackInputStream(new Counted(file), SIGNATURE);
        if (signature(bytes).startsWith("\037\213")) {
            bytes = new PushbackInputStream(new GZIPInputStream(bytes, BUFFER), SIGNATURE);
        }
        String start = signature(bytes);
        OTHER_FILES.forEach((signature, what) -> {
            if (start.startsWith(signature)) {
                throw SaveRefusal.at(0, "The file is not SQL text but " + what + ".");
            }
        });
        CharsetDecoder decoder = TextDecoder.forFile(start.getBytes(StandardCharsets.ISO_8859_1));
        in = bytes;
        wide = decoder.charset().equals(StandardCharsets.UTF_8) ? null : new InputStreamReader(in, decoder);
    }

    int read(byte[] bytes, int offset, int length) throws IOException {
        int count = wide == null ? in.read(bytes, offset, length) : readAsUtf8(wide, bytes, offset, length);
        unpacked += Math.max(count, 0);
        limits.check(Limit.SAVE_BYTES, unpacked, "The save");
        if (unpacked - inValues > FREE_EXPANSION + MAX_EXPANSION * packed) {
            throw new EntableException(
                    ErrorCode.OVER_LIMIT,
                    "The save unpacks to over " + MAX_EXPANSION + " times its size, which no world's rows do. If it"
                            + " is a real save, unpack it and load that.");
        }
        return count;
    }

    /** Leaves text values out of the check on expansion: a real world may repeat a long value many times. */
    void countAsValue(int bytes) {
        inValues += bytes;
    }

    private static int readAsUtf8(Reader text, byte[] bytes, int offset, int length) throws IOException {
        // A char takes three bytes at most, and a decoder with room for two never splits a surrogate pair.
        CharBuffer chars = CharBuffer.allocate(length / 3);
        if (text.read(chars) < 0) {
            return -1;
        }
        ByteBuffer utf8 = StandardCharsets.UTF_8.newEncoder().encode(chars.flip());
        utf8.get(bytes, offset, utf8.limit());
        return utf8.limit();
    }

    private static String signature(PushbackInputStream in) throws IOException {
        byte[] start = in.readNBytes(SIGNATURE);
        in.unread(start);
        return new String(start, StandardCharsets.ISO_8859_1);
    }

    private final class Counted extends FilterInputStream {
        Counted(InputStream in) {
            super(in);
        }

        @Override
        public int read() throws IOException {
            int next = in.read();
            count(next < 0 ? 0 : 1);
            return next;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            int count = in.read(bytes, offset, length);
            count(Math.max(count, 0));
            return count;
        }

        /** GZIPInputStream looks for a further member only if this says that one may follow. */
        @Override
        public int available() {
            return 1;
        }

        private void count(int bytes) {
            packed += bytes;
            limits.check(Limit.SAVE_BYTES, packed, "The save");
        }
    }
}
