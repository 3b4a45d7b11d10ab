package dev.entable.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A client of the change stream that keeps a copy of the entities. It reads only when asked to. */
final class Follower implements AutoCloseable {
    record Message(String event, JsonNode data) {}

    final List<Message> messages = new ArrayList<>();

    private final InputStream body;
    private final BufferedReader lines;
    private final SortedMap<Long, ObjectNode> entities = new TreeMap<>();

    Follower(Api api, String path, String... headers) throws IOException, InterruptedException {
        HttpRequest request = api.request("GET", path, HttpRequest.BodyPublishers.noBody(), headers);
        HttpResponse<InputStream> response = Api.CLIENT.send(request, HttpResponse.BodyHandlers.ofInputStream());
        Spec.check("GET", path, new Answer(response.statusCode(), response.headers(), "event: snapshot"))
                .is(200);
        body = response.body();
        lines = new BufferedReader(new InputStreamReader(body, StandardCharsets.UTF_8));
    }

    /** The next line, or null at the end of the stream. */
    String line() throws IOException {
        return lines.readLine();
    }

    /** Reads and applies the next message. Keep-alives come often enough for the deadline to be noticed. */
    Message next() throws IOException {
        long deadline = System.nanoTime() + Api.PATIENCE.toNanos();
        String line = line();
        while (line.isEmpty() || line.startsWith(":")) {
            assertThat(deadline - System.nanoTime())
                    .as("time left, with " + items())
                    .isPositive();
            line = line();
        }
        Message message =
                new Message(line.substring("event: ".length()), Answer.parse(line().substring("data: ".length())));
        messages.add(message);
        apply(message.event(), message.data().deepCopy());
        return message;
    }

    /** Reads until the copy is this listing. */
    void reach(JsonNode expected) throws IOException {
        while (messages.isEmpty() || !items().equals(expected)) {
            next();
        }
    }

    ArrayNode items() {
        return JsonNodeFactory.instance.arrayNode().addAll(entities.values());
    }

    long count(String event) {
        return messages.stream()
                .filter(message -> message.event().equals(event))
                .count();
    }

    private void apply(String event, JsonNode data) {
        if (event.equals("snapshot")) {
            entities.clear();
            data.get("items").forEach(this::enter);
        } else if (event.equals("change")) {
            data.get("entered").forEach(this::enter);
            data.get("changed")
                    .forEach(patch -> merge(entities.get(patch.get("id").asLong()), patch));
            data.get("left")
                    .forEach(id -> assertThat(entities.remove(id.asLong())).isNotNull());
        }
    }

    private void enter(JsonNode entity) {
        assertThat(entities.put(entity.get("id").asLong(), (ObjectNode) entity)).isNull();
    }

    private static void merge(ObjectNode entity, JsonNode patch) {
        Stream.of("label", "active").filter(patch::has).forEach(key -> entity.set(key, patch.get(key)));
        ObjectNode components = entity.withObjectProperty("components");
        for (Map.Entry<String, JsonNode> component : patch.path("components").properties()) {
            if (component.getValue() instanceof ObjectNode fields) {
                components.withObjectProperty(component.getKey()).setAll(fields);
            } else {
                components.remove(component.getKey());
            }
        }
    }

    @Override
    public void close() throws IOException {
        body.close();
    }
}
