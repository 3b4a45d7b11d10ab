package dev.entable.save;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Entable;
import dev.entable.World;
import dev.entable.model.Component;
import dev.entable.testing.Programs;
import dev.entable.testing.Slow;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Slow
class LargeSaveIT {
    record Position(double x, double y) {}

    record Health(int points) {}

    /** Runs in a JVM of its own, for its heap limit. The loaded world replaces the first, so both are in memory. */
    static final class RoundTrip {
        public static void main(String[] files) {
            try (Entable store = Entable.inMemory()) {
                World world = store.world("main");
                world.define(Component.of(Position.class), Component.of(Health.class));
                world.edit(tx ->
                        IntStream.range(0, 1_000_000).forEach(i -> tx.spawn(new Position(i / 7.0, -i), new Health(i))));
                world.save(Path.of(files[0]));
                System.out.print(world.load(Path.of(files[0])).entityCount());
                world.save(Path.of(files[1]));
            }
        }
    }

    @Test
    void aMillionEntitiesAreSavedAndLoadedInASmallHeap(@TempDir Path folder) throws Exception {
        Path first = folder.resolve("first.sql");
        Path second = folder.resolve("second.sql");
        Path tests = Path.of(RoundTrip.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());

        String output = Tool.run(new ProcessBuilder(
                Programs.JAVA,
                "-Xmx96m",
                "-cp",
                System.getProperty("entable.jar") + File.pathSeparator + tests,
                RoundTrip.class.getName(),
                first.toString(),
                second.toString()));

        assertThat(output).endsWith("1000000");
        assertThat(Files.mismatch(first, second)).isEqualTo(-1);
    }
}
