package dev.entable.http;

import dev.entable.Entable;
import dev.entable.http.access.BearerTokens;
import dev.entable.http.access.OriginPolicy;
import dev.entable.http.exchange.Route;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.eclipse.jetty.http.UriCompliance;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.jspecify.annotations.Nullable;

/** The HTTP server. It takes its port first, so that a busy one is refused before any world is touched. */
public final class Server implements AutoCloseable {
    /** Room for a long {@code where}. */
    static final int HEADER_BYTES = 64 << 10;

    /** For Jetty itself, for refusals, and for the routes that always answer. */
    private static final int SPARE_THREADS = 64;

    private static final Duration IDLE_TIMEOUT = Duration.ofSeconds(30);

    /** Lets names in a path hold characters that Jetty refuses by default. {@code StaticFile} checks file paths itself. */
    private static final UriCompliance NAMES_IN_PATHS = UriCompliance.DEFAULT.with(
            "names",
            UriCompliance.Violation.AMBIGUOUS_PATH_ENCODING,
            UriCompliance.Violation.AMBIGUOUS_PATH_PARAMETER,
            UriCompliance.Violation.AMBIGUOUS_PATH_SEPARATOR,
            UriCompliance.Violation.SUSPICIOUS_PATH_CHARACTERS,
            UriCompliance.Violation.ILLEGAL_PATH_CHARACTERS);

    private final BearerTokens tokens;
    private final OriginPolicy origins;
    private final Port port;
    private final Duration idleTimeout;
    private @Nullable Dispatcher dispatcher;
    private @Nullable Javalin javalin;

    Server(ServerOptions options, Duration idleTimeout) {
        this.idleTimeout = idleTimeout;
        tokens = new BearerTokens(options.token(), options.readToken());
        origins = new OriginPolicy(options.host(), options.allowedOrigins(), tokens.required());
        port = Port.take(options);
    }

    /** Checks the options and takes the port, or throws an {@code EntableException} that says what to do. */
    public static Server bind(ServerOptions options) {
        return new Server(options, IDLE_TIMEOUT);
    }

    /** Where it listens, such as {@code http://127.0.0.1:7070}. */
    public URI address() {
        return port.address();
    }

    /** Starts to answer requests about a store, which the caller closes after this server. */
    public synchronized Server serve(Entable store) {
        if (dispatcher != null) {
            throw new IllegalStateException("A server serves one store, once.");
        }
        Dispatcher routes = new Dispatcher(store, tokens, origins);
        dispatcher = routes;
        javalin = Javalin.start(config -> {
            configureJavalin(config);
            configureJetty(config, routes.places());
            routes.register(config.routes);
        });
        return this;
    }

    /** Ends the streams, lets the requests in progress finish, and frees the port. */
    @Override
    public synchronized void close() {
        if (dispatcher != null && javalin != null) {
            dispatcher.close();
            javalin.stop();
            javalin = null;
        }
        port.close();
    }

    synchronized List<Route> routes() {
        return Objects.requireNonNull(dispatcher).routes();
    }

    private static void configureJavalin(JavalinConfig config) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.prefer405over404 = true;
        config.http.compressionStrategy = CompressionStrategy.NONE;
    }

    private void configureJetty(JavalinConfig config, int places) {
        QueuedThreadPool threads = new QueuedThreadPool(places + SPARE_THREADS, 4);
        threads.setName("entable-http");
        // With a timeout Jetty interrupts its threads, and an interrupt during I/O closes an H2 database.
        threads.setStopTimeout(0);
        config.jetty.threadPool = threads;
        config.jetty.modifyServer(server -> server.setErrorHandler(new JettyErrors()));
        config.jetty.modifyServletContextHandler(handler -> {
            handler.getServletHandler().setDecodeAmbiguousURIs(true);
            handler.setErrorHandler(new JettyErrors());
        });
        config.jetty.addConnector((server, http) -> {
            ServerConnector connector = new ServerConnector(server, new HttpConnectionFactory(configureHttp(http)));
            connector.setIdleTimeout(idleTimeout.toMillis());
            port.handTo(connector);
            return connector;
        });
    }

    private static HttpConfiguration configureHttp(HttpConfiguration http) {
        http.setUriCompliance(NAMES_IN_PATHS);
        http.setRequestHeaderSize(HEADER_BYTES);
        // A redirect repeats the URL.
        http.setMaxResponseHeaderSize(2 * HEADER_BYTES);
        // Otherwise a token in the wrong case passes on a connection that has carried the right one.
        http.setHeaderCacheCaseSensitive(true);
        return http;
    }
}
