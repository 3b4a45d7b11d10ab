package dev.entable;

import static dev.entable.Fixtures.HEALTH;
import static dev.entable.Fixtures.MOVING;
import static dev.entable.Fixtures.POSITION;
import static dev.entable.Fixtures.VELOCITY;
import static dev.entable.Fixtures.game;
import static dev.entable.Fixtures.ids;
import static dev.entable.Fixtures.inMemory;
import static dev.entable.Fixtures.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Fixtures.Health;
import dev.entable.Fixtures.Position;
import dev.entable.Fixtures.Velocity;
import dev.entable.model.Column;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Values;
import dev.entable.world.Doubles;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.Transaction;
import dev.entable.world.View;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Loops over a few entities among many, whose rows move to overlays. A twin world gets the same seeded changes one
 * entity at a time, which makes none.
 */
class RareMatchesTest {
    private static final int ENTITIES = 12_000;
    private static final Column.OfDouble X = POSITION.doubleField("x");
    private static final Column.OfDouble Y = POSITION.doubleField("y");
    private static final Column.OfDouble DX = VELOCITY.doubleField("dx");

    /** One change in two forms that must agree. */
    private record Change(Consumer<Transaction> fast, Consumer<Transaction> plain) {
        static Change of(Consumer<Transaction> both) {
            return new Change(both, both);
        }
    }

    private Random random;

    @Test
    void aLaterChunkLeavesOutWhatAnEarlierOneDestroyed() {
        World world = populated(inMemory(game()), place -> place % 10 == 0);
        List<Integer> sizes = new ArrayList<>();

        world.edit(tx -> tx.chunks(MOVING, chunk -> {
            tx.entity(new EntityId(11_991)).destroy();
            sizes.add(chunk.size());
        }));

        assertThat(sizes.stream().mapToInt(size -> size).sum()).isEqualTo(ENTITIES / 10 - 1);
    }

    @Test
    void matchesAreFoundAfterAnEarlierBlockHasGone() {
        World world = inMemory(game());
        world.edit(tx -> IntStream.range(0, 1024).forEach(place -> tx.spawn()));
        populated(world, place -> place % 100 == 0);
        world.edit(tx -> {
            tx.query(Query.all().without(POSITION)).forEach(Entity::destroy);
            tx.chunks(MOVING, chunk -> chunk.write(X).set(0, 1));
        });
        List<Long> visited = new ArrayList<>();

        world.edit(tx -> tx.chunks(
                MOVING,
                chunk -> IntStream.range(0, chunk.size())
                        .forEach(i -> visited.add(chunk.entity(i).id().value()))));

        assertThat(visited).hasSize(120).isEqualTo(ids(world.view().query(MOVING)));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void loopsAgreeWithOneEntityAtATime(long seed) {
        play(seed, inMemory(game()), 60);
    }

    @ParameterizedTest
    @ValueSource(longs = {7, 8})
    void theTablesGetEveryRow(long seed, @TempDir Path folder) {
        Map<Long, Record> expected;
        try (Entable store = Entable.open(Options.folder(folder).withCommitMode(CommitMode.BACKGROUND))) {
            expected = listing(play(seed, store.world("main", game().build()), 15), POSITION);
        }
        try (Entable store = Entable.open(folder)) {
            assertThat(listing(store.world("main", game().build()).view(), POSITION))
                    .isEqualTo(expected);
        }
    }

    private View play(long seed, World world, int rounds) {
        random = new Random(seed);
        IntPredicate moves = List.<IntPredicate>of(
                        place -> place % 9 == 0, place -> place % 100 == 0, place -> place > 4500 && place < 5900)
                .get((int) (seed % 3));
        World twin = populated(inMemory(game()), moves);
        populated(world, moves).setHistory(seed % 2 == 0 ? 4 : 0);
        twin.setHistory(4);
        Map<Long, Object> mirror = new HashMap<>();
        List<View[]> kept = new ArrayList<>();
        try (World.ChangeFeed feed = world.changes(Query.of(POSITION).includingInactive())) {
            for (int round = 0; round < rounds; round++) {
                act(world, twin);
                if (random.nextInt(4) == 0) {
                    kept.add(new View[] {world.view(), twin.view()});
                }
                if (random.nextInt(4) == 0) {
                    follow(feed, mirror);
                    assertThat(mirror).isEqualTo(listing(twin.view(), POSITION));
                }
            }
        }
        kept.add(new View[] {world.view(), twin.view()});
        for (View[] views : kept) {
            assertThat(listing(views[0], POSITION)).isEqualTo(listing(views[1], POSITION));
            assertThat(listing(views[0], VELOCITY)).isEqualTo(listing(views[1], VELOCITY));
        }
        return twin.view();
    }

    private void act(World world, World twin) {
        List<Change> changes = IntStream.range(0, random.nextInt(1, 4))
                .mapToObj(index -> someChange(twin.view()))
                .toList();
        Consumer<Transaction> fast = tx -> changes.forEach(change -> change.fast.accept(tx));
        switch (random.nextInt(12)) {
            case 0 ->
                refusal(
                        ErrorCode.SYSTEM_FAILED,
                        () -> world.stepWith(tick -> {
                            fast.accept(tick);
                            throw new IllegalStateException("planned");
                        }));
            case 1 -> {
                long tick = Math.max(world.status().oldestTick(), world.view().tick() - 2);
                if (tick < world.view().tick() && tick >= twin.status().oldestTick()) {
                    world.rewind(tick);
                    twin.rewind(tick);
                }
            }
            default -> {
                world.stepWith(fast::accept);
                twin.stepWith(tick -> changes.forEach(change -> change.plain.accept(tick)));
            }
        }
    }

    private Change someChange(View view) {
        EntityId anyone = new EntityId(random.nextLong(1, ENTITIES));
        EntityId mover =
                view.query(MOVING).after(anyone).first().map(Entity::id).orElse(anyone);
        return switch (random.nextInt(24)) {
            case 0 -> edit(anyone, entity -> entity.set(new Position(5, 5)));
            case 1 -> edit(mover, entity -> entity.set(new Position(6, 6)));
            case 2 -> edit(anyone, entity -> entity.set(new Velocity(3, 1)));
            case 3 -> edit(mover, entity -> entity.remove(VELOCITY));
            case 4 -> edit(mover, entity -> entity.setActive(!entity.active()));
            case 5 -> edit(anyone, Entity::destroy);
            case 6 -> Change.of(tx -> tx.spawn(new Position(7, 7)));
            case 7 -> thinOut(anyone.value());
            case 8 -> update(HEALTH, (p, h) -> new Position(p.x(), p.y() + h.points()));
            case 9 -> update(POSITION, (p, same) -> new Position(p.y(), same.x()));
            case 10 -> steer();
            case 11 -> destroyMidway(mover, new EntityId(random.nextLong(1, ENTITIES)));
            case 12, 13 -> chase(mover);
            case 14, 15, 16, 17 -> update(VELOCITY, (p, v) -> new Position(p.x() + v.dx(), p.y() + v.dy()));
            default -> slide();
        };
    }

    private static Change edit(EntityId id, Consumer<Entity> edit) {
        return Change.of(tx -> tx.find(id).ifPresent(edit));
    }

    /** Destroys so many resting entities that blocks merge. */
    private static Change thinOut(long from) {
        return Change.of(tx -> tx.query(Query.all().without(VELOCITY)).after(new EntityId(from)).stream()
                .filter(entity -> entity.id().value() < from + 2200)
                .forEach(Entity::destroy));
    }

    private static <B> Change update(Component<B> source, BiFunction<Position, B, Position> function) {
        return new Change(
                tx -> tx.update(POSITION, source, function),
                tx -> tx.query(Query.of(POSITION, source))
                        .forEach(entity -> entity.set(function.apply(entity.get(POSITION), entity.get(source)))));
    }

    /** Writes the component that the other loops read, and reads the one that they write. */
    private static Change steer() {
        BiFunction<Velocity, Position, Velocity> turn = (v, p) -> new Velocity(p.x() % 5, v.dx());
        return new Change(
                tx -> tx.update(VELOCITY, POSITION, turn),
                tx -> tx.query(MOVING)
                        .forEach(entity -> entity.set(turn.apply(entity.get(VELOCITY), entity.get(POSITION)))));
    }

    private static Change slide() {
        return new Change(
                tx -> tx.chunks(MOVING, chunk -> {
                    Doubles before = chunk.read(X);
                    Doubles dx = chunk.read(DX);
                    Doubles.Writable x = chunk.write(X);
                    IntStream.range(0, chunk.size()).forEach(i -> x.set(i, before.get(i) + dx.get(i)));
                }),
                update(VELOCITY, (p, v) -> new Position(p.x() + v.dx(), p.y())).plain);
    }

    /** Reads the leader through its entity while the loop is writing it. */
    private static Change chase(EntityId leader) {
        BiFunction<Transaction, Entity, Double> next = (tx, entity) ->
                tx.find(leader).map(found -> found.get(POSITION).y()).orElse(0.0)
                        + entity.id().value() % 7;
        return new Change(
                tx -> tx.chunks(MOVING, chunk -> {
                    for (int i = 0; i < chunk.size(); i++) {
                        double y = next.apply(tx, chunk.entity(i));
                        chunk.write(Y).set(i, y);
                    }
                }),
                tx -> tx.query(MOVING)
                        .forEach(entity -> entity.patch("Position", Values.of(Map.of("y", next.apply(tx, entity))))));
    }

    /** The first match destroys two entities, which the rest of the loop must skip. */
    private static Change destroyMidway(EntityId one, EntityId other) {
        BiFunction<Transaction, Position, Position> next = (tx, p) -> {
            List.of(one, other).forEach(id -> tx.find(id).ifPresent(Entity::destroy));
            return new Position(p.x() + 1, p.y());
        };
        return new Change(
                tx -> tx.update(POSITION, VELOCITY, (p, v) -> next.apply(tx, p)),
                tx -> tx.query(MOVING).forEach(entity -> entity.set(next.apply(tx, entity.get(POSITION)))));
    }

    private static World populated(World world, IntPredicate moves) {
        world.edit(tx -> IntStream.range(0, ENTITIES).forEach(place -> {
            Entity entity = tx.spawn(new Position(place, 0));
            if (moves.test(place)) {
                entity.set(new Velocity(place % 3, 1));
            }
            if (place % 50 == 0 && place < 3000) {
                entity.set(new Health(2));
            }
        }));
        return world;
    }

    private static Map<Long, Record> listing(View view, Component<? extends Record> component) {
        Map<Long, Record> listing = new HashMap<>();
        view.query(Query.of(component).includingInactive())
                .forEach(entity -> listing.put(entity.id().value(), entity.get(component)));
        return listing;
    }

    private static void follow(World.ChangeFeed feed, Map<Long, Object> mirror) {
        feed.next(Duration.ZERO).ifPresent(changes -> {
            if (changes.snapshot()) {
                mirror.clear();
            }
            changes.left().forEach(id -> mirror.remove(id.value()));
            changes.entered().forEach(entity -> mirror.put(entity.id().value(), entity.get(POSITION)));
            changes.changed().stream()
                    .filter(patch -> patch.components().containsKey("Position"))
                    .forEach(patch -> mirror.put(
                            patch.entity().id().value(), patch.entity().get(POSITION)));
        });
    }
}
