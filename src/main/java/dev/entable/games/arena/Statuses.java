package dev.entable.games.arena;

import static dev.entable.games.arena.Components.AI;
import static dev.entable.games.arena.Components.FLYING;
import static dev.entable.games.arena.Components.PLAYER_INPUT;
import static dev.entable.games.arena.Components.POSITION;
import static dev.entable.games.arena.Components.POWER_UP;
import static dev.entable.games.arena.Components.STUNNED;

import dev.entable.games.arena.Components.Flying;
import dev.entable.games.arena.Components.PowerUp;
import dev.entable.games.arena.Components.Stunned;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.Tick;

/** A status is a component: a power-up adds it, and it is removed when its time runs out. */
final class Statuses {
    static final Query POWER_UPS = Query.of(POWER_UP, POSITION);

    private Statuses() {}

    static void update(Tick tick) {
        tick.update(STUNNED, stunned -> new Stunned(stunned.seconds() - tick.dt()));
        tick.update(FLYING, flying -> new Flying(flying.seconds() - tick.dt()));
        tick.query(Query.of(STUNNED).where("not Stunned.seconds > 0")).forEach(entity -> entity.remove(STUNNED));
        tick.query(Query.of(FLYING).where("not Flying.seconds > 0")).forEach(entity -> entity.remove(FLYING));

        Enemies.rememberTargets(tick);
        Circles players = new Circles(tick, Query.of(PLAYER_INPUT, POSITION));
        for (Entity powerUp : tick.query(POWER_UPS)) {
            players.touching(powerUp).stream().findFirst().ifPresent(player -> collect(tick, player, powerUp));
        }
    }

    private static void collect(Tick tick, Entity player, Entity found) {
        PowerUp powerUp = found.get(POWER_UP);
        switch (powerUp.effect()) {
            case FLY -> player.set(new Flying(powerUp.seconds()));
            case STUN -> tick.query(AI).forEach(enemy -> enemy.set(new Stunned(powerUp.seconds())));
        }
        found.destroy();
    }
}
