package dev.entable.games.arena;

import static dev.entable.games.arena.Components.CONTACT_DAMAGE;
import static dev.entable.games.arena.Components.DAMAGE;
import static dev.entable.games.arena.Components.FLYING;
import static dev.entable.games.arena.Components.HEAL;
import static dev.entable.games.arena.Components.HEALTH;
import static dev.entable.games.arena.Components.PLAYER_INPUT;
import static dev.entable.games.arena.Components.POSITION;
import static dev.entable.games.arena.Components.SPRITE;

import dev.entable.games.arena.Components.Damage;
import dev.entable.games.arena.Components.Heal;
import dev.entable.games.arena.Components.Sprite;
import dev.entable.games.arena.Events.EntityDied;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.Tick;

/** Hurting, healing and dying. */
final class Combat {
    static final Query HARMFUL = Query.of(CONTACT_DAMAGE, POSITION);
    static final Query HEALERS = Query.of(HEAL, POSITION);

    private static final Query EXPOSED =
            Query.of(PLAYER_INPUT, HEALTH, POSITION).without(FLYING);
    private static final Query WOUNDED = Query.of(HEALTH, POSITION).where("Health.hp < Health.max");

    private Combat() {}

    static void touch(Tick tick) {
        Circles enemies = new Circles(tick, HARMFUL);
        for (Entity player : tick.query(EXPOSED)) {
            for (Entity enemy : enemies.touching(player)) {
                if (!enemy.id().equals(player.id())) {
                    queue(player, enemy.get(CONTACT_DAMAGE).perSecond() * tick.dt());
                }
            }
        }
    }

    static void heal(Tick tick) {
        Circles wounded = new Circles(tick, WOUNDED);
        for (Entity totem : tick.query(HEALERS)) {
            Heal heal = totem.get(HEAL);
            for (Entity patient : wounded.overlapping(totem.get(POSITION), heal.radius())) {
                patient.update(HEALTH, health -> health.plus(positive(heal.perSecond() * tick.dt())));
            }
        }
    }

    static void queue(Entity victim, double amount) {
        victim.set(new Damage(positive(victim.find(DAMAGE).map(Damage::amount).orElse(0.0)) + positive(amount)));
    }

    static void resolve(Tick tick) {
        tick.update(HEALTH, DAMAGE, (health, damage) -> health.plus(-positive(damage.amount())));
        tick.query(DAMAGE).forEach(entity -> entity.remove(DAMAGE));
        for (Entity entity : tick.query(HEALTH)) {
            if (positive(entity.get(HEALTH).hp()) == 0) {
                die(tick, entity);
            }
        }
    }

    private static void die(Tick tick, Entity entity) {
        tick.emit(new EntityDied(entity.id()));
        String color = entity.find(SPRITE).map(Sprite::color).orElse("#e2e8f0");
        entity.find(POSITION).ifPresent(at -> Particles.burst(tick, at, color, 10));
        entity.destroy();
    }

    /** Anyone can write any number into a component. Here, what is negative or NaN counts as nothing. */
    private static double positive(double number) {
        return number > 0 ? number : 0;
    }
}
