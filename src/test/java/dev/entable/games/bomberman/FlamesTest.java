package dev.entable.games.bomberman;

import static dev.entable.games.bomberman.Components.DESTROYABLE;
import static dev.entable.games.bomberman.Components.SPREADABLE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.games.bomberman.Components.CellPosition;
import dev.entable.games.bomberman.Components.Collideable;
import dev.entable.games.bomberman.Components.Damager;
import dev.entable.games.bomberman.Components.Destroyable;
import dev.entable.games.bomberman.Components.Effect;
import dev.entable.games.bomberman.Components.SpreadPattern;
import dev.entable.games.bomberman.Components.Spreadable;
import dev.entable.games.bomberman.Components.TimedEffect;
import dev.entable.model.EntityId;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlamesTest extends BombermanFixture {
    @Test
    void depthFallsByOneASquareAndEndsAtZero() {
        explode(3, 2, 2, SpreadPattern.FLOW_CARTESIAN);
        assertThat(picture()).isEqualTo("""
                ...0....
                ...1....
                .01210..
                ...1....
                ...0....
                """);
    }

    @Test
    void aCartesianFlameStopsAtAnObstacle() {
        spawn("Wall", 3, 2);
        explode(1, 2, 4, SpreadPattern.FLOW_CARTESIAN);
        assertThat(picture()).isEqualTo("""
                .2......
                .3......
                343#....
                .3......
                .2......
                """);
    }

    @Test
    void aFlowingFlameGoesAroundAnObstacle() {
        spawn("Wall", 3, 2);
        explode(1, 2, 4, SpreadPattern.FLOW_AROUND_OBSTACLES);
        assertThat(picture()).isEqualTo("""
                .2......
                .3210...
                343#....
                .3210...
                .2......
                """);
    }

    @Test
    void anIgnoringFlameGoesThroughAnObstacle() {
        spawn("Wall", 3, 2);
        explode(1, 2, 4, SpreadPattern.FLOW_IGNORE_OBSTACLES);
        assertThat(picture().lines()).element(2).isEqualTo("343210..");
    }

    @ParameterizedTest
    @CsvSource({"3,343210..", "4,343#...."})
    void aFlamePassesOverAnObstacleUnlessItsHeightExceedsTheDepth(int height, String row) {
        spawn("Wall", 3, 2, new Collideable(height));
        explode(1, 2, 4, SpreadPattern.FLOW_CARTESIAN);
        assertThat(picture().lines()).element(2).isEqualTo(row);
    }

    @Test
    void aCrateThatStopsAFlameBurnsAndSheltersTheNext() {
        EntityId first = spawn("Crate", 1, 0);
        EntityId second = spawn("Crate", 2, 0);
        explode(0, 0, 2, SpreadPattern.FLOW_CARTESIAN);
        world.step(60);
        assertThat(exists(first)).isFalse();
        assertThat(exists(second)).isTrue();
    }

    @Test
    void flamesThatMeetMerge() {
        world.edit(tx -> IntStream.rangeClosed(-50, 50).forEach(y -> tx.spawn("Wall", new CellPosition(1, y))));
        explode(0, 0, 24, SpreadPattern.FLOW_AROUND_OBSTACLES);
        world.step(24);
        assertThat(all("Flame")).hasSizeBetween(20, 200);
    }

    @Test
    void aBombSpreadsWhenItsTimeIsUpAndItsFlamesVanish() {
        EntityId bomb = spawn("Bomb", 0, 0);
        world.step(118);
        assertThat(all("Flame")).isEmpty();
        world.step(4);
        assertThat(exists(bomb)).isFalse();
        assertThat(all("Flame")).hasSize(5);
        world.step(60);
        assertThat(world.view().entityCount()).isZero();
    }

    @Test
    void aFlameSetsOffAnotherBomb() {
        spawn("Bomb", 2, 2, new Spreadable(3, SpreadPattern.FLOW_CARTESIAN));
        explode(0, 2, 2, SpreadPattern.FLOW_CARTESIAN);
        assertThat(all("Bomb")).isEmpty();
        assertThat(picture().lines()).element(2).asString().endsWith("3210..");
    }

    @Test
    void aFlameTakesItsDamageFromTheHitPointsOnce() {
        EntityId crate = spawn("Crate", 1, 0, new Destroyable(5));
        explode(0, 0, 1, SpreadPattern.FLOW_CARTESIAN, new Damager(3));
        world.step(60);
        assertThat(entity(crate).get(DESTROYABLE).hitPoints()).isEqualTo(2);
        explode(0, 0, 1, SpreadPattern.FLOW_CARTESIAN, new Damager(2));
        assertThat(exists(crate)).isFalse();
    }

    @Test
    void whatSpreadsWithoutADamagerHurtsNothing() {
        EntityId crate = spawn("Crate", 1, 0);
        spawn("Piece", 0, 0, new Spreadable(1, SpreadPattern.FLOW_CARTESIAN), new TimedEffect(0, Effect.SPREAD));
        world.step(6);
        assertThat(all("Flame")).hasSize(4);
        assertThat(exists(crate)).isTrue();
    }

    /** The depth of the flame in each cell; else # for a wall, or a dot. */
    private String picture() {
        Board board = new Board(world.view());
        StringBuilder picture = new StringBuilder();
        for (int y = 0; y < 5; y++) {
            for (int x = 0; x < 8; x++) {
                CellPosition cell = new CellPosition(x, y);
                picture.append(board.at(cell, SPREADABLE).stream()
                        .map(flame -> flame.get(SPREADABLE).depth())
                        .max(Integer::compare)
                        .map(String::valueOf)
                        .orElse(board.height(cell) > 0 ? "#" : "."));
            }
            picture.append('\n');
        }
        return picture.toString();
    }
}
