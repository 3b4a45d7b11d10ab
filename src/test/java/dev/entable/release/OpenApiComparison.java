package dev.entable.release;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/** Finds the changes to an OpenAPI file that break a client: the server must accept no less, and promise no less. */
final class OpenApiComparison {
    private static final List<String> METHODS = List.of("get", "put", "post", "patch", "delete", "head");
    private static final List<String> FLOORS = List.of("minimum", "minLength", "minItems", "minProperties");
    private static final List<String> CEILINGS = List.of("maximum", "maxLength", "maxItems", "maxProperties");

    private final JsonNode released;
    private final JsonNode current;
    private final List<String> breaks = new ArrayList<>();
    private final Set<Pair> following = new HashSet<>();

    private OpenApiComparison(String released, String current) {
        this.released = parse(released);
        this.current = parse(current);
    }

    static List<String> breaks(String released, String current) {
        OpenApiComparison comparison = new OpenApiComparison(released, current);
        new Pair("", true, comparison.released, comparison.current)
                .get("paths")
                .members()
                .forEach(comparison::path);
        return comparison.breaks;
    }

    /** The same place in both files, which is part of a request or of an answer. */
    private record Pair(String place, boolean request, JsonNode old, JsonNode now) {
        Pair get(String key) {
            return new Pair(place + " " + key, request, old.path(key), now.path(key));
        }

        Stream<Pair> members() {
            return old.propertyStream().map(member -> get(member.getKey()));
        }

        Pair inAnswer() {
            return new Pair(place, false, old, now);
        }

        /** The side that may only grow: what a request may hold, and what a client was told to expect. */
        JsonNode wider() {
            return request ? now : old;
        }

        JsonNode narrower() {
            return request ? old : now;
        }
    }

    private void path(Pair path) {
        for (String method : METHODS) {
            follow(path.get(method), operation -> {
                same(operation.get("operationId"));
                parameters(path, operation);
                Pair body = resolved(operation.get("requestBody"));
                notNewlyRequired(body);
                follow(body, this::content);
                operation.get("responses").inAnswer().members().forEach(answer -> follow(answer, this::answer));
            });
        }
    }

    private void parameters(Pair path, Pair operation) {
        Pair all = new Pair(
                operation.place,
                true,
                byName(released, path.old, operation.old),
                byName(current, path.now, operation.now));
        all.now.fieldNames().forEachRemaining(name -> notNewlyRequired(all.get(name)));
        all.members()
                .forEach(each -> follow(each, parameter -> {
                    same(parameter.get("style"));
                    same(parameter.get("explode"));
                    follow(parameter.get("schema"), this::schema);
                }));
    }

    private void answer(Pair answer) {
        answer.get("headers").members().forEach(each -> follow(each, it -> follow(it.get("schema"), this::schema)));
        content(answer);
    }

    private void content(Pair body) {
        body.get("content").members().forEach(each -> follow(each, it -> follow(it.get("schema"), this::schema)));
    }

    private void schema(Pair schema) {
        for (String key : List.of("type", "format", "pattern")) {
            require(!schema.wider().has(key) || schema.old.path(key).equals(schema.now.path(key)), schema.get(key));
        }
        Pair nullable = schema.get("nullable");
        require(nullable.wider().asBoolean() || !nullable.narrower().asBoolean(), nullable);
        Pair required = schema.get("required");
        require(items(required.narrower()).containsAll(items(required.wider())), required);
        Pair values = schema.get("enum");
        require(values.now.isMissingNode() || items(values.now).containsAll(items(values.old)), values);
        if (schema.request) {
            demands(schema);
        }
        schema.get("properties").members().forEach(property -> follow(property, this::schema));
        follow(schema.get("items"), this::schema);
        follow(schema.get("additionalProperties"), this::schema);
        for (String key : List.of("oneOf", "anyOf", "allOf")) {
            Pair parts = schema.get(key);
            for (int i = 0; i < parts.old.size(); i++) {
                follow(
                        new Pair(parts.place + " " + i, parts.request, parts.old.get(i), parts.now.path(i)),
                        this::schema);
            }
        }
    }

    private void demands(Pair schema) {
        follow(schema.get("default"), this::same);
        require(schema.old.has("enum") || !schema.now.has("enum"), schema.get("enum"));
        Pair others = schema.get("additionalProperties");
        require(others.now.asBoolean(true) || !others.old.asBoolean(true), others);
        FLOORS.stream()
                .map(schema::get)
                .forEach(it -> require(it.now.asDouble(-Double.MAX_VALUE) <= it.old.asDouble(-Double.MAX_VALUE), it));
        CEILINGS.stream()
                .map(schema::get)
                .forEach(it -> require(it.now.asDouble(Double.MAX_VALUE) >= it.old.asDouble(Double.MAX_VALUE), it));
    }

    /** Compares what the released file has at a place, which must still be there. Schemas may contain themselves. */
    private void follow(Pair place, Consumer<Pair> comparison) {
        Pair pair = resolved(place);
        Pair content = new Pair("", pair.request, pair.old, pair.now);
        if (pair.old.isMissingNode()) {
            return;
        }
        if (pair.now.isMissingNode()) {
            breaks.add(pair.place.strip() + " is gone");
        } else if (following.add(content)) {
            comparison.accept(pair);
            following.remove(content);
        }
    }

    private void notNewlyRequired(Pair pair) {
        Pair required = pair.get("required");
        require(required.old.asBoolean() || !required.now.asBoolean(), required);
    }

    private void same(Pair pair) {
        require(pair.old.equals(pair.now), pair);
    }

    private void require(boolean compatible, Pair pair) {
        if (!compatible) {
            breaks.add(pair.place.strip() + " was '" + pair.old + "' and is '" + pair.now + "'");
        }
    }

    private Pair resolved(Pair pair) {
        return new Pair(pair.place, pair.request, resolve(released, pair.old), resolve(current, pair.now));
    }

    private static JsonNode resolve(JsonNode file, JsonNode node) {
        return node.has("$ref")
                ? resolve(file, file.at(node.get("$ref").asText().substring(1)))
                : node;
    }

    private static JsonNode byName(JsonNode file, JsonNode path, JsonNode operation) {
        var parameters = new ObjectMapper().createObjectNode();
        Stream.of(path, operation)
                .flatMap(owner -> owner.path("parameters").valueStream())
                .map(parameter -> resolve(file, parameter))
                .forEach(it -> parameters.set(
                        it.path("in").asText() + " " + it.path("name").asText(), it));
        return parameters;
    }

    private static Set<JsonNode> items(JsonNode array) {
        return array.valueStream().collect(Collectors.toSet());
    }

    private static JsonNode parse(String yaml) {
        return new ObjectMapper().valueToTree(new Load(LoadSettings.builder().build()).loadFromString(yaml));
    }
}
