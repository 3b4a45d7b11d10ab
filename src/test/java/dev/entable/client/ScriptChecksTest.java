package dev.entable.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.testing.Programs;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The static checks of the JavaScript. eslint.config.js says which files they cover. */
class ScriptChecksTest {
    @Test
    void eslintFindsNothing() throws Exception {
        assertPasses("eslint", "--max-warnings=0");
    }

    @Test
    void theTypesHold() throws Exception {
        assertPasses("tsc", "--noEmit");
    }

    @Test
    void theLockFileWorksWithAnyRegistry() {
        assertThat(Path.of("package-lock.json")).content().doesNotContain("\"resolved\"");
    }

    private static void assertPasses(String tool, String option) throws Exception {
        Process process = new ProcessBuilder(Programs.requireFromNpm(tool).toString(), option)
                .redirectErrorStream(true)
                .start();
        String findings = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(findings).isZero();
    }
}
