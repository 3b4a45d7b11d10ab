package dev.entable.save;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Gives text of another encoding as UTF-8. Malformed input is a {@code CharacterCodingException}. */
final class Transcoder extends InputStream {
    private static final int CHARACTERS = 1 << 13;

    private final Reader reader;
    private final char[] characters = new char[CHARACTERS + 1];
    private ByteBuffer encoded = ByteBuffer.allocate(0);

    Transcoder(InputStream in, Charset charset) {
        reader = new InputStreamReader(in, charset.newDecoder());
    }

    @Override
    public int read() throws IOException {
        return refill() ? encoded.get() & 0xff : -1;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        if (!refill()) {
            return -1;
        }
        int count = Math.min(length, encoded.remaining());
        encoded.get(bytes, offset, count);
        return count;
    }

    private boolean refill() throws IOException {
        if (encoded.hasRemaining()) {
            return true;
        }
        int count = reader.read(characters, 0, CHARACTERS);
        if (count < 0) {
            return false;
        }
        if (Character.isHighSurrogate(characters[count - 1])) {
            characters[count++] = (char) reader.read();
        }
        encoded = StandardCharsets.UTF_8.newEncoder().encode(CharBuffer.wrap(characters, 0, count));
        return true;
    }
}
