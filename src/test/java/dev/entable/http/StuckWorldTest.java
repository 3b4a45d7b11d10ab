package dev.entable.http;

import static dev.entable.http.Api.W;
import static dev.entable.http.Api.WORLDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.CommitMode;
import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.world.Game;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Worlds that cannot be served: one whose system does not return, and one that cannot be opened. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class StuckWorldTest {
    private static final String JAM = WORLDS + "/jam";
    private static final Limits IMPATIENT = Limits.DEFAULT.with(Limit.TICK_MILLIS, 1500);
    private static final Executor OWN_THREAD = work -> new Thread(work).start();

    private final CompletableFuture<Boolean> entered = new CompletableFuture<>();
    private final CompletableFuture<Boolean> released = new CompletableFuture<>();

    /** Its third tick ends only when the test says so. */
    private final Game jam = Game.named("jam")
            .system("spawn", tick -> tick.spawn())
            .system("pathfinding", tick -> {
                if (tick.tick() == 3) {
                    entered.complete(true);
                    released.join();
                }
            })
            .build();

    @AfterEach
    void release() {
        released.complete(true);
    }

    @Test
    void whateverWouldWaitIsRefusedReadsGoOnAndTheWorldRecovers(@TempDir Path folder) {
        try (Api api = Api.start(Options.folder(folder).withLimits(IMPATIENT))) {
            api.store.world("jam", jam).setHistory(5);

            api.post(JAM + "/ticks", "{'count': 500}").refused(503, "world_stuck", "'pathfinding'", "tick 3");

            String save = api.get(JAM + "/save").is(200).body();
            Stream.of(
                            api.post(JAM + "/entities", ""),
                            api.patch(JAM, "{'running': false}"),
                            api.post(JAM + "/ticks", ""),
                            api.post(JAM + "/rewind", "{'tick': 1}"),
                            api.send("PUT", JAM + "/save", save),
                            api.delete(JAM))
                    .forEach(answer -> answer.refused(503, "world_stuck", "'pathfinding'"));
            assertThat(api.ids(JAM + "/entities")).containsExactly(1L, 2L);
            api.send("POST", JAM + "/sql", "SELECT COUNT(*) FROM entity").has("/rows", "[[2]]");
            api.get(JAM).has("/problem/code", "'world_stuck'");
            api.get(WORLDS).has("/items/0/problem/code", "'world_stuck'");
            assertThat(api.get("/metrics").body())
                    .contains("entable_stuck{world=\"jam\"} 1.0", "entable_stuck{world=\"main\"} 0.0");
            api.get("/health").is(200).has("/status", "'degraded'").has("/problems/jam/code", "'world_stuck'");
            api.post(W + "/entities", "").is(201);
            api.delete(W).is(204);
            api.get("/health").refused(503, "unavailable").has("/errors/1/code", "'world_stuck'");

            release();
            Api.await("health", () -> api.get("/health").status() == 200);
            api.post(JAM + "/entities", "").is(201).has("/id", "4");
            assertThat(api.get(JAM).has("/tick", "3").at("/problem").isMissingNode())
                    .isTrue();
        }
    }

    @Test
    void aQueueForOneWorldShutsOutNoOtherRequest() {
        try (Api api = Api.start(Api.limited(Limit.WAITING_REQUESTS, 4))) {
            api.store.world("jam", jam).run();
            entered.join();
            List<CompletableFuture<Answer>> writes = Stream.generate(
                            () -> CompletableFuture.supplyAsync(() -> api.post(JAM + "/entities", "{}"), OWN_THREAD))
                    .limit(6)
                    .toList();
            Api.await(
                    "two refusals",
                    () -> writes.stream().filter(CompletableFuture::isDone).count() >= 2);

            Api.await("a read", () -> api.get(JAM).status() == 200);
            api.post(W + "/entities", "").is(201);

            release();
            assertThat(writes).extracting(write -> write.join().status()).containsOnly(201, 429);
        }
    }

    @ParameterizedTest
    @EnumSource
    void closingCommitsAllButTheStuckTickAndLeavesThatWorldPaused(CommitMode mode, @TempDir Path folder) {
        Options options = Options.folder(folder).withCommitMode(mode).withLimits(IMPATIENT);
        try (Entable store = Entable.open(options)) {
            store.world("fine", Counting.GAME).run();
            store.world("jam", jam).run();
            entered.join();
        }
        release();

        try (Entable store = Entable.open(options)) {
            World reopened = store.world("jam", jam);
            assertThat(reopened.status().running()).isFalse();
            assertThat(reopened.status().epoch()).isOne();
            assertThat(reopened.view().entityCount()).isEqualTo(2);
            assertThat(reopened.status().lastError().orElseThrow().system()).isEqualTo("pathfinding");
            assertThat(store.world("fine", Counting.GAME).status().running()).isTrue();
        }
    }

    @Test
    void worldsThatCannotBeOpenedAreListedAndCounted(@TempDir Path folder) throws Exception {
        Options options = Options.folder(folder);
        try (Entable store = Entable.open(options)) {
            store.world("newer", Game.named("g").version(2).build()).run();
            store.world("broken");
        }
        try (Connection tables = DriverManager.getConnection("jdbc:h2:" + folder.resolve("entable"), "sa", "")) {
            tables.createStatement().execute("UPDATE world_broken.world SET format_version = 99");
        }
        Entable store = Entable.open(options.withGame(Game.named("g").build()));
        assertThat(store.openAll()).containsOnlyKeys("broken", "newer");

        try (Api api = new Api(store, Server.bind(new ServerOptions("127.0.0.1", 0, "sesame", null, List.of())))) {
            String[] token = {"Authorization", "Bearer sesame"};
            assertThat(api.get("/health").refused(503, "unavailable").body()).doesNotContain("newer");
            api.get("/health", token).is(503).has("/errors/2/code", "'newer_version'");
            api.get(WORLDS, token)
                    .has("/items/0/problem/code", "'newer_version'")
                    .has("/items/1/problem/code", "'newer_version'")
                    .has("/items/1/running", "false");
            assertThat(api.get("/metrics", token).body())
                    .contains(
                            "entable_healthy 0.0",
                            "entable_running{world=\"newer\"} 0.0",
                            "entable_available{world=\"broken\"} 0.0");

            store.world("main");
            api.get("/health").is(200, "{'status': 'degraded'}");
            store.delete("broken");
            store.world("newer", Game.named("g").version(2).build());
            api.get("/health").is(200, "{'status': 'ok'}");
        }
    }
}
