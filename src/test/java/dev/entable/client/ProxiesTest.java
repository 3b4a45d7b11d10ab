package dev.entable.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.testing.Programs;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

/** Runs the tests in {@code proxies.js}, which give the client answers that a server here cannot. */
class ProxiesTest {
    @Test
    void theClientCopesWithWhatStandsBeforeAServer() throws Exception {
        Process node = new ProcessBuilder(Programs.require("node").toString(), "src/test/js/proxies.js")
                .redirectErrorStream(true)
                .start();
        String report = new String(node.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(node.waitFor()).as(report).isZero();
    }
}
