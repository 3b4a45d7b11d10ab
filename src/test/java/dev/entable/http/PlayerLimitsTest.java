package dev.entable.http;

import static dev.entable.http.Town.HOST;
import static dev.entable.http.Town.PATH;
import static dev.entable.http.Town.bearer;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Options;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayerLimitsTest {
    @Test
    void aFloodGets429AndOthersDoNot() {
        try (Town town = new Town(Api.limited(Limit.PLAYER_REQUESTS, 3))) {
            // A second token gives a subject no more.
            List<String> ann = List.of(town.token("ann"), town.token("ann", "'expiresIn': 99, " + Town.GRANT));
            String bob = town.token("bob");
            long start = System.nanoTime();

            List<Answer> answers = new ArrayList<>();
            for (int i = 0; i < 100; i++) {
                answers.add(town.buy(ann.get(i % 2), 0));
                town.world.step(); // or what it emits would use up her share of the queue
            }

            long allowed = 3 + 3 * (System.nanoTime() - start) / 1_000_000_000;
            assertThat(answers.subList(0, 3)).allSatisfy(answer -> answer.is(200));
            assertThat(answers.stream().filter(answer -> answer.status() == 200).count())
                    .isLessThanOrEqualTo(allowed);
            assertThat(answers)
                    .filteredOn(answer -> answer.status() != 200)
                    .isNotEmpty()
                    .allSatisfy(answer -> answer.refused(429, "busy", "--max-player-requests"));
            town.buy(bob, 1).is(200);
            Api.await("ann's turn", () -> town.buy(ann.get(0), 0).status() == 200);
        }
    }

    @Test
    void onePlayersWaitingCallsLeaveRoomForOthersAndAllPlayersForTheHost() {
        try (Town town = new Town(Api.limited(Limit.WAITING_REQUESTS, 9))) {
            String ann = town.token("ann");
            String bob = town.token("bob");
            CompletableFuture<Boolean> entered = new CompletableFuture<>();
            CompletableFuture<Boolean> released = new CompletableFuture<>();
            new Thread(() -> town.world.write(tx -> entered.complete(true) && released.join())).start();
            entered.join();
            try {
                List<CompletableFuture<Answer>> calls =
                        Stream.generate(() -> later(town, ann)).limit(9).toList();
                ((Answer) CompletableFuture.anyOf(calls.toArray(CompletableFuture<?>[]::new))
                                .join())
                        .refused(429, "busy", "8 requests in progress");
                town.move(bob, 1).is(202);

                CompletableFuture<Answer> last = later(town, bob);
                Api.await(
                        "a full house",
                        () -> town.api.get("/metrics", HOST).body().contains("requests_active 9.0"));
                town.move(Town.SECRET, 1).is(202);
                released.complete(true);
                last.join().is(200);
            } finally {
                released.complete(true);
            }
        }
    }

    private static CompletableFuture<Answer> later(Town town, String token) {
        return CompletableFuture.supplyAsync(() -> town.buy(token, 0), work -> new Thread(work).start());
    }

    @Test
    void aPlayerHasFewViewsAndSmallBodies() throws Exception {
        try (Town town = new Town(Api.limited(Limit.PLAYER_STREAMS, 1))) {
            String[] ann = bearer(town.token("ann"));
            try (Follower first = town.view(town.token("ann"));
                    Follower other = town.view(town.token("bob"))) {
                assertThat(first.next().event()).isEqualTo(other.next().event());
                town.api.get(PATH + "/view", ann).refused(429, "busy", "--max-player-streams");
            }
            Api.await(
                    "a free place",
                    () -> town.api.send("HEAD", PATH + "/view", "", ann).status() == 200);

            town.api
                    .post(PATH + "/commands/Buy", "{}" + " ".repeat(16_382), ann)
                    .is(200);
            town.api
                    .post(PATH + "/commands/Buy", "{}" + " ".repeat(16_383), ann)
                    .refused(413, "over_limit", "--max-player-body-bytes");
        }
    }

    @Test
    void aPlayerCannotGetPastItsBodyLimitWithAliases() {
        try (Town town = new Town()) {
            String yaml = "{type: Note, data: [&a " + "x".repeat(1_000) + ", *a".repeat(900) + "]}";
            String ann = town.token("ann", "'send': ['Note']");

            town.api
                    .send("POST", PATH + "/events", yaml, bearer(ann, "Content-Type", "application/yaml"))
                    .refused(400, "invalid_request", "Send JSON");
            town.api
                    .send("POST", PATH + "/events", yaml, bearer(Town.SECRET, "Content-Type", "application/yaml"))
                    .is(202);
        }
    }

    @Test
    void aPlayerHasAShareOfTheKeysAlsoAfterARestart(@TempDir Path folder) {
        Options options = Options.folder(folder).withLimits(Limits.DEFAULT.with(Limit.PLAYER_KEYS, 1));
        try (Town town = new Town(options)) {
            town.buy(town.token("ann"), 1, "Idempotency-Key", "a").is(200);
        }
        try (Town town = new Town(options)) {
            town.buy(town.token("ann"), 1, "Idempotency-Key", "b").refused(429, "busy", "--max-player-keys");
            town.buy(town.token("ann"), 1, "Idempotency-Key", "a").has("/result/left", "99");
            town.buy(town.token("bob"), 1, "Idempotency-Key", "b").is(200);
            Stream.of("a", "b")
                    .forEach(key -> town.api
                            .post(PATH + "/entities", "", bearer(Town.SECRET, "Idempotency-Key", key))
                            .is(201));
        }
    }

    @Test
    void manyViewsShareAFewThreads() throws Exception {
        List<Follower> views = new ArrayList<>();
        Set<Thread> earlier = Thread.getAllStackTraces().keySet();
        try (Town town = new Town()) {
            for (int i = 0; i < 300; i++) {
                views.add(town.view(town.token("guest " + i, "'see': [{'select': []}]")));
            }
            town.world.step();
            for (Follower view : views) {
                assertThat(view.next().data().get("items")).hasSize(2);
                assertThat(view.next().data().get("tick").asLong()).isOne();
            }
            assertThat(Thread.getAllStackTraces().keySet())
                    .filteredOn(thread ->
                            !earlier.contains(thread) && thread.getName().startsWith("entable-"))
                    .hasSizeLessThan(50 + Runtime.getRuntime().availableProcessors());
            assertThat(town.api.get("/metrics", HOST).body()).contains("stream_clients 300.0");
        } finally {
            for (Follower view : views) {
                view.close();
            }
        }
    }
}
