package dev.entable.sql.postgres;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.net.SocketFactory;

/**
 * Sockets whose timeout also bounds a write. Java's bounds only reads, so a commit that is larger than the network's
 * buffers would wait for ever on a peer that has stopped reading. Public, because PostgreSQL's driver creates it by name.
 */
public final class TimedSockets extends SocketFactory {
    /** For the driver. */
    public TimedSockets() {}

    @Override
    public Socket createSocket() {
        return new TimedSocket();
    }

    @Override
    public Socket createSocket(String host, int port) throws IOException {
        throw onlyUnconnected();
    }

    @Override
    public Socket createSocket(String host, int port, InetAddress localHost, int localPort) throws IOException {
        throw onlyUnconnected();
    }

    @Override
    public Socket createSocket(InetAddress host, int port) throws IOException {
        throw onlyUnconnected();
    }

    @Override
    public Socket createSocket(InetAddress host, int port, InetAddress localHost, int localPort) throws IOException {
        throw onlyUnconnected();
    }

    private static IOException onlyUnconnected() {
        return new IOException("This factory makes only unconnected sockets, which is what the driver asks for.");
    }

    /** Looks at its writes once a second, which costs a commit nothing, and closes itself if one has stalled. */
    private static final class TimedSocket extends Socket {
        /** A long write is made in pieces, so that a slow network is not taken for a silent one. */
        private static final int PIECE = 1 << 16;

        private volatile long pieceStarted;
        private volatile boolean writing;
        private volatile boolean stalled;

        TimedSocket() {
            watchLater();
        }

        @Override
        public OutputStream getOutputStream() throws IOException {
            return new FilterOutputStream(super.getOutputStream()) {
                @Override
                public void write(int value) throws IOException {
                    write(new byte[] {(byte) value}, 0, 1);
                }

                @Override
                public void write(byte[] bytes, int offset, int length) throws IOException {
                    for (int done = 0; done < length; done += PIECE) {
                        writePiece(out, bytes, offset + done, Math.min(PIECE, length - done));
                    }
                }
            };
        }

        private void writePiece(OutputStream out, byte[] bytes, int offset, int length) throws IOException {
            pieceStarted = System.nanoTime();
            writing = true;
            try {
                out.write(bytes, offset, length);
            } catch (IOException e) {
                throw stalled ? new SocketTimeoutException("Write timed out") : e;
            } finally {
                writing = false;
            }
        }

        private void watchLater() {
            CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS, Runnable::run)
                    .execute(this::watch);
        }

        private void watch() {
            try {
                long patience = TimeUnit.MILLISECONDS.toNanos(getSoTimeout());
                if (patience > 0 && writing && System.nanoTime() - pieceStarted > patience) {
                    stalled = true;
                    close();
                } else {
                    watchLater();
                }
            } catch (IOException closed) {
                // A closed socket has no timeout, and needs no more watching.
            }
        }
    }
}
