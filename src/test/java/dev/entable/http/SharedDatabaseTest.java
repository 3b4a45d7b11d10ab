package dev.entable.http;

import static dev.entable.http.Api.W;
import static dev.entable.http.Api.WORLDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.testing.Postgres;
import org.junit.jupiter.api.Test;

class SharedDatabaseTest {
    @Test
    void aRequestAboutAnotherServersWorldIsSentThere() {
        Options database = Options.database(Postgres.shared().newDatabase());
        Server server = Server.bind(ServerOptions.LOOPBACK);
        try (Api owner = new Api(Entable.open(database.withAdvertised(server.address())), server);
                Entable silent = Entable.open(database);
                Api other = new Api(Entable.open(database), Server.bind(ServerOptions.LOOPBACK))) {
            owner.addWorld("main");
            silent.world("hidden");
            String target = W + "/entities?label=a%20b&with=Position";

            assertThat(other.get(target).is(307).header("Location")).isEqualTo(server.address() + target);
            other.get(W + "/changes").is(307);
            other.delete(W).is(307);
            other.send("PUT", W + "/save", owner.get(W + "/save").body()).is(307);
            assertThat(other.post(WORLDS, "{'name': 'copy', 'forkOf': 'main'}")
                            .is(307)
                            .header("Location"))
                    .isEqualTo(server.address() + WORLDS);
            assertThat(other.get(WORLDS + "/hidden")
                            .refused(503, "owned_elsewhere")
                            .header("Retry-After"))
                    .isEqualTo("1");
            assertThat(other.items(WORLDS).findValuesAsText("name")).containsExactly("hidden", "main");
            assertThat(other.items(WORLDS).findValuesAsText("owner"))
                    .containsExactly(server.address().toString());
            assertThat(owner.items(WORLDS).findValuesAsText("owner")).isEmpty();
        }
    }

    @Test
    void healthFollowsTheDatabase() throws Exception {
        try (Postgres postgres = Postgres.start();
                Api api = Api.start(Options.database(postgres.newDatabase()))) {
            api.get("/health").is(200);

            postgres.stop(Postgres.StopMode.FAST);
            api.post(W + "/entities", "").refused(503, "unavailable");
            api.get("/health").refused(503, "unavailable", "database");
            assertThat(api.get("/metrics").is(200).body()).contains("entable_healthy 0.0");

            postgres.startAgain();
            Api.await("health", () -> api.get("/health").status() == 200);
        }
    }
}
