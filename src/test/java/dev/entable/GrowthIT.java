package dev.entable;

import static dev.entable.Fixtures.HEALTH;
import static dev.entable.Fixtures.POSITION;
import static dev.entable.Fixtures.game;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.entable.Fixtures.Health;
import dev.entable.Fixtures.Position;
import dev.entable.model.Component;
import dev.entable.model.DefineOption;
import dev.entable.model.Definitions;
import dev.entable.model.EntityId;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Values;
import dev.entable.store.Heap;
import dev.entable.testing.Programs;
import dev.entable.testing.Slow;
import dev.entable.world.Entity;
import dev.entable.world.Game;
import dev.entable.world.View;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Scenes in a heap of 128 MB, each in a JVM of its own. */
@Slow
class GrowthIT {
    private static final EntityId FIRST = new EntityId(1);
    private static final Component<Values> NOTE = Component.named("Note", Field.of("text", FieldType.TEXT));

    enum Scene {
        A_FULL_PROGRAM_REFUSES_ONLY_GROWTH(GrowthIT::fullProgram),
        A_PROGRAM_OVER_ITS_BUDGET_STILL_UPGRADES_AND_DROPS_FIELDS(GrowthIT::overBudget),
        A_LIBRARY_WORKS_IN_A_FULL_HOST(GrowthIT::fullHost),
        A_SELECT_IGNORES_THE_GARBAGE_OF_OTHERS(GrowthIT::selectBesideGarbage),
        HISTORIES_SHARE_A_BUDGET_AND_GIVE_WAY(GrowthIT::histories),
        A_SAVE_IN_FALLING_IDS_LOADS_AND_SHARES_ITS_TEXTS(GrowthIT::fallingIds);

        @SuppressWarnings("ImmutableEnumChecker")
        private final Runnable play;

        Scene(Runnable play) {
            this.play = play;
        }
    }

    @ParameterizedTest
    @EnumSource
    void plays(Scene scene) throws Exception {
        Process child = new ProcessBuilder(
                        Programs.JAVA,
                        "-Xms128m",
                        "-Xmx128m",
                        "-XX:+UseG1GC",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-Xlog:gc",
                        "-cp",
                        System.getProperty("java.class.path"),
                        GrowthIT.class.getName(),
                        scene.name())
                .redirectErrorStream(true)
                .start();
        String printed = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(child.waitFor()).as(printed.replaceAll("(?m)^\\[.*\n", "")).isZero();
        assertThat(printed).contains("Pause Young").doesNotContain("System.gc()");
    }

    public static void main(String[] args) {
        Scene.valueOf(args[0]).play.run();
    }

    private static void fullProgram() {
        Heap.protect();
        Entable store = Entable.inMemory();
        World world = store.world("main", game().build());
        world.define(NOTE);
        world.edit(tx -> tx.spawn(new Health(1)).setLabel("hero").set("Note", note("fair")));
        for (int length : new int[] {20_000, 100, 1}) {
            refused(() -> {
                while (true) {
                    world.edit(tx -> tx.spawn().setLabel("x".repeat(length)));
                }
            });
        }
        String longer = "y".repeat(20_000);
        refused(() -> world.edit(tx -> tx.entity(FIRST).set(new Position(0, 0)).setLabel(longer)));
        refused(() -> world.edit(tx -> tx.entity(FIRST).set("Note", note(longer))));
        refused(() -> world.stepWith(tick -> tick.spawn().setLabel(longer)));
        refused(() -> world.define(
                Component.named("Long", Field.of("text", FieldType.TEXT).withDefault(longer))));
        refused(() -> store.fork("copy", world.view()));

        world.edit(tx -> tx.entity(FIRST).set(new Health(2)).set("Note", note("fog")));
        world.edit(tx -> tx.entity(FIRST).setLabel("he").remove(HEALTH));
        world.define(new Definitions(List.of(Component.named("Note")), List.of()), DefineOption.FORCE);
        world.edit(tx -> IntStream.rangeClosed(1, 1500)
                .forEach(id -> tx.entity(new EntityId(id)).destroy()));
        world.edit(tx -> tx.spawn().setLabel(longer));
    }

    /** 600 rows of a page take the room of 1,024 while it is being filled. */
    private static void overBudget() {
        Options database = Options.database("jdbc:h2:mem:kept;DB_CLOSE_DELAY=-1");
        try (Entable store = Entable.open(database)) {
            store.world("small", Game.named("g").build());
        }
        Heap.protect();
        Entable store = Entable.inMemory();
        World world = store.world("main");
        world.define(doubles(50));
        world.edit(tx -> IntStream.range(0, 50 * 1024).forEach(i -> {
            Entity entity = tx.spawn();
            if (i % 1024 < 600) {
                entity.set("Wide", Values.EMPTY);
            }
        }));
        world.define(Definitions.of(doubles(49)), DefineOption.FORCE);
        Heap.count(() -> 100 << 20);
        refused(() -> world.edit(tx -> tx.spawn().setLabel("x".repeat(1000))));

        world.define(Definitions.of(doubles(40)), DefineOption.FORCE);
        try (Entable stored = Entable.open(database)) {
            Game next = Game.named("g").version(2).components(POSITION).build();
            assertThat(stored.world("small", next).view().components()).hasSize(1);
        }
    }

    private static Component<Values> doubles(int count) {
        return Component.named(
                "Wide",
                IntStream.range(0, count)
                        .mapToObj(i -> Field.of("f" + i, FieldType.DOUBLE))
                        .toList());
    }

    private static void fullHost() {
        World world = Entable.inMemory().world("main", game().build());
        world.define(NOTE);
        List<Values> notes = List.of(note("a".repeat(50_000)), note("b".repeat(50_000)));
        world.edit(tx -> {
            Entity entity = tx.spawn();
            IntStream.range(0, 2500).forEach(i -> entity.set("Note", notes.get(i % 2)));
        });
        List<byte[]> assets = new ArrayList<>();
        while (ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() < 106 << 20 || assets.size() < 3200) {
            assets.add(new byte[32_000]);
        }
        world.edit(tx -> tx.spawn());
        assertThat(world.view().entityCount()).isEqualTo(2);
        assertThat(assets).isNotEmpty();
    }

    private static void selectBesideGarbage() {
        try (Entable store = Entable.open(Options.database("jdbc:h2:mem:idle"))) {
            World idle = store.world("idle");
            World busy = movers(Entable.inMemory(), "busy", 50_000);
            for (int i = 0; i < 20; i++) {
                move(busy, 30);
                assertThat(idle.sql("SELECT 1").rows()).hasSize(1);
            }
        }
    }

    /** A tick copies 800 kB, so the budget of 16 MB holds about twenty, and ten whole budgets would not fit. */
    private static void histories() {
        Entable store = Entable.inMemory();
        List<World> worlds = IntStream.range(0, 10)
                .mapToObj(i -> movers(store, "w" + i, 50_000))
                .toList();
        for (World world : worlds) {
            world.setHistory(1000);
            move(world, 30);
        }
        assertThat(worlds).allSatisfy(world -> assertThat(reach(world)).isBetween(1L, 3L));

        movers(store, "large", 1_600_000);
        assertThat(worlds.stream().mapToLong(GrowthIT::reach).sum()).isLessThan(8);

        store.delete("large");
        move(worlds.get(0), 30);
        assertThat(reach(worlds.get(0))).isGreaterThan(10);
    }

    /** The labels are 160 MB unless they are shared, and the entities wait in several batches. */
    private static void fallingIds() {
        int count = 160_000;
        Iterator<InputStream> statements = Stream.concat(
                        IntStream.iterate(count, id -> id > 0, id -> id - 1)
                                .mapToObj(id ->
                                        "INSERT INTO entity VALUES (%d, '%s', TRUE, NULL);".formatted(id, label(id))),
                        Stream.of("COMMIT;"))
                .map(GrowthIT::stream)
                .iterator();
        Entable store = Entable.inMemory();
        store.load(
                "main",
                new SequenceInputStream(
                        stream("BEGIN; INSERT INTO world (format_version) VALUES (1);"),
                        new SequenceInputStream(new Enumeration<InputStream>() {
                            @Override
                            public boolean hasMoreElements() {
                                return statements.hasNext();
                            }

                            @Override
                            public InputStream nextElement() {
                                return statements.next();
                            }
                        })));
        View loaded = store.world("main").view();
        assertThat(loaded.entityCount()).isEqualTo(count);
        IntStream.rangeClosed(1, count)
                .forEach(id ->
                        assertThat(loaded.entity(new EntityId(id)).label()).contains(label(id)));
    }

    private static String label(int id) {
        return Integer.toString(id % 3).repeat(1000);
    }

    private static InputStream stream(String text) {
        return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    }

    private static long reach(World world) {
        return world.view().tick() - world.status().oldestTick();
    }

    private static World movers(Entable store, String name, int count) {
        World world = store.world(name, game().build());
        world.edit(tx -> IntStream.range(0, count).forEach(i -> tx.spawn(new Position(0, 0))));
        return world;
    }

    private static void move(World world, int ticks) {
        for (int i = 0; i < ticks; i++) {
            world.stepWith(tick -> tick.update(POSITION, at -> new Position(at.x() + 1, at.y() + 1)));
        }
    }

    private static Values note(String text) {
        return Values.of("text", text);
    }

    private static void refused(ThrowingCallable growth) {
        assertThatThrownBy(growth).hasMessageContaining("does not fit in the heap of 128 MB");
    }
}
