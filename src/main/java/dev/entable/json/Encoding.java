package dev.entable.json;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Problem;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.stream.IntStream;

/** Turns a document's bytes into text, telling UTF-8, UTF-16 and UTF-32 apart as the YAML specification does. */
final class Encoding {
    private static final char BYTE_ORDER_MARK = '\ufeff';
    private static final int ANY = -1;

    private Encoding() {}

    static String decode(byte[] bytes, String file) {
        Charset charset = detect(bytes);
        checkBytes(bytes, charset, file);
        String text = new String(bytes, charset);
        int start = 0;
        while (start < text.length() && text.charAt(start) == BYTE_ORDER_MARK) {
            start++;
        }
        return text.substring(start);
    }

    private static Charset detect(byte[] bytes) {
        if (startsWith(bytes, 0, 0, 0xfe, 0xff) || startsWith(bytes, 0, 0, 0, ANY)) {
            return Charset.forName("UTF-32BE");
        }
        if (startsWith(bytes, 0xff, 0xfe, 0, 0) || startsWith(bytes, ANY, 0, 0, 0)) {
            return Charset.forName("UTF-32LE");
        }
        if (startsWith(bytes, 0xfe, 0xff) || startsWith(bytes, 0, ANY)) {
            return StandardCharsets.UTF_16BE;
        }
        if (startsWith(bytes, 0xff, 0xfe) || startsWith(bytes, ANY, 0)) {
            return StandardCharsets.UTF_16LE;
        }
        return StandardCharsets.UTF_8;
    }

    private static boolean startsWith(byte[] bytes, int... pattern) {
        return bytes.length >= pattern.length
                && IntStream.range(0, pattern.length)
                        .allMatch(i -> pattern[i] == ANY || pattern[i] == Byte.toUnsignedInt(bytes[i]));
    }

    private static void checkBytes(byte[] bytes, Charset charset, String file) {
        CharsetDecoder decoder = charset.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer scratch = CharBuffer.allocate(1024);
        CoderResult result;
        do {
            result = decoder.decode(in, scratch.clear(), true);
        } while (result.isOverflow());
        if (result.isError()) {
            long line = 1
                    + new String(bytes, 0, in.position(), charset)
                            .chars()
                            .filter(c -> c == '\n')
                            .count();
            String detail = String.format(
                    Locale.ROOT,
                    "The byte 0x%02X is not valid %s, so the text is damaged or in an unknown encoding, such as"
                            + " Windows-1252. Save it as UTF-8.",
                    in.get(),
                    charset.name());
            throw new EntableException(
                    Problem.of(ErrorCode.SYNTAX_ERROR, detail).at(file, line, 0));
        }
    }
}
