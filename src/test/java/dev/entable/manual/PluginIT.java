package dev.entable.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.WorldOptions;
import dev.entable.model.EntableException;
import dev.entable.runtime.game.Sources;
import dev.entable.world.Game;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.function.Predicate;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Real plug-in jars, sound and broken, through the library and through the command line. */
class PluginIT {
    private static final String SERVICES = "META-INF/services/dev.entable.world.GameProvider";
    private static final String GUN = "record Gun(int power) {}";
    private static final String GAME = "Game.named(\"tanks\").components(Component.of(Gun.class))";

    @TempDir
    static Path jars;

    private static Path second;

    @TempDir
    Path folder;

    @TempDir
    Path scratch;

    private String before;

    @BeforeAll
    static void buildSecondVersion() throws IOException {
        second = plugin(GUN, GAME + ".version(2).populate(tick -> tick.spawn(new Gun(7)))", name -> true);
    }

    @BeforeEach
    void storeAWorld() {
        try (Entable store = Entable.open(Options.folder(folder).withPlugin(second))) {
            store.create("tanks", WorldOptions.DEFAULT.withGame("tanks")).step(3);
        }
        before = stored();
    }

    static Stream<Arguments> brokenPlugins() throws IOException {
        String failing = GAME
                + ".version(3).upgrade(3, up -> { up.deleteComponent(\"Gun\"); throw new IllegalStateException(\"jammed\"); })";
        return Stream.of(
                Arguments.of("is not a file", jars.resolve("missing.jar")),
                Arguments.of("is not a readable jar", Files.writeString(jars.resolve("text.jar"), "text")),
                Arguments.of("has no " + SERVICES, plugin(GUN, GAME, name -> !name.equals(SERVICES))),
                Arguments.of("Tanks not found", plugin(GUN, GAME, name -> !name.equals("Tanks.class"))),
                Arguments.of("Tanks$Gun", plugin(GUN, GAME, name -> !name.contains("Gun"))),
                Arguments.of(
                        "For input string: \"two\"",
                        plugin(GUN, GAME + ".version(Integer.parseInt(\"two\"))", name -> true)),
                Arguments.of(
                        "Field 'power' of record Gun has the type int[], which cannot be stored",
                        plugin("record Gun(int[] power) {}", GAME, name -> true)),
                Arguments.of("jammed", plugin(GUN, failing, name -> true)),
                Arguments.of("Install version 2 or newer", plugin(GUN, GAME, name -> true)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("brokenPlugins")
    void aBrokenPluginIsExplainedAndChangesNothing(String message, Path jar) throws Exception {
        assertThatThrownBy(() -> {
                    try (Entable store = Entable.open(Options.folder(folder).withPlugin(jar))) {
                        store.existing("tanks").step();
                    }
                })
                .isInstanceOf(EntableException.class)
                .hasMessageContaining(message);

        Script.Result result = new Script(folder, scratch).run("entable tick 1 --data . --plugin '" + jar + "'");
        assertThat(result.status()).isOne();
        assertThat(result.err()).contains(message).doesNotContain("\tat ");
        assertThat(stored()).isEqualTo(before);
    }

    @Test
    void withoutItsPluginAWorldIsSavedButNotTicked() throws Exception {
        Script script = new Script(folder, scratch);
        Script.Result ticked = script.run("entable tick 1 --data .");
        assertThat(ticked.status()).isOne();
        assertThat(ticked.err()).contains("'tanks'", "--plugin");
        assertThat(script.output("entable save - --data .")).isEqualTo(before);
    }

    @Test
    void theCommandLineRunsUpgradeStepsOnAStoredWorld() throws Exception {
        String doubling =
                ".version(3).upgrade(3, up -> up.update(Component.of(Gun.class), gun -> new Gun(gun.power() * 2)))";
        new Script(folder, scratch)
                .output("entable tick 1 --data . --plugin '" + plugin(GUN, GAME + doubling, name -> true) + "'");
        assertThat(stored()).contains("INSERT INTO k_gun (knowledge_id, power) VALUES (1, 14);");
    }

    @Test
    void aJarHasAPlainClassLoaderAndOutlivesItsFileAndEveryReload() throws Exception {
        String reading = GUN + " static int size() { try (var in = Tanks.class.getResourceAsStream(\"level.json\")) {"
                + " return in.readAllBytes().length; } catch (java.io.IOException e) { throw new Error(e); } }";
        Path jar = plugin(
                reading, GAME + ".version(2).system(\"read\", tick -> tick.spawn(new Gun(size())))", name -> true);
        Path ships = scratch.resolve("Tanks.java");
        Sources.write(ships, Sources.tanks("", "").replace("tanks", "ships"));
        try (Entable store = Entable.open(Options.folder(folder).withPlugin(jar).withPlugin(ships))) {
            World world = store.existing("tanks");
            world.step();
            Game tanks = store.games().get(store.games().size() - 1);
            Class<?> gun = tanks.definitions().components().get(0).type();
            assertThat(gun.getClassLoader()).isExactlyInstanceOf(URLClassLoader.class);
            assertThat(gun.getResource("level.json").openConnection()).isInstanceOf(JarURLConnection.class);
            assertThat(store.pluginFiles()).containsExactly(ships);

            Files.setLastModifiedTime(jar, FileTime.fromMillis(0));
            Sources.write(ships, Sources.tanks("", ".version(2)").replace("tanks", "ships"));
            assertThat(store.reloadPlugins()).map(Game::name).containsExactly("ships");
            world.step();
            Files.delete(jar);
            assertThat(store.reloadPlugins()).isEmpty();
            world.step();
        }
        assertThat(stored()).contains("VALUES (2, 2);", "VALUES (3, 2);", "VALUES (4, 2);");
    }

    @Test
    void aRefusalFromAJarNamesIt() throws IOException {
        // The refusal has no frame of the plug-in, as in a jar that was compiled without line numbers.
        String refusal =
                GUN + " static int refuse() { var e = new EntableException(ErrorCode.INVALID_DEFINITION, \"No.\");"
                        + " e.setStackTrace(new StackTraceElement[0]); throw e; }";
        Path jar = plugin(refusal, GAME + ".version(refuse())", name -> true);

        assertThatThrownBy(
                        () -> Entable.open(Options.inMemory().withPlugin(jar)).close())
                .hasMessageStartingWith("Plug-in '")
                .hasMessageEndingWith("has a game that cannot be loaded: No.");
    }

    @Test
    void aWatchSaysThatAJarIsNotReloaded() throws Exception {
        try (Script.Running server =
                new Script(folder, scratch).serve("entable serve --data . --watch --plugin '" + second + "'")) {
            server.awaitLog("Watching for changes");
            assertThat(server.log()).contains("is a jar, and --watch reloads only sources");
        }
    }

    @Test
    void sourcesAreRefusedByAJavaWithoutACompiler() throws Exception {
        Files.writeString(folder.resolve("Tanks.java"), "");

        Script.Result result = new Script(folder, scratch)
                .run("java --limit-modules java.sql,jdk.management -jar \"$JAR\" tick 1 --data . --plugin Tanks.java");

        assertThat(result.status()).isOne();
        assertThat(result.err()).contains("'Tanks.java'", "Run on a JDK, or build a jar");
    }

    /** The stored world as a save, read without any plug-in. */
    private String stored() {
        try (Entable store = Entable.open(folder)) {
            World world = store.existing("tanks");
            ByteArrayOutputStream save = new ByteArrayOutputStream();
            world.save(world.view(), save);
            return save.toString(StandardCharsets.UTF_8);
        }
    }

    private static Path plugin(String record, String builder, Predicate<String> packed) throws IOException {
        Path classes = Javac.compile(jars, "Tanks", """
                import dev.entable.model.*;
                import dev.entable.world.*;
                public class Tanks implements GameProvider {
                    %s
                    public Game game() { return %s.build(); }
                }
                """.formatted(record, builder));
        Files.createDirectories(classes.resolve(SERVICES).getParent());
        Files.writeString(classes.resolve(SERVICES), "Tanks\n");
        Files.writeString(classes.resolve("level.json"), "{}");
        Path jar = Files.createTempFile(jars, "tanks", ".jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar));
                Stream<Path> files = Files.walk(classes)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String name = classes.relativize(file).toString();
                if (packed.test(name)) {
                    out.putNextEntry(new JarEntry(name));
                    Files.copy(file, out);
                }
            }
        }
        return jar;
    }
}
