package dev.entable.games.arena;

import static dev.entable.games.arena.Components.PHYSICS;
import static dev.entable.games.arena.Components.POSITION;
import static dev.entable.games.arena.Components.VELOCITY;

import dev.entable.games.arena.Components.Physics;
import dev.entable.games.arena.Components.Position;
import dev.entable.games.arena.Components.Sprite;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.Tick;

/** Moves and turns things, and keeps them in the field. */
final class Movement {
    static final Query MOVING = Query.of(POSITION, VELOCITY);

    private Movement() {}

    static void move(Tick tick) {
        double dt = tick.dt();
        for (Entity entity : tick.query(MOVING)) {
            Position next = entity.get(POSITION).after(entity.get(VELOCITY), dt);
            entity.set(Bounds.confine(next, Sprite.radiusOf(entity)));
        }
        tick.update(
                PHYSICS,
                p -> new Physics((p.rotation() + p.angularVelocity() * dt) % (2 * Math.PI), p.angularVelocity()));
    }
}
