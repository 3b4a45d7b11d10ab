package dev.entable;

import static dev.entable.Fixtures.refusal;
import static dev.entable.model.DefineOption.DRY_RUN;
import static dev.entable.model.DefineOption.PROPAGATE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.Assemblage;
import dev.entable.model.ChildOf;
import dev.entable.model.Component;
import dev.entable.model.DefineReport.Propagated;
import dev.entable.model.Definitions;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.model.ResolvedAssemblage;
import dev.entable.model.Transient;
import dev.entable.model.Values;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.View;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PropagationTest {
    private static final Component<Values> STATS =
            Component.named("Stats", Field.of("hp", FieldType.INT), Field.of("speed", FieldType.INT));
    private static final Component<Values> LOOT =
            Component.named("Loot", Field.of("gold", FieldType.INT).withOptional(true));
    private static final Component<Values> ANGRY = Component.named("Angry");
    private static final Component<Values> AIM = Component.named("Aim", Field.of("at", FieldType.ENTITY));
    private static final List<Component<Values>> DRAWN = List.of(STATS, LOOT, ANGRY);
    private static final int KINDS = 5;

    @Transient
    record Sprite(int size, StringBuilder canvas) {}

    private final World world = Entable.inMemory().world("main");

    static LongStream seeds() {
        return LongStream.range(0, 40);
    }

    /** The model remembers the place in a template from which each entity was spawned. */
    @ParameterizedTest
    @MethodSource("seeds")
    void livingEntitiesAgreeWithANaiveModel(long seed) {
        Random random = new Random(seed);
        world.define(STATS, LOOT, ANGRY);
        IntStream.range(0, KINDS).forEach(kind -> world.define(draw(random, kind)));
        Map<EntityId, List<String>> places = new TreeMap<>();
        for (int round = 0; round < 8; round++) {
            world.edit(tx -> {
                String kind = "K" + random.nextInt(KINDS);
                note(tx.spawn(kind), List.of(kind), places);
                places.keySet().stream()
                        .filter(id -> random.nextInt(4) == 0)
                        .forEach(id -> tune(tx.entity(id), random));
            });
            View before = world.view();
            Definitions change = Definitions.of(draw(random, random.nextInt(KINDS)));
            Propagated rehearsed =
                    world.define(change, PROPAGATE, DRY_RUN).propagated().orElseThrow();
            assertThat(world.view()).isSameAs(before);

            Propagated done = world.define(change, PROPAGATE).propagated().orElseThrow();

            assertThat(done).isEqualTo(rehearsed).isEqualTo(check(before, world.view(), places));
            assertThat(world.view().entityCount()).isEqualTo(places.size());
        }
    }

    private static Propagated check(View before, View after, Map<EntityId, List<String>> places) {
        long[] counts = new long[2];
        places.forEach((id, place) -> {
            Map<String, Values> was = at(before, place).components();
            Map<String, Values> is = at(after, place).components();
            Map<String, Values> expected = new HashMap<>(before.entity(id).components());
            for (Component<Values> component : DRAWN) {
                String name = component.name();
                expected.compute(name, (key, own) -> expected(own, was.get(name), is.get(name), counts));
            }
            assertThat(after.entity(id).components()).as("%s", place).isEqualTo(expected);
            counts[0] += expected.equals(before.entity(id).components()) ? 0 : 1;
        });
        return new Propagated(counts[0], counts[1]);
    }

    private static Values expected(Values own, Values was, Values is, long[] counts) {
        if (own == null || was == null) {
            return own == null && was == null ? is : own;
        }
        Values result = own;
        boolean touched = false;
        for (String field : was.asMap().keySet()) {
            Json old = was.getJson(field);
            if (is == null || !old.equals(is.getJson(field))) {
                if (!own.getJson(field).equals(old)) {
                    touched = true;
                    counts[1]++;
                } else if (is != null) {
                    result = result.with(field, is.asMap().get(field));
                }
            }
        }
        return is == null && !touched ? null : result;
    }

    private static ResolvedAssemblage at(View view, List<String> place) {
        ResolvedAssemblage resolved = view.resolve(place.get(0));
        for (String key : place.subList(1, place.size())) {
            resolved = resolved.children().get(key);
        }
        return resolved;
    }

    private static void note(Entity entity, List<String> place, Map<EntityId, List<String>> places) {
        places.put(entity.id(), place);
        for (Entity child : entity.children()) {
            List<String> below = new ArrayList<>(place);
            below.add(child.label().orElseThrow());
            note(child, below, places);
        }
    }

    /** Kinds extend and contain only lower ones. Each keeps its shape, so that every child stays in its template. */
    private static Assemblage draw(Random random, int kind) {
        Assemblage assemblage = settings(Assemblage.named("K" + kind), random);
        return switch (kind) {
            case 1 -> assemblage.extending("K0");
            case 2 -> assemblage.withChild(settings(Assemblage.named("pet").extending("K1"), random));
            case 3 -> assemblage.extending("K1", "K2").withChild(settings(Assemblage.named("pet"), random));
            case 4 ->
                assemblage
                        .extending("K3", "K0")
                        .withChild(settings(Assemblage.named("aide").extending("K3"), random))
                        .withChild(settings(Assemblage.named("flag"), random));
            default -> assemblage;
        };
    }

    private static Assemblage settings(Assemblage start, Random random) {
        Assemblage assemblage = start;
        for (Component<Values> component : DRAWN) {
            assemblage = switch (random.nextInt(5)) {
                case 0 -> assemblage.without(component);
                case 1, 2 -> assemblage.with(component, values(component, random));
                default -> assemblage;
            };
        }
        return assemblage;
    }

    private static Values values(Component<Values> component, Random random) {
        Values values = Values.EMPTY;
        for (Field field : component.fields()) {
            values = random.nextBoolean() ? values.with(field.name(), random.nextInt(3)) : values;
        }
        return values;
    }

    private static void tune(Entity entity, Random random) {
        Component<Values> component = DRAWN.get(random.nextInt(DRAWN.size()));
        switch (random.nextInt(4)) {
            case 0 -> entity.remove(component);
            case 1 -> entity.setActive(!entity.active());
            default -> entity.patch(component, values(component, random));
        }
    }

    @Test
    void valuesFollowThroughARenameANewTypeANewFieldAndANewDefault() {
        world.define(STATS);
        world.define(Assemblage.named("Goblin").with(STATS, Values.of("hp", 5)));
        EntityId plain = world.write(tx -> tx.spawn("Goblin").id());
        EntityId tuned = world.write(
                tx -> tx.spawn("Goblin").patch(STATS, Values.of("hp", 77)).id());
        Component<Values> body = Component.named(
                        "Body",
                        Field.of("armour", FieldType.INT),
                        Field.of("life", FieldType.DOUBLE).renamedFrom("hp"),
                        Field.of("speed", FieldType.INT).withDefault(3))
                .renamedFrom("Stats");
        Assemblage orc = Assemblage.named("Orc")
                .renamedFrom("Goblin")
                .with(body, Values.of("life", 7.5).with("armour", 2));

        assertThat(world.define(new Definitions(List.of(body), List.of(orc)), PROPAGATE)
                        .propagated())
                .contains(new Propagated(2, 1));

        assertThat(world.view().entity(plain).get(body))
                .isEqualTo(Values.of("armour", 2).with("life", 7.5).with("speed", 3));
        assertThat(world.view().entity(tuned).get(body).getDouble("life")).isEqualTo(77);
    }

    @Test
    void entityFieldsNeverFollowAndOneThatPlayHasSetKeepsItsComponent() {
        world.define(AIM);
        Assemblage tank = Assemblage.named("Tank").with(AIM);
        Assemblage gun = Assemblage.named("gun");
        world.define(tank.withChild(gun.with(AIM, Values.of("at", "@parent"))));
        EntityId idle = world.write(tx -> tx.spawn("Tank").id());
        EntityId busy = world.write(
                tx -> tx.spawn("Tank").patch(AIM, Values.of("at", idle)).id());

        assertThat(propagate(tank.with(AIM, Values.of("at", "@gun")).withChild(gun)))
                .as("the guns lose their aim")
                .isEqualTo(new Propagated(2, 0));
        assertThat(world.view().entity(idle).get(AIM).isNull("at")).isTrue();
        world.define(tank.withChild(gun));
        assertThat(propagate(Assemblage.named("Tank"))).isEqualTo(new Propagated(1, 1));

        assertThat(Fixtures.ids(world.view().query(AIM))).containsExactly(busy.value());
        assertThat(world.view().query(ChildOf.COMPONENT).count()).isEqualTo(2);
    }

    @Test
    void aChildThatLeftItsParentFollowsItsOwnAssemblage() {
        world.define(STATS);
        Assemblage wolf = Assemblage.named("Wolf").with(STATS, Values.of("hp", 1));
        world.define(
                wolf,
                Assemblage.named("Ranger").withChild(Assemblage.named("pet").extending("Wolf")));
        EntityId stray = world.write(tx ->
                tx.spawn("Ranger").children().get(0).remove(ChildOf.COMPONENT).id());

        propagate(wolf.with(STATS, Values.of("hp", 2)));

        assertThat(world.view().entity(stray).get(STATS).getInt("hp")).isEqualTo(2);
    }

    @Test
    void aValueThatMergesIsReplacedWholeAndOnlyWhenAsked() {
        Component<Values> resist =
                Component.named("Resist", Field.of("to", FieldType.JSON).withMerge(true));
        world.define(resist);
        Assemblage imp = Assemblage.named("Imp");
        world.define(imp.with(resist, Values.of("to", Map.of("fire", 1))));
        EntityId id = world.write(tx -> tx.spawn("Imp").id());

        propagate(imp.with(resist, Values.of("to", Map.of("ice", 1))));
        assertThat(world.define(imp.with(resist, Values.of("to", Map.of("acid", 1))))
                        .propagated())
                .isEmpty();

        assertThat(world.view().entity(id).get(resist).getJson("to")).hasToString("{\"ice\":1}");
    }

    @Test
    void aJavaObjectBesideAValueThatFollowsIsKept() {
        Component<Sprite> sprite = Component.of(Sprite.class);
        world.define(sprite);
        world.define(Assemblage.named("Imp").with(sprite, Values.of("size", 1)));
        StringBuilder canvas = new StringBuilder();
        EntityId id =
                world.write(tx -> tx.spawn("Imp").set(new Sprite(1, canvas)).id());

        propagate(Assemblage.named("Imp").with(sprite, Values.of("size", 2)));

        assertThat(world.view().entity(id).get(sprite)).isEqualTo(new Sprite(2, canvas));
    }

    @Test
    void aSingletonForManyChangesNothing() {
        Component<Values> crown = Component.named("Crown").withSingleton(true);
        world.define(crown);
        world.define(Assemblage.named("Goblin"));
        world.edit(tx -> List.of("Goblin", "Goblin").forEach(tx::spawn));
        View before = world.view();

        refusal(
                ErrorCode.SINGLETON_TAKEN,
                () -> propagate(Assemblage.named("Goblin").with(crown)));

        assertThat(world.view()).isSameAs(before);
        assertThat(world.view().query(Query.of(crown))).isEmpty();
    }

    private Propagated propagate(Assemblage assemblage) {
        return world.define(Definitions.of(assemblage), PROPAGATE).propagated().orElseThrow();
    }
}
