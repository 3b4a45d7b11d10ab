package dev.entable.bench;

import dev.entable.Entable;
import dev.entable.World;
import dev.entable.bench.Drift.Position;
import dev.entable.bench.Drift.Velocity;
import dev.entable.model.Component;
import dev.entable.world.Game;
import dev.entable.world.Query;
import dev.entable.world.Tick;
import java.util.Random;

/** Movers with scattered positions and speeds. Every fifth steers toward a beacon that circles, on every tick. */
final class Flock {
    record Steers() {}

    private static final Component<Steers> STEERS = Component.of(Steers.class);
    private static final Query STEERING = Query.of(STEERS);
    private static final double SIZE = 4_000;
    private static final double THRUST = 80;

    static final Game GAME = Game.named("flock")
            .components(Drift.POSITION, Drift.VELOCITY, STEERS, Component.of(Drift.Health.class))
            .system("steer", Flock::steer)
            .system("move", Drift::moveChunks)
            .build();

    private Flock() {}

    static World world(Entable store, int movers) {
        World world = store.world("main", GAME);
        Random random = new Random(1);
        world.edit(tx -> {
            for (int i = 0; i < movers; i++) {
                Position at = new Position(random.nextDouble(SIZE), random.nextDouble(SIZE));
                Velocity speed = new Velocity(random.nextGaussian(0, 40), random.nextGaussian(0, 40));
                if (i % 5 == 0) {
                    tx.spawn(at, speed, new Steers());
                } else {
                    tx.spawn(at, speed);
                }
            }
        });
        return world;
    }

    private static void steer(Tick tick) {
        double angle = tick.tick() * tick.dt() / 3;
        double x = SIZE / 2 + SIZE / 4 * Math.cos(angle);
        double y = SIZE / 2 + SIZE / 4 * Math.sin(angle);
        double push = THRUST * tick.dt();
        tick.update(STEERING, Drift.VELOCITY, Drift.POSITION, (v, p) -> {
            double distance = Math.sqrt((x - p.x()) * (x - p.x()) + (y - p.y()) * (y - p.y())) + 1;
            return new Velocity(v.dx() + (x - p.x()) / distance * push, v.dy() + (y - p.y()) / distance * push);
        });
    }
}
