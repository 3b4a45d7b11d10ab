package dev.entable.http;

import static dev.entable.http.Api.W;
import static dev.entable.http.Api.WORLDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.CommitMode;
import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.model.Component;
import dev.entable.world.Game;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GivenGameTest {
    record Health(int hp) {}

    private static final Component<Health> HEALTH = Component.of(Health.class);
    private static final Game GAME = Game.named("healing")
            .version(2)
            .components(HEALTH)
            .upgrade(2, upgrade -> upgrade.deleteComponent("Health"))
            .populate(tick -> tick.spawn(new Health(1)))
            .system("heal", tick -> tick.update(HEALTH, health -> new Health(health.hp() + 1)))
            .build();

    @ParameterizedTest
    @EnumSource(CommitMode.class)
    void itsSystemsRunOnTheEntitiesThatAreThere(CommitMode mode, @TempDir Path folder) {
        Options options = Options.folder(folder).withGame(GAME).withCommitMode(mode);
        try (Api api = serve(options)) {
            api.post(WORLDS, "{'name': 'main'}").is(201);
            api.put(W + "/components/Health", "{'fields': {'hp': 'int'}}").is(201);
            api.post(W + "/entities", "{'components': {'Health': {'hp': 40}}}").is(201);

            api.patch(W, "{'game': 'healing', 'history': 5}")
                    .has("/game", "'healing'")
                    .has("/entityCount", "1");
            api.post(W + "/ticks", "{'count': 2}").is(200);
            api.patch(W, "{'game': 'healing'}").is(200).has("/oldestTick", "0");
            api.patch(W, "{'game': 'bounce'}").refused(409, "game_missing", "keeps its game");
        }
        try (Api api = serve(options)) {
            api.post(W + "/ticks", "").has("/game", "'healing'").has("/history", "5");
            api.get(W + "/entities/1").has("/components/Health/hp", "43");
        }
    }

    @Test
    void theGameAndTheSettingsComeTogetherOrNotAtAll() {
        try (Api api = Api.start(Options.inMemory().withGame(GAME))) {
            api.post(W + "/entities", "{'components': {'Health': {'max': 5}}}").is(201);
            String before = api.get(W).body();

            api.patch(W, "{'game': 'healng'}").refused(400, "unknown_game").pointsAt("/game");
            api.patch(W, "{'game': 'healing', 'tickRate': 5}").refused(409, "upgrade_failed", "max");
            assertThat(api.get(W).body()).isEqualTo(before);

            String empty = WORLDS + "/empty";
            api.post(WORLDS, "{'name': 'empty'}").is(201);
            api.patch(empty, "{'game': 'healing', 'tickRate': 0}").refused(400, "invalid_request", "tickRate");
            api.get(empty).has("/game", "null");
            api.patch(empty, "{'game': 'healing', 'running': true}").has("/running", "true");
            Api.await("a tick", () -> api.get(empty).at("/tick").asLong() > 0);
        }
    }

    private static Api serve(Options options) {
        return new Api(Entable.open(options), Server.bind(ServerOptions.LOOPBACK));
    }
}
