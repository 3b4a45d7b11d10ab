package dev.entable.release;

import static dev.entable.release.Bodies.list;
import static dev.entable.release.Bodies.nested;
import static dev.entable.release.SmallServer.MIB;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limit;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Tries each limit at its value and one above. */
class LimitsIT {
    /** Those whose defaults need more heap or time than a test has. */
    private static final Map<Limit, Integer> LOWERED = Map.ofEntries(
            Map.entry(Limit.SAVE_BYTES, 4 * MIB),
            Map.entry(Limit.COMPONENTS, 20),
            Map.entry(Limit.ENTITIES, 1500),
            Map.entry(Limit.REQUEST_ENTITIES, 1000),
            Map.entry(Limit.REQUEST_TICKS, 20),
            Map.entry(Limit.SELECT_ROWS, 100),
            Map.entry(Limit.HISTORY_BYTES, MIB),
            Map.entry(Limit.QUEUED_EVENTS, 20),
            Map.entry(Limit.STREAM_CLIENTS, 4),
            Map.entry(Limit.IDEMPOTENCY_KEYS, 5),
            Map.entry(Limit.WORLDS, 3),
            Map.entry(Limit.WAITING_REQUESTS, 8));

    private static final String SPAWN = "POST /main/entities";
    private static final String DEFINE = "POST /main/definitions";
    private static final String SELECT = "POST /main/sql";

    private static SmallServer server;
    private static String start;

    private Limit limit;
    private int most;

    @BeforeAll
    static void serve(@TempDir Path folder) throws Exception {
        server = new SmallServer(
                folder,
                LOWERED.entrySet().stream()
                        .map(lowered -> lowered.getKey().option() + "=" + lowered.getValue())
                        .toArray(String[]::new));
        server.accepts("PUT /main/components/Note", "{`fields`: {`text`: `text`, `data`: `json`, `n`: `int`}}");
        server.accepts(SPAWN, "{`components`: {`Note`: {`text`: `kept`}}}");
        start = server.save("main");
    }

    @AfterAll
    static void stop() throws IOException {
        server.close();
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {
                "TICK_MILLIS",
                "AUDIT_DAYS",
                "PLAYER_REQUESTS",
                "PLAYER_STREAMS",
                "PLAYER_BODY_BYTES",
                "PLAYER_KEYS"
            })
    void aLimitAllowsItsValueAndNoMore(Limit tried) throws Throwable {
        limit = tried;
        most = LOWERED.containsKey(limit) ? LOWERED.get(limit) : Math.toIntExact(limit.defaultValue());
        server.accepts(load(start));
        Executable trial = switch (limit) {
            case BODY_BYTES -> this::bodyBytes;
            case SAVE_BYTES -> this::saveBytes;
            case NESTING -> this::nesting;
            case VALUE_BYTES -> this::valueBytes;
            case FIELDS -> this::fields;
            case COMPONENTS -> this::components;
            case ENTITIES -> this::entities;
            case REQUEST_ENTITIES -> this::requestEntities;
            case INHERITANCE -> this::inheritance;
            case REQUEST_TICKS -> this::requestTicks;
            case SELECT_MILLIS -> this::selectMillis;
            case SELECT_ROWS -> this::selectRows;
            case HISTORY_BYTES -> this::historyBytes;
            case QUEUED_EVENTS -> this::queuedEvents;
            case STREAM_CLIENTS -> this::streamClients;
            case IDEMPOTENCY_KEYS -> this::idempotencyKeys;
            case AUDIT_DAYS -> throw new AssertionError("That takes old entries, and AuditTest makes some.");
            case PLAYER_REQUESTS, PLAYER_STREAMS, PLAYER_BODY_BYTES, PLAYER_KEYS ->
                throw new AssertionError("That takes a token, and PlayerLimitsTest has one.");
            case WORLDS -> this::worlds;
            case WAITING_REQUESTS -> this::waitingRequests;
            case TICK_MILLIS -> throw new AssertionError("That takes a game, and StuckIT has one.");
        };
        trial.execute();
        server.assertWell();
    }

    private void bodyBytes() throws Exception {
        edge(bytes -> server.request(SPAWN, "{}" + " ".repeat(bytes - 2)));
    }

    private void saveBytes() throws Exception {
        edge(bytes -> load(" ".repeat(bytes - start.length()) + start));
        String spaces = " ".repeat(MIB);
        server.accepts(load(Bodies.gzip("", most / MIB - 1, i -> spaces, start)));
        over(load(Bodies.gzip("", 100, i -> spaces, start)));
    }

    private void nesting() throws Exception {
        IntFunction<String> body =
                depth -> "{`components`: {`Note`: {`data`: " + nested(depth - 3, "[", "", "]") + "}}}";
        List<IntFunction<HttpRequest>> kinds = List.of(
                depth -> server.request(SPAWN, body.apply(depth)),
                depth -> server.yaml(SPAWN, body.apply(depth).replace("`", "")),
                depth -> where(nested(depth, "(", "Note.n = 0", ")")),
                depth -> where("not ".repeat(depth) + "Note.n = 0"));
        for (IntFunction<HttpRequest> kind : kinds) {
            edge(kind);
            over(kind.apply(10_000));
        }
        over(server.request(SPAWN, "[".repeat(4 * MIB)));
        over(server.yaml(SPAWN, "- ".repeat(2 * MIB)));
        over(server.yaml(SPAWN, "{a: ".repeat(MIB)));
        server.accepts(SELECT, "SELECT " + nested(20, "(", "1", ")"));
        for (String open : List.of("(", "(SELECT ", "abs(")) {
            HttpRequest deep = server.request(SELECT, "SELECT " + nested(1000, open, "1", ")"));
            server.refusesWhole(deep, ErrorCode.INVALID_SQL, "nests");
        }
    }

    private void valueBytes() throws Exception {
        edge(bytes -> note("`text`: `" + "é".repeat(bytes / 2) + "x".repeat(bytes % 2) + "`"));
        edge(bytes -> note("`data`: [`" + "x".repeat(bytes - 4) + "`]"));
        edge(bytes -> server.request(SPAWN, "{`label`: `" + "x".repeat(bytes) + "`}"));
        edge(bytes -> load(start.replace("'kept'", "'" + "x".repeat(bytes) + "'")));
    }

    private void fields() throws Exception {
        edge(count -> server.request("PUT /main/components/Wide", Bodies.component(count)));
    }

    private void components() throws Exception {
        edge(count -> server.request(DEFINE, "{`components`: {" + list(count - 1, "`C%d`: {}"::formatted) + "}}"));
    }

    private void entities() throws Exception {
        server.accepts(spawn(1000));
        over(spawn(most - 1000));
        server.accepts(spawn(most - 1001));
        over(spawn(1));
        server.accepts("DELETE /main/entities/2", "");
    }

    private void requestEntities() throws Exception {
        server.accepts(DEFINE, Bodies.multiplying(1, 9));
        over(spawn(most + 1));
        over(server.request(SPAWN, "{`assemblage`: `A1`, `count`: " + (most / 10 + 1) + "}"));
        server.accepts(SPAWN, "{`assemblage`: `A1`, `count`: " + most / 10 + "}");
    }

    private void inheritance() throws Exception {
        IntFunction<HttpRequest> chain = levels -> server.request(
                DEFINE,
                "{`assemblages`: {`A0`: {}, " + list(levels, n -> "`A%d`: {`extends`: [`A%d`]}".formatted(n, n - 1))
                        + "}}");
        edge(chain);
        over(chain.apply(20_000));
    }

    private void requestTicks() throws Exception {
        edge(count -> server.request("POST /main/ticks", "{`count`: " + count + "}"));
    }

    private void selectMillis() throws Exception {
        server.accepts(spawn(999));
        String sum = "SELECT sum(a.entity_id) FROM entity a";
        assertThat(server.accepts(SELECT, sum).at("/rows/0/0").asLong()).isEqualTo(500_500);
        over(server.request(SELECT, sum + ", entity b, entity c, entity d"));
    }

    private void selectRows() throws Exception {
        server.accepts(spawn(most - 1));
        for (boolean truncated : List.of(false, true)) {
            JsonNode result = server.accepts(SELECT, "SELECT entity_id FROM entity");
            assertThat(result.get("rows")).hasSize(most);
            assertThat(result.get("truncated").asBoolean()).isEqualTo(truncated);
            server.accepts(spawn(1));
        }
    }

    private void historyBytes() throws Exception {
        server.accepts("PATCH /main", "{`history`: 100}");
        for (String letter : List.of("a", "b", "c", "d", "e", "f")) {
            server.accepts("GET /main/entities/1?at=0", "");
            server.accepts("POST /main/ticks", "");
            server.accepts("PATCH /main/entities/1/components/Note", "{`text`: `" + letter.repeat(most / 10) + "`}");
        }
        server.accepts(note("`text`: `" + "x".repeat(most / 2) + "`"));
        server.refusesWhole(server.request("GET /main/entities/1?at=0", ""), ErrorCode.NOT_IN_HISTORY, "Tick 0");
        server.accepts("PATCH /main", "{`history`: 0}");
    }

    private void queuedEvents() throws Exception {
        HttpRequest event = server.request("POST /main/events", "{`type`: `Jump`}");
        for (int i = 0; i < most; i++) {
            server.accepts(event);
        }
        server.refusesWhole(event, ErrorCode.BUSY, limit.option());
        server.accepts("POST /main/ticks", "");
        server.accepts(event);
        server.accepts("POST /main/ticks", "");
    }

    private void idempotencyKeys() throws Exception {
        IntFunction<HttpRequest> keyed =
                key -> HttpRequest.newBuilder(server.request(SPAWN, "{}"), (name, value) -> true)
                        .header("Idempotency-Key", "key " + key)
                        .build();
        for (int key = 0; key < most; key++) {
            server.accepts(keyed.apply(key));
        }
        server.refusesWhole(keyed.apply(most), ErrorCode.BUSY, limit.option());
        server.accepts(keyed.apply(0));
    }

    private void streamClients() throws Exception {
        HttpRequest follow = server.request("GET /main/changes", "");
        List<InputStream> streams = new ArrayList<>();
        for (int i = 0; i < most; i++) {
            HttpResponse<InputStream> answer = server.client.send(follow, BodyHandlers.ofInputStream());
            assertThat(answer.statusCode()).isEqualTo(200);
            streams.add(answer.body());
        }
        server.refusesWhole(follow, ErrorCode.BUSY, limit.option());
        for (InputStream stream : streams) {
            stream.close();
        }
    }

    private void worlds() throws Exception {
        for (int i = 1; i < most; i++) {
            server.accepts("POST", "{`name`: `w" + i + "`}");
        }
        over(server.request("POST", "{`name`: `more`}"));
        over(server.request("POST", "{`name`: `more`, `forkOf`: `main`}"));
        over(server.request("PUT /more/save", start));
        assertThat(server.accepts("GET", "").get("items")).hasSize(most);
    }

    private void waitingRequests() throws Exception {
        HttpRequest status = server.request("GET /main", "");
        List<Socket> stalled = new ArrayList<>();
        awaitInProgress(0);
        while (stalled.size() < most - 1) {
            stalled.add(stall());
        }
        awaitInProgress(most - 1);
        server.accepts(status);
        awaitInProgress(most - 1);
        stalled.add(stall());
        awaitInProgress(most);
        server.refuses(status, ErrorCode.BUSY, limit.option());
        for (Socket socket : stalled) {
            socket.close();
        }
        awaitInProgress(0);
        assertThat(server.save("main")).isEqualTo(start);
    }

    private void edge(IntFunction<HttpRequest> request) throws Exception {
        server.accepts(request.apply(most));
        over(request.apply(most + 1));
    }

    private void over(HttpRequest request) throws Exception {
        server.refusesWhole(request, ErrorCode.OVER_LIMIT, limit.option());
    }

    /** Begins a request and keeps its body back. */
    private static Socket stall() throws IOException {
        Socket socket = new Socket(server.address().getHost(), server.address().getPort());
        String head = "POST /api/v1/worlds/main/entities HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2\r\n\r\n{";
        socket.getOutputStream().write(head.getBytes(StandardCharsets.UTF_8));
        return socket;
    }

    private static void awaitInProgress(int requests) throws Exception {
        Pattern gauge = Pattern.compile("(?m)^entable_http_requests_active " + requests + "(\\.0)?$");
        SmallServer.await(() -> gauge.matcher(server.page("/metrics")).find());
    }

    private static HttpRequest spawn(int count) {
        return server.request(SPAWN, "{`count`: " + count + "}");
    }

    private static HttpRequest note(String values) {
        return server.request(SPAWN, "{`components`: {`Note`: {" + values + "}}}");
    }

    private static HttpRequest where(String condition) {
        return server.request("GET /main/entities?where=" + URLEncoder.encode(condition, StandardCharsets.UTF_8), "");
    }

    private static HttpRequest load(String save) {
        return load(save.getBytes(StandardCharsets.UTF_8));
    }

    private static HttpRequest load(byte[] save) {
        return server.request("PUT /main/save", "application/sql", save);
    }
}
