package dev.entable.engine;

import static dev.entable.Fixtures.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Entable;
import dev.entable.World;
import dev.entable.engine.index.Places;
import dev.entable.engine.scan.CompiledWhere;
import dev.entable.engine.scan.ExpressionCache;
import dev.entable.model.ChildOf;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.OnDestroy;
import dev.entable.model.Reference;
import dev.entable.model.Singleton;
import dev.entable.world.Entity;
import dev.entable.world.Game;
import dev.entable.world.Query;
import dev.entable.world.View;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** When an index serves a query, told by how many entities the query has to look at. */
class IndexUseTest {
    record Spot(double x, double y, int n) {}

    record Needs(@Reference(onDestroy = OnDestroy.DESTROY) EntityId host) {}

    record Bag(@Reference List<EntityId> items) {}

    @Singleton
    record Sun() {}

    private static final Component<Spot> SPOT = Component.of(Spot.class);
    private static final Component<Needs> NEEDS = Component.of(Needs.class);
    private static final Component<Sun> SUN = Component.of(Sun.class);
    private static final int ENTITIES = 10_000;

    private final World world = Entable.inMemory().world("main");

    @BeforeEach
    void populate() {
        world.define(SPOT, NEEDS, SUN);
        world.edit(tx -> IntStream.range(0, ENTITIES)
                .forEach(n -> tx.spawn(new Spot(n % 100, n / 100, n)).setLabel("e" + n)));
    }

    /** Each finds entity 8. */
    static Stream<Query> lookUps() {
        return Stream.of(
                Query.all().labelled("e7"),
                Query.all().where("Spot.n = 7"),
                Query.all().where("Spot.n in (7, -1)"),
                Query.all().where("Spot.n > 6 and Spot.n < 8"),
                Query.all().within(SPOT, 7, 0, 0.5),
                Query.all().where("label = ?", "e7"),
                Query.all().where("Spot.n between ? and 3 + 4", 7),
                Query.all().where("Spot.n = @8->Spot.n"),
                Query.all().where("0.5 > distance(Spot, 7, ?)", 0),
                Query.all().where("distance(Spot, ?) <= 0.5", new EntityId(8)));
    }

    @Test
    void idsAndTestsOnAnAbsentEntityNeedNoIndex() {
        assertThat(lookedAt(world.view(), Query.all().where("id in (8, 9, 99999)")))
                .isEqualTo(2);
        assertThat(lookedAt(world.view(), Query.all().where("id = ?", new EntityId(8))))
                .isOne();
        assertThat(lookedAt(world.view(), Query.all().where("distance(Spot, @99999) < 5")))
                .isZero();
    }

    @Test
    void aTextIsParsedOnceWhateverItsValues() {
        String text = "Spot.n = ? and Spot.x not in (" + "-1, ".repeat(500) + "-2)";
        ExpressionCache cache = ((WorldState) world.view()).registry.expressions;
        CompiledWhere first = cache.where(text);
        for (int n = 0; n < 2_000; n++) {
            assertThat(world.view().query(Query.all().where(text, n)).first()).isPresent();
        }
        assertThat(cache.where(text)).isSameAs(first);

        IntStream.range(0, 2_000).forEach(n -> cache.where("Spot.n = " + n));
        assertThat(cache.where(text)).isNotSameAs(first);
    }

    @ParameterizedTest
    @MethodSource("lookUps")
    void anIndexIsBuiltOnceItPaysAndFollowsSmallChanges(Query query) {
        assertThat(lookedAt(world.view(), query)).isEqualTo(ENTITIES);
        IntStream.range(0, 100).forEach(i -> lookedAt(world.view(), query));
        assertThat(lookedAt(world.view(), query)).isLessThan(100);

        for (long id = 2000; id < 2020; id++) {
            EntityId changed = new EntityId(id);
            world.edit(tx -> {
                tx.entity(changed).set(new Spot(7, 0, 7)).setLabel("e7");
                assertThat(lookedAt(tx, query)).isLessThan(100);
            });
            assertThat(lookedAt(world.view(), query)).isLessThan(100);
            assertThat(world.view().query(query).count()).isEqualTo(id - 1998);
        }
    }

    @Test
    void aColumnThatChangesBetweenSingleQueriesIsHardlyEverIndexed() {
        Query query = Query.all().where("Spot.n = 7");
        int indexed = 0;
        for (int tick = 0; tick < 300; tick++) {
            world.edit(tx -> tx.update(SPOT, spot -> new Spot(spot.x(), spot.y(), spot.n() + 1)));
            indexed += lookedAt(world.view(), query) < ENTITIES ? 1 : 0;
        }
        assertThat(indexed).isBetween(1, 3);
    }

    @Test
    void aCountIsNeverThatOfAnotherQueryOrVersion() {
        Query low = Query.all().where("Spot.n < 50");
        View before = world.view();
        world.edit(tx -> tx.entity(new EntityId(1)).setActive(false));
        List<Query> queries = List.of(
                low,
                low.includingInactive(),
                low.without(SPOT),
                low.with(SUN),
                low.labelled("e3"),
                low.where("Spot.n > ?", 9),
                low.where("Spot.n > ?", 19));

        for (int turn = 0; turn < 2; turn++) {
            assertThat(before.query(low).count()).isEqualTo(50);
            assertThat(queries.stream().map(query -> world.view().query(query).count()))
                    .containsExactly(49L, 50L, 0L, 0L, 1L, 40L, 30L);
        }
    }

    @Test
    void theListsWithAMemberAreFoundWithoutALookAtTheOthers() {
        Component<Bag> bag = Component.of(Bag.class);
        world.define(bag);
        world.edit(tx -> tx.query(SPOT)
                .forEach(e -> e.set(new Bag(List.of(e.id(), tx.spawn().id())))));
        EntityId gem = new EntityId(ENTITIES + 8);
        Query holders = Query.all().where("? in Bag.items", gem);
        for (int i = 0; i < 20; i++) {
            EntityId doomed = new EntityId(2 * ENTITIES - i);
            world.edit(tx -> tx.entity(doomed).destroy());
        }
        assertThat(lookedAt(world.view(), holders))
                .as("once destroys have built the index")
                .isLessThan(100);

        world.edit(tx -> {
            tx.entity(new EntityId(5000)).set(new Bag(List.of(new EntityId(1), gem)));
            assertThat(lookedAt(tx, holders)).isLessThan(100);
            assertThat(tx.query(holders).count()).isEqualTo(2);
            tx.entity(gem).destroy();
        });
        assertThat(world.view().entity(new EntityId(8)).get(bag).items()).containsExactly(new EntityId(8));
        assertThat(world.view().entity(new EntityId(5000)).get(bag).items()).containsExactly(new EntityId(1));
    }

    @Test
    void aLongChainIsDestroyedWhole() {
        world.edit(tx -> {
            EntityId host = new EntityId(1);
            for (int i = 0; i < 100_000; i++) {
                host = tx.spawn(new Needs(host)).id();
            }
        });

        world.edit(tx -> tx.entity(new EntityId(1)).destroy());

        assertThat(world.view().entityCount()).isEqualTo(ENTITIES - 1);
    }

    @Test
    void eachVersionHasItsOwnHolderOfASingleton() {
        View none = world.view();
        world.edit(tx -> tx.entity(new EntityId(9000)).set(new Sun()));
        View late = world.view();
        world.edit(tx -> {
            tx.holder(SUN).orElseThrow().destroy();
            assertThat(tx.holder(SUN)).isEmpty();
            tx.entity(new EntityId(5)).set(new Sun());
        });

        assertThat(world.view().holder(SUN).map(Entity::id)).contains(new EntityId(5));
        assertThat(late.holder(SUN).map(Entity::id)).contains(new EntityId(9000));
        assertThat(none.holder(SUN)).isEmpty();
    }

    @Test
    void aNewEntityCannotBecomeTheChildOfOneThatAnEarlierSystemPutUnderIt() {
        Game game = Game.named("test")
                .components(ChildOf.COMPONENT)
                .system(
                        "adopt",
                        tick -> tick.entity(new EntityId(1))
                                .set(new ChildOf(tick.spawn().id())))
                .system("close", tick -> tick.entity(new EntityId(2)).set(new ChildOf(new EntityId(1))))
                .build();
        World small = Entable.inMemory().world("small", game);
        small.edit(tx -> tx.spawn());

        assertThat(refusal(ErrorCode.SYSTEM_FAILED, small::step)).hasMessageContaining("its own ancestor");
    }

    private static int lookedAt(View view, Query query) {
        WorldState state = (WorldState) view;
        Places candidates = state.finder().candidates(new Filter(state, query), Long.MAX_VALUE);
        return candidates == null ? ENTITIES : candidates.size();
    }
}
