package dev.entable.sql.crash;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.entable.CommitMode;
import dev.entable.testing.Postgres;
import dev.entable.testing.Relay;
import dev.entable.testing.Slow;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Clients move gold among entities that every tick changes, while answers are lost and servers are killed. */
@Slow
class TradeIT {
    private static final String WORLD = "/" + Ledger.NAME;
    private static final int CLIENTS = 16;
    private static final int PLAYERS = 12;
    private static final int GOLD = 100;
    private static final int KILLS = Integer.getInteger("entable.kills", 2);
    private static final int TRADES_BETWEEN_KILLS = 150;
    private static final long SEED = Long.getLong("entable.seed", 1);
    private static final String TRADE = """
            {"operations": [
              {"op": "patch", "id": %1$d, "if": "Wallet.gold >= %3$d", "set": {"Wallet.gold": "Wallet.gold - %3$d"}},
              {"op": "patch", "id": %2$d, "set": {"Wallet.gold": "Wallet.gold + %3$d"}}]}""";

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    /** By key, what each trade that was answered with 200 must have left in the audit. */
    private final Map<String, List<String>> done = new ConcurrentHashMap<>();

    private final AtomicInteger replayed = new AtomicInteger();
    private final AtomicInteger refused = new AtomicInteger();
    private final List<ServerProcess> servers = new ArrayList<>();
    private volatile boolean stopping;
    private Relay relay;

    @ParameterizedTest
    @CsvSource({"H2,TICK", "H2,BACKGROUND", "H2,JOURNAL", "POSTGRES,TICK", "POSTGRES,BACKGROUND", "POSTGRES,JOURNAL"})
    void eachTradeHappensOnceAndTheAuditHasThemAll(String database, CommitMode mode, @TempDir Path folder)
            throws Exception {
        Site site = database.equals("H2") ? Site.h2(folder) : Site.postgres(Postgres.shared());
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            ServerProcess server = serve(site, mode);
            deal(server);
            relay = new Relay(server.address().getPort());
            Random losses = new Random(SEED);
            relay.loseAnswers(() -> losses.nextInt(5) == 0);
            List<Future<?>> clients = new ArrayList<>(List.of(threads.submit(this::watch)));
            IntStream.range(0, CLIENTS).forEach(client -> clients.add(threads.submit(() -> trade(client))));
            for (int kill = 0; kill < KILLS; kill++) {
                // On PostgreSQL the successor is waiting already. H2 admits one process.
                ServerProcess waiting = site.url() == null ? null : serve(site, mode);
                awaitTrades(clients);
                server.kill();
                server = waiting == null ? serve(site, mode) : waiting;
                relay.retarget(server.address().getPort());
            }
            awaitTrades(clients);
            stopping = true;
            for (Future<?> client : clients) {
                client.get();
            }

            assertThat(replayed).hasPositiveValue();
            assertThat(refused).hasPositiveValue();
            checkAudit(server);
        } finally {
            threads.shutdownNow();
            servers.forEach(ServerProcess::close);
            if (relay != null) {
                relay.close();
            }
        }
    }

    private ServerProcess serve(Site site, CommitMode mode) throws Exception {
        servers.add(Launcher.shared().serve(site, mode));
        return servers.get(servers.size() - 1);
    }

    private static void deal(ServerProcess server) throws Exception {
        server.send("PUT", WORLD + "/components/Wallet", "{\"audited\": true, \"fields\": {\"gold\": \"long\"}}");
        HttpResponse<String> dealt = server.send(
                "PATCH",
                WORLD + "/entities?where=id%3C=" + PLAYERS,
                "{\"components\": {\"Wallet\": {\"gold\": " + GOLD + "}}}");
        assertThat(dealt.body()).isEqualToIgnoringWhitespace("{\"count\":" + PLAYERS + "}");
        assertThat(server.status(Ledger.NAME).get("running").asBoolean()).isTrue();
    }

    private void awaitTrades(List<Future<?>> clients) throws Exception {
        int wanted = done.size() + TRADES_BETWEEN_KILLS;
        Await.until(
                "more trades", () -> done.size() >= wanted || clients.stream().anyMatch(Future::isDone));
        for (Future<?> failed : clients.stream().filter(Future::isDone).toList()) {
            failed.get();
        }
    }

    private Void trade(int client) throws Exception {
        Random random = new Random(SEED * CLIENTS + client);
        for (int n = 0; !stopping; n++) {
            int from = 1 + random.nextInt(PLAYERS);
            int to = 1 + (from + random.nextInt(PLAYERS - 1)) % PLAYERS;
            int amount = 1 + random.nextInt(GOLD);
            String key = client + "-" + n;
            HttpResponse<String> answer = untilAnswered(request("/batch")
                    .headers("Idempotency-Key", key, "Entable-Actor", "client " + client, "Entable-Reason", key)
                    .POST(HttpRequest.BodyPublishers.ofString(TRADE.formatted(from, to, amount))));
            if (answer.statusCode() == 200) {
                done.put(
                        key,
                        IntStream.of(Math.min(from, to), Math.max(from, to))
                                .mapToObj(id -> "client " + client + " " + id + " " + (id == from ? -amount : amount))
                                .toList());
                answer.headers().firstValue("Idempotent-Replayed").ifPresent(yes -> replayed.incrementAndGet());
            } else {
                assertThat(answer.body()).contains("condition_failed");
                refused.incrementAndGet();
            }
        }
        return null;
    }

    private Void watch() throws Exception {
        while (!stopping) {
            List<JsonNode> balances = ServerProcess.json(untilAnswered(request("/entities?with=Wallet")))
                    .findValues("gold");
            assertThat(balances).hasSize(PLAYERS).allMatch(gold -> gold.asLong() >= 0);
            assertThat(balances.stream().mapToLong(JsonNode::asLong).sum()).isEqualTo(PLAYERS * GOLD);
            Thread.sleep(10);
        }
        return null;
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + relay.port() + "/api/v1/worlds" + WORLD + path))
                .timeout(Await.PATIENCE);
    }

    private HttpResponse<String> untilAnswered(HttpRequest.Builder request) throws InterruptedException {
        for (; ; Thread.sleep(25)) {
            try {
                HttpResponse<String> answer = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
                if (!Set.of(307, 429, 503).contains(answer.statusCode())) {
                    return answer;
                }
            } catch (IOException lost) {
                // The key makes it safe to ask again.
            }
        }
    }

    private void checkAudit(ServerProcess server) throws Exception {
        List<JsonNode> entries = new ArrayList<>();
        for (String after = ""; !after.endsWith("null"); ) {
            JsonNode page = ServerProcess.json(server.send("GET", WORLD + "/audit?limit=500" + after, ""));
            page.get("items").forEach(entry -> entries.add(0, entry));
            after = "&after=" + page.get("next");
        }
        Map<Long, Long> balances = new HashMap<>();
        Map<String, List<String>> trades = new HashMap<>();
        for (JsonNode entry : entries) {
            long id = entry.get("entity").asLong();
            long before = entry.get("from").asLong();
            long after = entry.get("to").asLong();
            assertThat(before).as("%s", entry).isEqualTo(balances.getOrDefault(id, 0L));
            assertThat(after).isNotNegative();
            if (balances.put(id, after) != null) {
                trades.computeIfAbsent(entry.get("reason").asText(), key -> new ArrayList<>())
                        .add(entry.get("actor").asText() + " " + id + " " + (after - before));
            }
        }
        assertThat(trades).isEqualTo(done);
        JsonNode players = ServerProcess.json(server.send("GET", WORLD + "/entities?with=Wallet", ""))
                .get("items");
        assertThat(players)
                .hasSize(PLAYERS)
                .allMatch(player -> player.at("/components/Wallet/gold").asLong()
                        == balances.get(player.get("id").asLong()));
    }
}
