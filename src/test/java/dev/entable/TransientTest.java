package dev.entable;

import static dev.entable.Fixtures.FOLLOWS;
import static dev.entable.Fixtures.POSITION;
import static dev.entable.Fixtures.game;
import static dev.entable.Fixtures.ids;
import static dev.entable.Fixtures.refusal;
import static dev.entable.Fixtures.spawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.entable.Fixtures.Follows;
import dev.entable.Fixtures.Position;
import dev.entable.model.Assemblage;
import dev.entable.model.ChildOf;
import dev.entable.model.Component;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Singleton;
import dev.entable.model.Transient;
import dev.entable.model.Values;
import dev.entable.world.Entity;
import dev.entable.world.Game;
import dev.entable.world.Query;
import dev.entable.world.Tick;
import dev.entable.world.Transaction;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Components and entities that live in memory only, and the closing of their objects. */
class TransientTest {
    final class Handle implements AutoCloseable {
        int closings;

        Handle() {
            handles.add(this);
        }

        @Override
        public void close() {
            closings++;
        }
    }

    @Transient
    record Texture(Handle image, int frame) {}

    @Transient
    record Body(Object body) {}

    @Transient
    record Aim(EntityId at) {}

    @Transient
    record Beam(Optional<Handle> sound, EntityId at) {}

    @Transient
    @Singleton
    record Atlas(Handle sheet) {}

    private static final Component<Texture> TEXTURE = Component.of(Texture.class);
    private static final Component<Body> BODY = Component.of(Body.class);
    private static final Component<Beam> BEAM = Component.of(Beam.class);
    private static final Component<Aim> AIM = Component.of(Aim.class);
    private static final Component<Atlas> ATLAS = Component.of(Atlas.class);

    private final List<Handle> handles = new ArrayList<>();
    private final Entable store = Entable.inMemory();

    private World world(Consumer<Tick> system) {
        return store.world("main", base().system("system", system).build());
    }

    private static Game.Builder base() {
        return game().components(TEXTURE, BODY, AIM, ATLAS, BEAM);
    }

    private List<Handle> open() {
        assertThat(handles).allSatisfy(handle -> assertThat(handle.closings).isLessThan(2));
        return handles.stream().filter(handle -> handle.closings == 0).toList();
    }

    @Test
    void aSpriteAndABodyForEachEntitySurviveQuickLoadsAndLeakNone(@TempDir Path folder) {
        World world = world(tick -> {
            tick.added(POSITION)
                    .forEach(e -> e.set(new Texture(new Handle(), 0)).set(new Body(new Handle())));
            if (tick.restored()) {
                tick.spawnTransient(new Atlas(new Handle()));
            }
        });
        EntityId first = spawn(world, new Position(1, 1));
        spawn(world, new Position(2, 2));
        world.save(folder.resolve("quick.sql"));

        for (int load = 0; load < 3; load++) {
            world.step(2);
            assertThat(open()).hasSize(5);
            world.edit(tx -> tx.entity(first).destroy());
            assertThat(open()).hasSize(3);
            world.load(folder.resolve("quick.sql"));
            assertThat(open()).isEmpty();
        }
        world.step();
        store.close();
        assertThat(handles).hasSize(20);
        assertThat(open()).isEmpty();
    }

    /** Entities share objects and hand them on, by every form of write, in changes that succeed and fail. */
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void exactlyTheObjectsThatTheWorldHoldsAreOpen(long seed) {
        Random random = new Random(seed);
        World world = world(tick -> {});
        world.setHistory(3);
        for (int round = 0; round < 300; round++) {
            boolean fails = random.nextInt(5) == 0;
            List<Handle> held = new ArrayList<>(open());
            Runnable change = () -> world.stepWith(tick -> {
                for (int step = random.nextInt(6); step > 0; step--) {
                    Handle handle =
                            held.isEmpty() || random.nextBoolean() ? null : held.get(random.nextInt(held.size()));
                    meddle(tick, random, handle);
                }
                assertThat(fails).isFalse();
            });
            if (random.nextInt(40) == 0) {
                world.rewind(world.status().oldestTick());
            } else if (random.nextInt(40) == 0) {
                world.define(Component.named("Tag" + round));
            } else if (fails) {
                refusal(ErrorCode.SYSTEM_FAILED, change);
            } else {
                change.run();
            }
            assertThat(open())
                    .containsExactlyInAnyOrderElementsOf(world.view().query(TEXTURE).stream()
                            .map(entity -> entity.get(TEXTURE).image())
                            .collect(Collectors.toSet()));
        }
    }

    private void meddle(Tick tick, Random random, Handle shared) {
        List<Entity> all = tick.query(Query.all()).stream().toList();
        Entity entity = all.size() < 5 ? tick.spawn() : all.get(random.nextInt(all.size()));
        switch (random.nextInt(7)) {
            case 0 -> entity.destroy();
            case 1 -> entity.remove(TEXTURE);
            case 2 -> tick.spawnTransient(new Texture(shared == null ? new Handle() : shared, 0));
            case 3 -> tick.update(TEXTURE, old -> new Texture(random.nextInt(4) == 0 ? new Handle() : old.image(), 1));
            case 4 -> tick.query(TEXTURE).first().ifPresent(from -> entity.set("Texture", from.get("Texture")));
            default -> entity.set(new Texture(shared == null ? new Handle() : shared, 0));
        }
    }

    @ParameterizedTest
    @EnumSource(CommitMode.class)
    void anObjectIsClosedOnlyOnceANewViewLacksIt(CommitMode mode, @TempDir Path folder) {
        try (Entable stored = Entable.open(Options.folder(folder).withCommitMode(mode))) {
            World world = stored.world("main", base().build());
            List<Long> seenAtClosing = new CopyOnWriteArrayList<>();
            Supplier<Body> body = () -> new Body((AutoCloseable)
                    () -> seenAtClosing.add(world.view().query(BODY).count()));
            Function<Transaction, Boolean> drop = tx -> {
                tx.query(BODY).forEach(Entity::destroy);
                return true;
            };
            List<Runnable> drops = List.of(
                    () -> world.write(drop),
                    () -> world.stepWith(drop::apply),
                    () -> world.submit(drop).join());

            for (Runnable dropping : drops) {
                spawn(world, body.get());
                dropping.run();
                assertThat(seenAtClosing).containsExactly(0L);
                seenAtClosing.clear();
            }
        }
    }

    @ParameterizedTest
    @EnumSource(CommitMode.class)
    void theObjectsOfAFailedTickAreClosedThoughTheWorldThenRests(CommitMode mode, @TempDir Path folder) {
        try (Entable stored = Entable.open(Options.folder(folder).withCommitMode(mode))) {
            World world = stored.world("main", base().build());

            assertThatThrownBy(() -> world.stepWith(tick -> {
                        tick.spawn(new Texture(new Handle(), 0));
                        throw new IllegalStateException("No light");
                    }))
                    .hasMessageContaining("No light");

            assertThat(handles).hasSize(1);
            assertThat(open()).isEmpty();
        }
    }

    /** Writers drop and take up one cached object, whose closing takes it out of the cache. */
    @ParameterizedTest
    @EnumSource(CommitMode.class)
    void aCachedObjectIsNeverClosedBesideAWriteOrWhileAViewHasIt(CommitMode mode, @TempDir Path folder) {
        AtomicReference<AutoCloseable> cache = new AtomicReference<>();
        List<String> faults = new CopyOnWriteArrayList<>();
        try (Entable stored = Entable.open(Options.folder(folder).withCommitMode(mode))) {
            World world = stored.world("main", base().build());
            class Cached implements AutoCloseable {
                @Override
                public void close() {
                    if (world.view().query(BODY).stream()
                            .anyMatch(e -> e.get(BODY).body() == this)) {
                        faults.add("closed in view");
                    }
                    if (!cache.compareAndSet(this, null)) {
                        faults.add("closed twice");
                    }
                }
            }
            Function<Transaction, Boolean> toggle = tx -> {
                if (tx.query(BODY).count() > 0) {
                    tx.query(BODY).forEach(Entity::destroy);
                } else {
                    AutoCloseable object = cache.updateAndGet(cached -> cached == null ? new Cached() : cached);
                    tx.spawn(new Body(object));
                    if (cache.get() != object) {
                        faults.add("closed beside a write");
                    }
                }
                return true;
            };

            IntStream.range(0, 2000)
                    .mapToObj(turn -> world.submit(toggle))
                    .toList()
                    .forEach(CompletableFuture::join);
        }

        assertThat(faults).isEmpty();
        assertThat(cache).hasValue(null);
    }

    @Test
    void theObjectsOfARefusedRecordAreClosed() {
        World world = world(tick -> {});
        EntityId nobody = new EntityId(99);
        List<Consumer<Transaction>> writes = List.of(
                tx -> tx.spawn().set(new Beam(Optional.of(new Handle()), nobody)),
                tx -> tx.spawn(new Follows(nobody), new Texture(new Handle(), 0)),
                tx -> tx.spawn("Nobody", new Texture(new Handle(), 0)));

        writes.forEach(write -> assertThatThrownBy(() -> world.edit(write)).isInstanceOf(EntableException.class));

        assertThat(handles).hasSize(3);
        assertThat(open()).isEmpty();
    }

    @Test
    void anOptionalStandsForTheObjectInIt() {
        World world = world(tick -> {});
        Handle handle = new Handle();
        EntityId id = spawn(world, new Beam(Optional.of(handle), null));
        world.stepWith(tick -> tick.added(BEAM));
        world.edit(tx -> tx.entity(id).set(new Beam(Optional.of(handle), null)));
        world.stepWith(tick -> assertThat(tick.changed(BEAM)).isEmpty());
        assertThat(world.view().entity(id).get(BEAM).sound()).containsSame(handle);

        world.edit(tx -> tx.entity(id).set(new Beam(Optional.empty(), null)));

        assertThat(world.view().entity(id).get("Beam").isNull("sound")).isTrue();
        assertThat(open()).isEmpty();
    }

    @Test
    void historyAndAForkHoldNoObjectAndCloseNone() {
        World world = world(tick -> {});
        world.setHistory(5);
        EntityId id = spawn(world, new Texture(new Handle(), 3));
        world.edit(tx -> tx.spawnTransient());
        world.step();

        assertThat(world.viewAt(0).entity(id).has(TEXTURE)).isFalse();
        World fork = store.fork("copy", world.view());
        assertThat(ids(fork.view().query(Query.all()))).containsExactly(id.value());
        assertThat(fork.view().entity(id).components()).isEmpty();
        store.delete("copy");
        assertThat(open()).hasSize(1);
        store.delete("main");
        assertThat(open()).isEmpty();
    }

    @Test
    void whatANewWorldStartsWithIsClosedToo() {
        Consumer<Tick> populate = tick -> tick.spawn(new Atlas(new Handle())).set(new Atlas(new Handle()));
        store.world("main", base().populate(populate).build());
        assertThat(open()).containsExactly(handles.get(1));

        Game broken =
                base().populate(populate).populate(tick -> tick.spawn("Nobody")).build();
        refusal(ErrorCode.SYSTEM_FAILED, () -> store.world("other", broken));
        assertThat(open()).containsExactly(handles.get(1));
        store.close();
        assertThat(open()).isEmpty();
    }

    @Test
    void anObjectThatFailsToCloseHarmsNeitherTheWriteNorTheOthers() {
        World world = world(tick -> {});
        AutoCloseable broken = () -> {
            throw new IllegalStateException("planned");
        };
        EntityId id = spawn(world, new Body(broken), new Texture(new Handle(), 0));
        spawn(world, new Body(new Handle()));

        world.edit(tx -> tx.query(BODY).forEach(Entity::destroy));

        assertThat(world.view().find(id)).isEmpty();
        assertThat(open()).isEmpty();
    }

    @Test
    void byNameAnObjectIsItsClassAndCannotBeMadeUp() {
        World world = world(tick -> {});
        Handle handle = new Handle();
        EntityId id = spawn(world, new Texture(handle, 0));

        world.edit(tx -> tx.entity(id).patch(TEXTURE, Values.of("frame", 2)));

        assertThat(world.view().entity(id).get(TEXTURE)).isEqualTo(new Texture(handle, 2));
        assertThat(world.view().entity(id).get("Texture").getJson("image").as(String.class))
                .isEqualTo(Handle.class.getName());
        assertThat(refusal(
                        ErrorCode.INVALID_VALUE,
                        () -> world.edit(tx -> tx.entity(id).patch(TEXTURE, Values.of("image", "grass.png")))))
                .hasMessageContainingAll("'image'", "Set the whole record");
        assertThat(refusal(
                        ErrorCode.INVALID_VALUE,
                        () -> world.define(Assemblage.named("Tile").with(new Texture(handle, 0)))))
                .hasMessageContaining("assemblages are stored");
    }

    @Test
    void aTransientRecordThatIsItselfCloseableIsRefused() {
        @Transient
        record Sound(int channel) implements AutoCloseable {
            @Override
            public void close() {}
        }
        assertThatThrownBy(() -> Component.of(Sound.class)).hasMessageContaining("Make one of those AutoCloseable");
    }

    @Test
    void onlyWhatIsTransientCanNameATransientEntity() {
        World world = world(tick -> {});
        EntityId stored = spawn(world, new Follows(null));
        EntityId spark =
                world.write(tx -> tx.spawnTransient(new ChildOf(stored)).id());
        List<Consumer<Tick>> writes = List.of(
                tick -> tick.entity(stored).set(new Follows(spark)),
                tick -> tick.entity(stored).patch(FOLLOWS, Values.of("leader", spark)),
                tick -> tick.spawn(new ChildOf(spark)),
                tick -> tick.update(FOLLOWS, follows -> new Follows(spark)),
                tick -> tick.chunks(
                        Query.of(FOLLOWS),
                        chunk -> chunk.write(FOLLOWS.entityField("leader")).set(0, spark.value())));
        for (Consumer<Tick> write : writes) {
            assertThat(refusal(ErrorCode.SYSTEM_FAILED, () -> world.stepWith(write)))
                    .hasMessageContaining("names entity " + spark + ", which is transient");
        }

        world.edit(tx -> tx.entity(stored).set(new Aim(spark)));
        EntityId trail = world.write(tx -> tx.spawnTransient(new Follows(spark)).id());
        assertThat(world.view().entity(spark).referrers()).hasSize(2);
        world.edit(tx -> tx.entity(stored).destroy());
        assertThat(ids(world.view().query(Query.all()))).containsExactly(trail.value());
        assertThat(world.view().entity(trail).get(FOLLOWS).leader()).isNull();
    }
}
