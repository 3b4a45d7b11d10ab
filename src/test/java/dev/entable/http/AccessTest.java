package dev.entable.http;

import static dev.entable.http.Api.W;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.entable.Entable;
import dev.entable.model.EntableException;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class AccessTest {
    private static final String HOST = "Host: localhost";
    private static final String FULL = "Authorization: Bearer Full-Secret";
    private static final String READ = "Authorization: Bearer read-secret";
    private static final String FRIEND = "https://friend.test";
    private static final Set<String> PUBLIC_STARTS =
            Set.of("", "health", "inspector", "docs", "openapi.yaml", "client.js", "games");

    private static Api open;
    private static Api guarded;

    @BeforeAll
    static void start() {
        open = Api.start();
        ServerOptions options =
                new ServerOptions("127.0.0.1", 0, "Full-Secret", "read-secret", List.of(FRIEND + ":443/"));
        guarded = new Api(Entable.inMemory(), Server.bind(options));
    }

    @AfterAll
    static void stop() {
        open.close();
        guarded.close();
    }

    static Stream<String> routes() {
        Stream<String> unmatched = Stream.of("GET /api/v2", "POST /api/v1/games");
        return Stream.concat(
                unmatched,
                open.server.routes().stream()
                        // Only a player's token opens it. PlayerAccessTest has that.
                        .filter(route -> !route.path().endsWith("/view"))
                        .map(route -> route.method() + " "
                                + route.path().replaceAll("\\{id}", "1").replaceAll("[{}<>]", "")));
    }

    @ParameterizedTest
    @MethodSource("routes")
    void everyRouteChecksTheToken(String route) throws IOException {
        boolean isPublic = PUBLIC_STARTS.contains(route.split("/", -1)[1]);
        int allowed = send(guarded, route, HOST, FULL).status();
        assertThat(allowed).isNotIn(401, 403);

        assertThat(send(guarded, route, HOST).status()).isEqualTo(isPublic ? allowed : 401);
        assertThat(send(guarded, route, HOST, FULL + "x").status()).isEqualTo(isPublic ? allowed : 401);
        assertThat(send(guarded, route, HOST, READ).status()).isEqualTo(route.startsWith("GET") ? allowed : 403);
        assertThat(send(guarded, route, "Host: game.test", FULL).status()).isEqualTo(allowed);
        if (route.startsWith("GET") && !isPublic) {
            guarded.send("HEAD", route.substring("GET ".length()), "").is(401);
        }
    }

    @ParameterizedTest
    @MethodSource("routes")
    void everyRouteRefusesAForeignOriginOrHost(String route) throws IOException {
        send(open, route, HOST, "Origin: http://stranger.test").refused(403, "forbidden", "--allow-origin");
        send(open, route, "Host: stranger.test").refused(403, "forbidden", "--token");
        send(guarded, route, HOST, FULL, "Origin: http://stranger.test").refused(403, "forbidden");
    }

    @ParameterizedTest
    @CsvSource({
        "localhost:80, http://localhost, 200",
        "LOCALHOST:9, http://localhost:9, 200",
        "127.0.0.1:9, http://127.0.0.1:9, 200",
        "[::1]:9, http://[::1]:9, 200",
        "localhost:9, http://localhost:10, 403",
        "localhost:9, null, 403",
        "localhost:9, http://localhost:9.stranger.test, 403",
        "localhost.stranger.test, http://localhost.stranger.test, 403",
        "127.0.0.1.stranger.test, http://127.0.0.1.stranger.test, 403"
    })
    void onlyTheServersOwnPagesCountAsItsOwn(String host, String origin, int status) throws IOException {
        send(open, "GET " + W, "Host: " + host, "Origin: " + origin).is(status);
    }

    @Test
    void anAllowedOriginPassesThePreflightAndReadsErrorsToo() {
        Answer preflight = guarded.send("OPTIONS", W, "", "Origin", FRIEND, "Access-Control-Request-Method", "PATCH");
        assertThat(preflight.is(204).header("Access-Control-Allow-Origin")).isEqualTo(FRIEND);
        assertThat(preflight.header("Access-Control-Allow-Methods")).contains("PATCH");
        assertThat(preflight.header("Access-Control-Allow-Headers")).contains("Authorization", "If-Match");

        Answer refused = guarded.get(W, "Origin", FRIEND).refused(401, "unauthorized", "Bearer");
        assertThat(refused.header("WWW-Authenticate")).isEqualTo("Bearer");
        assertThat(refused.header("Access-Control-Allow-Origin")).isEqualTo(FRIEND);
        assertThat(refused.header("Access-Control-Expose-Headers")).contains("ETag", "Location");
        assertThat(refused.header("Vary")).isEqualTo("Origin");

        Answer foreign =
                guarded.send("OPTIONS", W, "", "Origin", "http://friend.test", "Access-Control-Request-Method", "GET");
        assertThat(foreign.is(403).header("Access-Control-Allow-Origin")).isNull();
    }

    @Test
    void aTokenIsCaseSensitiveEvenOnAConnectionThatCarriedTheRightOne() throws IOException {
        try (RawClient client = new RawClient(guarded)) {
            for (int i = 0; i < 3; i++) {
                client.start("GET", Api.WORLDS, HOST, FULL);
                client.read().is(200);
            }
            client.start("GET", Api.WORLDS, HOST, FULL.toLowerCase(Locale.ROOT));
            assertThat(client.read().is(401).body()).doesNotContainIgnoringCase("secret");
        }
    }

    @Test
    void optionsThatWouldLeaveTheDoorOpenAreRefused() {
        assertRefused(new ServerOptions("0.0.0.0", 0, null, null, List.of()), "Add --token");
        assertRefused(new ServerOptions("127.0.0.1", 0, "", null, List.of()), "--token is empty");
        assertRefused(new ServerOptions("127.0.0.1", 0, null, "secret", List.of()), "--read-token");
        assertRefused(new ServerOptions("127.0.0.1", 0, "secret", "secret", List.of()), "--read-token");
        assertRefused(new ServerOptions("127.0.0.1", 0, null, null, List.of("*")), "every web page");
        assertRefused(new ServerOptions("127.0.0.1", 0, null, null, List.of("friend.test")), "is not an origin");
    }

    private static void assertRefused(ServerOptions options, String reason) {
        assertThatThrownBy(() -> Server.bind(options).close())
                .isInstanceOf(EntableException.class)
                .hasMessageContaining(reason)
                .hasMessageNotContaining("secret");
    }

    private static Answer send(Api api, String route, String... headers) throws IOException {
        return RawClient.send(api, route.split(" ")[0], route.split(" ")[1], headers);
    }
}
