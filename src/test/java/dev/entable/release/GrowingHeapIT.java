package dev.entable.release;

import static dev.entable.release.Bodies.list;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.ErrorCode;
import dev.entable.testing.Slow;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Definitions that are each within the limits are refused before they fill the heap together. */
@Slow
class GrowingHeapIT {
    private static final String DEFINE = "POST /main/definitions";
    private static final String TEXT = "`" + "x".repeat(SmallServer.MIB - 100) + "`";

    @TempDir
    Path folder;

    @Test
    void largeDefinitionsOneAtATime() throws Exception {
        try (SmallServer server = new SmallServer(folder)) {
            String body = "{`description`: " + TEXT + "}";
            fill(
                    server,
                    i -> server.request("PUT /main/" + (i % 2 == 0 ? "components" : "assemblages") + "/D" + i, body));
            server.accepts("DELETE /main/assemblages/D1", "");
        }
        assertOpensAgain();
    }

    @Test
    void manySmallAssemblages() throws Exception {
        try (SmallServer server = new SmallServer(folder)) {
            fill(server, i -> server.request(DEFINE, assemblages(i, 10_000, "{}")));
        }
        assertOpensAgain();
    }

    @Test
    void heirsOfAWideAssemblage() throws Exception {
        try (SmallServer server = new SmallServer(folder)) {
            server.accepts("PUT /main/assemblages/Wide", "{`children`: {" + list(2000, "`c%d`: {}"::formatted) + "}}");
            String heir = "{`extends`: [`Wide`]}";
            server.refusesWhole(server.request(DEFINE, assemblages(0, 10_000, heir)), ErrorCode.OVER_LIMIT, "heap");
            fill(server, i -> server.request(DEFINE, assemblages(i, 50, heir)));
        }
        assertOpensAgain();
    }

    private static String assemblages(int round, int count, String body) {
        return "{`assemblages`: {" + list(count, i -> "`A" + round + "_" + i + "`: " + body) + "}}";
    }

    private static void fill(SmallServer server, IntFunction<HttpRequest> request) throws Exception {
        int sent = 0;
        HttpResponse<String> answer;
        do {
            answer = server.send(request.apply(sent++));
        } while (answer.statusCode() < 300);
        SmallServer.assertRefusal(answer, ErrorCode.OVER_LIMIT, "The world");
        assertThat(sent).isGreaterThan(2);
        server.assertWell();
    }

    private void assertOpensAgain() throws Exception {
        try (SmallServer server = new SmallServer(folder)) {
            server.assertWell();
        }
    }
}
