package dev.entable.sql.crash;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.CommitMode;
import dev.entable.testing.Postgres;
import dev.entable.testing.Slow;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.sql.Connection;
import java.sql.DriverManager;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Two real servers on one PostgreSQL. */
@Slow
class ClusterIT {
    private static final String LEDGER = "/" + Ledger.NAME;
    private static final String END_CONNECTIONS = """
            SELECT COUNT(pg_terminate_backend(pid)) FROM (SELECT DISTINCT pid FROM pg_locks WHERE locktype = 'advisory'
              AND database = (SELECT oid FROM pg_database WHERE datname = current_database())) AS owners""";

    private final Site site = Site.postgres(Postgres.shared());

    @ParameterizedTest
    @EnumSource(names = {"TICK", "JOURNAL"})
    void aPausedOwnerCannotOverwriteItsSuccessorAndTakesOverWhenThatDies(CommitMode mode) throws Exception {
        Workload workload = new Workload(mode);
        try (ServerProcess first = Launcher.shared().serve(site, mode);
                ServerProcess second = Launcher.shared().serve(site, mode)) {
            assertThat(second.send("GET", "", "").body()).contains(Ledger.NAME);
            assertThat(redirection(second)).isEqualTo(first.address() + "/api/v1/worlds/ledger/entities?limit=1");
            assertThat(first.send("PUT", LEDGER + "/components/Receipt", "{}").statusCode())
                    .isEqualTo(201);

            first.freeze();
            try (Connection connection = DriverManager.getConnection(site.url())) {
                assertThat(Site.count(connection, END_CONNECTIONS)).isOne();
            }
            awaitTakeover(second);
            assertThat(second.send("GET", LEDGER + "/components/Receipt", "").statusCode())
                    .isEqualTo(200);
            CompletableFuture<Integer> stale = sendLater(first, "PUT", "/components/Stale", "{}");
            CompletableFuture<Integer> staleWrite = sendLater(first, "POST", "/entities", "{\"label\": \"stale\"}");
            workload.start(second);
            workload.awaitProgress();
            first.thaw();
            assertThat(stale.join()).isIn(307, 503);
            assertThat(staleWrite.join()).isIn(307, 503);
            Await.until("the former owner redirects", () -> redirection(first).startsWith(second.address() + "/"));

            second.kill();
            assertThat(workload.awaitEnd()).isZero();
            awaitTakeover(first);
            Audit.settle(workload, Audit.served(first));
            assertThat(first.send("GET", LEDGER + "/components/Stale", "").statusCode())
                    .isEqualTo(404);
            assertThat(first.send("GET", LEDGER + "/save", "").body()).doesNotContain("'stale'");
        }
    }

    /** Watches the tables, because a request to the server would itself make it take the world. */
    private void awaitTakeover(ServerProcess successor) throws Exception {
        long start = System.nanoTime();
        try (Connection connection = DriverManager.getConnection(site.url())) {
            long tick = Site.count(connection, "SELECT tick FROM world_ledger.world");
            Await.until(
                    () -> "the successor ticks:\n" + successor.output(),
                    () -> Site.count(connection, "SELECT tick FROM world_ledger.world") > tick + 2);
        }
        assertThat(Duration.ofNanos(System.nanoTime() - start)).isLessThan(Duration.ofSeconds(15));
        assertThat(successor.status(Ledger.NAME).get("running").asBoolean()).isTrue();
    }

    private static String redirection(ServerProcess server) throws Exception {
        HttpResponse<String> answer = server.send("GET", LEDGER + "/entities?limit=1", "");
        return answer.statusCode() == 307
                ? answer.headers().firstValue("Location").orElseThrow()
                : "";
    }

    private static CompletableFuture<Integer> sendLater(ServerProcess server, String method, String path, String body) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try {
                        return server.send(method, LEDGER + path, body).statusCode();
                    } catch (IOException | InterruptedException e) {
                        throw new IllegalStateException(e);
                    }
                },
                task -> new Thread(task).start());
    }
}
