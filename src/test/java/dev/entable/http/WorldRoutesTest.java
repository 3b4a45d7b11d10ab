package dev.entable.http;

import static dev.entable.http.Api.W;
import static dev.entable.http.Api.WORLDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Options;
import dev.entable.http.exchange.Route;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorldRoutesTest {
    private static final String GAME = WORLDS + "/game";

    private final Api api = Api.start(Options.inMemory().withGame(Counting.GAME));

    @BeforeEach
    void createGame() {
        api.post(WORLDS, "{'name': 'game', 'game': 'counting', 'history': 10}").is(201);
    }

    @AfterEach
    void stop() {
        api.close();
    }

    @Test
    void aRefusalPointsAtTheKeyThatCausedIt() {
        api.post(WORLDS, "{'name': 'main'}").is(409).pointsAt("/name");
        api.post(WORLDS, "{'name': 'Big'}").is(400).pointsAt("/name");
        api.post(WORLDS, "{'name': 'main', 'forkOf': 'game'}").is(409).pointsAt("/name");
        api.post(WORLDS, "{'name': 'b', 'game': 'none'}").is(400).pointsAt("/game");
        api.post(WORLDS, "{'name': 'b', 'forkOf': 'game', 'at': 9}").is(409).pointsAt("/at");
        api.post(WORLDS, "{'name': 'b', 'forkOf': 'game', 'history': 9}")
                .refused(400, "invalid_request", "A fork takes")
                .pointsAt("/history");
        api.post(GAME + "/rewind", "{'tick': 9}").is(409).pointsAt("/tick");
        api.post(GAME + "/ticks", "{'count': 0}")
                .refused(400, "invalid_request", "from 1 up.")
                .pointsAt("/count");
    }

    @Test
    void aGamesComponentMayBeDeclaredAgainInTheSameShape() {
        api.post(WORLDS, "{'name': 'b', 'game': 'bounce', 'populate': false}").is(201);
        String position = WORLDS + "/b/components/Position";
        String before = api.get(position).is(200).body();

        api.post(WORLDS + "/b/definitions", "{'components': {'Position': {'fields': {'y': 'double', 'x': 'double'}}}}")
                .is(200)
                .has("/unchanged/components", "['Position']");
        api.put(position, "{'fields': {'x': 'double', 'y': {'type': 'double', 'default': 1}}}")
                .refused(409, "owned_by_game");

        assertThat(api.get(position).body()).isEqualTo(before);
    }

    @Test
    void aWorldIsCreatedPausedListedAndDeleted() {
        Answer created = api.post(WORLDS, "{'name': 'b', 'seed': -9007199254740993, 'tickRate': 2.5}");

        created.is(201, """
                {'name': 'b', 'game': null, 'epoch': %s, 'tick': 0, 'committedTick': 0, 'tableTick': 0,
                 'running': false, 'tickRate': 2.5, 'speed': 1.0,
                 'seed': -9007199254740993, 'history': 0, 'oldestTick': 0, 'entityCount': 0,
                 'lastError': null}""".formatted(api.store.existing("b").status().epoch()));
        assertThat(api.get(created.header("Location")).body()).isEqualTo(created.body());
        assertThat(api.items(WORLDS).findValuesAsText("name")).containsExactly("b", "game", "main");
        api.delete(WORLDS + "/b").is(204);
        api.get(WORLDS + "/b").refused(404, "unknown_world", "'b'");
        api.delete(WORLDS + "/b").refused(404, "unknown_world");
    }

    @Test
    void theSpeedIsSetTogetherWithTheOtherSettingsOrNotAtAll() {
        api.patch(WORLDS + "/main", "{'history': 7, 'speed': 0}")
                .refused(400, "invalid_request", "0.001 to 1,000")
                .pointsAt("/speed");
        assertThat(api.store.existing("main").status().history()).isNotEqualTo(7);

        assertThat(api.patch(WORLDS + "/main", "{'speed': 3}").body()).contains("\"speed\":3.0");
    }

    @Test
    void aWrongWorldIsRefusedAndNotCreated() {
        api.post(WORLDS, "{'name': 'main'}").refused(409, "world_exists");
        api.post(WORLDS, "{'name': 'Big World'}").refused(400, "invalid_name");
        api.post(WORLDS, "{'name': 'b', 'game': 'countin'}").refused(400, "unknown_game", "counting");
        api.post(WORLDS, "{'name': 'b', 'tickrate': 1}")
                .refused(400, "invalid_request", "'tickRate'")
                .pointsAt("/tickrate");
        api.post(WORLDS, "{'name': 'b', 'tickRate': 0}").is(400);
        api.post(WORLDS, "{'name': 'b', 'history': -1}").is(400).pointsAt("/history");
        api.post(WORLDS, "{'name': 'b', 'at': 1}").refused(400, "invalid_request", "forkOf");
        api.post(WORLDS, "{'name': 'b', 'forkOf': 'nowhere'}")
                .refused(400, "unknown_world")
                .pointsAt("/forkOf");
        api.post(WORLDS, "{'name': 'b', 'forkOf': 'main', 'seed': 1}").is(400).pointsAt("/seed");
        api.post(WORLDS, "{}").refused(400, "invalid_request", "'name'");
        api.get(WORLDS + "/Not%20A%20Name").is(404);

        assertThat(api.store.worldNames()).containsExactly("game", "main");
    }

    @ParameterizedTest
    @ValueSource(strings = {"GET", "PATCH", "DELETE", "POST"})
    void everyRouteOfAnUnknownWorldIs404(String method) {
        List<String> paths = api.server.routes().stream()
                .filter(route ->
                        route.method().name().equals(method) && route.path().startsWith(Route.WORLD))
                .map(route -> route.path().replace("{world}", "mian").replaceAll("\\{\\w+}", "1"))
                .toList();

        assertThat(paths)
                .isNotEmpty()
                .allSatisfy(path -> api.send(method, path, "").refused(404, "unknown_world", "'main'"));
    }

    @Test
    void aGameIsListedAndMayStartEmpty() {
        assertThat(api.items("/api/v1/games"))
                .contains(Answer.json("{'name': 'counting', 'version': 1, 'page': '/games/counting/'}"));
        api.get(GAME).has("/entityCount", "1").has("/game", "'counting'");
        api.post(WORLDS, "{'name': 'b', 'game': 'counting', 'populate': false}").has("/entityCount", "0");
    }

    @Test
    void settingsChangeTogetherOrNotAtAll() {
        api.patch(W, "{'tickRate': 500, 'history': 3}")
                .is(200)
                .has("/tickRate", "500.0")
                .has("/history", "3");
        api.patch(W, "{'history': 7, 'tickRate': -1}").is(400);
        api.patch(W, "{'seed': 1}").refused(400, "invalid_request", "'seed'");
        api.get(W).has("/history", "3");
    }

    @Test
    void aRunningWorldTicksByItselfAndCannotBeStepped() {
        api.patch(GAME, "{'running': true}").has("/running", "true");

        Api.await("a tick", () -> api.get(GAME).at("/tick").asLong() > 0);
        api.post(GAME + "/ticks", "").refused(409, "world_running");
        api.patch(GAME, "{'running': false}").has("/running", "false");
    }

    @Test
    void eventsReachTheNextTick() {
        assertThat(api.post(GAME + "/events", "{'type': 'Add', 'data': {'amount': 10}}")
                        .is(202)
                        .body())
                .isEmpty();
        api.post(GAME + "/events", "{'type': 'Add', 'data': {'amount': 'many'}}")
                .is(400);
        api.post(GAME + "/events", "{'type': ''}").refused(400, "invalid_name").pointsAt("/type");

        api.post(GAME + "/ticks", "").is(200).has("/tick", "1");
        api.post(GAME + "/ticks", "{'count': 4}").has("/tick", "5").has("/committedTick", "5");
        api.post(GAME + "/ticks", "{'count': 0}").is(400).pointsAt("/count");
        api.get(GAME + "/entities/1/components/Count").is(200, "{'value': 15}");
    }

    @Test
    void aSystemThatThrowsUndoesItsTickAndIsNamed() {
        api.post(GAME + "/ticks", "{'count': 2}");
        api.post(GAME + "/events", "{'type': 'Fail'}").is(202);

        api.post(GAME + "/ticks", "").refused(409, "system_failed", "check it?", "told to fail");

        Answer status = api.get(GAME)
                .has("/tick", "2")
                .has("/lastError/system", "'check it?'")
                .has("/lastError/tick", "3");
        assertThat(status.at("/lastError/cause").asText()).contains("told to fail");
    }

    @Test
    void systemsAreListedInOrderAndCanBeSwitchedOff() {
        api.get(GAME + "/systems").has("/items/1/priority", "5").has("/items/0", """
                {'name': 'count', 'priority': 0, 'enabled': true, 'requires': ['Count'], 'without': ['Frozen'],
                 'matches': 1, 'lastMicros': 0}""");

        api.patch(GAME + "/systems/count", "{'enabled': false}").is(200).has("/enabled", "false");
        api.patch(GAME + "/systems/check%20it%3F", "{}").is(200).has("/enabled", "true");
        api.patch(GAME + "/systems/cuont", "{'enabled': true}").refused(404, "unknown_system", "'count'");
        api.patch(GAME + "/systems/cuont", "{}").refused(404, "unknown_system", "'count'");
        api.post(GAME + "/ticks", "");
        api.get(GAME + "/entities/1/components/Count").is(200, "{'value': 0}");
    }

    @Test
    void componentsAreListedAsTheyWereAtAPastTick() {
        api.put(GAME + "/components/Gun", "{}").is(201);
        api.post(GAME + "/ticks", "");
        api.put(GAME + "/components/Cannon", "{'renamedFrom': ['Gun']}");

        assertThat(api.get(GAME + "/components?at=0").is(200).body())
                .contains("\"Gun\"")
                .doesNotContain("Cannon");
        api.get(GAME + "/components?at=2").refused(409, "not_in_history");
    }

    @Test
    void assemblagesAreListedAsTheyWereAtAPastTick() {
        api.put(GAME + "/components/Gun", "{'fields': {'damage': 'int'}}").is(201);
        api.put(GAME + "/assemblages/Tank", "{'components': {'Gun': {'damage': 417}}}")
                .is(201);
        api.post(GAME + "/ticks", "");
        api.put(GAME + "/assemblages/Panzer", "{'renamedFrom': ['Tank'], 'components': {'Gun': {'damage': 935}}}");

        for (String format : new String[] {"json", "csv"}) {
            assertThat(api.get(GAME + "/assemblages?at=0&format=" + format)
                            .is(200)
                            .body())
                    .contains("Tank", "417")
                    .doesNotContain("Panzer", "935");
        }
        api.get(GAME + "/assemblages?at=2").refused(409, "not_in_history");
    }

    @Test
    void pastTicksCanBeReadForkedAndRewoundTo() {
        api.post(GAME + "/ticks", "{'count': 30}");

        api.get(GAME + "/entities/1?at=25").has("/components/Count/value", "25");
        api.get(GAME + "/entities/1/components/Count?at=26").is(200, "{'value': 26}");
        api.get(GAME + "/entities?at=27").has("/tick", "27");
        long oldest = api.get(GAME).at("/oldestTick").asLong();
        api.get(GAME + "/entities/1/referrers?at=" + oldest).is(200);
        api.get(GAME + "/entities?at=" + (oldest - 1)).refused(409, "not_in_history");
        api.get(GAME + "/save?at=31").refused(409, "not_in_history");
        String saved = api.get(GAME + "/save?at=25").is(200).body();

        api.post(WORLDS, "{'name': 'copy', 'forkOf': 'game', 'at': 25}").is(201).has("/tick", "25");
        assertThat(api.get(WORLDS + "/copy/save").body()).isEqualTo(saved);
        api.post(WORLDS + "/copy/ticks", "");
        api.get(GAME).has("/tick", "30");

        api.post(GAME + "/rewind", "{'tick': 1}").refused(409, "not_in_history");
        api.post(GAME + "/rewind", "{'tick': 25}").is(200).has("/tick", "25");
        assertThat(api.get(GAME + "/save").body()).isEqualTo(saved);
    }

    @Test
    void historySaysWhoChangedAValue() {
        api.post(GAME + "/ticks", "");
        api.patch(GAME + "/entities/1", "{'components': {'Count': {'value': 7}}}");

        assertThat(api.items(GAME + "/entities/1/history"))
                .endsWith(
                        Answer.json(
                                "{'tick': 1, 'by': 'count', 'component': 'Count', 'field': 'value', 'from': 0, 'to': 1}"),
                        Answer.json(
                                "{'tick': 1, 'by': 'api', 'component': 'Count', 'field': 'value', 'from': 1, 'to': 7}"));
        api.get(GAME + "/entities/99/history").refused(404, "unknown_entity");
    }

    @Test
    void aGameOwnsItsComponents() {
        api.put(GAME + "/components/Count", "{'fields': {'other': 'int'}}").refused(409, "owned_by_game");
    }
}
