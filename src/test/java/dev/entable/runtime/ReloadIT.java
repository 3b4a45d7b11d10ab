package dev.entable.runtime;

import static dev.entable.runtime.game.Sources.tanks;
import static dev.entable.runtime.game.Sources.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.entable.CommitMode;
import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.SystemStatus;
import dev.entable.World;
import dev.entable.WorldOptions;
import dev.entable.WorldStatus;
import dev.entable.model.Assemblage;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.Json;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.Values;
import dev.entable.runtime.game.Sources;
import dev.entable.testing.Postgres;
import dev.entable.world.Event;
import dev.entable.world.Game;
import dev.entable.world.View;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReloadIT {
    private static final WorldOptions TANKS =
            WorldOptions.DEFAULT.withGame("tanks").withHistory(100);
    private static final EntityId TANK = new EntityId(1);

    /** Version 2 measures in tenths. */
    private static final String TENTHS = ".version(2).upgrade(2, up -> up.update(POS, p -> new Pos(p.x() * 10)))";

    @TempDir
    Path folder;

    private Path source() {
        return folder.resolve("Tanks.java");
    }

    /** Writes a game in which each tick sets x to an expression of {@code p}. */
    private void edit(String nextX, String members, String calls) {
        write(
                source(),
                tanks(
                        "record Pos(int x) {} static final Component<Pos> POS = Component.of(Pos.class);" + members,
                        ".components(POS).populate(tick -> tick.spawn(new Pos(0)))"
                                + ".system(\"move\", tick -> tick.update(POS, p -> new Pos(" + nextX + ")))" + calls));
    }

    private Entable open(Options place) {
        edit("p.x() + 1", "", "");
        return Entable.open(place.withPlugin(source()));
    }

    private static int x(View view) {
        return view.entity(TANK).get("Pos").getInt("x");
    }

    private static String saved(World world) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        world.save(world.view(), out);
        return out.toString(StandardCharsets.UTF_8);
    }

    @Test
    void theSameTicksCanBePlayedAgainInMemory() {
        try (Entable store = open(Options.inMemory())) {
            goBackAndMend(store);
        }
    }

    @ParameterizedTest
    @EnumSource(CommitMode.class)
    void theSameTicksCanBePlayedAgainOnH2(CommitMode mode) {
        goBackMendAndReopen(Options.folder(folder.resolve("data")).withCommitMode(mode));
    }

    @Test
    void theSameTicksCanBePlayedAgainOnPostgres() {
        goBackMendAndReopen(Options.database(Postgres.shared().newDatabase()).withCommitMode(CommitMode.JOURNAL));
    }

    private void goBackMendAndReopen(Options place) {
        String last;
        try (Entable store = open(place)) {
            last = saved(goBackAndMend(store));
        }
        try (Entable store = Entable.open(place)) {
            assertThat(saved(store.existing("main"))).isEqualTo(last);
        }
    }

    private World goBackAndMend(Entable store) {
        World world = store.create("main", TANKS);
        world.step(10);

        world.rewind(6);
        edit("p.x() + 2", "", "");
        assertThat(store.reloadPlugins()).map(Game::name).containsExactly("tanks");
        world.step(4);
        assertThat(x(world.view())).isEqualTo(6 + 4 * 2);

        // Upgrading a past tick in one go gives these two components each other's ids.
        String members = "record Gun(int size) {} record Crew(String name) {}";
        String gun = "Component.of(Gun.class)";
        String arm = ".system(\"arm\", tick -> tick.entity(new EntityId(1)).set(new Gun(5)))";
        edit("p.x() + 30", members, TENTHS + ".components(" + gun + ")" + arm);
        store.reloadPlugins();
        world.step();
        edit("p.x() + 30", members, TENTHS + ".components(Component.of(Crew.class), " + gun + ")" + arm);
        store.reloadPlugins();
        assertThat(x(world.view())).isEqualTo(170);
        assertThat(x(world.viewAt(3))).as("The past stays as it was").isEqualTo(3);

        world.rewind(3);
        assertThat(x(world.view())).as("It is upgraded on the way back").isEqualTo(30);
        world.step(2);
        world.rewind(4);
        assertThat(x(world.view())).as("but only once").isEqualTo(60);
        world.step();
        assertThat(world.view().entity(TANK).get("Gun").getInt("size")).isEqualTo(5);
        assertThat(world.history(TANK)).isNotEmpty();
        return world;
    }

    @Test
    void aRunningWorldGoesOnWithItsSettings() throws InterruptedException {
        String idle = ".system(\"idle\", tick -> {})";
        edit("1", "", idle);
        try (Entable store = Entable.open(Options.inMemory().withPlugin(source()))) {
            World world = store.create("main", TANKS);
            world.setEnabled("idle", false);
            world.setSpeed(3);
            Semaphore mended = new Semaphore(0);
            world.onTick((view, events) -> mended.release(x(view) == 2 ? 1 : 0));
            world.run();
            WorldStatus before = world.status();
            assertThat(store.reloadPlugins()).as("Nothing has changed").isEmpty();

            edit("2", "", idle + ".version(2)");
            store.reloadPlugins();

            assertThat(mended.tryAcquire(1, TimeUnit.MINUTES)).isTrue();
            assertThat(world.status())
                    .returns(true, WorldStatus::running)
                    .returns(3.0, WorldStatus::speed)
                    .returns(before.epoch(), WorldStatus::epoch);
            assertThat(world.systems()).map(SystemStatus::enabled).containsExactly(true, false);
        }
    }

    @Test
    void aWorldThatASystemPausedGoesOnAfterTheMendWithTheEventsThatWaited() {
        edit("1 / p.x()", "", "");
        try (Entable store = Entable.open(Options.inMemory().withPlugin(source()))) {
            World world = store.create("main", TANKS);
            assertThatThrownBy(world::step).hasMessageContaining("Tanks.java:6");
            world.send(Event.of("Push", Json.parse("{\"by\": 7}")));

            edit("tick.events(Push.class).get(0).by()", "record Push(int by) {}", "");
            store.reloadPlugins();
            world.step();

            assertThat(x(world.view())).isEqualTo(7);
            assertThat(world.status().lastError()).isEmpty();
        }
    }

    static Stream<Arguments> badEdits() {
        String pos = "record Pos(int x) {} static final Component<Pos> POS = Component.of(Pos.class);";
        String step = ".components(POS).version(2).upgrade(2, up -> up.update(POS, p -> %s))";
        return Stream.of(
                Arguments.of(tanks("int x = ;", ""), "Tanks.java:5: illegal start of expression"),
                Arguments.of(
                        tanks(pos, step.formatted("new Pos(9 / (p.x() - 3))")),
                        "Tanks.java:6: The game 'tanks' failed"),
                Arguments.of(
                        tanks(pos, step.formatted("{ throw new Error(); }")),
                        "Mend the game. The cause: java.lang.Error"),
                Arguments.of(tanks("record Pos(int y) {}", ".components(Component.of(Pos.class))"), "@RenamedFrom"),
                Arguments.of(tanks("", ".assemblages(Assemblage.named(\"A\").extending(\"B\"))"), "A new world cannot"),
                Arguments.of(
                        tanks("record Place(int x) {}", ".components(Component.of(Place.class))"),
                        "deleteComponent(...).\nComponent 'Pos' has rows"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("badEdits")
    void aBadEditLeavesTheOldGameInEveryWorld(String source, String message) {
        try (Entable store = open(Options.inMemory())) {
            World fits = store.create("a", TANKS);
            World misfits = store.create("b", TANKS);
            misfits.step(3);
            String before = saved(fits) + saved(misfits);

            write(source(), source);
            assertThatThrownBy(store::reloadPlugins)
                    .isInstanceOf(EntableException.class)
                    .hasMessageContainingAll(message, "the old code runs on");

            assertThat(saved(fits) + saved(misfits)).isEqualTo(before);
            for (World world : new World[] {fits, misfits, store.create("c", TANKS)}) {
                world.step();
                assertThat(x(world.view())).isEqualTo(world.view().tick());
            }
            edit("-1", "", "");
            store.reloadPlugins();
            misfits.step();
            assertThat(x(misfits.view())).isEqualTo(-1);
        }
    }

    @Test
    void aTickThatDoesNotFitTheNewGameIsRefusedAndChangesNothing() {
        try (Entable store = open(Options.inMemory())) {
            World world = store.create("main", TANKS);
            world.step(5);
            edit("0", "", ".version(2).upgrade(2, up -> up.update(POS, p -> new Pos(9 / (p.x() - 3))))");
            store.reloadPlugins();
            String before = saved(world);

            assertThatThrownBy(() -> world.rewind(3)).hasMessageContaining("failed in its upgrade to version 2");
            assertThat(saved(world)).isEqualTo(before);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aWorldThatChangedAfterTheTrialKeepsTheOldCodeUntilItIsReloadedOrAskedForWithItsGame(boolean asked) {
        try (Entable store = open(Options.inMemory())) {
            World world = store.create("main", TANKS);
            Game first = store.games().stream()
                    .filter(game -> game.name().equals("tanks"))
                    .findAny()
                    .orElseThrow();
            edit("-1", "static int runs;", ".version(2).upgrade(2, up -> Objects.checkIndex(++runs == 2 ? 1 : 0, 1))");

            assertThatThrownBy(store::reloadPlugins).hasMessageContaining("World 'main' keeps the old code");
            world.step();
            assertThat(x(world.view())).isOne();

            if (asked) {
                store.world("main", first);
            } else {
                store.reloadPlugins();
            }
            world.step();
            assertThat(x(world.view())).isEqualTo(-1);
            assertThat(x(world.viewAt(0))).isZero();
        }
    }

    @Test
    void worldsThatAreDeletedOrCreatedDuringAReloadDoNotUpsetIt() {
        try (Entable store = open(Options.inMemory())) {
            store.create("a", TANKS);
            store.create("b", TANKS);
            // The step's first run is the trial on "a", which waits there for this thread.
            edit(
                    "-1",
                    "",
                    ".version(2).upgrade(2, up -> { while (!new java.io.File(\"%s\").exists()) { System.setProperty(\"%s\", \"\"); } })"
                            .formatted(folder.resolve("go"), folder));
            CompletableFuture<?> reload = CompletableFuture.runAsync(store::reloadPlugins);
            while (System.getProperty(folder.toString()) == null && !reload.isDone()) {
                Thread.onSpinWait();
            }
            store.delete("b");
            World late = store.create("c", TANKS);
            write(folder.resolve("go"), "");
            reload.join();
            System.clearProperty(folder.toString());

            late.step();
            assertThat(x(late.view())).isEqualTo(-1);
        }
    }

    @Test
    void aDefinitionFileIsReloadedAndTheOldGameKeepsItsOwnCopy() throws IOException {
        String yaml = "{assemblages: {Scout: {components: {Pos: {x: %s}}}}}";
        Path file = write(folder.resolve("units.yaml"), yaml.formatted(1));
        edit("0", "", ".definitions(Tanks.class, \"units.yaml\")");
        try (Entable store = Entable.open(Options.inMemory().withPlugin(folder))) {
            World world = store.create("main", TANKS);
            assertThat(store.pluginFiles()).containsExactly(source(), file);

            write(file, yaml.formatted("far"));
            assertThatThrownBy(store::reloadPlugins).hasMessageStartingWith("units.yaml:1: ");
            Files.delete(file);
            assertThatThrownBy(store::reloadPlugins).hasMessageContaining("names the resource 'units.yaml'");
            assertThat(scout(store.create("other", TANKS))).isEqualTo(Values.of(Map.of("x", 1)));

            write(file, yaml.formatted(22));
            store.reloadPlugins();
            assertThat(scout(world)).isEqualTo(Values.of(Map.of("x", 22)));
        }
    }

    private static Values scout(World world) {
        return world.write(tx -> tx.spawn("Scout").get("Pos"));
    }

    @Test
    void aGameGivenInCodeIsNotReplaced() {
        Game given = Game.named("tanks").build();
        try (Entable store = open(Options.inMemory().withGame(given))) {
            World world = store.create("main", TANKS);
            edit("2", "", "");

            assertThat(store.reloadPlugins()).isEmpty();
            assertThat(store.games()).contains(given);
            assertThat(world.systems()).isEmpty();
        }
    }

    @Test
    void aSourceThatIsAddedToAFolderBringsItsGameWhichStaysWithoutIt() throws IOException {
        edit("0", "", "");
        try (Entable store = Entable.open(Options.inMemory().withPlugin(folder))) {
            Path ships = write(
                    folder.resolve("Ships.java"),
                    tanks("", "").replace("Tanks", "Ships").replace("tanks", "ships"));
            assertThat(store.reloadPlugins()).map(Game::name).containsExactly("ships", "tanks");

            Files.delete(ships);
            assertThat(store.reloadPlugins()).map(Game::name).containsExactly("tanks");
            assertThat(store.games()).map(Game::name).contains("tanks", "ships");
        }
    }

    @Test
    void aGameThatWasTakenBeforeAReloadStandsForItsNewestBuild() {
        try (Entable store = open(Options.inMemory())) {
            Game first = store.games().stream()
                    .filter(game -> game.name().equals("tanks"))
                    .findAny()
                    .orElseThrow();
            edit("20", "", "");
            store.reloadPlugins();

            World world = store.world("main", first);
            world.step();
            assertThat(x(world.view())).isEqualTo(20);

            edit("300", "", "");
            store.reloadPlugins();
            store.world("main", first).step();
            assertThat(x(world.view())).isEqualTo(300);
        }
    }

    @Test
    void aComponentMayGoIfItIsRenamedDeletedOrEmpty() {
        String components = ".components(Component.of(Gun.class), Component.of(Unused.class))";
        edit("0", "record Gun() {} record Unused() {}", components + ".populate(tick -> tick.spawn(new Gun()))");
        try (Entable store = Entable.open(Options.inMemory().withPlugin(source()))) {
            World world = store.create("main", TANKS);

            write(
                    source(),
                    tanks(
                            "@RenamedFrom(\"Pos\") record Place(int x) {}",
                            ".components(Component.of(Place.class)).version(2).upgrade(2, up -> up.deleteComponent(\"Gun\"))"));

            assertThat(store.reloadPlugins()).hasSize(1);
            assertThat(world.view().entity(TANK).get("Place").getInt("x")).isZero();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"entity", "assemblage"})
    void nestedValuesMustStayReadableUnlessTheyWereNot(String holder) {
        String bag = "record Item(%s) {} record Bag(List<Item> items) {}";
        String calls = ".components(Component.of(Bag.class))";
        Options options = Options.folder(folder.resolve("data")).withPlugin(source());
        edit("0", bag.formatted("int count"), calls);
        try (Entable store = Entable.open(options)) {
            World world = store.create("main", TANKS);
            Values values = Values.of(Map.of("items", Json.parse("[{\"count\": 3}]")));
            if (holder.equals("entity")) {
                world.edit(tx -> tx.entity(TANK).set("Bag", values));
            } else {
                world.define(Assemblage.named("Crate").with("Bag", values));
            }

            edit("0", bag.formatted("int amount"), calls);
            assertThatThrownBy(store::reloadPlugins)
                    .hasMessageContainingAll("In " + holder, "count", "@RenamedFrom", "the old code runs on");
            edit("0", bag.formatted("@RenamedFrom(\"count\") int amount"), calls);
            assertThat(store.reloadPlugins()).hasSize(1);
        }

        edit("0", bag.formatted("int other"), calls);
        try (Entable store = Entable.open(options)) {
            World world = store.existing("main");
            edit("77", bag.formatted("int other"), calls);
            store.reloadPlugins();
            world.step();
            assertThat(x(world.view())).isEqualTo(77);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"static { hang(); } | ''", "'' | .version(hang())", "'' | .version(2).upgrade(2, up -> hang())"})
    void codeThatDoesNotReturnIsRefusedAndTheNextEditIsTaken(String members, String calls) {
        try (Entable store = open(Options.inMemory().withLimits(Limits.DEFAULT.with(Limit.TICK_MILLIS, 2_000)))) {
            World world = store.create("main", TANKS);
            edit("0", Sources.hang(folder) + members, calls);

            assertThatThrownBy(store::reloadPlugins)
                    .hasMessageContainingAll(
                            "Tanks.java:5: ", "has not returned after 2,000 ms", "the old code runs on");

            edit("-1", "", "");
            store.reloadPlugins();
            world.step();
            assertThat(x(world.view())).isEqualTo(-1);
        }
    }

    @Test
    void anOldBuildStillReadsItsResourcesWhileItsObjectsAreClosed() {
        write(folder.resolve("skin.txt"), "green");
        String skin = """
                @Transient record Skin(AutoCloseable image) {}
                static void keep() throws Exception {
                    java.net.URL file = Tanks.class.getClassLoader().getResources("skin.txt").nextElement();
                    java.nio.file.Files.copy(java.nio.file.Path.of(file.toURI()), java.nio.file.Path.of("%s"));
                }""".formatted(folder.resolve("kept.txt"));
        edit(
                "0",
                skin,
                ".components(Component.of(Skin.class)).system(\"dress\", tick -> tick.spawn(new Skin(Tanks::keep)))");
        try (Entable store = Entable.open(Options.inMemory().withPlugin(source()))) {
            store.create("main", TANKS).step();
            edit("0", "", "");
            store.reloadPlugins();
        }
        assertThat(folder.resolve("kept.txt")).hasContent("green");
    }
}
