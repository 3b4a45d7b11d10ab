package dev.entable.games.arena;

import static dev.entable.games.arena.Components.SPRITE;

import dev.entable.games.arena.Components.Lifetime;
import dev.entable.games.arena.Components.Position;
import dev.entable.games.arena.Components.Velocity;
import dev.entable.model.Values;
import dev.entable.world.Tick;
import java.util.random.RandomGenerator;

/** Sparks that fly apart and fade. */
final class Particles {
    private Particles() {}

    static void burst(Tick tick, Position at, String color, int count) {
        RandomGenerator random = tick.random();
        for (int i = 0; i < count; i++) {
            Velocity velocity = Velocity.anyDirection(random, random.nextDouble(60, 180));
            tick.spawn("Particle", at, velocity, new Lifetime(random.nextDouble(0.4, 0.9)))
                    .patch(SPRITE, Values.of("color", color));
        }
    }
}
