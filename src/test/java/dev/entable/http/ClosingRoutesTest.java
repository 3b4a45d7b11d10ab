package dev.entable.http;

import static dev.entable.http.Api.W;
import static dev.entable.http.Api.WORLDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.CommitMode;
import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.testing.Postgres;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClosingRoutesTest {
    private static final String EDIT = "UPDATE world_main.k_health SET hp = 7";

    @Test
    void aWorldIsEditedInPsqlWhileOthersTickAndNoServerTakesIt() throws Exception {
        String url = Postgres.shared().newDatabase();
        Options options = Options.database(url).withCommitMode(CommitMode.JOURNAL);
        try (Api first = Api.start(options);
                Api second = new Api(Entable.open(options), Server.bind(ServerOptions.LOOPBACK))) {
            String other = first.addWorld("other");
            first.patch(other, "{'running': true}").is(200);
            first.patch(W, "{'running': true}").is(200);
            first.post(W + "/entities", "{'assemblage': 'Vehicle'}").is(201);
            second.store.openAll();
            assertThat(run("psql", url, "-Xc", EDIT)).contains("close the world first");

            try (Follower stream = new Follower(first, W + "/changes")) {
                first.post(W + "/close", "").is(200).has("/closed", "true").has("/entityCount", "1");
                Follower.Message message = stream.next();
                while (!message.event().equals("error")) {
                    message = stream.next();
                }
                assertThat(message.data().get("code").asText()).isEqualTo("world_closed");
            }
            // The second server takes this one over in a round in which it has passed the closed one.
            try (Entable third = Entable.open(options)) {
                third.world("orphan").run();
            }
            Api.await(
                    "a takeover",
                    () -> second.store.worlds().stream()
                            .anyMatch(world -> world.name().equals("orphan")
                                    && world.totals().ticks() > 0));
            for (Api api : List.of(first, second)) {
                api.get(W).refused(409, "world_closed", "POST /api/v1/worlds/main/open");
                api.post(W + "/entities", "").refused(409, "world_closed");
                api.get(WORLDS).has("/items/0/closed", "true").has("/items/0/running", "false");
                api.get("/health").is(200, "{'status': 'ok'}");
            }
            assertThat(run("psql", url, "-Xc", EDIT)).contains("UPDATE 1");
            long tick = first.get(other).at("/tick").asLong();
            Api.await("a tick", () -> first.get(other).at("/tick").asLong() > tick);

            String dump = run("pg_dump", url, "--schema=world_main");
            first.send("PUT", WORLDS + "/copy/save", dump).is(201);
            assertThat(run("psql", url, "-XAtc", "SELECT closed FROM world_copy.world"))
                    .isEqualTo("f\n");

            second.post(W + "/open", "").is(200).has("/running", "true");
            second.get(W + "/entities/1").has("/components/Health/hp", "7");
            assertThat(run("psql", url, "-Xc", EDIT)).contains("cannot be edited");
        }
    }

    @Test
    void whatCannotBeClosedIsRefused() {
        try (Api api = Api.start()) {
            api.post(W + "/close", "").refused(400, "invalid_request", "in-memory");
            api.post(WORLDS + "/none/close", "").refused(404, "unknown_world");
            api.post(WORLDS + "/none/open", "").refused(404, "unknown_world");
            api.post(W + "/open", "").is(200);
        }
    }

    private static String run(String program, String url, String... arguments) throws IOException {
        Process process = new ProcessBuilder(Postgres.shared().command(program, url, arguments))
                .redirectErrorStream(true)
                .start();
        return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }
}
