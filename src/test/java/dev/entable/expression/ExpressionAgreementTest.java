package dev.entable.expression;

import static dev.entable.Fixtures.refusal;
import static dev.entable.expression.RandomExpression.LINK;
import static dev.entable.expression.RandomExpression.SHAPE;
import static dev.entable.expression.RandomExpression.SPOT;
import static dev.entable.expression.RandomExpression.STATS;
import static dev.entable.expression.RandomExpression.TEXTS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Entable;
import dev.entable.World;
import dev.entable.expression.RandomExpression.Case;
import dev.entable.expression.RandomExpression.Link;
import dev.entable.expression.RandomExpression.Mood;
import dev.entable.expression.RandomExpression.Shape;
import dev.entable.expression.RandomExpression.Spot;
import dev.entable.expression.RandomExpression.Stats;
import dev.entable.model.Assemblage;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.testing.Tier;
import dev.entable.world.Changes;
import dev.entable.world.Doubles;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.Transaction;
import dev.entable.world.View;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Seeded filters, orders and assignments against {@link RandomExpression}, on several blocks that keep changing. */
class ExpressionAgreementTest {
    private static final int ENTITIES = 4_500;
    private static final Query EVERY = Query.all().includingInactive();

    private final World world = Entable.inMemory().world("main");
    private Random random;

    static IntStream seeds() {
        return IntStream.rangeClosed(1, Tier.rounds("entable.seeds", 2, 20));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void expressionsAgreeWithANaiveEvaluator(int seed) throws InterruptedException {
        random = new Random(seed);
        world.define(SPOT, STATS, LINK, SHAPE);
        world.define(Assemblage.named("orc"), Assemblage.named("CALM"));
        world.edit(tx -> {
            IntStream.range(0, ENTITIES).forEach(n -> tx.spawn(pick(List.of("orc", "CALM"))));
            IntStream.range(0, 100).forEach(n -> tx.spawn());
            tx.query(EVERY).forEach(entity -> fill(tx, entity));
        });
        for (int round = 0; round < 8; round++) {
            for (int i = 0; i < 12; i++) {
                checkFilter(world.view());
                checkOrder(world.view());
            }
            checkFeed(() -> world.edit(tx -> {
                change(tx);
                for (int i = 0; i < 4; i++) {
                    checkFilter(tx);
                    checkOrder(tx);
                    checkAssignment(tx);
                }
                checkUpdate(tx);
            }));
        }
    }

    private void fill(Transaction tx, Entity entity) {
        entity.setLabel(random.nextInt(3) == 0 ? pick(TEXTS) : null).setActive(random.nextInt(8) > 0);
        if (random.nextInt(5) > 0) {
            entity.set(new Spot(random.nextInt(200) == 0 ? odd() : random.nextInt(-60, 60), random.nextInt(120) / 2f));
        }
        // One block has no Stats at all.
        if (entity.id().value() / 1100 != 2 && random.nextInt(4) > 0) {
            entity.set(new Stats(
                    random.nextInt(50) == 0
                            ? pick(List.of(Integer.MIN_VALUE, Integer.MAX_VALUE))
                            : random.nextInt(-5, 300),
                    random.nextInt(10) == 0
                            ? pick(List.of(Long.MIN_VALUE, Long.MAX_VALUE, (1L << 53) + 1, 1L << 32))
                            : random.nextInt(-2, 12),
                    random.nextInt(10) == 0 ? odd() : random.nextInt(-8, 20) / 4.0,
                    pick(Arrays.asList(null, 0, -1, 7)),
                    pick(List.of(Mood.values())),
                    pick(TEXTS),
                    random.nextBoolean()));
        }
        if (random.nextBoolean()) {
            List<EntityId> some = IntStream.range(0, 3)
                    .mapToObj(i -> new EntityId(1 + random.nextInt(random.nextBoolean() ? 10 : ENTITIES)))
                    .filter(id -> tx.find(id).isPresent() && random.nextInt(4) > 0)
                    .toList();
            entity.set(new Link(some.size() < 2 ? null : some.get(1), some));
        }
        if (random.nextInt(4) == 0) {
            entity.set(new Shape(Map.of(
                    pick(List.of("size", "size", "other")),
                    random.ints(random.nextInt(4), 0, 20).mapToObj(n -> n / 2.0).toList())));
        }
    }

    private double odd() {
        return pick(List.of(Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, 0x1p53, 1e308, -0x1p63));
    }

    /** A loop that writes a few rows of each page leaves them in overlays. */
    private void change(Transaction tx) {
        tx.update(Query.all().where("Stats.hp < 20"), SPOT, spot -> new Spot(spot.x() + 1, spot.y()));
        for (int i = 0; i < 40; i++) {
            tx.find(new EntityId(1 + random.nextInt(i < 5 ? 10 : ENTITIES))).ifPresent(entity -> {
                if (entity.id().value() > 10 && random.nextInt(3) == 0) {
                    entity.destroy();
                } else {
                    fill(tx, entity.remove(pick(List.of("Spot", "Stats", "Link"))));
                }
            });
        }
    }

    private void checkFilter(View view) {
        RandomExpression maker = maker();
        Case condition = maker.condition(random.nextInt(3));
        Object[] values = maker.values.toArray();
        Query query = EVERY.where(condition.text(), values);
        List<EntityId> expected = matching(view, condition);
        // Often enough for an index to be built, where one serves the condition.
        int runs = condition.text().length() < 40 && expected.size() < 200 ? 60 : 1;
        for (int run = 0; run < runs; run++) {
            assertThat(ids(view.query(query)))
                    .as("%s with %s", condition.text(), maker.values)
                    .isEqualTo(expected);
        }
        assertThat(view.query(query).count()).as(condition.text()).isEqualTo(expected.size());
        for (Entity entity : view.query(EVERY).first(30)) {
            assertThat(entity.matches(condition.text(), values))
                    .as("%s with %s for %s", condition.text(), maker.values, entity)
                    .isEqualTo(expected.contains(entity.id()));
        }
    }

    private void checkOrder(View view) {
        RandomExpression filter = maker();
        Case condition = random.nextBoolean() ? filter.condition(0) : null;
        RandomExpression maker = maker();
        StringJoiner keys = new StringJoiner(", ");
        Comparator<EntityId> order = (a, b) -> 0;
        for (int i = random.nextInt(3) / 2; i >= 0; i--) {
            Case key = maker.key();
            int sign = random.nextBoolean() ? -1 : 1;
            keys.add(key.text() + (sign < 0 ? " desc" : pick(List.of("", " ASC"))));
            Map<EntityId, Object> values = new HashMap<>();
            view.query(EVERY).forEach(entity -> {
                Object value = key.of(view, entity);
                values.put(entity.id(), NaiveValues.hasOrder(value) ? value : null);
            });
            order = order.thenComparing(values::get, Comparator.nullsLast((a, b) -> sign * NaiveValues.order(a, b)));
        }
        List<EntityId> expected = (condition == null ? ids(view.query(EVERY)) : matching(view, condition))
                .stream().sorted(order).toList();
        Query query = (condition == null ? EVERY : EVERY.where(condition.text(), filter.values.toArray()))
                .orderBy(keys.toString(), maker.values.toArray());
        int count = pick(List.of(1, 10, 700));

        assertThat(ids(view.query(query).first(count)))
                .as("%s with %s", keys, maker.values)
                .isEqualTo(expected.subList(0, Math.min(count, expected.size())));
        assertThat(ids(view.query(query))).as(keys.toString()).isEqualTo(expected);
    }

    private void checkAssignment(Transaction tx) {
        RandomExpression maker = maker();
        Case value = maker.number(2);
        String field = pick(List.of("hp", "gold", "luck"));
        for (Entity entity : tx.query(Query.of(STATS))
                .after(new EntityId(1 + random.nextInt(ENTITIES)))
                .first(20)) {
            Object expected = stored(field, value.of(tx, entity));
            Runnable assign = () -> entity.assign("Stats." + field, value.text(), maker.values.toArray());
            if (expected == null) {
                refusal(ErrorCode.INVALID_VALUE, assign::run);
            } else {
                assign.run();
                assertThat(entity.get("Stats").asMap().get(field))
                        .as(value.text())
                        .isEqualTo(expected);
            }
        }
    }

    /** What a field holds for a value; null if it must refuse it. */
    private static Object stored(String field, Object value) {
        if (!(value instanceof Number number)) {
            return null;
        }
        if (field.equals("luck")) {
            return value instanceof Double || NaiveValues.holds(value, "=", number.doubleValue())
                    ? number.doubleValue()
                    : null;
        }
        if (!Double.isFinite(number.doubleValue())
                || NaiveValues.exact(number).remainder(BigDecimal.ONE).signum() != 0) {
            return null;
        }
        BigInteger whole = NaiveValues.exact(number).toBigInteger();
        if (field.equals("hp")) {
            return whole.bitLength() < Integer.SIZE ? whole.intValue() : null;
        }
        return whole.bitLength() < Long.SIZE ? whole.longValue() : null;
    }

    /** The loop changes what its condition may read of other entities, and must still visit those that matched. */
    private void checkUpdate(Transaction tx) {
        RandomExpression maker = maker();
        Case condition = maker.condition(1);
        List<EntityId> expected = new ArrayList<>(matching(tx, condition));
        expected.removeIf(id -> !tx.entity(id).has(SPOT));
        List<EntityId> visited = new ArrayList<>();
        tx.chunks(EVERY.with(SPOT).where(condition.text(), maker.values.toArray()), chunk -> {
            Doubles.Writable x = chunk.write(SPOT.doubleField("x"));
            for (int i = 0; i < chunk.size(); i++) {
                visited.add(chunk.entity(i).id());
                x.set(i, 5 - x.get(i));
            }
        });
        assertThat(visited).as(condition.text()).isEqualTo(expected);
    }

    private void checkFeed(Runnable write) throws InterruptedException {
        RandomExpression maker = maker();
        Case condition = maker.condition(1);
        try (World.ChangeFeed feed = world.changes(EVERY.where(condition.text(), maker.values.toArray()))) {
            Set<EntityId> replica =
                    new TreeSet<>(ids(feed.next(Duration.ZERO).orElseThrow().entered()));
            write.run();
            Changes changes = feed.next(Duration.ZERO).orElse(null);
            if (changes != null) {
                replica.addAll(ids(changes.entered()));
                changes.left().forEach(replica::remove);
            }
            assertThat(List.copyOf(replica)).as(condition.text()).isEqualTo(matching(world.view(), condition));
        }
    }

    private static List<EntityId> matching(View view, Case condition) {
        return view.query(EVERY).stream()
                .filter(entity -> condition.holds(view, entity))
                .map(Entity::id)
                .toList();
    }

    private static List<EntityId> ids(Iterable<Entity> entities) {
        List<EntityId> ids = new ArrayList<>();
        entities.forEach(entity -> ids.add(entity.id()));
        return ids;
    }

    private RandomExpression maker() {
        return new RandomExpression(random, ENTITIES);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
