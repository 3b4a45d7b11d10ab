package dev.entable.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.ErrorCode;
import dev.entable.testing.Postgres;
import dev.entable.testing.Slow;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever a server has accepted opens again, and loads into an empty server, in the same heap. */
@Slow
class ReopenIT {
    private static final String SPAWN = "POST /main/entities";
    private static final String NOTE = "{`fields`: {`text`: `text`}}";

    /** Small, so that it is soon full. */
    private static final int SMALL_HEAP = 96;

    private interface Filling {
        void fill(SmallServer server) throws Exception;
    }

    @TempDir
    Path folder;

    @Test
    void wideEntities() throws Exception {
        comesBack("postgres", 256, server -> {
            server.accepts("PUT /main/components/Wide", Bodies.component(50));
            repeat(server, 4, "{`count`: 45000, `components`: {`Wide`: {}}}");
        });
    }

    @Test
    void asManyWideEntitiesAsFit() throws Exception {
        comesBack("h2", SMALL_HEAP, server -> {
            server.accepts("PUT /main/components/Wide", Bodies.component(50));
            assertThat(fill(server, i -> "{`count`: 5000, `components`: {`Wide`: {}}}"))
                    .isGreaterThan(12);
        });
    }

    @Test
    void asManyMoversAsFit() throws Exception {
        comesBack("postgres", SMALL_HEAP, server -> {
            server.accepts("PUT /main/components/Position", Bodies.component(2));
            server.accepts("PUT /main/components/Velocity", Bodies.component(2));
            String movers = "{`count`: 50000, `components`: {`Position`: {}, `Velocity`: {}}}";
            assertThat(fill(server, i -> movers)).isGreaterThan(12);
        });
    }

    @Test
    void spawnsThatShareTheTextsOfTheirTemplates() throws Exception {
        comesBack("h2", 256, server -> {
            server.accepts("PUT /main/components/Note", NOTE);
            String page = "{`components`: {`Note`: {`text`: `%s`}}}";
            server.accepts("PUT /main/assemblages/Back", page.formatted("b".repeat(10_000)));
            server.accepts(
                    "PUT /main/assemblages/Leaf",
                    "{`children`: {`back`: {`assemblage`: `Back`}}, "
                            + page.formatted("f".repeat(10_000)).substring(1));
            repeat(server, 9, "{`count`: 1500, `assemblage`: `Leaf`}");
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"h2", "postgres"})
    void asManyLongTextsAsFit(String database) throws Exception {
        comesBack(database, SMALL_HEAP, server -> {
            server.accepts("PUT /main/components/Note", NOTE);
            fill(server, i -> "{`components`: {`Note`: {`text`: `" + i + "x".repeat(200_000) + "`}}}");
        });
    }

    @Test
    void asManyChildrenAsFit() throws Exception {
        comesBack("postgres", SMALL_HEAP, server -> {
            server.accepts("POST /main/definitions", Bodies.multiplying(2, 10));
            fill(server, i -> "{`count`: 50, `assemblage`: `A2`}");
        });
    }

    private void comesBack(String database, int heap, Filling filling) throws Exception {
        Path save = folder.resolve("save.sql");
        String first = option(database, "first");
        String digest;
        try (SmallServer server = new SmallServer(folder, heap, first)) {
            filling.fill(server);
            digest = server.digest("main");
        }
        try (SmallServer server = new SmallServer(folder, heap, first)) {
            assertThat(server.client
                            .send(server.request("GET /main/save", ""), BodyHandlers.ofFile(save))
                            .statusCode())
                    .isEqualTo(200);
            server.accepts("DELETE /main/entities/1", "");
        }
        try (SmallServer server = new SmallServer(folder, heap, option(database, "second"))) {
            server.accepts(HttpRequest.newBuilder(server.request("PUT /main/save", ""), (name, value) -> false)
                    .PUT(HttpRequest.BodyPublishers.ofFile(save))
                    .build());
            assertThat(server.digest("main")).isEqualTo(digest);
        }
        Files.delete(save);
    }

    private String option(String database, String name) {
        return "--db="
                + (database.equals("h2")
                        ? "jdbc:h2:" + folder.resolve(name)
                        : Postgres.shared().newDatabase());
    }

    private static void repeat(SmallServer server, int times, String spawn) throws Exception {
        for (int i = 0; i < times; i++) {
            server.accepts(SPAWN, spawn);
        }
    }

    /** Spawns until the server refuses, and returns how many requests it took. */
    private static int fill(SmallServer server, IntFunction<String> spawn) throws Exception {
        for (int accepted = 0; ; accepted++) {
            HttpResponse<String> answer = server.send(server.request(SPAWN, spawn.apply(accepted)));
            if (answer.statusCode() >= 300) {
                SmallServer.assertRefusal(answer, ErrorCode.OVER_LIMIT, "The world does not fit");
                return accepted;
            }
        }
    }
}
