package dev.entable.http;

import static dev.entable.http.Api.W;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.entable.Entable;
import dev.entable.World;
import dev.entable.model.Json;
import dev.entable.model.Limit;
import dev.entable.world.Event;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChangeStreamTest extends ServedWorld {
    @Test
    void aSnapshotIsFollowedByPatchesAndEvents() throws Exception {
        JsonNode first = api.post(entities, "{'assemblage': 'Vehicle'}").at("");
        String head = "{'epoch': " + api.get(world).at("/epoch") + ", ";

        try (Follower follower = new Follower(api, world + "/changes")) {
            assertThat(follower.next()).isEqualTo(message("snapshot", head + "'tick': 0, 'items': [" + first + "]}"));

            api.patch(entities + "/1", "{'label': 'a', 'components': {'Position': {'x': 1}, 'Tracked': null}}");
            assertThat(follower.next()).isEqualTo(message("change", head + """
                    'tick': 0, 'entered': [], 'left': [], 'events': [],
                    'changed': [{'id': 1, 'label': 'a', 'components': {'Position': {'x': 1.0}, 'Tracked': null}}]}"""));

            api.post(world + "/events", "{'type': 'Honk', 'data': ['loud\\nand long']}");
            api.post(world + "/ticks", "");
            assertThat(follower.next()).isEqualTo(message("change", head + """
                    'tick': 1, 'entered': [], 'changed': [], 'left': [],
                    'events': [{'type': 'Honk', 'tick': 1, 'data': ['loud\\nand long']}]}"""));
            assertThat(List.of(follower.line(), follower.line())).containsExactly("", ": keep-alive");
        }
    }

    @ParameterizedTest
    @CsvSource({"'', 1", "'', 40", "with=Health&where=Health.hp%3C50, 1", "active=true&select=Gun%2CTracked, 7"})
    void applyingTheStreamGivesTheListingAcrossALoad(String filter, int writesBetweenReads) throws Exception {
        Random random = new Random(writesBetweenReads);
        api.post(entities, "{'assemblage': 'Tank', 'count': 5}");
        String save = api.get(world + "/save").body();

        try (Follower follower = new Follower(api, world + "/changes?" + filter)) {
            for (int step = 1; step <= 80; step++) {
                if (step == 50) {
                    api.send("PUT", world + "/save", save).is(200);
                }
                changeSomething(random);
                if (step % writesBetweenReads == 0 || step == 80) {
                    follower.reach(api.items(entities + "?limit=1000&" + filter));
                }
            }
            assertThat(follower.count("snapshot")).isEqualTo(2);
        }
    }

    @Test
    void theCopyFollowsChangesOfDefinitions() throws Exception {
        api.post(entities, "{'assemblage': 'Tank'}");

        try (Follower follower = new Follower(api, world + "/changes")) {
            follower.reach(api.items(entities));
            api.put(world + "/components/Life", "{'renamedFrom': 'Health', 'fields': {'hp': 'long', 'max': 'int'}}")
                    .is(200);
            follower.reach(api.items(entities));
            api.put(world + "/assemblages/Tower", "{'renamedFrom': 'Turret'}").is(200);
            follower.reach(api.items(entities));
            api.delete(world + "/assemblages/Tank?force=true").is(204);
            follower.reach(api.items(entities));

            assertThat(follower.items().findValuesAsText("assemblage")).containsExactly("null", "Tower");
        }
    }

    @Test
    void aSlowReaderGetsMergedChangesAndIsToldOfDroppedEvents() throws Exception {
        try (Api small = Api.start(Api.limited(Limit.QUEUED_EVENTS, 5))) {
            // More than the connection holds, so the server is still sending the snapshot during the ticks.
            fill(small);
            World main = small.store.existing("main");
            try (Follower follower = new Follower(small, W + "/changes")) {
                for (int tick = 1; tick <= 50; tick++) {
                    main.send(Event.of("Honk", Json.of(tick)));
                    main.step();
                }

                follower.next();
                JsonNode change = follower.next().data();

                assertThat(change.get("tick").asInt()).isEqualTo(50);
                assertThat(change.get("events").findValuesAsText("data")).containsExactly("46", "47", "48", "49", "50");
                assertThat(change.get("droppedEvents").asInt()).isEqualTo(45);
            }
        }
    }

    @Test
    void aClientThatNeverReadsHoldsUpNoTickAndLosesItsPlace() throws Exception {
        Entable store = Entable.open(Api.limited(Limit.STREAM_CLIENTS, 1));
        try (Api impatient = new Api(store, new Server(ServerOptions.LOOPBACK, Duration.ofSeconds(2)))) {
            impatient.addWorld("main");
            fill(impatient);
            try (RawClient deaf = new RawClient(impatient)) {
                deaf.start("GET", W + "/changes", "Host: localhost");
                deaf.read().is(200);

                store.existing("main").step(1000);

                Api.await(
                        "a free place",
                        () -> impatient
                                        .send("HEAD", W + "/changes?label=none", "")
                                        .status()
                                == 200);
            }
        }
    }

    @Test
    void aFastWorldIsPaced() throws Exception {
        api.patch(world, "{'tickRate': 2000, 'running': true}");
        long start = System.nanoTime();

        try (Follower follower = new Follower(api, world + "/changes")) {
            while (follower.messages.size() <= 20) {
                follower.next();
            }
        }

        assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThanOrEqualTo(Duration.ofMillis(20 * 16));
        api.patch(world, "{'running': false}");
    }

    @Test
    void aWrongFilterIsRefusedBeforeTheStreamBegins() {
        api.get(world + "/changes?with=Helth").refused(400, "unknown_component");
        api.get(world + "/changes?where=1").refused(400, "invalid_where");
        api.get(world + "/changes?limit=1").refused(400, "invalid_request");
    }

    @Test
    void aStreamThatCannotGoOnEndsWithTheReason() throws Exception {
        try (Follower follower = new Follower(api, world + "/changes")) {
            follower.next();

            api.delete(world).is(204);

            Follower.Message last = follower.next();
            assertThat(last.event()).isEqualTo("error");
            assertThat(last.data().get("detail").asText()).contains(name);
            assertThat(follower.line()).isEmpty();
            assertThat(follower.line()).isNull();
        }
    }

    private static void fill(Api api) {
        String note = "x".repeat(500_000);
        api.post(W + "/entities", "{'count': 32, 'components': {'Misc': {'note': '" + note + "'}}}")
                .is(201);
    }

    private static Follower.Message message(String event, String data) {
        return new Follower.Message(event, Answer.json(data));
    }

    private void changeSomething(Random random) {
        String entity = entities + "/" + (1 + random.nextInt(16));
        int number = random.nextInt(100);
        Answer answer = switch (random.nextInt(8)) {
            case 0 -> api.post(entities, "{'assemblage': 'Tank', 'components': {'Health': {'hp': " + number + "}}}");
            case 1 -> api.delete(entity);
            case 2 -> api.patch(entity, "{'label': '" + number + "', 'active': " + random.nextBoolean() + "}");
            case 3 -> api.patch(entity, "{'label': null, 'components': {'Health': null, 'Tracked': {}}}");
            case 4 -> api.patch(entity, "{'components': {'Gun': {'target': " + (1 + number % 16) + "}}}");
            case 5 -> api.post(world + "/ticks", "");
            default -> api.patch(entity, "{'components': {'Health': {'hp': " + number + "}, 'Tracked': null}}");
        };
        assertThat(answer.status()).isIn(200, 201, 204, 400, 404);
    }
}
