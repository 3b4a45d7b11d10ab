package dev.entable.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import dev.entable.Entable;
import dev.entable.World;
import dev.entable.model.Json;
import dev.entable.model.Values;
import dev.entable.world.Entity;
import dev.entable.world.Game;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The guide's declarations become members of one class, and each of its other blocks a method that is run. */
class JavaGuideTest {
    private static final Pattern DECLARATIONS = Pattern.compile("(//.*\n)*(record|static|public|@)");
    private static final String HEAD = """
            import static org.junit.jupiter.api.Assertions.*;
            import dev.entable.*;
            import dev.entable.model.*;
            import dev.entable.world.*;
            import java.nio.file.Path;
            import java.time.Duration;
            import java.util.*;
            import java.util.function.*;
            public class Drift {
                public static Game first() { return new Provider().game(); }
                public static Game second() { return VERSION_2.build(); }
            """;

    private static final List<String> EXAMPLES = new ArrayList<>();
    private static URLClassLoader loader;
    private static Class<?> guide;

    @BeforeAll
    static void compile(@TempDir Path folder) throws Exception {
        StringBuilder source = new StringBuilder(HEAD);
        for (CodeBlock block : CodeBlock.readAll("java.md")) {
            if (DECLARATIONS.matcher(block.text()).lookingAt()) {
                source.append(block.text());
            } else {
                source.append("public static void example%d(World world, Path folder) {%n%s}%n"
                        .formatted(EXAMPLES.size(), block.text()));
                EXAMPLES.add(block.text());
            }
        }
        Path classes = Javac.compile(folder, "Drift", source + "}");
        loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, JavaGuideTest.class.getClassLoader());
        guide = loader.loadClass("Drift");
    }

    @AfterAll
    static void close() throws IOException {
        loader.close();
    }

    @Test
    void everyExampleRuns(@TempDir Path folder) {
        assertThat(EXAMPLES).isNotEmpty().allSatisfy(example -> {
            try (Entable store = Entable.inMemory()) {
                Method method = guide.getMethod("example" + EXAMPLES.indexOf(example), World.class, Path.class);
                World world = store.world("main", game("first"));
                assertDoesNotThrow(() -> method.invoke(null, world, folder), example);
            }
        });
    }

    @Test
    void theUpgradeStepTurnsVelocitiesIntoCourses(@TempDir Path folder) throws Exception {
        try (Entable store = Entable.open(folder)) {
            store.world("main", game("first"))
                    .edit(tx -> tx.labelled("player")
                            .orElseThrow()
                            .set("Velocity", Values.of("dx", 0).with("dy", 3)));
        }
        try (Entable store = Entable.open(folder)) {
            Entity player = store.world("main", game("second"))
                    .view()
                    .labelled("player")
                    .orElseThrow();
            assertThat(player.get("Velocity"))
                    .isEqualTo(Values.of("heading", Math.PI / 2).with("speed", 3.0));
        }
    }

    @Test
    void theRenderLoopDrawsEvenStepsAtAnyFrameRate() throws Exception {
        World world = Entable.inMemory().world("main", game("first"));
        world.setEnabled("blow", false);
        world.edit(tx -> tx.labelled("player").orElseThrow().set("Velocity", Values.of("dx", 144)));
        Method render = guide.getDeclaredMethod("render", World.class, double.class, Consumer.class);
        render.setAccessible(true);
        List<Double> drawn = new ArrayList<>();
        Consumer<Record> sprite = at -> drawn.add(Json.of(at).members().get("x").as(Double.class));

        for (int frame = 0; frame < 144; frame++) {
            render.invoke(null, world, 1 / 144.0, sprite);
        }

        assertThat(world.view().tick()).isEqualTo(60);
        assertThat(drawn).hasSize(144);
        for (int frame = 3; frame < drawn.size(); frame++) {
            assertThat(drawn.get(frame) - drawn.get(frame - 1)).isCloseTo(1, within(1e-3));
        }
    }

    private static Game game(String version) throws ReflectiveOperationException {
        return (Game) guide.getMethod(version).invoke(null);
    }
}
