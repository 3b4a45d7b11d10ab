package dev.entable.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.entable.Entable;
import dev.entable.World;
import dev.entable.model.Column;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.world.Doubles;
import dev.entable.world.Entity;
import dev.entable.world.Ints;
import dev.entable.world.Query;
import dev.entable.world.Referrer;
import dev.entable.world.Selection;
import dev.entable.world.Transaction;
import dev.entable.world.View;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever is written, and wherever a query runs, an index finds what a plain loop over all entities finds. */
class IndexAgreementTest {
    record Spot(double x, double y, float z) {}

    record Unit(int rank, String name, EntityId target) {}

    record Marked() {}

    /** A query, and the same in plain Java. The distance is 0 unless the query has a point. */
    private record Question(Query query, Predicate<Entity> holds, ToDoubleFunction<Entity> distance) {
        Question(Query query, Predicate<Entity> holds) {
            this(query, holds, entity -> 0);
        }
    }

    private static final Component<Spot> SPOT = Component.of(Spot.class);
    private static final Component<Unit> UNIT = Component.of(Unit.class);
    private static final Component<Marked> MARKED = Component.of(Marked.class);
    private static final Column.OfDouble X = SPOT.doubleField("x");
    private static final Column.OfInt RANK = UNIT.intField("rank");
    private static final int KINDS = 8;
    private static final int RANKS = 150;
    private static final double[] ODD = {Double.NaN, Double.POSITIVE_INFINITY, -1e300, 1e18, 1e-200};

    private final World world = Entable.inMemory().world("main");
    private final List<View> views = new ArrayList<>();
    private final AtomicInteger asked = new AtomicInteger();
    private final AtomicInteger indexed = new AtomicInteger();
    private Random random;
    private int kind;
    private long highestId;

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
    void anIndexNeverChangesAResultOrItsOrder(int seed) {
        random = new Random(Long.getLong("seed", 0) + seed);
        kind = seed % KINDS;
        world.define(SPOT, UNIT, MARKED);
        world.edit(tx -> spawn(tx, 2500));
        for (int round = 0; round < 25; round++) {
            switch (random.nextInt(10)) {
                case 0 -> undo();
                case 1 -> world.edit(this::thinOut);
                case 2 -> world.define(Component.named("Extra" + round, Field.of("n", FieldType.INT)));
                case 3 -> askOnOtherThreads();
                default -> world.edit(this::change);
            }
            views.add(world.view());
            warm(world.view(), random);
            check(world.view(), random);
            check(views.get(random.nextInt(views.size())), random);
        }
        // The share depends on the collector and on racing threads. Ranges have the lowest, about a third.
        assertThat(indexed.get()).as("answers from an index").isGreaterThan(asked.get() / 10);
    }

    private void undo() {
        assertThatThrownBy(() -> world.edit(tx -> {
                    change(tx);
                    throw new UnsupportedOperationException();
                }))
                .isInstanceOf(UnsupportedOperationException.class);
    }

    private void askOnOtherThreads() {
        List<CompletableFuture<Void>> readers = IntStream.range(0, 2)
                .mapToObj(reader -> new Random(random.nextLong()))
                .map(own -> CompletableFuture.runAsync(
                        () -> IntStream.range(0, 3).forEach(turn -> {
                            View view = world.view();
                            warm(view, own);
                            check(view, own);
                        }),
                        task -> new Thread(task).start()))
                .toList();
        world.edit(this::change);
        readers.forEach(CompletableFuture::join);
    }

    /** Leaves blocks so small that they merge, and fills new ones, which take over their keys. */
    private void thinOut(Transaction tx) {
        List<Entity> all = everyone(tx);
        int from = random.nextInt(all.size() / 2);
        List<Entity> doomed = all.subList(from, Math.min(all.size(), from + 1500));
        doomed.stream().filter(entity -> random.nextInt(12) > 0).forEach(Entity::destroy);
        check(tx, random);
        spawn(tx, 2500 - all.size() + doomed.size());
    }

    private void change(Transaction tx) {
        for (int step = random.nextInt(6); step >= 0; step--) {
            if (random.nextInt(3) == 0) {
                warm(tx, random);
            }
            switch (random.nextInt(9)) {
                case 0 -> spawn(tx, 1 + random.nextInt(30));
                case 1 -> updateSome(tx);
                case 2 -> writeInChunks(tx);
                case 3 -> changeWhileLooping(tx);
                case 4 -> loopOverMatches(tx);
                default -> {
                    int count = random.nextInt(15) == 0 ? 2500 : 1 + random.nextInt(12);
                    IntStream.range(0, count).forEach(i -> anyone(tx, random).ifPresent(e -> touch(tx, e)));
                }
            }
        }
        check(tx, random);
    }

    private void spawn(Transaction tx, int count) {
        for (int i = 0; i < count; i++) {
            Entity entity = tx.spawn().setLabel(random.nextBoolean() ? null : "L" + random.nextInt(RANKS));
            highestId = entity.id().value();
            if (random.nextInt(8) > 0) {
                entity.set(spot()).set(unit(tx));
            }
            if (random.nextInt(25) == 0) {
                entity.set(new Marked());
            }
            if (count < 50) {
                findsItself(tx, entity);
            }
        }
    }

    private void touch(Transaction tx, Entity entity) {
        switch (random.nextInt(12)) {
            case 0 -> entity.destroy();
            case 1 -> entity.remove(random.nextBoolean() ? SPOT : UNIT);
            case 2 -> entity.setActive(random.nextBoolean());
            default -> entity.set(spot()).set(unit(tx)).setLabel("L" + random.nextInt(RANKS));
        }
        if (random.nextBoolean()) {
            findsItself(tx, entity);
        }
    }

    /** Over the marked ones, whose rows go to overlays, or over all with few changes. */
    private void updateSome(Transaction tx) {
        Query query = random.nextBoolean() ? Query.of(MARKED) : Query.all();
        int oneIn = random.nextInt(8) == 0 ? 1 : 30;
        tx.update(query, SPOT, spot -> {
            sometimesCheck(tx);
            return random.nextInt(oneIn) == 0 ? spot() : spot;
        });
        tx.update(query, UNIT, unit -> {
            sometimesCheck(tx);
            return random.nextInt(oneIn) == 0 ? new Unit(random.nextInt(RANKS), unit.name(), unit.target()) : unit;
        });
    }

    private void writeInChunks(Transaction tx) {
        tx.chunks(random.nextBoolean() ? Query.of(SPOT, UNIT, MARKED) : Query.of(SPOT, UNIT), chunk -> {
            Doubles.Writable x = chunk.write(X);
            Ints.Writable rank = chunk.write(RANK);
            for (int turn = 0; turn < 6; turn++) {
                int row = random.nextInt(chunk.size());
                x.set(row, coordinate(random));
                rank.set(row, random.nextInt(RANKS));
                if (random.nextBoolean()) {
                    findsItself(tx, chunk.entity(row));
                }
            }
        });
    }

    private void sometimesCheck(Transaction tx) {
        if (random.nextInt(2000) == 0) {
            check(tx, random);
        }
    }

    /** A loop visits those that matched when it began, and still do. */
    private void changeWhileLooping(Transaction tx) {
        Question question = question(tx, random);
        List<Entity> rest = new ArrayList<>(expected(tx, question));
        for (Entity entity : tx.query(question.query)) {
            while (!matches(question, rest.get(0))) {
                rest.remove(0);
            }
            assertThat(entity).isEqualTo(rest.remove(0));
            if (!rest.isEmpty() && rest.size() < 40) {
                touch(tx, rest.get(random.nextInt(rest.size())));
            }
        }
        assertThat(rest).noneMatch(entity -> matches(question, entity));
    }

    private void loopOverMatches(Transaction tx) {
        Question question = question(tx, random);
        List<Entity> visited = new ArrayList<>();
        tx.chunks(question.query, chunk -> IntStream.range(0, chunk.size()).forEach(i -> visited.add(chunk.entity(i))));
        assertThat(visited).isEqualTo(expected(tx, question));
    }

    /** Random questions would seldom hit the one entity that has just changed. */
    private void findsItself(View view, Entity entity) {
        Question question = question(view, entity, random);
        assertThat(view.query(question.query).stream().anyMatch(entity::equals)).isEqualTo(matches(question, entity));
    }

    /** Asks so often that indexes are built. */
    private void warm(View view, Random own) {
        for (int i = 0; i < 150; i++) {
            Query query = question(view, own).query;
            if (((WorldState) view).finder().candidates(new Filter((WorldState) view, query), Long.MAX_VALUE) != null
                    && i > 5) {
                return;
            }
        }
    }

    private void check(View view, Random own) {
        Question question = question(view, own);
        List<Entity> expected = expected(view, question);
        Selection found = view.query(question.query);
        WorldState state = (WorldState) view;
        asked.incrementAndGet();
        if (state.finder().candidates(new Filter(state, question.query), Long.MAX_VALUE) != null) {
            indexed.incrementAndGet();
        }

        assertThat(found.stream().toList()).isEqualTo(expected);
        assertThat(found.count()).isEqualTo(expected.size());
        assertThat(found.first()).isEqualTo(expected.stream().findFirst());
        if (!expected.isEmpty()) {
            int split = own.nextInt(expected.size());
            assertThat(found.after(expected.get(split).id()).stream().toList())
                    .isEqualTo(expected.subList(split + 1, expected.size()));
        }
        if (!question.query.areas().isEmpty()) {
            Comparator<Entity> nearer =
                    Comparator.comparingDouble(question.distance).thenComparing(Entity::id);
            Predicate<Entity> odd = entity -> entity.id().value() % 2 == 1;
            assertThat(found.nearest()).isEqualTo(expected.stream().min(nearer));
            assertThat(found.nearest(odd))
                    .isEqualTo(expected.stream().filter(odd).min(nearer));
        }
        // Unlike a query, referrers include those that wait to be destroyed.
        if (kind == 3 && view instanceof Version) {
            anyone(view, own)
                    .ifPresent(target -> assertThat(target.referrers())
                            .isEqualTo(everyone(view).stream()
                                    .filter(unit(unit -> target.id().equals(unit.target())))
                                    .map(holder -> new Referrer(holder.id(), "Unit", "target"))
                                    .toList()));
            assertThat(everyone(view))
                    .noneMatch(unit(
                            u -> u.target() != null && view.find(u.target()).isEmpty()));
        }
    }

    private Question question(View view, Random own) {
        return question(
                view,
                anyone(view, own)
                        .orElseGet(() -> view.query(Query.all()).first().orElseThrow()),
                own);
    }

    /** One of this run's kind that an entity mostly answers. */
    private Question question(View view, Entity entity, Random own) {
        Unit like = entity.find(UNIT).orElse(new Unit(0, "", null));
        Spot at = entity.find(SPOT).filter(s -> !Double.isNaN(s.x() + s.y())).orElse(new Spot(0, 0, 0));
        String label = entity.label().orElse("L1");
        Query all = Query.all();
        int rank = like.rank();
        return switch (kind) {
            case 0 -> new Question(all.labelled(label), e -> e.label().equals(Optional.of(label)));
            case 1 ->
                new Question(all.where("Unit.rank in (?, 7)", rank), unit(u -> u.rank() == rank || u.rank() == 7));
            case 2 ->
                new Question(
                        all.where("Unit.name = ?", like.name()),
                        unit(u -> u.name().equals(like.name())));
            case 3 -> {
                EntityId target = like.target() == null ? entity.id() : like.target();
                yield new Question(all.where("Unit.target = ?", target), unit(u -> target.equals(u.target())));
            }
            case 4 ->
                new Question(
                        all.where("Spot.x >= ? and Spot.x < ?", at.x(), at.x() + 0.6),
                        e -> e.has(SPOT)
                                && e.get(SPOT).x() >= at.x()
                                && e.get(SPOT).x() < at.x() + 0.6);
            default -> around(at, own);
        };
    }

    private Question around(Spot at, Random own) {
        double[] radii = {0, 1e-3, 5, 5, 5, 30, 1e200, Double.POSITIVE_INFINITY};
        double radius = kind == 7 && own.nextInt(4) == 0 ? radii[own.nextInt(radii.length)] : 2 + own.nextInt(4);
        ToDoubleFunction<Entity> distance = entity -> {
            Spot spot = entity.get(SPOT);
            double dx = spot.x() - at.x();
            double dy = spot.y() - at.y();
            double dz = kind == 6 ? (double) spot.z() - at.z() : 0;
            return Math.sqrt(dx * dx + dy * dy + dz * dz);
        };
        Query some = Query.all().without(MARKED).where("not Unit.rank = ?", 3);
        return new Question(
                kind == 6
                        ? some.within(SPOT, at.x(), at.y(), at.z(), radius)
                        : some.within(SPOT, at.x(), at.y(), radius),
                unit(u -> u.rank() == 3)
                        .negate()
                        .and(e -> e.has(SPOT) && !e.has(MARKED) && distance.applyAsDouble(e) <= radius),
                distance);
    }

    private static Predicate<Entity> unit(Predicate<Unit> test) {
        return entity -> entity.has(UNIT) && test.test(entity.get(UNIT));
    }

    private static boolean matches(Question question, Entity entity) {
        return entity.active() && !entity.destroyed() && question.holds.test(entity);
    }

    private static List<Entity> expected(View view, Question question) {
        return everyone(view).stream().filter(e -> matches(question, e)).toList();
    }

    private static List<Entity> everyone(View view) {
        return view.query(Query.all().includingInactive()).stream().toList();
    }

    private Optional<Entity> anyone(View view, Random own) {
        return view.query(Query.all().includingInactive())
                .after(new EntityId(1 + own.nextLong(highestId)))
                .first();
    }

    private Unit unit(Transaction tx) {
        EntityId target = random.nextInt(4) == 0
                ? null
                : anyone(tx, random).map(Entity::id).orElse(null);
        return new Unit(random.nextInt(RANKS), "N" + random.nextInt(RANKS), target);
    }

    private Spot spot() {
        return new Spot(coordinate(random), coordinate(random), random.nextInt(8));
    }

    /** Mostly whole, so that many lie exactly on a circle or are equally near. */
    private static double coordinate(Random own) {
        return own.nextInt(50) == 0 ? ODD[own.nextInt(ODD.length)] : own.nextInt(150) - 75;
    }
}
