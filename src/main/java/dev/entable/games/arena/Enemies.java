package dev.entable.games.arena;

import static dev.entable.games.arena.Components.AI;
import static dev.entable.games.arena.Components.AIMED;
import static dev.entable.games.arena.Components.CONTACT_DAMAGE;
import static dev.entable.games.arena.Components.PLAYER_INPUT;
import static dev.entable.games.arena.Components.POSITION;
import static dev.entable.games.arena.Components.STUNNED;
import static dev.entable.games.arena.Components.VELOCITY;

import dev.entable.games.arena.Components.Ai;
import dev.entable.games.arena.Components.Position;
import dev.entable.games.arena.Components.Sprite;
import dev.entable.games.arena.Components.State;
import dev.entable.games.arena.Components.Velocity;
import dev.entable.model.EntityId;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.Tick;
import dev.entable.world.View;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** How enemies enter and where they go. They only set their velocity; {@link Movement} does the rest. */
final class Enemies {
    static final Query THINKING = Query.of(AI, POSITION, VELOCITY);

    private static final Query NEWLY_AIMED = Query.of(AI).without(AIMED).where("AI.target is not null");
    private static final List<String> KINDS = List.of("Enemy", "Enemy", "TankEnemy", "FastEnemy");
    private static final double GUARD_RANGE = 180;
    private static final double BITE = 0.75;
    private static final double TURNS_PER_SECOND = 0.4;

    private Enemies() {}

    static void think(Tick tick) {
        Optional<Entity> player = tick.query(PLAYER_INPUT, POSITION).first();
        for (Entity enemy : tick.query(THINKING)) {
            Optional<EntityId> given = enemy.get(AI).target();
            boolean aimed = given.isPresent() || enemy.has(AIMED);
            Optional<Entity> target = aimed ? given.map(tick::entity).filter(Enemies::isInPlay) : player;
            boolean stops = enemy.has(STUNNED) || (aimed && target.isEmpty());
            enemy.set(stops ? Velocity.STILL : decide(tick, enemy, target));
        }
    }

    private static boolean isInPlay(Entity target) {
        return target.active() && target.has(POSITION);
    }

    private static Velocity decide(Tick tick, Entity enemy, Optional<Entity> target) {
        State state = enemy.get(AI).state();
        if (state == State.PATROL) {
            return patrol(tick, enemy);
        }
        return target.filter(prey -> state == State.CHASE || isNear(enemy, prey))
                .map(prey -> chase(tick, enemy, prey))
                .orElse(Velocity.STILL);
    }

    private static boolean isNear(Entity guard, Entity target) {
        return guard.get(POSITION).distanceTo(target.get(POSITION)) <= GUARD_RANGE;
    }

    /** Runs at the target until the two overlap well, and slows down for the last step so as not to overshoot. */
    private static Velocity chase(Tick tick, Entity enemy, Entity target) {
        Position at = enemy.get(POSITION);
        Position goal = target.get(POSITION);
        double gap = at.distanceTo(goal) - BITE * (Sprite.radiusOf(enemy) + Sprite.radiusOf(target));
        return gap > 0 ? at.towards(goal, Math.min(enemy.get(AI).speed(), gap / tick.dt())) : Velocity.STILL;
    }

    /** Keeps straight on, and heads for somewhere else at a wall or on a whim. */
    private static Velocity patrol(Tick tick, Entity enemy) {
        double speed = enemy.get(AI).speed();
        Position at = enemy.get(POSITION);
        Velocity ahead =
                Velocity.along(enemy.get(VELOCITY).dx(), enemy.get(VELOCITY).dy(), speed);
        Position next = at.after(ahead, tick.dt());
        boolean free = !next.equals(at) && next.equals(Bounds.confine(next, Sprite.radiusOf(enemy)));
        if (free && tick.random().nextDouble() >= TURNS_PER_SECOND * tick.dt()) {
            return ahead;
        }
        return at.towards(Bounds.anywhere(tick.random()), speed);
    }

    /** Spawns an enemy of some kind at an edge. */
    static Entity enter(Tick tick) {
        return enter(tick, KINDS.get(tick.random().nextInt(KINDS.size())));
    }

    static Entity enter(Tick tick, String kind) {
        Entity enemy = tick.spawn(kind, Bounds.onAnEdge(tick.random()));
        aim(tick, enemy);
        return enemy;
    }

    /** Makes the player the target of an AI that has none. */
    static void aim(View view, Entity enemy) {
        Optional<EntityId> player = view.query(PLAYER_INPUT).stream()
                .filter(entity -> !entity.isTransient())
                .findFirst()
                .map(Entity::id);
        enemy.find(AI)
                .filter(ai -> ai.target().isEmpty() && player.isPresent())
                .ifPresent(
                        ai -> enemy.set(new Ai(ai.state(), player, ai.speed())).add(AIMED));
    }

    /** A destroyed target leaves a null behind, which alone could not be told from never having had one. */
    static void rememberTargets(Tick tick) {
        tick.query(NEWLY_AIMED).forEach(enemy -> enemy.add(AIMED));
    }

    static Optional<Entity> newest(View view) {
        return view.query(CONTACT_DAMAGE).stream().max(Comparator.comparing(Entity::id));
    }
}
