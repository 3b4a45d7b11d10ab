package dev.entable.save.read;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** Passes a stream on and keeps a copy for a second reading: in memory while it is small, then in a temporary file. */
final class ReplayableInput extends InputStream {
    private static final int MAX_BYTES_IN_MEMORY = 4 << 20;

    private final InputStream in;
    private final ByteArrayOutputStream memory = new ByteArrayOutputStream();
    private @Nullable FileChannel file;

    /** Most saves are read once, so a full disk matters only when the copy is asked for. */
    private @Nullable IOException failure;

    ReplayableInput(InputStream in) {
        this.in = in;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return readNBytes(one, 0, 1) == 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int count = in.read(bytes, offset, length);
        if (count > 0 && failure == null) {
            try {
                keep(bytes, offset, count);
            } catch (IOException e) {
                failure = e;
            }
        }
        return count;
    }

    /** All that has been read, from the start. */
    InputStream replay() throws IOException {
        if (failure != null) {
            throw new EntableException(
                    ErrorCode.FILE_ERROR,
                    "This save must be read twice, and no copy could be kept in the temporary folder. Make room there,"
                            + " or name another with -Djava.io.tmpdir.",
                    failure);
        }
        return file == null
                ? new ByteArrayInputStream(memory.toByteArray())
                : Channels.newInputStream(file.position(0));
    }

    /** Deletes the copy, and leaves the stream open. */
    @Override
    public void close() throws IOException {
        if (file != null) {
            file.close();
        }
    }

    private void keep(byte[] bytes, int offset, int count) throws IOException {
        if (file == null && memory.size() + count <= MAX_BYTES_IN_MEMORY) {
            memory.write(bytes, offset, count);
            return;
        }
        if (file == null) {
            file = FileChannel.open(
                    Files.createTempFile("entable-load", null),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
            memory.writeTo(Channels.newOutputStream(file));
        }
        Channels.newOutputStream(file).write(bytes, offset, count);
    }
}
