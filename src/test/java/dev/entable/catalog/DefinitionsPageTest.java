package dev.entable.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class DefinitionsPageTest {
    private static final Pattern EXAMPLE = Pattern.compile("```yaml\\R(.*?)```", Pattern.DOTALL);

    @AutoClose
    private final Workbench bench = new Workbench();

    @Test
    void theExamplesApplyInTurnAndDoWhatThePageSays() throws IOException {
        EXAMPLE.matcher(Files.readString(Path.of("docs", "definitions.md")))
                .results()
                .forEach(example -> bench.apply(example.group(1)));

        assertThat(bench.resolve("HoverTank").components()).hasToString("{Position={x=1.0, y=0.0}}");
        assertThat(bench.resolve("Turret").components()).hasToString("{Cannon={power=60, shell=SOLID, owner=@parent}}");
        assertThat(bench.resolve("HeavyTank", "turret").components())
                .hasToString("{Cannon={power=80, shell=SMOKE, owner=@parent}}");
        assertThat(bench.resolve("FlakTank", "turret").components())
                .hasToString("{Cannon={power=5, shell=SMOKE, owner=null}}");
    }
}
