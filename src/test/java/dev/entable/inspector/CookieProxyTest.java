package dev.entable.inspector;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Behind a proxy that has its own login, which a stream without cookies does not pass. */
class CookieProxyTest extends InspectorFixture {
    @ParameterizedTest
    @ValueSource(ints = {302, 401, 403})
    void aStreamThatIsTurnedAwayComesBackWithTheCookie(int refusal) throws IOException {
        ExecutorService threads = Executors.newCachedThreadPool();
        HttpServer proxy = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        proxy.setExecutor(threads);
        proxy.createContext("/", exchange -> admit(exchange, refusal));
        proxy.start();
        try {
            browser.open(URI.create("http://127.0.0.1:" + proxy.getAddress().getPort() + "/#/w/main/events"));
            browser.find(".notice", "No events yet");
        } finally {
            browser.leave();
            browser.devTools("Network.clearBrowserCookies", Map.of());
            proxy.stop(0);
            threads.shutdownNow();
        }
    }

    /** The first page logs the browser in. */
    private void admit(HttpExchange exchange, int refusal) throws IOException {
        try (exchange) {
            if (exchange.getRequestURI().getPath().equals("/")) {
                exchange.getResponseHeaders().set("Set-Cookie", "login=ann");
            } else if (!exchange.getRequestHeaders().containsKey("Cookie")) {
                exchange.getResponseHeaders().set("Location", "/");
                exchange.sendResponseHeaders(refusal, -1);
                return;
            }
            forward(exchange);
        }
    }

    private void forward(HttpExchange exchange) throws IOException {
        HttpURLConnection upstream = (HttpURLConnection)
                server.address().resolve(exchange.getRequestURI()).toURL().openConnection();
        try (InputStream body = upstream.getInputStream()) {
            exchange.getResponseHeaders().set("Content-Type", upstream.getContentType());
            exchange.sendResponseHeaders(upstream.getResponseCode(), 0);
            byte[] buffer = new byte[8192];
            for (int count = body.read(buffer); count >= 0; count = body.read(buffer)) {
                exchange.getResponseBody().write(buffer, 0, count);
                exchange.getResponseBody().flush();
            }
        }
    }
}
