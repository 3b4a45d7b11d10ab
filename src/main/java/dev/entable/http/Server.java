package dev.entable.http;

import dev.entable.Entable;
import java.net.URI;

/** The HTTP server. It takes its port first, so that a busy one is refused before any world is touched. */
public final class Server implements AutoCloseable {
    private Server() {}

    /** Checks the options and takes the port, or throws an {@code EntableException} that says what to do. */
    public static Server bind(ServerOptions options) {
        throw new UnsupportedOperationException();
    }

    /** Where it listens, such as {@code http://127.0.0.1:7070}. */
    public URI address() {
        throw new UnsupportedOperationException();
    }

    /** Starts to answer requests about a store, which the caller closes after this server. */
    public Server serve(Entable store) {
        throw new UnsupportedOperationException();
    }

    /** Ends the streams, lets the requests in progress finish, and frees the port. */
    @Override
    public void close() {}
}
