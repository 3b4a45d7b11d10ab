package dev.entable.http;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a server listens and whom it lets in.
 *
 * @param host the address to listen on; anything but loopback needs a token
 * @param port 0 takes a free one
 * @param token allows everything
 * @param readToken allows GET only
 * @param allowedOrigins the foreign origins whose pages may call the API
 */
public record ServerOptions(
        String host,
        int port,
        @Nullable String token,
        @Nullable String readToken,
        List<String> allowedOrigins) {

    /** Loopback, on a free port, with no tokens. */
    public static final ServerOptions LOOPBACK = new ServerOptions("127.0.0.1", 0, null, null, List.of());

    /** Leaves out the tokens. */
    @Override
    public String toString() {
        return host + ":" + port;
    }
}
