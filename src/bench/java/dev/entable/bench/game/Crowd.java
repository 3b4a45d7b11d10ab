package dev.entable.bench.game;

import static dev.entable.bench.game.Records.POSITION;
import static dev.entable.bench.game.Records.VELOCITY;
import static dev.entable.bench.game.Records.X;
import static dev.entable.bench.game.Records.Y;

import dev.entable.World;
import dev.entable.bench.game.Records.Position;
import dev.entable.bench.game.Records.Velocity;
import dev.entable.world.Doubles;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.Tick;
import java.util.SplittableRandom;

/** Movers, and two ways to find those near some places: about 7 at each. */
public final class Crowd {
    private static final double RADIUS = 15;

    private final SplittableRandom random = new SplittableRandom(1);
    private final World world;
    private final int questions;
    private final double fieldSize;
    private final Grid grid;
    private long sumOfIds;

    public Crowd(World world, int movers, int questions) {
        this.world = world;
        this.questions = questions;
        fieldSize = 10 * Math.sqrt(movers);
        grid = new Grid(fieldSize, RADIUS, movers);
        world.define(POSITION, VELOCITY);
        world.edit(tx -> {
            for (int i = 0; i < movers; i++) {
                tx.spawn(new Position(place(), place()), new Velocity(random.nextInt(-9, 10), random.nextInt(-9, 10)));
            }
        });
    }

    public void move() {
        world.stepWith(tick -> tick.update(
                POSITION, VELOCITY, (p, v) -> new Position(p.x() + v.dx() * tick.dt(), p.y() + v.dy() * tick.dt())));
    }

    public void askWithin() {
        world.stepWith(tick -> {
            for (int i = 0; i < questions; i++) {
                for (Entity near : tick.query(Query.all().within(POSITION, place(), place(), RADIUS))) {
                    sumOfIds += near.id().value();
                }
            }
        });
    }

    public void askGrid() {
        world.stepWith(tick -> {
            fillGrid(tick);
            for (int i = 0; i < questions; i++) {
                grid.within(place(), place(), RADIUS, id -> sumOfIds += id);
            }
        });
    }

    /** Covers all that was found. */
    public long checksum() {
        return sumOfIds;
    }

    private void fillGrid(Tick tick) {
        grid.clear();
        tick.chunks(Query.of(POSITION), chunk -> {
            Doubles x = chunk.read(X);
            Doubles y = chunk.read(Y);
            for (int i = 0; i < chunk.size(); i++) {
                grid.add((int) chunk.id(i), x.get(i), y.get(i));
            }
        });
        grid.sort();
    }

    private double place() {
        return random.nextDouble(fieldSize);
    }
}
