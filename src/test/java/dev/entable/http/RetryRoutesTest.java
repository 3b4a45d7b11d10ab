package dev.entable.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.Limit;
import io.swagger.v3.oas.models.parameters.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class RetryRoutesTest extends ServedWorld {
    private static final String KEY = "Idempotency-Key";
    private static final String REPLAYED = "Idempotent-Replayed";

    private record Request(String method, String path, String body) {}

    @Test
    void everyWriteThatTheDocumentGivesAKeyRunsOnceAndRepeatsItsAnswer() {
        api.post(entities, "{'assemblage': 'Vehicle', 'count': 5}").is(201);
        Map<String, Request> requests = Map.ofEntries(
                Map.entry("spawnEntities", new Request("POST", "/entities", "{\"label\": \"é\\n\"}")),
                Map.entry("updateEntities", new Request("PATCH", "/entities?with=Health", "{\"label\": \"all\"}")),
                Map.entry("destroyEntities", new Request("DELETE", "/entities?label=doomed", "")),
                Map.entry("updateEntity", new Request("PATCH", "/entities/1", "{\"label\": \"one\"}")),
                Map.entry("destroyEntity", new Request("DELETE", "/entities/2", "")),
                Map.entry("putEntityComponent", new Request("PUT", "/entities/3/components/Gun", "{}")),
                Map.entry(
                        "updateEntityComponent", new Request("PATCH", "/entities/4/components/Health", "{\"hp\": 1}")),
                Map.entry("removeEntityComponent", new Request("DELETE", "/entities/5/components/Health", "")),
                Map.entry(
                        "runBatch",
                        new Request("POST", "/batch", "{\"operations\": [{\"op\": \"spawn\", \"as\": \"a\"}]}")),
                Map.entry(
                        "mergeSave",
                        new Request("POST", "/save", api.get(world + "/save").body())));
        List<String> described = new ArrayList<>();
        Spec.MODEL.getPaths().values().stream()
                .flatMap(item -> item.readOperations().stream())
                .filter(operation ->
                        Objects.requireNonNullElse(operation.getParameters(), List.<Parameter>of()).stream()
                                .anyMatch(parameter -> parameter.getName().equals(KEY)))
                .forEach(operation -> described.add(operation.getOperationId()));
        // SqlRoutesTest and CommandRoutesTest have the routes that need a database or a game.
        described.removeAll(List.of("runSelect", "callCommand"));
        assertThat(described).containsExactlyInAnyOrderElementsOf(requests.keySet());

        requests.forEach((key, request) -> {
            Answer first = api.send(request.method, world + request.path, request.body, KEY, key);
            api.patch(entities + "/1", "{'label': 'doomed'}").is(200);
            String state = api.get(world + "/save").body();
            Answer second = api.send(request.method, world + request.path, request.body, KEY, key);

            assertThat(first.status()).as(first.body()).isBetween(200, 204);
            assertThat(first.header(REPLAYED)).isNull();
            assertThat(second.header(REPLAYED)).as(key).isEqualTo("true");
            assertThat(second.is(first.status()).body()).isEqualTo(first.body());
            List.of("Location", "ETag", "Content-Type")
                    .forEach(name -> assertThat(second.header(name)).isEqualTo(first.header(name)));
            assertThat(api.get(world + "/save").body()).isEqualTo(state);
            api.patch(entities + "/1", "{'label': null}").is(200);
        });
    }

    @Test
    void anotherMethodPathQueryOrBodyIsRefused() {
        api.post(entities, "{'count': 2, 'label': 'a'}").is(201);
        String save = api.get(world + "/save").body();
        api.patch(entities + "?label=a", "{}", KEY, "k").is(200);
        api.send("POST", world + "/save", save, KEY, "merge").is(200);

        api.send("DELETE", entities + "?label=a", "{}", KEY, "k").refused(422, "key_reused", "'k'");
        api.patch(entities + "/1", "{}", KEY, "k").refused(422, "key_reused");
        api.patch(entities + "?label=b", "{}", KEY, "k").refused(422, "key_reused");
        api.patch(entities + "?label=a", "{'label': 'b'}", KEY, "k").refused(422, "key_reused");
        api.send("POST", world + "/save", save + "\n-- more", KEY, "merge").refused(422, "key_reused");
        assertThat(api.ids(entities + "?label=a")).hasSize(4);
    }

    @Test
    void refusalsAndDryRunsAreNotStored() {
        api.patch(entities + "/1", "{'label': 'a'}", KEY, "k").refused(404, "unknown_entity");
        api.post(entities, "{}").is(201);
        api.send("POST", world + "/save?dryRun=true", api.get(world + "/save").body(), KEY, "k")
                .is(200);

        assertThat(api.patch(entities + "/1", "{'label': 'a'}", KEY, "k")
                        .is(200)
                        .header(REPLAYED))
                .isNull();
        api.post(entities, "{}", KEY, "").refused(400, "invalid_request", "1 to 255");
        api.post(entities, "{}", KEY, "k".repeat(256)).refused(400, "invalid_request", "1 to 255");
    }

    @Test
    void atTheLimitNewKeysWaitAndOldOnesStillAnswer() {
        try (Api small = Api.start(Api.limited(Limit.IDEMPOTENCY_KEYS, 1))) {
            small.post(Api.W + "/entities", "{}", KEY, "a").is(201);

            small.post(Api.W + "/entities", "{}", KEY, "b").refused(429, "busy", "--max-idempotency-keys");
            small.post(Api.W + "/entities", "{}", KEY, "a").is(201).has("/id", "1");
            small.post(Api.W + "/entities", "{}").is(201).has("/id", "2");
        }
    }
}
