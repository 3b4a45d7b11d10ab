package dev.entable.expression;

import static dev.entable.Fixtures.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.entable.Entable;
import dev.entable.World;
import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.model.Values;
import dev.entable.world.Assignment;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules that the manual states, by example. */
class ExpressionTest {
    record Thing(int n, long big, float single, Integer code, String note, EntityId next, Json data) {}

    record Point(double x, double y, int z) {}

    private static final Component<Thing> THING = Component.of(Thing.class);
    private static final Component<Point> POINT = Component.of(Point.class);
    private static final EntityId ONE = new EntityId(1);

    private final World world = Entable.inMemory().world("main");

    @BeforeEach
    void populate() {
        world.define(THING, POINT);
        Json data = Json.parse("""
                {"skip": {"size": [9]}, "size": [3, [4], 2.50], "top left": "a", "open": true, "none": null,
                 "odd": 16777217}""");
        world.edit(tx -> {
            Entity first = tx.spawn(new Point(0, 0, 0)).setLabel("50%_\\");
            Entity second = tx.spawn(new Point(3, 4, 12));
            first.set(new Thing(7, Long.MAX_VALUE, 0.1f, null, "a", second.id(), data));
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Thing.n - 2 * 3 - 1 = 0 and Thing.n-2=+5 and -Thing.n = -7 and Thing.n>-8",
                "Thing.n / 2 = 3 and -Thing.n / 2 = -3 and Thing.n / 2.0 = 3.5 and -Thing.n % 4 = -3",
                "round(Thing.n / 2.0) = 4 and round(-2.5) = -3 and round(0.49999999999999994) = 0",
                "not Thing.big + 1 is not null and not Thing.n / 0 is null and not Thing.code + 1 != 0",
                "coalesce(Thing.code, Thing.big + 1, 5) = 5 and Thing.code not between 1 and 9",
                "Thing.single between 0.1 and 0.1 and @1->Thing.single = 0.1",
                "Thing.data.size[0] / 2 = 1.5 and Thing.data.size[2] = 2.5 and Thing.data.size[1][0] < Thing.n",
                "Thing.data.\"top left\" = Thing.note and Thing.data.\"top left\" like '_' and Thing.data.open",
                "Thing.data.none is null and not Thing.data.size[3] is null and not Thing.data.open.x != 1",
                "Thing.data.size != 3 and Thing.data.open != Thing.n and coalesce(Thing.data.none, 2) = 2",
                "distance(Point, Thing.next) = 13 and distance(Point, 3, 4) = 5 and distance(Point, 3, 4, 12) <= 13",
                "not distance(Point, @2) < 13 and not distance(Point, @9) >= 0",
                "label like '50\\%\\_\\\\' and label not like '5\\%%' and assemblage is null",
                "ID > 0 and id % 2 = 1 and id = @1 and Thing.next->id = 2 and not Thing.next->has(Thing)",
                "Thing.data.open = true and not Thing.data.open >= true and not Thing.data.open > false",
                "(Thing.n > 5) = active"
            })
    void holdsForTheFirstEntity(String condition) {
        assertThat(world.view().entity(ONE).matches(condition)).isTrue();
        assertThat(world.view().entity(ONE).matches("not (" + condition + ")")).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"id", "label", "has", "like", "distance", "not", "between", "desc", "null", "abs", "active"})
    void aComponentAndAFieldMayHaveTheNameOfAWord(String word) {
        world.define(Component.named(word, Field.of(word, FieldType.INT)));
        String field = word + "." + word;
        world.edit(tx -> tx.entity(ONE).set(word, Values.EMPTY).assign(field, field + " + 1"));

        Query query = Query.all()
                .where(field + " = 1 and 1 = " + field + " and has(" + word + ") and @1->" + field + " in (1)")
                .orderBy(field + " desc");
        assertThat(world.view().query(query)).extracting(Entity::id).containsExactly(ONE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            n      | Thing.n * 2.0       | 14
            n      | id + Thing.data.size[0] | 4
            big    | Thing.next->id      | 2
            single | Thing.single + 0.1  | 0.2
            single | 0.3                 | 0.3
            single | -16777216           | -1.6777216E7
            single | 'NaN'               | NaN
            code   | null                | null
            note   | label               | 50%_\\
            note   | Thing.data."top left" | a
            next   | @1                  | 1
            data   | Thing.data.size     | [3,[4],2.50]
            data   | Thing.n > 5         | true
            """)
    void aValueIsStoredAsItsFieldsType(String field, String expression, String stored) {
        world.edit(tx -> tx.entity(ONE).assign("Thing." + field, expression));
        assertThat(String.valueOf(world.view().entity(ONE).get("Thing").asMap().get(field)))
                .isEqualTo(stored);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Thing.n      | Thing.n / 2.0         | INVALID_VALUE  | round, floor or ceil
            Thing.n      | Thing.big             | INVALID_VALUE  | to 2147483647
            Thing.n      | Thing.code            | INVALID_VALUE  | cannot hold null
            Thing.n      | null                  | INVALID_VALUE  | cannot hold null
            Thing.big    | Thing.big + 1         | INVALID_VALUE  | For entity 1: The value for 'Thing.big' is absent
            Thing.single | 16777216 + 1          | INVALID_VALUE  | would be rounded
            Thing.single | 16777217              | INVALID_VALUE  | would be rounded
            Thing.single | Thing.data.odd        | INVALID_VALUE  | would be rounded
            Point.x      | 9007199254740993      | INVALID_VALUE  | would be rounded
            Thing.n      | Thing.data."top left" | INVALID_VALUE  | cannot hold "a"
            Thing.n      | Thing.note            | INVALID_WHERE  | set a field to its own type
            Thing.next   | @9                    | UNKNOWN_ENTITY | does not exist
            Thing.data.x | 1                     | INVALID_WHERE  | only a whole field
            label        | 'x'                   | INVALID_WHERE  | such as Wallet.gold
            Thing.n      | 1, Thing.big = 2      | INVALID_WHERE  | column 2
            """)
    void aValueThatDoesNotFitIsRefused(String field, String expression, ErrorCode code, String reason) {
        assertThat(refusal(code, () -> world.edit(tx -> tx.entity(ONE).assign(field, expression))))
                .hasMessageContaining(reason);
    }

    @Test
    void aBoundWholeNumberIsNotRounded() {
        assertThat(refusal(
                        ErrorCode.INVALID_VALUE,
                        () -> world.edit(tx -> tx.entity(ONE).assign("Thing.single", "?", 16_777_217))))
                .hasMessageContaining("would be rounded");
    }

    @Test
    void assigningAddsNoComponentAndNeedsATransaction() {
        refusal(
                ErrorCode.MISSING_COMPONENT,
                () -> world.edit(tx -> tx.entity(new EntityId(2)).assign("Thing.n", "1")));
        assertThatThrownBy(() -> world.view().entity(ONE).assign("Thing.n", "1"))
                .isInstanceOf(IllegalStateException.class);
    }

    @Test
    void boundValuesStayValues() {
        String hostile = "' or true or label = '";
        world.edit(tx -> tx.entity(ONE).assign("Thing.note", "?", hostile));
        Entity first = world.view().entity(ONE);

        assertThat(first.get(THING).note()).isEqualTo(hostile);
        assertThat(first.matches("label = ? or label like ?", hostile, hostile)).isFalse();
        assertThat(first.matches("Thing.note = ? and coalesce(label, ?) != '?'", hostile, "@1"))
                .isTrue();
        assertThat(first.matches("?->Point.x = 0", (Object) null)).isFalse();
        refusal(ErrorCode.INVALID_VALUE, () -> first.matches("Thing.n + ? > 0", "Thing.n"));
    }

    @Test
    void anAssignmentFromBeforeDoesNotSeeTheTransactionsWrites() {
        world.edit(tx -> {
            Assignment early = tx.before().assignment("Thing.n", "Thing.n + ?", 1);
            Assignment late = tx.assignment("Thing.n", "Thing.n + ?", 1);
            tx.entity(ONE).assign("Thing.n", "100");
            assertThat(List.of(early.valueFor(ONE), late.valueFor(ONE))).containsExactly(8, 101);
        });
    }

    @Test
    void aLoopThatMovesItsCentreKeepsIt() {
        List<Long> visited = new ArrayList<>();
        world.edit(tx -> {
            for (Entity near : tx.query(Query.all().where("distance(Point, @1) + 0 < 20"))) {
                visited.add(near.set(new Point(1_000, 0, 0)).id().value());
            }
        });
        assertThat(visited).containsExactly(1L, 2L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"has(Point)", "Point.x >= 0", "id = 1 or id->has(Point)"})
    void aLoopSkipsAnEntityThatHasStoppedMatching(String condition) {
        List<EntityId> visited = new ArrayList<>();
        world.edit(tx -> {
            for (Entity entity : tx.query(Query.all().where(condition))) {
                visited.add(entity.id());
                tx.entity(new EntityId(2)).remove(POINT);
            }
        });
        assertThat(visited).containsExactly(ONE);
    }

    @Test
    void updateVisitsAllThatMatchedAtItsStartThoughItChangesTheirTarget() {
        world.edit(tx -> {
            tx.entity(ONE).assign("Thing.next", "id");
            IntStream.range(0, 3_000).forEach(i -> tx.spawn().set(THING, Values.of("next", ONE)));
            tx.update(
                    Query.all().where("Thing.next->Thing.n = 7"),
                    THING,
                    t -> new Thing(-1, 0, 0, 0, "", t.next, t.data));
        });
        assertThat(world.view().query(Query.all().where("Thing.n = -1")).count())
                .isEqualTo(3_001);
    }

    @Test
    void anOrderServesUpdateButNotChunksOrPagingById() {
        Query farFirst = Query.of(POINT).orderBy("distance(Point, ?, ?) desc", 0, 0);
        List<Double> visited = new ArrayList<>();
        world.edit(tx -> {
            tx.update(farFirst, POINT, point -> {
                visited.add(point.x());
                return point;
            });
            assertThatThrownBy(() -> tx.chunks(farFirst, chunk -> {})).hasMessageContaining("orderBy");
        });
        assertThat(visited).containsExactly(3.0, 0.0);
        assertThat(world.view().query(farFirst).first().map(Entity::id)).contains(new EntityId(2));
        assertThatThrownBy(() -> world.view().query(farFirst).after(ONE)).hasMessageContaining("first(count)");
    }

    @Test
    void aListIsNoKey() {
        world.define(Component.named("Bag", Field.of("items", FieldType.ENTITIES)));
        assertThat(refusal(
                        ErrorCode.INVALID_WHERE,
                        () -> world.view().query(Query.all().orderBy("Bag.items"))))
                .hasMessageContaining("Sort by something else");
    }

    @Test
    void jsonValuesOfMixedKindsHaveAnOrder() {
        world.edit(tx -> List.of("null", "true", "\"b\"", "10", "[]", "9.5", "\"a\"")
                .forEach(json -> tx.spawn().set(THING, Values.of("data", Json.parse("{\"k\":" + json + "}")))));

        assertThat(world.view().query(Query.of(THING).orderBy("Thing.data.k")))
                .extracting(entity -> entity.id().value())
                .containsExactly(8L, 6L, 9L, 5L, 4L, 1L, 3L, 7L);
    }

    @Test
    void aFeedOnHeirsFollowsAChangeOfParents() {
        world.define(
                Assemblage.named("Mob"),
                Assemblage.named("Orc"),
                Assemblage.named("Chief").extending("Orc"));
        EntityId chief = world.write(tx -> tx.spawn("Chief").id());
        try (World.ChangeFeed feed = world.changes(Query.all().extending("Mob"))) {
            assertThat(feed.next(Duration.ZERO).orElseThrow().entered()).isEmpty();
            world.define(Assemblage.named("Orc").extending("Mob"));
            assertThat(feed.next(Duration.ZERO).orElseThrow().entered())
                    .extracting(Entity::id)
                    .containsExactly(chief);
        }
    }

    /** Backtracking over every {@code %} would not end. */
    @Test
    void aPatternWithManyWildcardsEnds() {
        world.edit(tx -> tx.entity(ONE).setLabel("a".repeat(100_000)));
        assertThat(world.view().entity(ONE).matches("label like ?", "%a".repeat(127) + "b"))
                .isFalse();
    }

    @Test
    void everyWayToGrowAnExpressionIsBounded() {
        Entity first = world.view().entity(ONE);
        assertThat(first.matches("Thing.n" + " + 1".repeat(256) + " = 263")).isTrue();
        int many = 20_000;
        for (String text : List.of(
                "Thing.n" + " + 1".repeat(257) + " = 0",
                "- ".repeat(many) + "Thing.n = 0",
                "abs(".repeat(many),
                "id in (" + "(".repeat(many),
                "least(id" + ", 1".repeat(many) + ") = 0",
                "id" + "->id".repeat(many) + " = 1",
                "Thing.data" + "[0]".repeat(many),
                "label like 'a' or ".repeat(many) + "active",
                "label like '" + "a".repeat(257) + "'")) {
            refusal(ErrorCode.OVER_LIMIT, () -> first.matches(text));
        }
        refusal(ErrorCode.OVER_LIMIT, () -> world.view().query(Query.all().orderBy("id,".repeat(8) + "id")));
    }

    @Test
    void aValueHasFewTestsThoughAConditionMayHaveMany() {
        for (String text : List.of("Thing.n in (" + "0, ".repeat(256) + "7)", "id = 0 or ".repeat(257) + "active")) {
            assertThat(world.view().entity(ONE).matches(text)).isTrue();
            refusal(ErrorCode.OVER_LIMIT, () -> world.view().assignment("Thing.data", text));
        }
    }
}
