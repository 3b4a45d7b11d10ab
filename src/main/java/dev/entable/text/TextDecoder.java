package dev.entable.text;

import com.fasterxml.jackson.core.ErrorReportConfiguration;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.ByteSourceJsonBootstrapper;
import com.fasterxml.jackson.core.util.BufferRecycler;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** Tells UTF-8, UTF-16 and UTF-32 apart, with or without a byte-order mark, for documents and saves alike. */
public final class TextDecoder {
    private TextDecoder() {}

    /** The decoder for a file that starts with these bytes. It refuses malformed input, and may keep the mark. */
    public static CharsetDecoder forFile(byte[] start) {
        // Jackson looks for a mark only in four bytes, and an empty UTF-16 file has two.
        byte[] four = {' ', ' ', ' ', ' '};
        System.arraycopy(start, 0, four, 0, Math.min(start.length, four.length));
        try (IOContext context = new IOContext(
                StreamReadConstraints.defaults(),
                StreamWriteConstraints.defaults(),
                ErrorReportConfiguration.defaults(),
                new BufferRecycler(),
                ContentReference.unknown(),
                false)) {
            String name = new ByteSourceJsonBootstrapper(context, four, 0, four.length)
                    .detectEncoding()
                    .getJavaName();
            return Charset.forName(name).newDecoder();
        } catch (IOException e) {
            // No known byte order starts like this, so the reader will find the bytes malformed.
            return StandardCharsets.UTF_8.newDecoder();
        }
    }

    /** Says why a decoder has stopped at this byte, and what to do. */
    public static String refusal(byte malformed, CharsetDecoder decoder) {
        return String.format(
                Locale.ROOT,
                "The byte 0x%02X is not valid %s, so the text is damaged or in an unknown encoding, such as"
                        + " Windows-1252. Save it as UTF-8.",
                malformed,
                decoder.charset());
    }
}
