package dev.entable.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** A real server over a store, and a client that holds every answer against the OpenAPI document. */
final class Api implements AutoCloseable {
    static final String WORLDS = "/api/v1/worlds";
    static final String W = WORLDS + "/main";
    static final String YAML = "application/yaml";
    static final Duration PATIENCE = Duration.ofSeconds(60);
    static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private static final String DEFINITIONS = """
            components:
              Position: {fields: {x: double, y: double}}
              Health: {fields: {hp: {type: int, default: 100}, max: {type: int, default: 100}}}
              Gun:
                fields:
                  damage: {type: int, default: 10}
                  shell: {type: enum, values: [SOLID, SMOKE]}
                  target: entity
              Misc: {fields: {big: long, real: double, single: float, flag: bool, note: text, extra: json}}
              Clock: {singleton: true, fields: {hour: int}}
              Tracked: {}
            assemblages:
              Vehicle: {components: {Position: {}, Health: {}, Tracked: {}}}
              Turret: {components: {Gun: {damage: 50}}}
              Tank: {extends: [Vehicle], components: {Position: {y: 2}}, children: {turret: {assemblage: Turret}}}
            """;

    final Entable store;
    final Server server;

    Api(Entable store, Server server) {
        this.store = store;
        this.server = server.serve(store);
    }

    /** A server with the world {@code main}, which has some definitions and no entities. */
    static Api start() {
        return start(Options.inMemory());
    }

    static Api start(Options options) {
        Api api = new Api(Entable.open(options), Server.bind(ServerOptions.LOOPBACK));
        api.addWorld("main");
        return api;
    }

    static Options limited(Limit limit, long value) {
        return Options.inMemory().withLimits(Limits.DEFAULT.with(limit, value));
    }

    /** Creates a world like {@code main}, and gives its path. */
    String addWorld(String name) {
        post(WORLDS, "{'name': '" + name + "', 'history': 100}").is(201);
        send("POST", WORLDS + "/" + name + "/definitions", DEFINITIONS, "Content-Type", YAML)
                .is(200);
        return WORLDS + "/" + name;
    }

    Answer get(String path, String... headers) {
        return send("GET", path, "", headers);
    }

    /** Here and below, the body's single quotes stand for double ones. */
    Answer post(String path, String body, String... headers) {
        return send("POST", path, quoted(body), headers);
    }

    Answer put(String path, String body, String... headers) {
        return send("PUT", path, quoted(body), headers);
    }

    Answer patch(String path, String body, String... headers) {
        return send("PATCH", path, quoted(body), headers);
    }

    Answer delete(String path, String... headers) {
        return send("DELETE", path, "", headers);
    }

    Answer send(String method, String path, String body, String... headers) {
        return send(method, path, HttpRequest.BodyPublishers.ofString(body), headers);
    }

    Answer send(String method, String path, HttpRequest.BodyPublisher body, String... headers) {
        try {
            HttpResponse<String> response =
                    CLIENT.send(request(method, path, body, headers), HttpResponse.BodyHandlers.ofString());
            return Spec.check(method, path, new Answer(response.statusCode(), response.headers(), response.body()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    HttpRequest request(String method, String path, HttpRequest.BodyPublisher body, String... headers) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(server.address() + path))
                .timeout(PATIENCE)
                .method(method, body);
        return (headers.length == 0 ? request : request.headers(headers)).build();
    }

    /** The entities of a listing. */
    JsonNode items(String path) {
        return get(path).is(200).at("/items");
    }

    List<Long> ids(String path) {
        List<Long> ids = new ArrayList<>();
        items(path).forEach(item -> ids.add(item.get("id").asLong()));
        return ids;
    }

    static String encode(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
    }

    static String quoted(String text) {
        return text.replace('\'', '"');
    }

    static void await(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.getAsBoolean()) {
            assertThat(deadline - System.nanoTime()).as("time left for " + what).isPositive();
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(20));
        }
    }

    @Override
    public void close() {
        server.close();
        store.close();
    }
}
