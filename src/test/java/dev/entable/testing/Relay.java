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

/** Forwards TCP between two loopback ports, and can fall silent as a hung proxy does: it closes neither end. */
public final class Relay implements AutoCloseable {
    private static final int BUFFER = 1 << 16;

    private final InetAddress loopback = InetAddress.getByName("127.0.0.1");
    private final ServerSocket listener = new ServerSocket();
    private final int target;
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
                Socket client = listener.accept();
                Socket server = new Socket(loopback, target);
                sockets.addAll(List.of(client, server));
                int number = accepted.incrementAndGet();
                start(() -> forward(number, client, server));
                start(() -> forward(number, server, client));
            }
        } catch (IOException closed) {
            // The relay's work is over.
        }
    }

    private void forward(int number, Socket from, Socket to) {
        byte[] bytes = new byte[BUFFER];
        try {
            to.setTcpNoDelay(true);
            InputStream in = from.getInputStream();
            for (int count = in.read(bytes); number > lastSilent; count = in.read(bytes)) {
                if (count < 0) {
                    to.shutdownOutput();
                    return;
                }
                to.getOutputStream().write(bytes, 0, count);
            }
        } catch (IOException ended) {
            // One end has gone, and the other is closed with the relay.
        }
    }

    private static void start(Runnable work) {
        Thread thread = new Thread(work, "relay");
        thread.setDaemon(true);
        thread.start();
    }
}
