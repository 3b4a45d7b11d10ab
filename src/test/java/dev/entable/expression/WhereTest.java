package dev.entable.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.entable.Entable;
import dev.entable.World;
import dev.entable.model.Component;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.Json;
import dev.entable.model.Named;
import dev.entable.model.Reference;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.View;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WhereTest {
    enum State {
        IDLE,
        CHASE,
        FLEE
    }

    record Health(int hp, long max, float regen) {}

    record Ai(State state, String name, EntityId target) {}

    @Named("mod:Flags")
    record Flags(boolean boss, Json extra) {}

    record Door(Integer code, Optional<State> state, Optional<String> note, Boolean open) {}

    record Bag(@Reference List<EntityId> items) {}

    /** A condition as text, and as plain Java over the records. */
    private record Case(String text, Predicate<Entity> naive) {}

    private static final Component<Health> HEALTH = Component.of(Health.class);
    private static final Component<Ai> AI = Component.of(Ai.class);
    private static final Component<Flags> FLAGS = Component.of(Flags.class);
    private static final Component<Door> DOOR = Component.of(Door.class);
    private static final Component<Bag> BAG = Component.of(Bag.class);
    private static final List<String> NAMES = List.of("", "a", "it's", "b");
    private static final EntityId FIRST = new EntityId(1);
    private static final Map<String, IntPredicate> OPERATORS = new TreeMap<>(Map.of(
            "=", order -> order == 0,
            "!=", order -> order != 0,
            "<>", order -> order != 0,
            "<", order -> order < 0,
            "<=", order -> order <= 0,
            ">", order -> order > 0,
            ">=", order -> order >= 0));

    private final World world = Entable.inMemory().world("main");
    private final Random random = new Random(5);

    @BeforeEach
    void define() {
        world.define(HEALTH, AI, FLAGS, DOOR, BAG);
    }

    @Test
    void conditionsAgreeWithANaiveEvaluator() {
        world.edit(tx -> IntStream.range(0, 200).forEach(i -> populate(tx.spawn())));
        View view = world.view();
        for (int round = 0; round < 1500; round++) {
            Case condition = condition(3);
            assertThat(view.query(Query.all().where(condition.text)).stream().toList())
                    .as(condition.text)
                    .isEqualTo(view.query(Query.all()).stream()
                            .filter(condition.naive)
                            .toList());
        }
    }

    private void populate(Entity entity) {
        if (random.nextInt(4) > 0) {
            entity.set(new Health(random.nextInt(-2, 3), random.nextInt(3), random.nextInt(3) / 10f));
        }
        if (random.nextBoolean()) {
            entity.set(new Ai(pick(List.of(State.values())), pick(NAMES), random.nextBoolean() ? entity.id() : null));
        }
        if (random.nextBoolean()) {
            entity.set(new Flags(random.nextBoolean(), random.nextBoolean() ? Json.NULL : Json.parse("[1]")));
        }
        if (random.nextBoolean()) {
            entity.set(new Door(
                    pick(Arrays.asList(null, -1, 0, 2)),
                    Optional.ofNullable(pick(Arrays.asList(null, State.IDLE, State.FLEE))),
                    Optional.ofNullable(pick(Arrays.asList(null, "", "null"))),
                    pick(Arrays.asList(null, true, false))));
        }
        if (random.nextBoolean()) {
            entity.set(new Bag(Stream.of(FIRST, entity.id(), FIRST)
                    .filter(id -> random.nextInt(3) == 0)
                    .toList()));
        }
    }

    private Case condition(int depth) {
        if (depth == 0) {
            return test();
        }
        Case a = condition(random.nextInt(depth));
        Case b = condition(random.nextInt(depth));
        Case c = test();
        return switch (random.nextInt(3)) {
            case 0 ->
                new Case("(" + a.text + " or " + b.text + " AND " + c.text + ")", a.naive.or(b.naive.and(c.naive)));
            case 1 ->
                new Case(
                        "(not " + a.text + " and " + b.text + ")",
                        a.naive.negate().and(b.naive));
            default ->
                new Case(
                        "NOT (" + a.text + " OR " + b.text + ")",
                        a.naive.or(b.naive).negate());
        };
    }

    private Case test() {
        String operator = pick(List.copyOf(OPERATORS.keySet()));
        IntPredicate holds = OPERATORS.get(operator);
        int number = random.nextInt(-2, 3);
        String name = pick(NAMES);
        boolean unequal = holds.test(-1) && holds.test(1);
        return pick(List.of(
                on(
                        DOOR,
                        "Door.code " + operator + number,
                        d -> d.code == null ? unequal : holds.test(Integer.compare(d.code, number))),
                on(DOOR, "Door.code is null", d -> d.code == null),
                on(DOOR, "Door.state not in ('IDLE')", d -> !d.state.equals(Optional.of(State.IDLE))),
                on(DOOR, "Door.note in ('', 'null')", d -> d.note.isPresent()),
                on(DOOR, "Door.open", d -> Boolean.TRUE.equals(d.open)),
                on(BAG, "1 in Bag.items", b -> b.items.contains(FIRST)),
                on(BAG, "1 NOT IN Bag.items", b -> !b.items.contains(FIRST)),
                new Case("Ai.target in Bag.items", e -> e.has(AI) && e.has(BAG) && carriesTarget(e)),
                new Case("Ai.target not in Bag.items", e -> e.has(AI) && e.has(BAG) && !carriesTarget(e)),
                on(HEALTH, "Health.hp" + operator + number, h -> holds.test(Integer.compare(h.hp, number))),
                on(HEALTH, number + " " + operator + " Health.max", h -> holds.test(Long.compare(number, h.max))),
                on(HEALTH, "Health.hp " + operator + " Health.max", h -> holds.test(Long.compare(h.hp, h.max))),
                on(HEALTH, "Health.regen " + operator + " 0.1", h -> holds.test(Float.compare(h.regen, 0.1f))),
                on(
                        AI,
                        "Ai.name " + operator + " '" + name.replace("'", "''") + "'",
                        a -> holds.test(a.name.compareTo(name))),
                on(AI, "Ai.state in ('CHASE', 'FLEE')", a -> a.state != State.IDLE),
                on(AI, "Ai.state not in ('CHASE')", a -> a.state != State.CHASE),
                on(AI, "Ai.target is null", a -> a.target == null),
                on(FLAGS, "\"mod:Flags\".extra IS NOT NULL", f -> !f.extra.equals(Json.NULL)),
                on(FLAGS, "\"mod:Flags\".\"boss\" = false", f -> !f.boss),
                on(FLAGS, "\"mod:Flags\".boss", f -> f.boss)));
    }

    private static boolean carriesTarget(Entity entity) {
        return entity.get(BAG).items.stream().anyMatch(id -> id.equals(entity.get(AI).target));
    }

    private static <T> Case on(Component<T> component, String text, Predicate<T> test) {
        return new Case(text, entity -> entity.find(component).filter(test).isPresent());
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    @Test
    void longsCompareExactlyAndNanEqualsOnlyItself() {
        world.edit(tx -> tx.spawn(new Health(0, 9007199254740993L, Float.NaN)));
        assertThat(Stream.of(
                                "Health.max > 9007199254740992",
                                "Health.max = 9007199254740992",
                                "Health.regen = 'NaN'",
                                "Health.regen > 0",
                                "Health.regen <= 0")
                        .map(where ->
                                world.view().query(Query.all().where(where)).count()))
                .containsExactly(1L, 0L, 1L, 0L, 0L);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    Health.hp <                  | 12 | found the end
                    Health.hp < 5 && 1           | 15 | Use 'and'.
                    Health.hp == 5               | 11 | Use '='.
                    Health.hp !== 5              | 11 | Use '!='.
                    Health.hp => 5               | 11 | Use '>='.
                    !(Health.hp != 5)            | 1  | Use 'not'.
                    Health.hp < 5; 1             | 14 | join tests with 'and'
                    (Health.hp < 5               | 15 | Expected ')'
                    Helth.hp < 5                 | 1  | Did you mean 'Health'?
                    Health.HP < 5                | 8  | Did you mean 'hp'?
                    Health.hp = 'many'           | 13 | Give a number
                    Ai.state = 'CHACE'           | 12 | Did you mean 'CHASE'?
                    Ai.state = CHASE             | 12 | text in single quotes
                    Ai.name = 'open              | 11 | never closed
                    Ai.target = null             | 13 | is null
                    Ai.name < Health.hp          | 11 | Compare like with like
                    Door.code = null             | 13 | is null
                    Bag.items = 1                | 13 | 17 in Bag.items
                    Bag.items in (1)             | 15 | 17 in Bag.items
                    1 in Ai.target               | 6  | a list of entities
                    1 in (1, 2)                  | 6  | a list of entities
                    'x' in Bag.items             | 1  | 'Bag.items' has the type entities
                    Health.hp in Bag.items       | 14 | only an entity can be in a list
                    Bag.items < Bag.items        | 13 | no order
                    1 = 1                        | 1  | a field
                    Health.hp = 1e9999999999999  | 13 | a number
                    Health.hp + Ai.name > 1      | 13 | Give a number here
                    Health.hp + 'x' > 1          | 13 | 'x' is not a number
                    Health.hp + 1                | 14 | Expected one of =
                    Health.hp not 5              | 15 | 'in', 'between' or 'like'
                    Health.hp like 'a'           | 1  | Give 'like' a text
                    label like Ai.name           | 12 | a pattern in single quotes
                    label like 'a\\'            | 12 | Write two
                    label = 5                    | 9  | text in single quotes
                    Flags = 1 or Door            | 1  | a field such as
                    Health.hp = 1 or Door        | 18 | has(...)
                    Ai.state = CHASE             | 12 | The name 'CHASE' means nothing alone
                    label = "orc"                | 9  | put text in single quotes
                    has('Health')                | 5  | but found the text 'Health'
                    has(Helth)                   | 5  | Did you mean 'Health'?
                    lest(Health.hp, 1) > 0       | 1  | Did you mean 'least'?
                    abs(Health.hp, 1) > 0        | 1  | Give it one number
                    coalesce(Ai.name, id) = ''   | 19 | like with like
                    Ai.target.hp = 1             | 10 | Gun.target->Health.hp
                    Health.hp->Health.hp = 1     | 1  | Give an entity
                    Ai.target->hp = 1            | 12 | a field such as
                    @boss->Health.hp = 1         | 2  | as in @17
                    @0 = id                      | 1  | Ids run from 1
                    @1->Ai.state = 'CHACE'       | 16 | Did you mean 'CHASE'?
                    distance(Health, 1, 2) < 3   | 10 | no number field 'x'
                    Health.hp in (Health.max)    | 15 | a number, 'text'
                    """)
    void anErrorGivesItsColumnAndAFix(String where, int column, String fix) {
        EntableException refusal = catchThrowableOfType(
                EntableException.class, () -> world.view().query(Query.all().where(where)));
        assertThat(refusal).hasMessageContainingAll("column " + column + ":", fix);
        assertThat(refusal.problems().get(0).column()).isEqualTo(column);
    }

    @Test
    void longChainsWorkAndDeepNestingIsRefused() {
        String chain = "Health.hp = 1 or ".repeat(20_000) + "Health.hp = 0";
        world.edit(tx -> tx.spawn().add(HEALTH));
        assertThat(world.view().query(Query.all().where(chain)).count()).isEqualTo(1);
        assertThatThrownBy(() -> world.view().query(Query.all().where("not (".repeat(20_000))))
                .hasMessageContaining("Limit.NESTING");
    }
}
