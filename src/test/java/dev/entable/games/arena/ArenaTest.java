package dev.entable.games.arena;

import static dev.entable.games.arena.Components.AI;
import static dev.entable.games.arena.Components.CONTACT_DAMAGE;
import static dev.entable.games.arena.Components.GUN;
import static dev.entable.games.arena.Components.HEALTH;
import static dev.entable.games.arena.Components.LIFETIME;
import static dev.entable.games.arena.Components.PHYSICS;
import static dev.entable.games.arena.Components.PLAYER_INPUT;
import static dev.entable.games.arena.Components.POSITION;
import static dev.entable.games.arena.Components.SPRITE;
import static dev.entable.games.arena.Components.VELOCITY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.entable.SystemStatus;
import dev.entable.World;
import dev.entable.games.arena.Components.Ai;
import dev.entable.games.arena.Components.Damage;
import dev.entable.games.arena.Components.Gun;
import dev.entable.games.arena.Components.Health;
import dev.entable.games.arena.Components.Physics;
import dev.entable.games.arena.Components.PlayerInput;
import dev.entable.games.arena.Components.Position;
import dev.entable.games.arena.Components.State;
import dev.entable.games.arena.Components.Velocity;
import dev.entable.games.arena.Components.Waves;
import dev.entable.games.arena.Events.Action;
import dev.entable.games.arena.Events.EntityDied;
import dev.entable.games.arena.Events.Move;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.Json;
import dev.entable.world.Entity;
import dev.entable.world.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArenaTest extends ArenaFixture {
    @Test
    void theSystemsRunInOrder() {
        assertThat(world.systems())
                .extracting(SystemStatus::name)
                .containsExactly("input", "ai", "movement", "contact damage", "heal", "combat", "status", "lifetime");
    }

    @Test
    void aPlayerStartsAtFullHealth() {
        Entity player = entity(spawn("Player", 0, 0));
        assertThat(player.components()).containsOnlyKeys("Position", "Velocity", "Sprite", "Health", "PlayerInput");
        assertThat(player.get(SPRITE).radius()).isEqualTo(14);
        assertThat(player.get(HEALTH)).isEqualTo(new Health(100, 100));
        assertThat(player.get(PLAYER_INPUT)).isEqualTo(new PlayerInput(240, 0, 0));
    }

    @ParameterizedTest
    @CsvSource({"Enemy,40,PATROL,90", "TankEnemy,200,GUARD,90", "FastEnemy,30,CHASE,200"})
    void enemiesDifferInHealthAndMind(String kind, double health, State state, double speed) {
        Entity enemy = entity(spawn(kind, 0, 0));
        assertThat(enemy.components())
                .containsOnlyKeys("Position", "Velocity", "Sprite", "Health", "AI", "ContactDamage");
        assertThat(enemy.get(SPRITE).radius()).isEqualTo(11);
        assertThat(enemy.get(HEALTH)).isEqualTo(new Health(health, health));
        assertThat(enemy.get(AI)).isEqualTo(new Ai(state, Optional.empty(), speed));
        assertThat(enemy.get(CONTACT_DAMAGE).perSecond()).isEqualTo(15);
    }

    @Test
    void aTankHasItsGunAndTurns() {
        EntityId tank = spawn("Tank", 100, 100, new Physics(1, 0.5));
        world.step(60);
        assertThat(entity(tank).components()).containsOnlyKeys("Tracked", "Position", "Sprite", "Physics", "Gun");
        assertThat(entity(tank).get(GUN)).isEqualTo(new Gun(500, 10000, 0.001));
        assertThat(entity(tank).get(PHYSICS).rotation()).isCloseTo(1.5, CLOSE);
    }

    @Test
    void thePlayerMovesWhileADirectionIsHeld() {
        EntityId player = spawn("Player", 100, 100);
        world.send(new Move(1, 0));
        world.step(30);
        world.send(new Move(0, 0));
        world.step(30);
        assertThat(entity(player).get(POSITION)).isEqualTo(new Position(220, 100));
    }

    @Test
    void movingDiagonallyIsNoFaster() {
        EntityId player = spawn("Player", 100, 100);
        world.send(new Move(1, 1000));
        world.step(60);
        assertThat(entity(player).get(POSITION).x()).isCloseTo(100 + 240 / Math.sqrt(2), CLOSE);
        assertThat(entity(player).get(POSITION).y()).isCloseTo(100 + 240 / Math.sqrt(2), CLOSE);
    }

    @ParameterizedTest
    @CsvSource({"-1e6,-1e6,11,11", "1e6,Infinity,889,549", "NaN,0,450,100"})
    void movementKeepsEntitiesInTheField(double dx, double dy, double x, double y) {
        EntityId id = spawn("Enemy", 100, 100, new Velocity(dx, dy));
        world.edit(tx -> tx.entity(id).remove(AI));
        world.step();
        assertThat(entity(id).get(POSITION)).isEqualTo(new Position(x, y));
    }

    @Test
    void particlesFlyEveryWayAndEndWithTheirLifetime() {
        command(Action.SPAWN_PARTICLES);
        List<Entity> particles = all("Particle");
        assertThat(particles).hasSize(24).allSatisfy(particle -> {
            assertThat(speed(particle)).isBetween(60.0, 180.0);
            assertThat(particle.get(SPRITE).radius()).isEqualTo(3);
            assertThat(particle.get(LIFETIME).seconds() + 1.0 / 60).isBetween(0.4, 0.9);
        });
        assertThat(particles.stream()
                        .map(particle -> particle.get(VELOCITY))
                        .map(v -> List.of(v.dx() > 0, v.dy() > 0))
                        .distinct())
                .hasSize(4);
        world.step(22);
        assertThat(all("Particle")).hasSize(24);
        world.step(32);
        assertThat(all("Particle")).isEmpty();
    }

    @Test
    void aCommandWithAnUnknownActionIsRefusedWhenItIsSent() {
        assertThatThrownBy(() -> world.send(Event.of("Command", Json.parse("{\"action\": \"FLY\"}"))))
                .isInstanceOf(EntableException.class)
                .hasMessageContainingAll("action", "SPAWN_ENEMY");
    }

    @Test
    void aDeadPlayerComesBackAfterThreeSecondsAndIsHuntedAgain() {
        EntityId enemy = enemy("FastEnemy", 20, 20, spawn("Player", 400, 400, new Damage(100)));
        world.edit(tx -> tx.spawn(new Waves(0, 0, 0, 0)));
        world.step(175);
        assertThat(all("Player")).isEmpty();
        world.step(10);
        assertThat(all("Player"))
                .singleElement()
                .satisfies(player -> assertThat(entity(enemy).get(AI).target()).contains(player.id()));
    }

    @Test
    void leftAloneItStaysBusyAndBounded() {
        World arena = playground.populated(1);
        List<EntityDied> deaths = new ArrayList<>();
        arena.on(EntityDied.class, deaths::add);
        for (int second = 0; second < 120; second++) {
            arena.step(60);
            assertThat(arena.view().query(CONTACT_DAMAGE).count()).isBetween(1L, 16L);
            assertThat(arena.view().entityCount()).isLessThan(60);
        }
        assertThat(deaths).hasSizeGreaterThan(3);
    }
}
