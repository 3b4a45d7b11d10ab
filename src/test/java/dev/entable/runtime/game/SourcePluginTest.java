package dev.entable.runtime.game;

import static dev.entable.runtime.game.Sources.MEMBERS_LINE;
import static dev.entable.runtime.game.Sources.tanks;
import static dev.entable.runtime.game.Sources.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.WorldOptions;
import dev.entable.model.EntableException;
import dev.entable.world.Game;
import dev.entable.world.View;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.assertj.core.api.AbstractThrowableAssert;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SourcePluginTest {
    private static final String FUEL = "{components: {Fuel: {fields: {litres: int}}}}";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"UTF-8, false, LF", "UTF-8, true, CRLF", "UTF-16LE, true, CRLF", "UTF-16BE, false, CR"})
    void aFileMeansTheSameHoweverItWasSaved(String charset, boolean mark, String lineEnd) throws IOException {
        String source = tanks("// größer", ".populate(tick -> tick.spawn().setLabel(\"Bärbel 戦車\"))")
                .replace("\n", lineEnd.replace("CR", "\r").replace("LF", "\n"));
        Path file = Files.write(folder.resolve("Tanks.java"), ((mark ? "\uFEFF" : "") + source).getBytes(charset));

        assertThat(newWorld(file).labelled("Bärbel 戦車")).isPresent();
        assertThat(folder.toFile().list()).containsExactly("Tanks.java");
    }

    @Test
    void anUnknownEncodingIsRefusedWithItsLine() throws IOException {
        Path file =
                Files.write(folder.resolve("Tanks.java"), tanks("// größer", "").getBytes(StandardCharsets.ISO_8859_1));

        refusalOf(file)
                .hasMessageStartingWith(file + ":" + MEMBERS_LINE + ": The byte 0xF6")
                .hasMessageContaining("Save it as UTF-8");
    }

    @Test
    void everyConcreteProviderInAFolderCounts() {
        write(folder.resolve("module-info.java"), "module mine { requires dev.entable; }");
        write(folder.resolve(".history/Base.java"), "an editor's copy");
        write(folder.resolve("shared/Base.java"), """
                package shared;
                import dev.entable.world.*;
                public abstract class Base implements GameProvider {
                    static final GameProvider ANONYMOUS = new Base() {};
                    public Game game() { return Game.named(getClass().getSimpleName().toLowerCase()).build(); }
                }""");
        write(
                folder.resolve("Ships.java"),
                "class Ships extends shared.Base { private static class Subs extends Ships {} }");

        try (Entable store = Entable.open(Options.inMemory().withPlugin(folder))) {
            assertThat(store.games())
                    .map(Game::name)
                    .containsExactly("arena", "bomberman", "bounce", "life", "ships", "subs");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "'', Tanks.java, Tanks.java, fuel.yaml, fuel.yaml",
        "package my.game;, Tanks.java, Tanks.java, data/fuel.yaml, data/fuel.yaml",
        "package my.game;, '', my/game/Tanks.java, my/game/fuel.yaml, fuel.yaml",
        "package my.game;, '', my/game/Tanks.java, fuel.yaml, /fuel.yaml"
    })
    void resourcesLieBesideTheSources(String header, String plugin, String source, String file, String name) {
        write(folder.resolve(source), header + tanks("", ".definitions(Tanks.class, \"" + name + "\")"));
        write(folder.resolve(file), FUEL);

        assertThat(newWorld(folder.resolve(plugin)).definitions().components())
                .map(component -> component.name())
                .containsExactly("Fuel");
    }

    @Test
    void aSourceGoesBeforeTheSameClassOnTheClassPath() {
        String source =
                "package dev.entable.games.life;" + tanks("", ".version(9)").replace("Tanks", "Life");

        try (Entable store = Entable.open(Options.inMemory().withPlugin(write(folder.resolve("Life.java"), source)))) {
            assertThat(store.games()).anyMatch(game -> game.name().equals("tanks") && game.version() == 9);
        }
    }

    static Stream<Arguments> brokenSources() {
        String twin = "static class Twin extends Tanks {}";
        return Stream.of(
                Arguments.of(tanks("Gnu gun;", ""), "Tanks.java:5: cannot find symbol; symbol: class Gnu"),
                Arguments.of("", "has no game. Write a class that implements dev.entable.world.GameProvider"),
                Arguments.of(tanks("Tanks(int size) {}", ""), "Give it a constructor without parameters"),
                Arguments.of(tanks(twin, ""), "has two games named 'tanks'"),
                Arguments.of(tanks("static int size = 1 / Integer.parseInt(\"0\");", ""), "Tanks.java:5: Plug-in"),
                Arguments.of(tanks("", ".version(0)"), "Tanks.java:6: Plug-in"),
                Arguments.of(tanks("", ".definitions(Tanks.class, \"no.yaml\")"), "Put it beside the source file"),
                Arguments.of(" ".repeat((16 << 20) + 1), "16 MiB"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("brokenSources")
    void aBrokenSourceIsExplained(String source, String message) {
        refusalOf(write(folder.resolve("Tanks.java"), source)).hasMessageContaining(message);
    }

    @Test
    void aFolderNeedsSourcesButNotTooMany() {
        refusalOf(folder).hasMessageContaining("without .java files");
        for (int i = 0; i <= 2_000; i++) {
            write(folder.resolve("Part" + i + ".java"), "");
        }
        refusalOf(folder).hasMessageContaining("more than 2,000 source files");
    }

    @Test
    void twoPluginsCannotHaveOneGame() {
        Options both = Options.inMemory()
                .withPlugin(write(folder.resolve("a/Tanks.java"), tanks("", "")))
                .withPlugin(write(folder.resolve("b/Tanks.java"), tanks("", "")));

        assertThatThrownBy(() -> Entable.open(both).close()).hasMessageContaining("both have the game 'tanks'");
    }

    private static View newWorld(Path plugin) {
        try (Entable store = Entable.open(Options.inMemory().withPlugin(plugin))) {
            return store.create("main", WorldOptions.DEFAULT.withGame("tanks")).view();
        }
    }

    private static AbstractThrowableAssert<?, ?> refusalOf(Path plugin) {
        return assertThatThrownBy(() -> newWorld(plugin)).isInstanceOf(EntableException.class);
    }
}
