package dev.entable.games.bomberman;

import static dev.entable.games.bomberman.Components.BOMB;
import static dev.entable.games.bomberman.Components.BOMB_LAYER;
import static dev.entable.games.bomberman.Components.BOMB_SUPPLY;
import static dev.entable.games.bomberman.Components.CELL_POSITION;
import static dev.entable.games.bomberman.Components.COLLIDEABLE;
import static dev.entable.games.bomberman.Components.DAMAGER;
import static dev.entable.games.bomberman.Components.DESTROYABLE;
import static dev.entable.games.bomberman.Components.FALLEN;
import static dev.entable.games.bomberman.Components.HOME;
import static dev.entable.games.bomberman.Components.JUMPING;
import static dev.entable.games.bomberman.Components.OWNER;
import static dev.entable.games.bomberman.Components.SCORE;
import static dev.entable.games.bomberman.Components.SHIELD;
import static dev.entable.games.bomberman.Components.WALKER;

import dev.entable.games.bomberman.Components.CellPosition;
import dev.entable.games.bomberman.Components.Destroyable;
import dev.entable.games.bomberman.Components.Effect;
import dev.entable.games.bomberman.Components.Fallen;
import dev.entable.games.bomberman.Components.Home;
import dev.entable.games.bomberman.Components.Owner;
import dev.entable.games.bomberman.Components.Shield;
import dev.entable.games.bomberman.Components.TimedEffect;
import dev.entable.games.bomberman.Events.Killed;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.ResolvedAssemblage;
import dev.entable.model.Values;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.Tick;
import java.util.List;
import java.util.Optional;

/** Hurting, dying, scoring and coming back. */
final class Damage {
    static final Query HARMFUL = Query.of(DAMAGER, CELL_POSITION).without(BOMB);
    static final Query WAITING = Query.of(FALLEN, HOME);

    /** It outlasts a flame, which therefore hurts once and not on every tick. */
    private static final Shield AFTER_A_HIT = new Shield(0.6);

    private static final Shield AFTER_A_RESPAWN = new Shield(2);

    private Damage() {}

    static void inflict(Tick tick) {
        tick.update(SHIELD, shield -> new Shield(shield.seconds() - tick.dt()));
        tick.query(Query.of(SHIELD).where("not Shield.seconds > 0")).forEach(entity -> entity.remove(SHIELD));

        Board board = new Board(tick);
        for (Entity flame : tick.query(HARMFUL)) {
            CellPosition cell = flame.get(CELL_POSITION);
            board.at(cell, BOMB).forEach(bomb -> bomb.set(new TimedEffect(0, Effect.SPREAD)));
            for (Entity victim : board.at(cell, DESTROYABLE)) {
                if (!victim.has(SHIELD) && !victim.has(FALLEN) && !victim.id().equals(flame.id())) {
                    hit(tick, flame, victim, cell);
                }
            }
        }
    }

    private static void hit(Tick tick, Entity flame, Entity victim, CellPosition cell) {
        int damage = Math.max(0, flame.get(DAMAGER).inflictDamage());
        int hitPoints = victim.get(DESTROYABLE).hitPoints();
        if (hitPoints > damage) {
            victim.set(new Destroyable(hitPoints - damage)).set(AFTER_A_HIT);
            return;
        }
        if (victim.has(SCORE)) {
            score(tick, victim, flame.find(OWNER).flatMap(Owner::bomber));
        } else if (victim.has(COLLIDEABLE)) {
            Powerups.maybeDrop(tick, cell);
        }
        if (victim.has(HOME)) {
            victim.set(new Destroyable(0)).add(FALLEN).remove(CELL_POSITION);
        } else {
            victim.destroy();
        }
    }

    private static void score(Tick tick, Entity victim, Optional<EntityId> killer) {
        victim.set(victim.get(SCORE).plus(0, 1));
        killer.filter(id -> !id.equals(victim.id()))
                .map(tick::entity)
                .filter(rival -> rival.has(SCORE))
                .ifPresent(rival -> rival.set(rival.get(SCORE).plus(1, 0)));
        tick.emit(new Killed(victim.id(), killer.orElse(null)));
    }

    static void respawn(Tick tick) {
        tick.update(FALLEN, fallen -> new Fallen(fallen.seconds() - tick.dt()));
        for (Entity bomber : tick.query(WAITING.where("not Fallen.seconds > 0"))) {
            Home home = bomber.get(HOME);
            bomber.remove(FALLEN).remove(JUMPING).set(DESTROYABLE, Values.EMPTY);
            bomber.set(new CellPosition(home.x(), home.y())).set(AFTER_A_RESPAWN);
            bomber.assemblage().map(tick::resolve).ifPresent(kind -> restore(bomber, kind));
        }
    }

    /** A death costs the powerups: the bomber starts again as its assemblage made it. */
    private static void restore(Entity bomber, ResolvedAssemblage kind) {
        for (Component<?> component : List.of(DESTROYABLE, BOMB_LAYER, BOMB_SUPPLY, WALKER)) {
            Optional.ofNullable(kind.components().get(component.name()))
                    .ifPresent(values -> bomber.set(component, values));
        }
    }
}
