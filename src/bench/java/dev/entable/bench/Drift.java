package dev.entable.bench;

import dev.entable.Entable;
import dev.entable.World;
import dev.entable.model.Column;
import dev.entable.model.Component;
import dev.entable.world.Doubles;
import dev.entable.world.Entity;
import dev.entable.world.Game;
import dev.entable.world.Query;
import dev.entable.world.Tick;
import dev.entable.world.Transaction;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The benchmarks' components and systems, on Entable. */
final class Drift {
    record Position(double x, double y) {}

    record Velocity(double dx, double dy) {}

    record Health(int points) {}

    record Sprite(int image) {}

    static final Component<Position> POSITION = Component.of(Position.class);
    static final Component<Velocity> VELOCITY = Component.of(Velocity.class);

    private static final Query MOVING = Query.of(POSITION, VELOCITY);
    private static final Column.OfDouble X = POSITION.doubleField("x");
    private static final Column.OfDouble Y = POSITION.doubleField("y");
    private static final Column.OfDouble DX = VELOCITY.doubleField("dx");
    private static final Column.OfDouble DY = VELOCITY.doubleField("dy");

    private Drift() {}

    static Game game(Consumer<Tick> move) {
        return Game.named("drift")
                .components(POSITION, VELOCITY, Component.of(Health.class), Component.of(Sprite.class))
                .system("move", MOVING, move)
                .build();
    }

    /** A world in which the entity of place p has the id p + 1. */
    static World world(Entable store, int entities, IntUnaryOperator kindOfPlace) {
        World world = store.world("main", game(Drift::moveChunks));
        world.edit(
                tx -> IntStream.range(0, entities).forEach(place -> spawn(tx, place, kindOfPlace.applyAsInt(place))));
        return world;
    }

    static Entity spawn(Transaction tx, int place, int kind) {
        Entity entity = tx.spawn().set(new Position(place, 0));
        if ((kind & Contender.MOVES) != 0) {
            entity.set(new Velocity(Contender.speed(place), 1));
        }
        if ((kind & Contender.HEALTH) != 0) {
            entity.set(new Health(100));
        }
        if ((kind & Contender.SPRITE) != 0) {
            entity.set(new Sprite(1));
        }
        return entity;
    }

    static void moveChunks(Tick tick) {
        double dt = tick.dt();
        tick.chunks(MOVING, chunk -> {
            Doubles.Writable x = chunk.write(X);
            Doubles.Writable y = chunk.write(Y);
            Doubles dx = chunk.read(DX);
            Doubles dy = chunk.read(DY);
            for (int i = 0; i < chunk.size(); i++) {
                x.set(i, x.get(i) + dx.get(i) * dt);
                y.set(i, y.get(i) + dy.get(i) * dt);
            }
        });
    }

    static void moveRecords(Tick tick) {
        tick.update(POSITION, VELOCITY, (p, v) -> new Position(p.x() + v.dx() * tick.dt(), p.y() + v.dy() * tick.dt()));
    }
}
