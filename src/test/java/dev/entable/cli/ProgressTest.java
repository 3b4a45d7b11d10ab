package dev.entable.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProgressTest {
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void longWorkShowsABarOnATerminalOnlyAndWipesIt(boolean terminal) throws InterruptedException {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Shell shell = new Shell(
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                new PrintStream(err, true, StandardCharsets.UTF_8),
                Map.of(),
                stream -> terminal,
                new StopSignal());
        try (Progress progress = Progress.ofTicks(shell, 100)) {
            progress.advance(10);
            assertThat(err.size()).isZero();
            Thread.sleep(600);
            progress.advance(40);
        }
        assertThat(err.toString(StandardCharsets.UTF_8)).matches(terminal ? "(?s).*Ticking +50%.*\r[^ ]*" : "");
    }
}
