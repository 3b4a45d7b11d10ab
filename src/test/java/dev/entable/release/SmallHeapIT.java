package dev.entable.release;

import static dev.entable.release.Bodies.list;
import static dev.entable.release.SmallServer.MIB;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.entable.Entable;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limit;
import dev.entable.testing.Slow;
import java.io.InputStream;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** With every limit at its default, input that is small to send and large to hold never takes the server down. */
@Slow
class SmallHeapIT {
    private static final String SPAWN = "POST /main/entities";
    private static final String DEFINE = "POST /main/definitions";
    private static final String NOTE = "{`fields`: {`text`: `text`, `data`: `json`}}";
    private static final String COMMIT = "COMMIT;\n";
    private static final String HEAP = "heap";

    @TempDir
    static Path folder;

    private static SmallServer server;

    @BeforeAll
    static void serve() throws Exception {
        server = new SmallServer(folder);
        server.accepts("PUT /main/components/Note", NOTE);
        server.accepts(SPAWN, "{`components`: {`Note`: {`text`: `kept`}}}");
    }

    @AfterEach
    void theServerIsWell() throws Exception {
        server.assertWell();
    }

    @AfterAll
    static void theTablesHoldWhatWasServed() throws Exception {
        String served;
        try (SmallServer first = server) {
            served = first.save("main");
        }
        try (Entable store = Entable.open(folder.resolve("data"))) {
            store.existing("main").save(folder.resolve("stored.sql"));
        }
        assertThat(folder.resolve("stored.sql")).hasContent(served);
    }

    @Test
    void yamlAliasesThatMultiplyAreRefused() throws Exception {
        StringBuilder lists = new StringBuilder("a0: &a0 [ha]\n");
        StringBuilder merges = new StringBuilder("a0: &a0 {" + list(1000, "k%d: 1"::formatted) + "}\n");
        for (int level = 1; level <= 30; level++) {
            String below = "*a" + (level - 1);
            lists.append("a%d: &a%d [%s]\n".formatted(level, level, list(9, i -> below)));
            merges.append("a%d: &a%d {%s}\n".formatted(level, level, list(9, i -> "k" + i + ": {<<: " + below + " }")));
        }
        over(server.yaml(DEFINE, lists.toString()), "aliases");
        over(server.yaml(DEFINE, merges.toString()), "aliases");
    }

    @Test
    void childrenThatMultiplyAreCountedBeforeAnyIsSpawned() throws Exception {
        server.accepts(DEFINE, Bodies.multiplying(40, 10));
        server.accepts("GET /main/assemblages/A40", "");
        for (String assemblage : List.of("A6", "A10", "A40")) {
            over(server.request(SPAWN, "{`assemblage`: `" + assemblage + "`}"), Limit.REQUEST_ENTITIES.option());
        }
        server.accepts(SPAWN, "{`assemblage`: `A2`}");
    }

    @Test
    void aSpawnOfTooManyNumbersIsRefused() throws Exception {
        server.accepts("PUT /main/components/Wide", Bodies.component(250));
        over(server.request(SPAWN, "{`count`: 1000000, `components`: {`Wide`: {}}}"), HEAP);
    }

    /** Entities share the text in memory, but each has its own in the tables, and so in the commit. */
    @Test
    void aSpawnThatRepeatsALargeTextIsRefused() throws Exception {
        String text = "`" + "x".repeat(MIB / 2) + "`";
        String note = "`components`: {`Note`: {`text`: " + text + "}}";
        server.accepts("PUT /main/assemblages/Tome", "{" + note + "}");
        server.accepts("PUT /main/components/Book", "{`fields`: {`text`: {`type`: `text`, `default`: " + text + "}}}");
        for (String large : List.of(note, "`assemblage`: `Tome`", "`components`: {`Book`: {}}", "`label`: " + text)) {
            over(server.request(SPAWN, "{`count`: 1000, " + large + "}"), HEAP);
        }
        server.accepts(SPAWN, "{`count`: 1000, `label`: `blank`, `components`: {`Note`: {}}}");
        over(server.request("PATCH /main/entities?label=blank", "{" + note + "}"), HEAP);
        String longer = NOTE.replace("}}", ", `more`: {`type`: `text`, `default`: " + text + "}}}");
        over(server.request("PUT /main/components/Note", longer), HEAP);
    }

    @Test
    void aGzippedSaveThatOutgrowsTheHeapIsRefused() throws Exception {
        String start = server.save("main").replace(COMMIT, "");
        String insert = "INSERT INTO entity (entity_id, debug_label) VALUES (";
        String text = "x".repeat(MIB / 2);
        over(load(Bodies.gzip(start, 600, i -> insert + (1_000_000 + i) + ", '" + i + text + "');\n", COMMIT)), HEAP);
        over(load(Bodies.gzip(start + insert + "1000000, '", 100, i -> text, "');\n" + COMMIT)), "");
    }

    @Test
    void aFullBodyOfTinyValuesIsRefused() throws Exception {
        over(server.request(SPAWN, tinyValues("0")), HEAP);
        over(server.request(SPAWN, tinyValues("{}")), HEAP);
        over(server.yaml(SPAWN, tinyValues("0").replace("`", "")), HEAP);
        server.refusesWhole(
                server.request("POST /main/sql", "SELECT " + "1,".repeat(8 * MIB - 4) + "1"),
                ErrorCode.INVALID_SQL,
                "");
    }

    @Test
    void manyFullBodiesAtOnceAreRefusedWhileSmallWritesGoOn() throws Exception {
        HttpRequest large = server.request(SPAWN, tinyValues("0"));
        List<CompletableFuture<HttpResponse<String>>> answers = IntStream.range(0, 20)
                .mapToObj(i -> server.client.sendAsync(large, BodyHandlers.ofString()))
                .toList();
        for (CompletableFuture<HttpResponse<String>> pending : answers) {
            server.accepts(SPAWN, "{}");
            HttpResponse<String> answer = pending.get();
            ErrorCode code = answer.statusCode() == 429 ? ErrorCode.BUSY : ErrorCode.OVER_LIMIT;
            SmallServer.assertRefusal(answer, code, "memory");
        }
    }

    @Test
    void severalClientsListTenThousandLargeEntitiesAtOnce() throws Exception {
        // JSON spells this character in six bytes, so each answer is 60 MB.
        String text = "\\u0001".repeat(1000);
        server.accepts("POST", "{`name`: `large`}");
        server.accepts("PUT /large/components/Note", NOTE);
        server.accepts("POST /large/entities", "{`count`: 10000, `components`: {`Note`: {`text`: `" + text + "`}}}");
        HttpRequest listing = server.request("GET /large/entities?limit=10000", "");
        List<CompletableFuture<HttpResponse<InputStream>>> answers = IntStream.range(0, 5)
                .mapToObj(i -> server.client.sendAsync(listing, BodyHandlers.ofInputStream()))
                .toList();
        for (CompletableFuture<HttpResponse<InputStream>> answer : answers) {
            JsonNode items = new ObjectMapper().readTree(answer.get().body()).path("items");
            assertThat(items.size()).isEqualTo(10_000);
            assertThat(items.at("/9999/components/Note/text").asText()).hasSize(1000);
        }
        server.accepts("DELETE /large", "");
    }

    private static String tinyValues(String value) {
        String values = (value + ",").repeat((16 * MIB - 100) / (value.length() + 1));
        return "{`components`: {`Note`: {`data`: [" + values + "0]}}}";
    }

    private static HttpRequest load(byte[] save) {
        return server.request("PUT /main/save", "application/gzip", save);
    }

    private static void over(HttpRequest request, String mention) throws Exception {
        server.refusesWhole(request, ErrorCode.OVER_LIMIT, mention);
    }
}
