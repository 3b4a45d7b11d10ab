package dev.entable.runtime;

import static dev.entable.runtime.game.Sources.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.CommitMode;
import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.WorldOptions;
import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.Json;
import dev.entable.model.Values;
import dev.entable.testing.Slow;
import dev.entable.world.Event;
import dev.entable.world.Game;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The game here leaves its classes wherever Entable keeps any, and all its ticks stay in history. */
class ReloadLeakIT {
    private static final String GAME = """
            import dev.entable.model.*;
            import dev.entable.world.*;
            import java.util.*;

            public class Tanks implements GameProvider {
                enum Kind { @RenamedFrom("SHOT") SHELL, FLARE }
                record Item(Kind kind, int build) {}
                record Pos(double x, Kind kind) {}
                record Bag(List<Item> items, Map<Kind, Item> best, @Default("{\\"build\\": 1}") Item first) {}
                record Order(List<Item> items, int count) {}
                record Kit(Optional<Kind> kind, Set<Kind> kinds, @Reference List<EntityId> items) {}
                @Transient record Skin(AutoCloseable image, List<Item> items) {}

                static final Component<Pos> POS = Component.of(Pos.class);
                static final Component<Bag> BAG = Component.of(Bag.class);
                static final Item ITEM = new Item(Kind.FLARE, %d);

                static void play(Tick tick) {
                    tick.update(POS, p -> new Pos(p.x() + 1, p.kind()));
                    tick.query(Query.of(POS).where("Pos.kind = ?", Kind.SHELL)).count();
                    tick.spawn(new Pos(0, Kind.SHELL), new Bag(List.of(ITEM), Map.of(Kind.SHELL, ITEM), ITEM));
                    tick.spawn("Crate").get(BAG);
                    tick.spawn().add(BAG).get(BAG);
                    tick.entity(new EntityId(1)).set(new Bag(List.of(ITEM, ITEM), Map.of(), ITEM));
                    tick.query(Query.of(BAG)).forEach(entity -> entity.get(BAG).items().size());
                    tick.added(POS).forEach(entity -> entity.set(new Skin(() -> {}, List.of(ITEM))).parent());
                    tick.spawnTransient(new Kit(Optional.of(Kind.SHELL), Set.of(Kind.FLARE), List.of(new EntityId(1))));
                    tick.events(Order.class).forEach(tick::emit);
                }

                public Game game() {
                    return Game.named("tanks").components(POS, BAG, Component.of(Kit.class), Component.of(Skin.class))
                            .input(Order.class).system("play", Tanks::play)
                            .assemblages(Assemblage.named("Crate").with(new Bag(List.of(new Item(Kind.SHELL, 0)), Map.of(), new Item(Kind.SHELL, 0))))
                            .build();
                }
            }""";

    @TempDir
    Path folder;

    @Test
    void inMemoryNoOldClassLoaderIsLeft() throws InterruptedException {
        reload(5, Options.inMemory());
    }

    @Test
    @Slow
    void twoHundredReloadsLeaveNoOldClassLoader() throws InterruptedException {
        reload(200, Options.folder(folder.resolve("data")).withCommitMode(CommitMode.JOURNAL));
    }

    private void reload(int times, Options place) throws InterruptedException {
        Path source = write(folder.resolve("Tanks.java"), GAME.formatted(0));
        try (Entable store = Entable.open(place.withPlugin(source))) {
            World world =
                    store.create("main", WorldOptions.DEFAULT.withGame("tanks").withHistory(10_000));
            World paused = store.create(
                    "paused", WorldOptions.DEFAULT.withGame("tanks").withHistory(10));
            List<WeakReference<ClassLoader>> old = new ArrayList<>();
            for (int build = 1; build <= times; build++) {
                old.add(play(store, world, paused, build));
                write(source, GAME.formatted(build));
                store.reloadPlugins();
            }

            long deadline = System.nanoTime() + Duration.ofSeconds(20).toNanos();
            while (!alive(old).isEmpty() && System.nanoTime() < deadline) {
                System.gc();
                Thread.sleep(50);
            }

            assertThat(alive(old)).as("The builds that are still loaded").isEmpty();
            assertThat(world.viewAt(1)
                            .entity(new EntityId(1))
                            .get("Bag")
                            .asMap()
                            .get("first"))
                    .hasToString("{\"kind\":\"FLARE\",\"build\":0}");
        }
    }

    private static WeakReference<ClassLoader> play(Entable store, World world, World paused, int build) {
        Game game = store.games().stream()
                .filter(known -> known.name().equals("tanks"))
                .findAny()
                .orElseThrow();
        Component<? extends Record> order = Component.of(game.inputs().get(0));
        world.send(Event.of(order.create(Values.EMPTY)));
        world.step(2);
        world.rewind(world.view().tick() - 1);
        world.step();
        world.define(Assemblage.named("Mine" + build % 2).extending("Crate"));
        world.send(Event.of("Order", Json.parse("{\"items\": [{}]}")));
        paused.send(Event.of(order.create(Values.EMPTY)));
        return new WeakReference<>(order.type().getClassLoader());
    }

    private static List<Integer> alive(List<WeakReference<ClassLoader>> loaders) {
        return IntStream.range(0, loaders.size())
                .filter(build -> !loaders.get(build).refersTo(null))
                .boxed()
                .toList();
    }
}
