package dev.entable.client;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.entable.sql.crash.Await;
import dev.entable.testing.Programs;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** One {@code client.js} in a Node process, driven through {@code remote.js}, which lists the actions. */
final class NodeClient {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Process process;
    private final Writer input;
    private final BufferedReader output;

    NodeClient(Map<String, ?> options) throws IOException {
        process = new ProcessBuilder(
                        Programs.require("node").toString(),
                        "src/test/js/remote.js",
                        "src/main/resources/dev/entable/http/client/client.js",
                        JSON.writeValueAsString(options))
                .redirectErrorStream(true)
                .start();
        input = process.outputWriter(StandardCharsets.UTF_8);
        output = process.inputReader(StandardCharsets.UTF_8);
    }

    JsonNode run(Object... actionAndArguments) throws Exception {
        input.write(JSON.writeValueAsString(actionAndArguments) + "\n");
        input.flush();
        Await.until("Node answers", () -> output.ready() || !process.isAlive());
        return JSON.readTree(output.readLine());
    }

    /** Waits until the view, and what its listeners were told, pass a test. */
    JsonNode await(Predicate<JsonNode> test) throws Exception {
        JsonNode[] state = new JsonNode[1];
        Await.until(() -> "the client's state fits; it is " + state[0], () -> test.test(state[0] = run("state")));
        return state[0];
    }

    /** Closes the view, after which Node must end by itself. */
    void finish() throws Exception {
        try {
            input.close();
            assertThat(process.waitFor(1, TimeUnit.MINUTES))
                    .as("Node has ended")
                    .isTrue();
        } finally {
            process.destroyForcibly();
        }
    }
}
