package dev.entable.games.arena;

import static dev.entable.games.arena.Components.AI;
import static dev.entable.games.arena.Components.POSITION;
import static dev.entable.games.arena.Components.STUNNED;
import static dev.entable.games.arena.Components.VELOCITY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.World;
import dev.entable.games.arena.Components.Ai;
import dev.entable.games.arena.Components.Position;
import dev.entable.games.arena.Components.State;
import dev.entable.games.arena.Components.Stunned;
import dev.entable.games.arena.Components.Velocity;
import dev.entable.games.arena.Events.Action;
import dev.entable.model.EntityId;
import dev.entable.model.Values;
import dev.entable.world.Entity;
import dev.entable.world.Selection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EnemiesTest extends ArenaFixture {
    private final EntityId player = spawn("Player", 450, 280);

    @Test
    void aiOnlySetsAVelocity() {
        EntityId chaser = enemy("FastEnemy", 150, 280, player);
        Map<String, Values> before = new HashMap<>(entity(chaser).components());
        world.stepWith(Enemies::think);
        before.put("Velocity", VELOCITY.valuesOf(new Velocity(200, 0)));
        assertThat(entity(chaser).components()).isEqualTo(before);
    }

    @Test
    void aChaserCatchesItsTargetAndHoldsOn() {
        EntityId chaser = enemy("FastEnemy", 150, 280, player);
        world.step(120);
        assertThat(entity(chaser).get(POSITION).x()).isStrictlyBetween(450.0 - 25, 450.0 - 14);
        assertThat(speed(entity(chaser))).isCloseTo(0, CLOSE);
        assertThat(hp(player)).isLessThan(95);
    }

    @Test
    void aGuardWaitsUntilItsTargetIsNear() {
        EntityId far = enemy("TankEnemy", 260, 280, player);
        EntityId near = enemy("TankEnemy", 280, 280, player);
        world.step();
        assertThat(entity(far).get(VELOCITY)).isEqualTo(Velocity.STILL);
        assertThat(entity(near).get(VELOCITY)).isEqualTo(new Velocity(90, 0));
    }

    @Test
    void aPatrolKeepsMovingAndNeverSticksToAWall() {
        world.setEnabled("contact damage", false);
        EntityId patrol = enemy("Enemy", 11, 11, player);
        for (int tick = 0; tick < 1200; tick++) {
            Position before = entity(patrol).get(POSITION);
            world.step();
            assertThat(entity(patrol).get(POSITION).distanceTo(before)).isCloseTo(1.5, CLOSE);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Enemy", "TankEnemy", "FastEnemy"})
    void anEnemyWhoseTargetIsGoneStops(String kind) {
        EntityId enemy = enemy(kind, 350, 280, player);
        world.step();
        assertThat(speed(entity(enemy))).isPositive();
        spawn("Player", 400, 300);
        world.edit(tx -> tx.entity(player).destroy());
        world.step();
        assertThat(speed(entity(enemy))).isZero();
    }

    @Test
    void anEnemyThatEnteredStopsEvenIfItsTargetGoesBeforeTheFirstTick() {
        World arena = playground.populated(1);
        arena.edit(tx -> tx.labelled("player").orElseThrow().destroy());
        arena.step();
        assertThat(arena.view().query(AI)).isNotEmpty().allMatch(enemy -> speed(enemy) == 0);
    }

    @Test
    void anEnemyWaitsWhileItsTargetIsInactive() {
        EntityId enemy = enemy("FastEnemy", 100, 280, player);
        world.edit(tx -> tx.entity(player).setActive(false));
        world.step();
        assertThat(speed(entity(enemy))).isZero();
    }

    @ParameterizedTest
    @CsvSource({"TankEnemy,350,90", "TankEnemy,100,0", "FastEnemy,100,200"})
    void anEnemyThatWasGivenNoTargetTakesThePlayerForOne(String kind, double x, double dx) {
        EntityId enemy = spawn(kind, x, 280);
        world.step(2);
        assertThat(entity(enemy).get(VELOCITY)).isEqualTo(new Velocity(dx, 0));
    }

    @ParameterizedTest
    @CsvSource({"Enemy,90", "TankEnemy,0", "FastEnemy,0"})
    void withNoTargetGivenAndNoPlayerOnlyAPatrolMoves(String kind, double speed) {
        world.edit(tx -> tx.entity(player).destroy());
        EntityId enemy = spawn(kind, 350, 280);
        world.step(2);
        assertThat(speed(entity(enemy))).isCloseTo(speed, CLOSE);
    }

    @Test
    void aStunnedEnemyStopsUntilItsTimeRunsOut() {
        EntityId enemy = enemy("FastEnemy", 100, 280, player);
        world.edit(tx -> tx.entity(enemy).set(new Stunned(0.49)));
        world.step(30);
        assertThat(entity(enemy).get(POSITION)).isEqualTo(new Position(100, 280));
        assertThat(entity(enemy).has(STUNNED)).isFalse();
        world.step();
        assertThat(speed(entity(enemy))).isEqualTo(200);
    }

    @Test
    void enemiesEnterAtAllFourEdgesWithThePlayerAsTheirTarget() {
        world.setEnabled("movement", false);
        IntStream.range(0, 40).forEach(i -> command(Action.SPAWN_ENEMY));
        Selection enemies = world.view().query(AI);
        assertThat(enemies).hasSize(40).allMatch(enemy -> enemy.get(AI).target().equals(Optional.of(player)));
        assertThat(enemies.stream().map(enemy -> edge(enemy.get(POSITION))))
                .containsOnly("left", "right", "top", "bottom");
    }

    private static String edge(Position at) {
        return at.x() == 0 ? "left" : at.x() == 900 ? "right" : at.y() == 0 ? "top" : at.y() == 560 ? "bottom" : "none";
    }

    @Test
    void theNewestEnemysAiIsRemovedAndAddedAgain() {
        EntityId older = enemy("Enemy", 100, 100, player);
        EntityId newest = enemy("FastEnemy", 100, 100, player);
        command(Action.TOGGLE_AI);
        assertThat(world.view().query(AI)).extracting(Entity::id).containsExactly(older);
        command(Action.TOGGLE_AI);
        assertThat(entity(newest).get(AI)).isEqualTo(new Ai(State.CHASE, Optional.of(player), 200));
    }

    @Test
    void aStunChargeStunsEveryEnemy() {
        EntityId enemy = enemy("FastEnemy", 100, 100, player);
        spawn("StunCharge", 460, 280);
        world.step();
        assertThat(entity(enemy).get(STUNNED)).isEqualTo(new Stunned(3));
        assertThat(all("StunCharge")).isEmpty();
    }
}
