package dev.entable.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.ErrorCode;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever a server has accepted opens again, and loads into an empty server, in the same heap. Each database has its own class, so that they run side by side. */
abstract class ReopenChecks {
    private static final String SPAWN = "POST /main/entities";
    static final String NOTE = "{`fields`: {`text`: `text`}}";

    /** Small, so that it is soon full. */
    static final int SMALL_HEAP = 96;

    interface Filling {
        void fill(SmallServer server) throws Exception;
    }

    @TempDir
    Path folder;

    @Test
    void asManyLongTextsAsFit() throws Exception {
        comesBack(SMALL_HEAP, server -> {
            server.accepts("PUT /main/components/Note", NOTE);
            fill(server, i -> "{`components`: {`Note`: {`text`: `" + i + "x".repeat(200_000) + "`}}}");
        });
    }

    void comesBack(int heap, Filling filling) throws Exception {
        Path save = folder.resolve("save.sql");
        String first = "--db=" + newDatabase("first");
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
        try (SmallServer server = new SmallServer(folder, heap, "--db=" + newDatabase("second"))) {
            server.accepts(HttpRequest.newBuilder(server.request("PUT /main/save", ""), (name, value) -> false)
                    .PUT(HttpRequest.BodyPublishers.ofFile(save))
                    .build());
            assertThat(server.digest("main")).isEqualTo(digest);
        }
        Files.delete(save);
    }

    abstract String newDatabase(String name);

    static void repeat(SmallServer server, int times, String spawn) throws Exception {
        for (int i = 0; i < times; i++) {
            server.accepts(SPAWN, spawn);
        }
    }

    /** Spawns until the server refuses, and returns how many requests it took. */
    static int fill(SmallServer server, IntFunction<String> spawn) throws Exception {
        for (int accepted = 0; ; accepted++) {
            HttpResponse<String> answer = server.send(server.request(SPAWN, spawn.apply(accepted)));
            if (answer.statusCode() >= 300) {
                SmallServer.assertRefusal(answer, ErrorCode.OVER_LIMIT, "The world does not fit");
                return accepted;
            }
        }
    }
}
