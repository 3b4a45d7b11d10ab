package dev.entable.http;

import static dev.entable.http.Api.W;
import static dev.entable.http.Api.WORLDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.world.Game;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class ServerTest {
    @Test
    void refusalsByJettyAndJavalinAreProblemDocumentsToo() throws IOException {
        try (Api api = Api.start()) {
            api.get("/api/v1/wrolds").refused(404, "not_found", "/docs");
            assertThat(api.put(W, "{}").refused(405, "method_not_allowed").header("Allow"))
                    .contains("GET", "PATCH");
            api.send("TRACE", W, "").refused(405, "method_not_allowed");
            api.get(W + "?pretty=true").refused(400, "invalid_request", "'pretty'");
            RawClient.send(api, "GET", W + "/components/100%", "Host: localhost")
                    .refused(400, "invalid_request");
            RawClient.send(api, "DELETE", W + "/components/%FF", "Host: localhost")
                    .refused(400, "invalid_request");
            RawClient.send(api, "GET", W + "/components/a;%zz", "Host: localhost")
                    .refused(400, "invalid_request");
            api.get(W, "X-HTTP-Method-Override", "DELETE").refused(400, "invalid_request", "Override");
            RawClient.send(api, "GET", W).refused(400, "invalid_request", "Host");
            RawClient.send(api, "GET", W, "Host: localhost", "A: " + "a".repeat(Server.HEADER_BYTES))
                    .refused(431, "over_limit");
        }
    }

    @Test
    void aBusyPortIsRefusedAndAClosedServerFreesIt() {
        Server first = Server.bind(ServerOptions.LOOPBACK);
        ServerOptions same = new ServerOptions("127.0.0.1", first.address().getPort(), null, null, List.of());

        assertThatThrownBy(() -> Server.bind(same))
                .isInstanceOf(EntableException.class)
                .hasMessageContainingAll("" + same.port(), "already in use", "--port");
        first.close();
        for (int round = 0; round < 2; round++) {
            try (Api api = new Api(Entable.inMemory(), Server.bind(same))) {
                api.get("/health").is(200);
            }
        }
    }

    @Test
    void closingEndsStreamsAndLetsRequestsFinish() throws Exception {
        try (Api api = Api.start();
                Follower follower = new Follower(api, W + "/changes");
                RawClient slow = new RawClient(api)) {
            slow.start("POST", W + "/entities", "Host: localhost", "Content-Length: 2", "Expect: 100-continue");
            slow.read().is(100);

            CompletableFuture<Void> closed = CompletableFuture.runAsync(api.server::close);
            Api.await("the end of the stream", () -> endOf(follower));
            api.get(W).refused(503, "unavailable", "stopping");
            api.get("/health").refused(503, "unavailable", "stopping");
            slow.write("{}");

            slow.read().is(201);
            closed.get();
        }
    }

    @Test
    void aRequestMayTakeLongerThanTheIdleTimeout() {
        Game slow = Game.named("slow")
                .system("nap", tick -> LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(500)))
                .build();
        try (Api api = new Api(Entable.inMemory(), new Server(ServerOptions.LOOPBACK, Duration.ofSeconds(1)))) {
            api.store.world("main", slow);

            api.post(W + "/ticks", "{'count': 5}").is(200).has("/tick", "5");
        }
    }

    @Test
    void metricsCoverWorldsSystemsRequestsAndTheJvm() {
        try (Api api = Api.start(Options.inMemory().withGame(Counting.GAME))) {
            api.post(WORLDS, "{'name': 'game', 'game': 'counting'}");
            api.post(WORLDS + "/game/ticks", "{'count': 3}");
            api.get(W + "/entities/1");
            api.get(W + "/entities/2");
            api.delete(W);

            assertThat(api.get("/metrics").is(200).body())
                    .contains(
                            "entable_healthy 1.0",
                            "entable_ticks_total{world=\"game\"} 3.0",
                            "entable_tick_seconds_total{world=\"game\"}",
                            "entable_late_ticks_total{world=\"game\"} 0.0",
                            "entable_commit_lag_seconds{world=\"game\"} 0.0",
                            "entable_table_lag_seconds{world=\"game\"} 0.0",
                            "entable_journal_bytes{world=\"game\"} 0.0",
                            "entable_journal_written_bytes_total{world=\"game\"} 0.0",
                            "entable_journal_syncs_total{world=\"game\"} 0.0",
                            "entable_journal_sync_seconds_total{world=\"game\"} 0.0",
                            "entable_rows_written_total{world=\"game\"}",
                            "entable_system_seconds_total{system=\"count\",world=\"game\"}",
                            "entable_http_requests_total{method=\"GET\","
                                    + "route=\"/api/v1/worlds/{world}/entities/{id}\",status=\"404\"} 2.0",
                            "jvm_memory_used_bytes{area=\"heap\"",
                            "jvm_threads_live_threads")
                    .doesNotContain("world=\"main\"");
        }
    }

    @Test
    void aSaveThatFailsHalfwayCutsTheConnection() {
        try (Api api = failing("save", arguments -> {
            ((OutputStream) arguments[1]).write(new byte[200_000]);
            throw new EntableException(ErrorCode.UNAVAILABLE, "The test broke it.");
        })) {
            assertThatThrownBy(() -> api.get(W + "/save")).isInstanceOf(UncheckedIOException.class);
        }
    }

    @Test
    void aSaveThatFailsBeforeAnyOfItIsSentIsAnError() {
        try (Api api = failing("save", arguments -> {
            ((OutputStream) arguments[1]).write(new byte[100]);
            throw new OutOfMemoryError();
        })) {
            Answer answer = api.get(W + "/save").refused(503, "unavailable", "-Xmx");

            assertThat(answer.header("Content-Disposition")).isNull();
        }
    }

    @Test
    void aWriteThatRunsOutOfMemoryIs413() {
        try (Api api = failing("write", arguments -> {
            throw new OutOfMemoryError();
        })) {
            api.post(W + "/entities", "").refused(413, "over_limit", "-Xmx");
            api.get(W).is(200);
        }
    }

    private interface Fault {
        void strike(Object[] arguments) throws IOException;
    }

    /** A server over a real store, in whose world one method fails. */
    private static Api failing(String methodName, Fault fault) {
        Entable store = Entable.inMemory();
        World real = store.world("main");
        World faulty = proxy(World.class, (proxy, method, arguments) -> {
            if (method.getName().equals(methodName)) {
                fault.strike(arguments);
            }
            return method.invoke(real, arguments);
        });
        Entable served = proxy(
                Entable.class,
                (proxy, method, arguments) ->
                        method.getName().equals("existing") ? faulty : method.invoke(store, arguments));
        return new Api(served, Server.bind(ServerOptions.LOOPBACK));
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }

    private static boolean endOf(Follower follower) {
        try {
            return follower.line() == null;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
