package dev.entable.games.arena;

import static dev.entable.games.arena.Components.AI;
import static dev.entable.games.arena.Components.CONTACT_DAMAGE;
import static dev.entable.games.arena.Components.LIFETIME;
import static dev.entable.games.arena.Components.PLAYER_INPUT;
import static dev.entable.games.arena.Components.WAVES;

import dev.entable.games.arena.Components.Flying;
import dev.entable.games.arena.Components.Lifetime;
import dev.entable.games.arena.Components.Position;
import dev.entable.games.arena.Components.Waves;
import dev.entable.model.Values;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.Tick;
import java.util.List;
import java.util.random.RandomGenerator;

/** Who is in the arena at the start, who leaves it, and who comes. */
final class Population {
    private static final double ENEMY_SECONDS = 25;
    private static final double RESPAWN_SECONDS = 3;

    private Population() {}

    static void start(Tick tick) {
        spawnPlayer(tick);
        tick.spawn("HealingTotem", new Position(170, 390)).setLabel("totem");
        tick.spawn("Tank", new Position(750, 130)).setLabel("tank");
        tick.spawn("Waves").setLabel("waves");
        for (String kind : List.of("Enemy", "Enemy", "TankEnemy", "FastEnemy")) {
            Enemies.enter(tick, kind).set(new Lifetime(ENEMY_SECONDS));
        }
    }

    static void turnOver(Tick tick) {
        tick.update(LIFETIME, lifetime -> new Lifetime(lifetime.seconds() - tick.dt()));
        tick.query(Query.of(LIFETIME).where("not Lifetime.seconds > 0")).forEach(Entity::destroy);
        tick.holder(WAVES).filter(Entity::active).ifPresent(holder -> {
            sendWave(tick, holder.get(WAVES));
            replacePlayer(tick, holder);
        });
    }

    private static void sendWave(Tick tick, Waves waves) {
        RandomGenerator random = tick.random();
        if (random.nextDouble() < waves.enemiesPerSecond() * tick.dt()
                && tick.query(CONTACT_DAMAGE).count() < waves.maxEnemies()) {
            Enemies.enter(tick).set(new Lifetime(ENEMY_SECONDS));
        }
        if (random.nextDouble() < waves.powerUpsPerSecond() * tick.dt()) {
            tick.spawn(random.nextBoolean() ? "Wings" : "StunCharge", Bounds.anywhere(random));
        }
    }

    private static void replacePlayer(Tick tick, Entity holder) {
        boolean vacant = tick.query(Query.of(PLAYER_INPUT).includingInactive()).count() == 0;
        double seconds = vacant ? holder.get(WAVES).secondsVacant() + tick.dt() : 0;
        if (seconds >= RESPAWN_SECONDS || Double.isNaN(seconds)) {
            spawnPlayer(tick).set(new Flying(2));
            seconds = 0;
        }
        holder.patch(WAVES, Values.of("secondsVacant", seconds));
    }

    private static Entity spawnPlayer(Tick tick) {
        Entity player = tick.spawn("Player", Bounds.CENTRE).setLabel("player");
        tick.query(AI).forEach(enemy -> Enemies.aim(tick, enemy));
        return player;
    }
}
