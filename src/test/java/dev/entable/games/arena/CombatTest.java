package dev.entable.games.arena;

import static dev.entable.games.arena.Components.FLYING;
import static dev.entable.games.arena.Components.POSITION;
import static dev.entable.games.arena.Components.SPRITE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.games.arena.Components.ContactDamage;
import dev.entable.games.arena.Components.Damage;
import dev.entable.games.arena.Components.Flying;
import dev.entable.games.arena.Components.Heal;
import dev.entable.games.arena.Components.Health;
import dev.entable.games.arena.Components.Position;
import dev.entable.games.arena.Components.Sprite;
import dev.entable.games.arena.Events.Action;
import dev.entable.games.arena.Events.EntityDied;
import dev.entable.model.EntityId;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CombatTest extends ArenaFixture {
    @BeforeEach
    void keepEnemiesStill() {
        world.setEnabled("ai", false);
    }

    @Test
    void eachEnemyThatOverlapsAPlayerHurtsIt() {
        EntityId player = spawn("Player", 128, 128);
        EntityId enemy = spawn("Enemy", 128 - 24.9, 128);
        spawn("Enemy", 120, 120);
        spawn("Enemy", 128, 128 + 25.1);
        world.step(60);
        assertThat(hp(player)).isCloseTo(70, CLOSE);
        assertThat(hp(enemy)).isEqualTo(40);
    }

    @Test
    void circlesFindWhatTryingAllPairsFinds() {
        Random random = new Random(1);
        world.edit(tx -> IntStream.range(0, 300)
                .forEach(i -> tx.spawn(
                        new Position(random.nextDouble(-200, 1100), random.nextDouble(-200, 760)),
                        new Sprite(random.nextDouble(0, i % 50 == 0 ? 150 : 20), "red"))));
        List<Entity> all = world.view().query(POSITION).stream().toList();
        Circles circles = new Circles(world.view(), Query.of(POSITION));
        for (Entity one : all) {
            List<EntityId> expected = all.stream()
                    .filter(other -> one.get(POSITION).distanceTo(other.get(POSITION))
                            < one.get(SPRITE).radius() + other.get(SPRITE).radius())
                    .map(Entity::id)
                    .toList();
            assertThat(circles.touching(one)).extracting(Entity::id).containsExactlyElementsOf(expected);
        }
    }

    @Test
    void aFlyingPlayerIsSafeUntilItsTimeRunsOut() {
        EntityId player = spawn("Player", 100, 100, new Flying(0.49));
        spawn("Enemy", 100, 100);
        world.step(30);
        assertThat(hp(player)).isEqualTo(100);
        assertThat(entity(player).has(FLYING)).isFalse();
        world.step();
        assertThat(hp(player)).isEqualTo(99.75);
    }

    @Test
    void wingsLetThePlayerFly() {
        EntityId player = spawn("Player", 100, 100);
        spawn("Wings", 110, 100);
        spawn("Wings", 200, 100);
        world.step();
        assertThat(entity(player).get(FLYING)).isEqualTo(new Flying(5));
        assertThat(all("Wings")).hasSize(1);
    }

    @Test
    void aTotemHealsWhatIsWithinItsRadiusUpToTheMaximum() {
        spawn("HealingTotem", 200, 200, new Heal(80, 12));
        EntityId near = spawn("Player", 270, 200, new Health(50, 100));
        EntityId nearlyWell = spawn("Player", 200, 130, new Health(95, 100));
        EntityId far = spawn("Player", 300, 200, new Health(50, 100));
        world.step(60);
        assertThat(hp(near)).isCloseTo(62, CLOSE);
        assertThat(hp(nearlyWell)).isEqualTo(100);
        assertThat(hp(far)).isEqualTo(50);
    }

    @Test
    void queuedDamageIsAppliedOnceToAllThatHasHealth() {
        EntityId player = spawn("Player", 100, 100, new Damage(5));
        EntityId bare = world.write(tx -> tx.spawn(new Health(50, 50)).id());
        command(Action.DAMAGE_ALL);
        world.step();
        assertThat(hp(player)).isEqualTo(75);
        assertThat(hp(bare)).isEqualTo(30);
    }

    @Test
    void atZeroAnEntityEmitsEntityDiedBurstsIntoTenParticlesAndIsDestroyed() {
        EntityId enemy = spawn("Enemy", 300, 200);
        List<EntityDied> deaths = new ArrayList<>();
        world.on(EntityDied.class, deaths::add);
        command(Action.DAMAGE_ALL);
        assertThat(deaths).isEmpty();
        command(Action.DAMAGE_ALL);
        assertThat(deaths).containsExactly(new EntityDied(enemy));
        assertThat(world.view().find(enemy)).isEmpty();
        assertThat(all("Particle"))
                .hasSize(10)
                .allMatch(particle -> particle.get(POSITION).equals(new Position(300, 200)));
    }

    @Test
    void damageThatIsNotANumberDoesNothing() {
        EntityId player = spawn("Player", 100, 100, new Damage(Double.NaN));
        spawn("Enemy", 100, 100, new ContactDamage(Double.NaN));
        world.step(2);
        assertThat(hp(player)).isEqualTo(100);
    }
}
