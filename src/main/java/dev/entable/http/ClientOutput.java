package dev.entable.http;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Objects;
import java.util.stream.Stream;

/** The way to a client. It marks its own failures, as a client that goes away is no fault of the server's. */
final class ClientOutput extends FilterOutputStream {
    private static final class Gone extends IOException {
        private static final long serialVersionUID = 1L;

        Gone(IOException cause) {
            super("The client has gone, or has stopped reading.", cause);
        }
    }

    ClientOutput(OutputStream out) {
        super(out);
    }

    /** Whether a failure began with a write to a client. */
    static boolean caused(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause).anyMatch(Gone.class::isInstance);
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            out.write(bytes, offset, length);
        } catch (IOException e) {
            throw new Gone(e);
        }
    }

    @Override
    public void flush() throws IOException {
        try {
            out.flush();
        } catch (IOException e) {
            throw new Gone(e);
        }
    }
}
