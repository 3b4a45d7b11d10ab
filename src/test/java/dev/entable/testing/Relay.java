package dev.entable.testing;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;

/**
 * Forwards TCP between two loopback ports. It can lose answers, and can fall silent as a hung proxy does: it then closes
 * neither end.
 */
public final class Relay implements AutoCloseable {
    private static final int BUFFER = 1 << 16;

    private final InetAddress loopback = InetAddress.getByName("127.0.0.1");
    private final ServerSocket listener = new ServerSocket();
    private volatile int target;
    private volatile BooleanSupplier losesAnswer = () -> false;
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final AtomicInteger accepted = new AtomicInteger();

    /** The connections up to this number carry nothing. */
    private volatile int lastSilent;

    public Relay(int target) throws IOException {
        this.target = target;
        listener.setReceiveBufferSize(BUFFER);
        listener.bind(new InetSocketAddress(loopback, 0));
        start(this::accept);
    }

    public int port() {
        return listener.getLocalPort();
    }

    /** How many connections clients have made. */
    public int accepted() {
        return accepted.get();
    }

    /** Sends new connections to another port. */
    public void retarget(int port) {
        target = port;
    }

    /** Cuts the connection in place of passing on what the server sent, whenever this says so. */
    public void loseAnswers(BooleanSupplier when) {
        losesAnswer = when;
    }

    /** Silences every connection, also those that are yet to be made. */
    public void silenceAll() {
        lastSilent = Integer.MAX_VALUE;
    }

    /** Silences the connections made so far, for good, and serves new ones. */
    public void silenceExisting() {
        lastSilent = accepted.get();
    }

    @Override
    public void close() throws IOException {
        listener.close();
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    private void accept() {
        try {
            while (true) {
                connect(listener.accept());
            }
        } catch (IOException closed) {
            // The relay's work is over.
        }
    }

    private void connect(Socket client) throws IOException {
        try {
            Socket server = new Socket(loopback, target);
            sockets.addAll(List.of(client, server));
            int number = accepted.incrementAndGet();
            start(() -> forward(number, client, server, () -> false));
            start(() -> forward(number, server, client, losesAnswer));
        } catch (IOException refused) {
            client.close();
        }
    }

    private void forward(int number, Socket from, Socket to, BooleanSupplier loses) {
        byte[] bytes = new byte[BUFFER];
        try {
            to.setTcpNoDelay(true);
            InputStream in = from.getInputStream();
            for (int count = in.read(bytes); number > lastSilent; count = in.read(bytes)) {
                if (count < 0) {
                    to.shutdownOutput();
                    return;
                }
                if (loses.getAsBoolean()) {
                    throw new IOException("Lost on purpose.");
                }
                to.getOutputStream().write(bytes, 0, count);
            }
        } catch (IOException ended) {
            if (number > lastSilent) {
                cut(from, to);
            }
        }
    }

    private static void cut(Socket from, Socket to) {
        try (from;
                to) {
            // Closing both is all.
        } catch (IOException gone) {
            // They have ended by themselves.
        }
    }

    private static void start(Runnable work) {
        Thread thread = new Thread(work, "relay");
        thread.setDaemon(true);
        thread.start();
    }
}
