package dev.entable.games.bomberman;

import static dev.entable.games.bomberman.Components.BOMB;
import static dev.entable.games.bomberman.Components.BOMB_LAYER;
import static dev.entable.games.bomberman.Components.CELL_POSITION;
import static dev.entable.games.bomberman.Components.DAMAGER;
import static dev.entable.games.bomberman.Components.DESTROYABLE;
import static dev.entable.games.bomberman.Components.PLAYER_INPUT;
import static dev.entable.games.bomberman.Components.SCORE;
import static dev.entable.games.bomberman.Components.SCREEN_POSITION;
import static dev.entable.games.bomberman.Components.SPREADABLE;
import static dev.entable.games.bomberman.Components.WALKER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.World;
import dev.entable.games.bomberman.Components.BombLayer;
import dev.entable.games.bomberman.Components.Bot;
import dev.entable.games.bomberman.Components.CellPosition;
import dev.entable.games.bomberman.Components.Damager;
import dev.entable.games.bomberman.Components.Feature;
import dev.entable.games.bomberman.Components.PowerupPlayer;
import dev.entable.games.bomberman.Components.Score;
import dev.entable.games.bomberman.Components.ScreenPosition;
import dev.entable.games.bomberman.Components.SpreadPattern;
import dev.entable.games.bomberman.Components.Spreadable;
import dev.entable.games.bomberman.Components.Teleporter;
import dev.entable.games.bomberman.Events.Jump;
import dev.entable.games.bomberman.Events.Killed;
import dev.entable.games.bomberman.Events.Move;
import dev.entable.model.EntityId;
import dev.entable.world.Query;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BombersTest extends BombermanFixture {
    private final EntityId player = spawn("Player", 1, 1);

    @Test
    void aTapIsOneStepAndTheScreenPositionFollows() {
        walk(Direction.RIGHT, Direction.RIGHT, Direction.DOWN);
        assertThat(cell(player)).isEqualTo(new CellPosition(3, 2));
        assertThat(entity(player).get(SCREEN_POSITION)).isEqualTo(new ScreenPosition(144, 96));
    }

    @Test
    void aHeldDirectionGoesOnUntilAnObstacle() {
        spawn("Crate", 5, 1);
        world.send(new Move(Direction.RIGHT));
        world.step(120);
        assertThat(cell(player)).isEqualTo(new CellPosition(4, 1));
    }

    @Test
    void aJumpRaisesTheHeightThatCanBeCrossedForOneStep() {
        spawn("Crate", 2, 1);
        spawn("Crate", 3, 1);
        world.send(new Jump());
        walk(Direction.RIGHT, Direction.RIGHT);
        assertThat(cell(player)).isEqualTo(new CellPosition(2, 1));
    }

    @Test
    void noJumpCrossesAWall() {
        spawn("Wall", 2, 1);
        world.send(new Jump());
        walk(Direction.RIGHT);
        assertThat(cell(player)).isEqualTo(new CellPosition(1, 1));
    }

    @Test
    void aTeleporterMovesRightAndDownByItsDeltas() {
        spawn("Portal", 2, 1, new Teleporter(5, 3));
        walk(Direction.RIGHT);
        assertThat(cell(player)).isEqualTo(new CellPosition(7, 4));
    }

    @ParameterizedTest
    @CsvSource({"0,FLOW_AROUND_OBSTACLES", "1,FLOW_CARTESIAN", "2,FLOW_IGNORE_OBSTACLES"})
    void aBombTakesAfterItsLayer(int spread, SpreadPattern pattern) {
        world.edit(tx -> tx.entity(player).set(new BombLayer(spread, 4, 7)));
        layBomb();
        assertThat(all("Bomb")).singleElement().satisfies(bomb -> {
            assertThat(bomb.get(CELL_POSITION)).isEqualTo(cell(player));
            assertThat(bomb.get(SPREADABLE)).isEqualTo(new Spreadable(4, pattern));
            assertThat(bomb.get(DAMAGER)).isEqualTo(new Damager(7));
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aFlamePowerupLengthensFlamesByItsAmount(int amount) {
        EntityId powerup = spawn("Powerup", 2, 1, new PowerupPlayer(Feature.FLAME_LENGTH, amount));
        walk(Direction.RIGHT);
        assertThat(entity(player).get(BOMB_LAYER).depth()).isEqualTo(2 + amount);
        assertThat(exists(powerup)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 3})
    void aBombPowerupAllowsItsAmountOfFurtherBombsOneInACell(int amount) {
        spawn("Powerup", 2, 1, new PowerupPlayer(Feature.BOMB_AMOUNT, amount));
        for (int i = 0; i < 6; i++) {
            walk(Direction.RIGHT);
            layBomb();
            layBomb();
        }
        assertThat(all("Bomb"))
                .extracting(bomb -> bomb.get(CELL_POSITION))
                .hasSize(1 + amount)
                .doesNotHaveDuplicates();
    }

    @Test
    void aKillCountsForTheBombsOwnerAndADeathForItsVictim() {
        EntityId rival = spawn("Bomber", 2, 1);
        List<Killed> kills = new ArrayList<>();
        world.on(Killed.class, kills::add);
        layBomb();
        walk(Direction.DOWN, Direction.LEFT);
        world.step(120);
        assertThat(entity(player).get(SCORE)).isEqualTo(new Score(1, 0));
        assertThat(entity(rival).get(SCORE)).isEqualTo(new Score(0, 1));
        assertThat(kills).containsExactly(new Killed(rival, player));
    }

    @Test
    void itsOwnBombIsNoKillAndItComesBackAtHomeWithoutItsPowerups() {
        spawn("Powerup", 2, 1, new PowerupPlayer(Feature.FLAME_LENGTH, 2));
        walk(Direction.RIGHT);
        layBomb();
        world.step(130);
        assertThat(entity(player).has(CELL_POSITION)).isFalse();
        layBomb();
        world.step(120);
        assertThat(entity(player).get(SCORE)).isEqualTo(new Score(0, 1));
        assertThat(cell(player)).isEqualTo(new CellPosition(1, 1));
        assertThat(entity(player).get(BOMB_LAYER).depth()).isEqualTo(2);
        assertThat(entity(player).get(DESTROYABLE).hitPoints()).isEqualTo(1);
    }

    @Test
    void aCarefulBotBombsACrateAndDodgesTheBlast() {
        EntityId crate = spawn("Crate", 44, 40);
        EntityId bot = spawn("Bot", 40, 40, new Bot(0));
        world.step(240);
        assertThat(exists(crate)).isFalse();
        assertThat(entity(bot).get(SCORE).deaths()).isZero();
    }

    @Test
    void aBotWithNoWayOutLaysNoBomb() {
        spawn("Bot", 40, 40, new Bot(0));
        Direction.ALL_FOUR.forEach(way -> world.edit(tx -> tx.spawn("Crate", way.from(new CellPosition(40, 40)))));
        world.step(60);
        assertThat(all("Bomb")).isEmpty();
    }

    @Test
    void leftAloneTheBotsKeepPlayingWithinTheWalls() {
        World game = playground.populated(1);
        assertThat(game.view().query(PLAYER_INPUT).count()).isEqualTo(1);
        Set<EntityId> lateBombs = new HashSet<>();
        Set<EntityId> lateCrates = new HashSet<>();
        long firstEntities = game.view().entityCount();
        for (int second = 0; second < 90; second++) {
            game.step(60);
            assertThat(game.view().entityCount()).isLessThan(350);
            assertThat(game.view().query(WALKER, CELL_POSITION)).allSatisfy(bomber -> {
                assertThat(bomber.get(CELL_POSITION).x()).isBetween(1, 13);
                assertThat(bomber.get(CELL_POSITION).y()).isBetween(1, 9);
            });
            if (second >= 60) {
                game.view().query(BOMB).forEach(bomb -> lateBombs.add(bomb.id()));
                game.view()
                        .query(Query.all().from("Crate"))
                        .after(new EntityId(firstEntities))
                        .forEach(crate -> lateCrates.add(crate.id()));
            }
        }
        assertThat(lateBombs).hasSizeGreaterThan(10);
        assertThat(lateCrates).isNotEmpty();
        assertThat(game.view().query(SCORE))
                .anyMatch(bomber -> bomber.get(SCORE).kills() > 0);
    }
}
