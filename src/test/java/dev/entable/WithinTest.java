package dev.entable;

import static dev.entable.Fixtures.HEALTH;
import static dev.entable.Fixtures.POSITION;
import static dev.entable.Fixtures.game;
import static dev.entable.Fixtures.ids;
import static dev.entable.Fixtures.inMemory;
import static dev.entable.Fixtures.refusal;
import static dev.entable.Fixtures.spawn;
import static java.lang.Double.NaN;
import static java.lang.Double.POSITIVE_INFINITY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.entable.Fixtures.Health;
import dev.entable.Fixtures.Position;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.Selection;
import dev.entable.world.View;
import java.util.Random;
import org.junit.jupiter.api.Test;

class WithinTest {
    record Tile(long z, int y, float x) {}

    record Named(String x, double y) {}

    private static final Component<Tile> TILE = Component.of(Tile.class);
    private static final Component<Named> NAMED = Component.of(Named.class);

    private final World world = inMemory(game().components(TILE, NAMED));

    private Selection within(double x, double y, double radius) {
        return world.view().query(Query.all().within(POSITION, x, y, radius));
    }

    @Test
    void anEntityIsWithinExactlyItsOwnDistance() {
        spawn(world, new Position(0, 0));
        Random random = new Random(1);
        for (int i = 0; i < 500; i++) {
            double x = random.nextDouble();
            double y = random.nextDouble();
            double distance = Math.sqrt(x * x + y * y);
            assertThat(within(x, y, distance).count()).isOne();
            assertThat(within(x, y, Math.nextDown(distance)).count()).isZero();
        }
    }

    @Test
    void anInfiniteRadiusFindsAllThatHaveAPlace() {
        spawn(world, new Position(1, 1));
        spawn(world, new Position(NaN, 1));
        spawn(world, new Position(POSITIVE_INFINITY, 1));
        spawn(world, new Health(1));

        assertThat(ids(within(0, 0, POSITIVE_INFINITY))).containsExactly(1L, 3L);
        assertThat(ids(within(0, 0, Double.MAX_VALUE))).containsExactly(1L);
        assertThat(ids(within(1, 1, 0))).containsExactly(1L);
    }

    @Test
    void coordinatesMayBeAnyNumbersAndZCountsOnlyIfGiven() {
        spawn(world, new Tile(0, 4, 3));
        spawn(world, new Tile(12, 4, 3));
        View view = world.view();

        assertThat(ids(view.query(Query.all().within(TILE, 0, 0, 5)))).containsExactly(1L, 2L);
        assertThat(ids(view.query(Query.all().within(TILE, 0, 0, 0, 12.9)))).containsExactly(1L);
        assertThat(ids(view.query(Query.all().within(TILE, 0, 0, 0, 13)))).containsExactly(1L, 2L);
    }

    @Test
    void theNearestIsTheAskerUnlessATestLeavesItOutAndTiesGoToTheLowestId() {
        spawn(world, new Position(9, 0));
        EntityId east = spawn(world, new Position(2, 0));
        EntityId north = spawn(world, new Position(0, 2));
        EntityId self = spawn(world, new Position(0, 0));
        Selection around = within(0, 0, 10);

        assertThat(around.nearest().map(Entity::id)).contains(self);
        assertThat(around.nearest(other -> !other.id().equals(self)).map(Entity::id))
                .contains(east);
        assertThat(around.after(east).nearest(other -> !other.id().equals(self)).map(Entity::id))
                .contains(north);
        assertThat(within(50, 50, 1).nearest()).isEmpty();
    }

    @Test
    void twoAreasMustBothHoldAndTheLastGivesTheDistance() {
        for (int x = 0; x < 10; x++) {
            spawn(world, new Position(x, 0));
        }
        Selection both =
                world.view().query(Query.all().within(POSITION, 0, 0, 5).within(POSITION, 9, 0, 5));

        assertThat(ids(both)).containsExactly(5L, 6L);
        assertThat(both.nearest().map(Entity::id)).contains(new EntityId(6));
    }

    @Test
    void updateChangesOnlyThoseWithin() {
        EntityId near = spawn(world, new Position(1, 0), new Health(5));
        EntityId far = spawn(world, new Position(9, 0), new Health(5));

        world.edit(tx -> tx.update(Query.all().within(POSITION, 0, 0, 2), HEALTH, health -> new Health(0)));

        assertThat(world.view().entity(near).get(HEALTH).points()).isZero();
        assertThat(world.view().entity(far).get(HEALTH).points()).isEqualTo(5);
    }

    @Test
    void whatHasNoDistanceIsRefused() {
        View view = world.view();
        Query all = Query.all();

        assertThat(refusal(ErrorCode.INVALID_VALUE, () -> within(1, NaN, 1))).hasMessageContaining("(1.0, NaN)");
        assertThat(refusal(ErrorCode.INVALID_VALUE, () -> all.within(TILE, 1, 1, NaN, 1)))
                .hasMessageContaining("1.0, NaN)");
        assertThat(refusal(ErrorCode.INVALID_VALUE, () -> within(0, 0, -1))).hasMessageContaining("is -1.0");
        assertThat(refusal(ErrorCode.INVALID_VALUE, () -> within(0, 0, NaN))).hasMessageContaining("radius");
        assertThat(refusal(ErrorCode.UNKNOWN_FIELD, () -> view.query(all.within(HEALTH, 0, 0, 1))))
                .hasMessageContaining("'Health' has no number field 'x'");
        assertThat(refusal(ErrorCode.UNKNOWN_FIELD, () -> view.query(all.within(POSITION, 0, 0, 0, 1))))
                .hasMessageContaining("leave out z");
        assertThat(refusal(ErrorCode.INVALID_REQUEST, () -> view.query(all.within(NAMED, 0, 0, 1))))
                .hasMessageContaining("no number field 'x'");
        assertThatIllegalStateException()
                .isThrownBy(() -> view.query(all).nearest())
                .withMessageContaining("Add within");
        assertThatIllegalStateException()
                .isThrownBy(() -> view.query(all.labelled("a")).nearest());
    }
}
