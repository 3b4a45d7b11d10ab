package dev.entable.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.testing.Programs;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the tests in {@code proxies.js}, whose servers give the client answers that Entable's cannot. */
class ProxiesTest {
    @Test
    void theClientCopesWithWhatStandsBeforeAServer(@TempDir Path folder) throws Exception {
        ProcessBuilder node = new ProcessBuilder(
                Programs.require("node").toString(),
                "src/test/js/proxies.js",
                folder.resolve("key.p12").toString());
        keytool(folder, "-genkeypair -keyalg EC -dname CN=proxy -ext san=ip:127.0.0.1");
        keytool(folder, "-exportcert -rfc -file certificate.pem");
        node.environment()
                .put("NODE_EXTRA_CA_CERTS", folder.resolve("certificate.pem").toString());

        succeed(node);
    }

    private static void keytool(Path folder, String arguments) throws Exception {
        ProcessBuilder tool = new ProcessBuilder((arguments + " -keystore key.p12 -storepass password").split(" "));
        tool.command().add(0, Path.of(Programs.JAVA).resolveSibling("keytool").toString());
        succeed(tool.directory(folder.toFile()));
    }

    private static void succeed(ProcessBuilder program) throws Exception {
        Process process = program.redirectErrorStream(true).start();
        String report = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(report).isZero();
    }
}
