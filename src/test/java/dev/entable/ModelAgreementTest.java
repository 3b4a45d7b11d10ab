package dev.entable;

import static dev.entable.Fixtures.FROZEN;
import static dev.entable.Fixtures.HEALTH;
import static dev.entable.Fixtures.POSITION;
import static dev.entable.Fixtures.WEATHER;
import static dev.entable.Fixtures.game;
import static dev.entable.Fixtures.refusal;
import static dev.entable.ModelRecords.BAG;
import static dev.entable.ModelRecords.CREATURE;
import static dev.entable.ModelRecords.MIND;
import static dev.entable.ModelRecords.MIND_REVERSED;
import static dev.entable.ModelRecords.SPOT;
import static dev.entable.RandomEdit.COMPONENTS;
import static dev.entable.RandomEdit.oneOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.entable.ModelRecords.Mind;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Values;
import dev.entable.testing.Tier;
import dev.entable.world.Changes;
import dev.entable.world.Entity;
import dev.entable.world.Game;
import dev.entable.world.Query;
import dev.entable.world.Referrer;
import dev.entable.world.Transaction;
import dev.entable.world.View;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Drives a world and a naive model with the same seeded changes. A failure names its seed. */
class ModelAgreementTest {
    private final Game game = game().components(MIND, SPOT, BAG, ModelRecords.KIT, ModelRecords.GLOW)
            .assemblages(CREATURE)
            .system("early", tick -> this.early.check(tick, this.model))
            .system("change", tick -> change(tick, this.model))
            .system("late", tick -> this.late.check(tick, this.model))
            .system("fail", tick -> assertThat(this.failing).as("planned").isFalse())
            .build();
    private final Map<Long, NaiveWorld> past = new HashMap<>();
    private NaiveWorld model = new NaiveWorld();
    private NaiveWatcher early;
    private NaiveWatcher late;
    private boolean failing;
    private byte[] save;
    private NaiveWorld saved;
    private Random random;
    private List<Long> favouriteShapes;
    private int crowd = 1500;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void theTablesAgreeWithANaiveModel(long seed, @TempDir Path folder) {
        start(seed);
        CommitMode mode = CommitMode.values()[(int) seed % 3];
        for (int life = 0; life < 5; life++) {
            try (Entable store = Entable.open(Options.folder(folder).withCommitMode(mode))) {
                World world = store.world("main", game);
                model = model.stored();
                assertAgrees(world.view());
                play(store, world, 12);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("fewSeeds")
    void memoryAgreesWithANaiveModel(long seed) {
        start(seed);
        try (Entable store = Entable.inMemory()) {
            play(store, store.world("main", game), 60);
        }
    }

    /** Small worlds are quick, so many seeds meet the ways in which loops can share a page. */
    @ParameterizedTest
    @MethodSource("manySeeds")
    void smallWorldsAgreeWithANaiveModel(long seed) {
        start(seed);
        crowd = 40;
        try (Entable store = Entable.inMemory()) {
            play(store, store.world("main", game), 60);
        }
    }

    /** In a large world that changes little, an index pays and lives long, so most answers come from one. */
    @ParameterizedTest
    @MethodSource("fewSeeds")
    void indexesChangeNoResultAndNoOrder(long seed) {
        start(seed);
        try (Entable store = Entable.inMemory()) {
            World world = store.world("main", game);
            world.edit(tx -> {
                RandomEdit edits = new RandomEdit(random, tx, model);
                for (int count = 0; count < 1200; count++) {
                    edits.spawn(List.of(POSITION, MIND, HEALTH, SPOT));
                }
            });
            for (int shapes = 0; shapes < 15; shapes++) {
                long shape = random.nextLong();
                for (int round = 0; round < 5; round++) {
                    world.edit(tx -> {
                        RandomSearch.run(shape, random, tx, model);
                        model.endTransaction();
                    });
                    RandomSearch.ask(shape, random, world.view(), model);
                }
            }
            assertAgrees(world.view());
        }
    }

    static LongStream fewSeeds() {
        return LongStream.range(11, 11 + Tier.rounds("entable.largeSeeds", 1, 6));
    }

    static LongStream manySeeds() {
        return LongStream.range(100, 100 + Tier.rounds("entable.seeds", 40, 200));
    }

    private void start(long seed) {
        random = new Random(seed);
        favouriteShapes = random.longs(4).boxed().toList();
    }

    private void play(Entable store, World world, int rounds) {
        early = new NaiveWatcher();
        late = new NaiveWatcher();
        world.setHistory(5);
        past.clear();
        Map<Long, Map<String, Values>> mirror = new TreeMap<>();
        try (World.ChangeFeed feed = world.changes(Query.of(POSITION).without(FROZEN))) {
            for (int round = 0; round < rounds; round++) {
                View before = world.view();
                NaiveWorld modelBefore = model.copy();
                past.put(before.tick(), modelBefore);
                act(store, world);
                assertAgrees(world.view());
                NaiveWorld modelAfter = model;
                model = modelBefore;
                assertAgrees(before);
                model = modelAfter;
                if (random.nextInt(3) == 0) {
                    feed.next(Duration.ZERO).ifPresent(changes -> follow(changes, mirror));
                    assertThat(mirror)
                            .isEqualTo(listing(
                                    world.view().query(Query.of(POSITION).without(FROZEN))));
                }
            }
        }
    }

    private void act(Entable store, World world) {
        switch (random.nextInt(16)) {
            case 0 -> refusal(ErrorCode.SYSTEM_FAILED, () -> world.stepWith(this::changeThenFail));
            case 1 -> assertThatThrownBy(() -> world.edit(this::changeThenFail)).hasMessage("planned");
            case 2 -> {
                long tick = random.nextLong(
                        world.status().oldestTick(), world.view().tick() + 1);
                world.rewind(tick);
                restore(past.get(tick));
            }
            case 3, 4, 5 -> world.edit(tx -> change(tx, model));
            case 6, 7 -> world.stepWith(tick -> change(tick, model));
            case 8 -> world.setEnabled(random.nextBoolean() ? "early" : "late", random.nextBoolean());
            case 9 -> saveOrLoad(store, world);
            default -> step(world);
        }
        model.endTransaction();
    }

    private void step(World world) {
        NaiveWorld before = model.copy();
        failing = random.nextInt(5) == 0;
        if (failing) {
            assertThat(refusal(ErrorCode.SYSTEM_FAILED, world::step)).hasMessageStartingWith("System 'fail'");
            model = before;
        } else {
            world.step();
        }
        early.endTick(!failing);
        late.endTick(!failing);
    }

    private void saveOrLoad(Entable store, World world) {
        if (save == null) {
            save = Fixtures.save(world).getBytes(StandardCharsets.UTF_8);
            saved = model.copy();
        } else {
            store.load(world.name(), new ByteArrayInputStream(save));
            restore(saved);
            save = null;
        }
    }

    private void restore(NaiveWorld state) {
        model = state.stored();
        early.restore();
        late.restore();
    }

    private void changeThenFail(Transaction tx) {
        change(tx, model.copy());
        throw new IllegalArgumentException("planned");
    }

    private void change(Transaction tx, NaiveWorld naive) {
        RandomEdit edits = new RandomEdit(random, tx, naive);
        for (int step = random.nextInt(1, 5); step > 0; step--) {
            switch (random.nextInt(naive.entities.size() > crowd * 5 / 3 ? 1 : 0, 8)) {
                case 0 -> spawnMany(edits);
                case 1, 2 -> some(naive, 0.2).forEach(edits::edit);
                case 3 -> some(naive, random.nextBoolean() ? 0.9 : 0.05).forEach(edits::destroy);
                case 4, 5 -> RandomSearch.run(shape(), random, tx, naive);
                default -> {
                    for (int loops = random.nextInt(1, 4); loops > 0; loops--) {
                        if (random.nextBoolean()) {
                            RandomLoop.run(random, tx, naive);
                        } else {
                            RandomMindLoop.run(random, tx, naive);
                        }
                    }
                }
            }
        }
        if (random.nextInt(4) == 0) {
            Optional.ofNullable(naive.any(random)).ifPresent(id -> edits.moveWeather(id.value()));
        }
    }

    /** The shape of a query. A few come again and again, so that their indexes live through many versions. */
    private long shape() {
        return random.nextInt(4) == 0 ? random.nextLong() : oneOf(random, favouriteShapes);
    }

    private void spawnMany(RandomEdit edits) {
        int uniform = random.nextBoolean() ? random.nextInt(2, 5) : 0;
        for (int count = random.nextInt(random.nextBoolean() ? 5 : crowd); count >= 0; count--) {
            edits.spawn(
                    uniform > 0
                            ? COMPONENTS.subList(0, uniform)
                            : COMPONENTS.stream()
                                    .filter(kind -> random.nextInt(COMPONENTS.indexOf(kind) / 2 + 2) == 0)
                                    .toList());
        }
    }

    /** A random share of the ids in a random range. */
    private List<Long> some(NaiveWorld naive, double mostShare) {
        long from = random.nextBoolean() ? 0 : random.nextLong(naive.nextId);
        double share = random.nextDouble(mostShare / 2, mostShare);
        List<Long> ids = new ArrayList<>(naive.entities.tailMap(from).keySet());
        ids.removeIf(id -> random.nextDouble() > share);
        Collections.shuffle(ids, random);
        return ids;
    }

    private void assertAgrees(View view) {
        RandomSearch.ask(shape(), random, view, model);
        Map<Long, NaiveWorld.Row> actual = new LinkedHashMap<>();
        Map<EntityId, List<Referrer>> referrers = model.referrers();
        for (Entity entity : view.query(Query.all().includingInactive())) {
            Map<String, Record> components = new HashMap<>();
            COMPONENTS.forEach(type -> entity.find(type).ifPresent(value -> components.put(type.name(), value)));
            entity.find(WEATHER).ifPresent(weather -> components.put(WEATHER.name(), weather));
            actual.put(
                    entity.id().value(), new NaiveWorld.Row(entity.label().orElse(null), entity.active(), components));
            assertThat(entity.isTransient())
                    .isEqualTo(model.transients.contains(entity.id().value()));
            if (random.nextInt(model.entities.size()) < 20) {
                RandomSearch.assertReferrers(entity, referrers);
                entity.find(BAG).ifPresent(bag -> bag.scribble(random.nextLong()));
                assertThat(entity.find(MIND_REVERSED))
                        .isEqualTo(entity.find(MIND).map(Mind::reversed));
            }
        }
        assertThat(List.copyOf(actual.entrySet())).isEqualTo(List.copyOf(model.entities.entrySet()));
        assertThat(view.holder(WEATHER).map(entity -> entity.id().value())).isEqualTo(model.holder(WEATHER));
        assertThat(view.entityCount()).isEqualTo(actual.size());
        for (Component<?> type : COMPONENTS) {
            assertThat(view.component(type.name()).entityCount())
                    .isEqualTo(actual.values().stream()
                            .filter(row -> row.components().containsKey(type.name()))
                            .count());
        }
    }

    private static Map<Long, Map<String, Values>> listing(Iterable<Entity> entities) {
        Map<Long, Map<String, Values>> listing = new TreeMap<>();
        entities.forEach(entity -> listing.put(entity.id().value(), new HashMap<>(entity.components())));
        return listing;
    }

    private static void follow(Changes changes, Map<Long, Map<String, Values>> mirror) {
        if (changes.snapshot()) {
            mirror.clear();
        }
        changes.left().forEach(id -> assertThat(mirror.remove(id.value())).isNotNull());
        mirror.putAll(listing(changes.entered()));
        for (Changes.Patch patch : changes.changed()) {
            Map<String, Values> components = mirror.get(patch.entity().id().value());
            patch.components()
                    .forEach((name, fields) -> components.compute(
                            name,
                            (key, old) -> fields.map(changed -> {
                                        Map<String, Object> merged =
                                                new HashMap<>(old == null ? Map.of() : old.asMap());
                                        merged.putAll(changed.asMap());
                                        return Values.of(merged);
                                    })
                                    .orElse(null)));
        }
    }
}
