package dev.entable.expression;

import static dev.entable.Fixtures.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Entable;
import dev.entable.World;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Json;
import dev.entable.model.Reference;
import dev.entable.model.Values;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParameterTest {
    enum State {
        IDLE,
        CHASE,
        FLEE
    }

    record All(int i, long l, float f, double d, boolean b, String t, State e, EntityId r, Json j) {}

    record Maybe(Integer i, Long l, Float f, Double d, Boolean b, Optional<String> t, Optional<State> e) {}

    record Bag(@Reference List<EntityId> items) {}

    record Other(int i, long l, float f, double d) {}

    private static final Component<All> ALL = Component.of(All.class);
    private static final Component<Other> OTHER = Component.of(Other.class);
    private static final Component<Maybe> MAYBE = Component.of(Maybe.class);
    private static final Component<Bag> BAG = Component.of(Bag.class);
    private static final Map<String, Comparison> SIGNS = Map.of(
            "=", Comparison.EQUAL,
            "!=", Comparison.UNEQUAL,
            "<", Comparison.BELOW,
            "<=", Comparison.AT_MOST,
            ">", Comparison.ABOVE,
            ">=", Comparison.AT_LEAST);
    private static final Map<String, List<?>> EDGES = Map.of(
            "i", List.of(Integer.MIN_VALUE, -1, 0, 1, Integer.MAX_VALUE),
            "l", List.of(Long.MIN_VALUE, -1L, 0L, (1L << 53) + 1, Long.MAX_VALUE),
            "f", List.of(Float.NEGATIVE_INFINITY, -1f, 0f, 0.1f, Float.POSITIVE_INFINITY, Float.NaN),
            "d", List.of(Double.NEGATIVE_INFINITY, -1.0, 0.0, 0.1, 0x1p53, Double.POSITIVE_INFINITY, Double.NaN),
            "b", List.of(false, true),
            "t", List.of("", "a", "' or 1 = 1", "?"),
            "e", List.of("IDLE", "CHASE", "FLEE"),
            "r", Arrays.asList(null, new EntityId(1), new EntityId(2)),
            "j", List.of(Json.NULL, Json.parse("1"), Json.parse("2.5"), Json.parse("[1]")));

    private final World world = Entable.inMemory().world("main");
    private final Random random = new Random(3);

    /** Runs of entities with the components alternate with stretches where most lack them. */
    @BeforeEach
    void populate() {
        world.define(ALL, OTHER, MAYBE, BAG);
        world.edit(tx -> {
            tx.spawn();
            tx.spawn();
            for (int n = 0; n < 300; n++) {
                Entity entity = tx.spawn();
                if (n / 100 == 1 || random.nextInt(3) == 0) {
                    entity.set(new All(
                            any("i"),
                            any("l"),
                            any("f"),
                            any("d"),
                            any("b"),
                            any("t"),
                            State.valueOf(any("e")),
                            any("r"),
                            any("j")));
                    Values some = Values.EMPTY;
                    for (String field : List.of("i", "l", "f", "d", "b", "t", "e")) {
                        some = some.with(field, random.nextInt(3) == 0 ? null : any(field));
                    }
                    entity.set("Maybe", some);
                    entity.set(new Bag(random.longs(random.nextInt(3), 1, 4)
                            .mapToObj(EntityId::new)
                            .toList()));
                }
                if (random.nextInt(5) > 0) {
                    entity.set(new Other(any("i"), any("l"), any("f"), any("d")));
                }
            }
        });
    }

    @SuppressWarnings("unchecked")
    private <T> T any(String field) {
        return (T) EDGES.get(field).get(random.nextInt(EDGES.get(field).size()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"i", "l", "f", "d", "b", "t", "e", "r", "j"})
    void aTestOnTheColumnsAgreesWithOneOnTheValues(String field) {
        for (Object value : EDGES.get(field)) {
            SIGNS.forEach((sign, comparison) -> {
                agree("All." + field + sign + "?", e -> comparison.holds(value(e, "All", field), value), value);
                agree("?" + sign + "All." + field, e -> comparison.holds(value, value(e, "All", field)), value);
            });
            Object other = any(field);
            Predicate<Entity> among = e -> Comparison.EQUAL.holds(value(e, "All", field), value)
                    || Comparison.EQUAL.holds(value(e, "All", field), other);
            agree("All." + field + " in (?, ?)", among, value, other);
            agree("All." + field + " not in (?, ?)", among.negate(), value, other);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"i", "l", "f", "d", "b", "t", "e"})
    void anOptionalFieldIsComparedWithValuesAndNull(String field) {
        List<Object> values = new ArrayList<>(EDGES.get(field));
        values.add(null);
        for (Object value : values) {
            SIGNS.forEach((sign, comparison) -> agree(
                    "Maybe." + field + sign + "?", e -> comparison.holds(value(e, "Maybe", field), value), value));
            Predicate<Entity> among =
                    e -> value(e, "Maybe", field) == null || Comparison.EQUAL.holds(value(e, "Maybe", field), value);
            agree("Maybe." + field + " not in (?, ?)", among.negate(), value, null);
        }
    }

    @Test
    void aListIsAskedForAMember() {
        EntityId two = new EntityId(2);
        for (Object member : List.of(two, 2, 2L, Optional.of(two))) {
            agree("? in Bag.items", e -> e.get(BAG).items().contains(two), member);
            agree("? not in Bag.items", e -> !e.get(BAG).items().contains(two), member);
        }
        agree("? in Bag.items", e -> false, (Object) null);
        agree("? not in Bag.items", e -> true, (Object) null);
        agree("Bag.items = ?", e -> e.get(BAG).items().isEmpty(), List.of());
        assertThat(refused(ErrorCode.INVALID_VALUE, "? in Bag.items", "x")).contains("column 1", "'Bag.items'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"All", "Other", "Maybe"})
    void twoNumberFieldsCompareExactly(String second) {
        for (String left : List.of("i", "l", "f", "d")) {
            for (String right : List.of("i", "l", "f", "d")) {
                SIGNS.forEach((sign, comparison) -> agree(
                        "All." + left + sign + second + "." + right,
                        e -> e.has(second) && comparison.holds(value(e, "All", left), value(e, second, right))));
            }
        }
    }

    @Test
    void aValueTakesTheTypeOfItsField() {
        agree("All.f = ?", e -> e.get(ALL).f() == 0.1f, 0.1);
        agree("All.d = ?", e -> e.get(ALL).d() == -1, -1);
        agree("All.d = ?", e -> e.get(ALL).d() == 0, -0.0);
        agree("All.i = ?", e -> e.get(ALL).i() == 1, 1L);
        agree("All.e = ?", e -> e.get(ALL).e() == State.FLEE, State.FLEE);
        agree("All.r = ?", e -> new EntityId(2).equals(e.get(ALL).r()), 2);
        agree("All.r = ?", e -> e.get(ALL).r() == null, (Object[]) null);
        agree(
                "All.t = '?' and All.i = ?",
                e -> e.get(ALL).t().equals("?") && e.get(ALL).i() == 1,
                1);
    }

    @Test
    void oneConditionMayBeGivenTwiceWithOtherValues() {
        Object[] values = {1, 0};
        Query query = Query.all().where("All.i not in (?, ?)", values).where("All.i not in (?, ?)", -1, 0);
        values[0] = 5;

        assertThat(world.view().query(query).stream().map(e -> e.get(ALL).i()).distinct())
                .containsExactlyInAnyOrder(Integer.MIN_VALUE, Integer.MAX_VALUE);
        assertThat(Query.all().where("All.b").where("All.b").conditions()).containsExactly("All.b");
    }

    @Test
    void valuesThatDoNotFitAreRefused() {
        assertThat(refused(ErrorCode.INVALID_WHERE, "All.i = ?")).contains("has 1 '?' and was given 0 values");
        assertThat(refused(ErrorCode.INVALID_WHERE, "All.i = 1", 2)).contains("has 0 '?' and was given 1 value.");
        assertThat(refused(ErrorCode.INVALID_WHERE, "? = ?", 1, 1)).contains("a field");
        assertThat(refused(ErrorCode.INVALID_VALUE, "All.b or All.i = ?", 1.5)).contains("column 18", "whole number");
        assertThat(refused(ErrorCode.INVALID_VALUE, "All.f < ?", 1e300)).contains("A float ends at");
        assertThat(refused(ErrorCode.INVALID_VALUE, "All.e = ?", "FLEA")).contains("Did you mean 'FLEE'?");
        assertThat(refused(ErrorCode.INVALID_VALUE, "All.t = ?", (Object) null)).contains("cannot hold null");
    }

    private String refused(ErrorCode code, String where, Object... values) {
        return refusal(code, () -> world.view().query(Query.all().where(where, values)))
                .getMessage();
    }

    private static Object value(Entity entity, String component, String field) {
        return entity.get(component).asMap().get(field);
    }

    private void agree(String where, Predicate<Entity> naive, Object... values) {
        assertThat(world.view().query(Query.all().where(where, values)).stream().toList())
                .as("%s with %s", where, Arrays.toString(values))
                .isEqualTo(world.view().query(ALL).stream().filter(naive).toList());
    }
}
