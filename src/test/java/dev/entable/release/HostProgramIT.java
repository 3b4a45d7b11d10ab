package dev.entable.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.runtime.game.Sources;
import dev.entable.testing.Postgres;
import dev.entable.testing.Programs;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The thin library inside other people's programs. */
class HostProgramIT {
    /** The jars that a program inherits from the library. */
    private static final String INHERITED = "(h2|postgresql|flyway-[a-z-]+"
            + "|jackson-(core|databind|annotations|dataformat-csv)|snakeyaml-engine|pcollections|jspecify)-\\d.*\\.jar";

    private static final String HOST = """
            package host;

            import dev.entable.*;
            import dev.entable.model.*;
            import dev.entable.world.*;
            import java.util.List;

            public class Main implements GameProvider {
                record Position(double x) {}
                record Item(String name) {}
                record Bag(List<Item> items) {}

                static final Component<Position> POSITION = Component.of(Position.class);
                static final Component<Bag> BAG = Component.of(Bag.class);

                public Game game() {
                    return Game.named("mine").components(POSITION, BAG).definitions(Main.class, "mine.yaml")
                            .system("move", tick -> tick.update(POSITION, p -> new Position(p.x() + 1))).build();
                }

                public static void main(String[] urls) {
                    for (String url : urls) {
                        try (Entable store = Entable.open(Options.database(url))) {
                            World world = store.world("main", new Main().game());
                            EntityId id = world.write(tx -> tx.spawn("Hero").set(new Bag(List.of(new Item("key")))).id());
                            world.step(3);
                            System.out.println(world.view().entity(id).get(BAG) + " at "
                                    + world.sql("SELECT x FROM k_position").rows());
                            System.out.println(store.games().stream().map(Game::name).sorted().toList());
                        }
                    }
                }
            }""";

    private static final String RESULT = "Bag[items=[Item[name=key]]] at [[3.0]]";
    private static final String H2 = "jdbc:h2:mem:";

    @TempDir
    Path folder;

    @Test
    void aModuleNeedsOnlyToRequireTheLibrary() throws Exception {
        String descriptor = """
                module host {
                    requires dev.entable;
                    opens host;
                    provides dev.entable.world.GameProvider with host.Main;
                }""";
        String path = compile("--module-path", Map.of("module-info.java", descriptor));

        String output = Tools.run(List.of(
                Programs.JAVA,
                "--module-path",
                path,
                "--module",
                "host/host.Main",
                H2,
                Postgres.shared().newDatabase()));

        String games = "[arena, bomberman, bounce, life, mine]";
        assertThat(output.lines()).containsExactly(RESULT, games, RESULT, games);
    }

    @Test
    void aModuleCompilesASourcePlugin() throws Exception {
        String lister = """
                package host;

                import dev.entable.*;

                public class Lister {
                    public static void main(String[] paths) {
                        try (Entable store = Entable.open(Options.inMemory().withPlugin(java.nio.file.Path.of(paths[0])))) {
                            World world = store.create("main", WorldOptions.DEFAULT.withGame("tanks"));
                            System.out.println(world.view().entity(new dev.entable.model.EntityId(1)).components());
                        }
                    }
                }""";
        String path = compile(
                "--module-path",
                Map.of("module-info.java", "module host { requires dev.entable; }", "Lister.java", lister));
        Path source = Sources.write(
                folder.resolve("plugin/Tanks.java"),
                Sources.tanks(
                        "record Gun(int size, @org.jspecify.annotations.Nullable EntityId target) {}",
                        ".components(Component.of(Gun.class)).populate(tick -> tick.spawn(new Gun(75, null)))"));

        assertThat(Tools.run(List.of(
                        Programs.JAVA, "--module-path", path, "--module", "host/host.Lister", source.toString())))
                .contains("Gun", "75");
    }

    @Test
    void theHostsFlywayCallbacksAreNotRun() throws Exception {
        String callback = """
                package db.callback;

                import org.flywaydb.core.api.callback.*;

                public class Announce extends BaseCallback {
                    public void handle(Event event, Context context) {
                        System.out.println("The host's callback ran.");
                    }
                }""";
        // Flyway runs only for a schema that lacks a migration, which no public call can leave behind.
        String migrate = """
                import dev.entable.sql.h2.*;
                import dev.entable.sql.jdbc.WorldSchema;
                import dev.entable.sql.tables.Migrations;

                public class Migrate {
                    public static void main(String[] urls) throws Exception {
                        WorldSchema schema = WorldSchema.of(new H2Database(H2Location.atUrl(urls[0])).connect(), "old");
                        schema.create();
                        Migrations.apply(schema);
                        System.out.println("At version " + Migrations.check(schema));
                    }
                }""";
        String path = compile("--class-path", Map.of("Announce.java", callback, "Migrate.java", migrate));

        assertThat(Tools.run(List.of(Programs.JAVA, "-cp", path, "Migrate", H2)))
                .contains("At version")
                .doesNotContain("callback ran", "H2");
    }

    @Test
    void anotherVersionOfH2IsRemarkedOn() throws Exception {
        String path = Path.of("target", "tools", "h2.jar") + File.pathSeparator + compile("--class-path", Map.of());

        assertThat(Tools.run(List.of(Programs.JAVA, "-cp", path, "host.Main", H2)))
                .contains("H2 2.3.232 is on the class path", "may lose commits", RESULT);
    }

    /** Compiles the host with further sources, and returns the path to run it with. */
    private String compile(String pathOption, Map<String, String> sources) throws IOException {
        Path classes = folder.resolve("classes");
        Files.writeString(
                Files.createDirectories(classes.resolve("host")).resolve("mine.yaml"),
                "assemblages: {Hero: {components: {Position: {}}}}");
        String library = library();
        List<String> arguments = new ArrayList<>(List.of(pathOption, library, "-d", classes.toString()));
        arguments.add(Files.writeString(folder.resolve("Main.java"), HOST).toString());
        for (Map.Entry<String, String> source : sources.entrySet()) {
            arguments.add(Files.writeString(folder.resolve(source.getKey()), source.getValue())
                    .toString());
        }
        StringWriter messages = new StringWriter();
        PrintWriter out = new PrintWriter(messages);
        int status = ToolProvider.findFirst("javac").orElseThrow().run(out, out, arguments.toArray(String[]::new));
        assertThat(status).as(messages::toString).isZero();
        return classes + File.pathSeparator + library;
    }

    private static String library() throws IOException {
        try (Stream<Path> built =
                Files.list(Path.of(System.getProperty("entable.jar")).getParent())) {
            Stream<Path> thin = built.filter(jar -> jar.getFileName().toString().matches("entable-\\d.*\\.jar"));
            Stream<Path> inherited = Arrays.stream(
                            System.getProperty("java.class.path").split(File.pathSeparator))
                    .map(Path::of)
                    .filter(jar -> jar.getFileName().toString().matches(INHERITED));
            return Stream.concat(thin, inherited).map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        }
    }
}
