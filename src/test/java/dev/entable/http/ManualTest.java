package dev.entable.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Options;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limit;
import dev.entable.testing.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualTest {
    private static final Pattern SHELL = Pattern.compile("```sh\n(.*?)```", Pattern.DOTALL);

    @Test
    void theRestExamplesRun(@TempDir Path folder) throws Exception {
        try (Api api = Api.start()) {
            assertThat(run("rest.md", api, folder))
                    .contains("\"total\":1", "\"tick\":60")
                    .endsWith("{\"ids\":{\"boss\":2}}");
        }
    }

    @Test
    void theGoldMovesOnce(@TempDir Path folder) throws Exception {
        try (Api api = Api.start(Options.folder(folder))) {
            assertThat(run("economy.md", api, folder)).endsWith("\"from\":100,\"to\":70}],\"next\":null}");
            String balances = page("economy.md").replaceFirst("(?s).*```sql(.*?)```.*", "$1");
            assertThat(api.store.world("bank").sql(balances).rows())
                    .containsExactlyInAnyOrder(List.of(1L, 70L), List.of(2L, 130L));
        }
    }

    /** Runs a page's shell examples, and gives what they print. */
    private static String run(String page, Api api, Path folder) throws Exception {
        String script = SHELL.matcher(page(page))
                .results()
                .map(block -> block.group(1))
                .collect(Collectors.joining())
                .replace("http://127.0.0.1:7070", api.server.address().toString())
                .replace("curl ", Programs.require("curl") + " --silent --show-error --fail --noproxy 127.0.0.1 ");
        Path output = folder.resolve("output");
        Process shell = new ProcessBuilder("sh", "-ec", script)
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        assertThat(shell.waitFor()).as(Files.readString(output)).isZero();
        return Files.readString(output);
    }

    @Test
    void everyErrorCodeAndEveryLimitIsListed() throws IOException {
        assertThat(page("rest.md"))
                .contains(Arrays.stream(ErrorCode.values())
                        .map(code -> "`" + code.code() + "`")
                        .toList());
        assertThat(page("access.md"))
                .contains(Arrays.stream(Limit.values())
                        .map(limit -> "`" + limit.option() + "`")
                        .toList());
    }

    private static String page(String name) throws IOException {
        return Files.readString(Path.of("docs", name));
    }
}
