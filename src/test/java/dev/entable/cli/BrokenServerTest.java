package dev.entable.cli;

import static dev.entable.cli.Invocation.entable;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a failing proxy or the wrong kind of server does to a tool. */
class BrokenServerTest {
    private HttpServer server;
    private String url;

    @BeforeEach
    void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.start();
        url = "127.0.0.1:" + server.getAddress().getPort();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1_000})
    void aDownloadCutShortNeverReplacesTheFile(int announcedLength, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("slot.sql"), "the old save");
        answerForWorld(exchange -> send(exchange, 200, announcedLength, "BEGIN;\nINSERT INTO"));
        assertThat(entable("save", file, "--url", url).fails(1)).contains(url, "try again");
        assertThat(file).hasContent("the old save");
        assertThat(folder.toFile().list()).containsExactly("slot.sql");
    }

    @Test
    void redirectsInACircleEnd() {
        answerForWorld(exchange -> {
            exchange.getResponseHeaders()
                    .add("Location", exchange.getRequestURI().toString());
            send(exchange, 307, 0, "");
        });
        assertThat(entable("tick", 1, "--url", url).fails(1)).contains("--advertise");
    }

    @Test
    void anotherKindOfServerAndNoServerAreNamed() {
        assertThat(entable("tick", 1, "--url", url).fails(1)).contains(url, "404", "not as Entable does");
        server.stop(0);
        assertThat(entable("tick", 1, "--url", url).fails(1)).contains("No server answers at http://" + url);
    }

    private void answerForWorld(HttpHandler handler) {
        server.createContext(
                "/api/v1/worlds", exchange -> send(exchange, 200, 0, "{\"items\": [{\"name\": \"main\"}]}"));
        server.createContext("/api/v1/worlds/main", handler);
    }

    private static void send(HttpExchange exchange, int status, int length, String body) throws IOException {
        exchange.sendResponseHeaders(status, length);
        try (OutputStream out = exchange.getResponseBody()) {
            out.write(body.getBytes(StandardCharsets.UTF_8));
            out.flush();
        }
    }
}
