package dev.entable.bench.game;

import static dev.entable.bench.game.Records.AI;
import static dev.entable.bench.game.Records.DX;
import static dev.entable.bench.game.Records.DY;
import static dev.entable.bench.game.Records.HEALTH;
import static dev.entable.bench.game.Records.LIFETIME;
import static dev.entable.bench.game.Records.OFFSET;
import static dev.entable.bench.game.Records.POSITION;
import static dev.entable.bench.game.Records.TARGET;
import static dev.entable.bench.game.Records.VELOCITY;
import static dev.entable.bench.game.Records.X;
import static dev.entable.bench.game.Records.Y;

import dev.entable.model.ChildOf;
import dev.entable.model.Column;
import dev.entable.world.Doubles;
import dev.entable.world.Enums;
import dev.entable.world.Ints;
import dev.entable.world.Longs;
import dev.entable.world.Lookup;
import dev.entable.world.Query;
import dev.entable.world.Tick;

/** The battle on Entable at its fastest: the systems that visit whole armies work on columns. */
public final class FastBattle extends NaturalBattle {
    private static final Column.OfEnum<State> STATE = AI.enumField("state", State.class);
    private static final Column.OfDouble WAIT = AI.doubleField("cooldown");
    private static final Column.OfInt POINTS = HEALTH.intField("points");
    private static final Column.OfInt TICKS = LIFETIME.intField("ticks");
    private static final Column.OfEntity PARENT = ChildOf.COMPONENT.entityField("parent");
    private static final Column.OfDouble OFFSET_X = OFFSET.doubleField("x");
    private static final Column.OfDouble OFFSET_Y = OFFSET.doubleField("y");

    public FastBattle(int entities) {
        super(entities);
    }

    @Override
    void think(Tick tick) {
        double dt = tick.dt();
        tick.chunks(Query.of(AI, HEALTH), chunk -> {
            Ints points = chunk.read(POINTS);
            Longs targets = chunk.read(TARGET);
            Enums.Writable<State> states = chunk.write(STATE);
            Doubles.Writable cooldowns = chunk.write(WAIT);
            for (int i = 0; i < chunk.size(); i++) {
                states.set(i, state(points.get(i), targets.get(i) != 0));
                cooldowns.set(i, cooled(cooldowns.get(i), dt));
            }
        });
    }

    @Override
    void steer(Tick tick) {
        tick.chunks(Query.of(VELOCITY, AI, POSITION), chunk -> {
            Longs targets = chunk.read(TARGET);
            Enums<State> states = chunk.read(STATE);
            Doubles x = chunk.read(X);
            Doubles y = chunk.read(Y);
            Doubles.Writable dx = chunk.write(DX);
            Doubles.Writable dy = chunk.write(DY);
            Lookup goals = chunk.lookup(POSITION);
            Doubles goalX = goals.read(X);
            Doubles goalY = goals.read(Y);
            for (int i = 0; i < chunk.size(); i++) {
                int goal = goals.indexOf(targets.get(i));
                double wayX = goal < 0 ? 0 : goalX.get(goal) - x.get(i);
                double wayY = goal < 0 ? 0 : goalY.get(goal) - y.get(i);
                double pace = pace(states.get(i), wayX, wayY);
                dx.set(i, wayX * pace);
                dy.set(i, wayY * pace);
            }
        });
    }

    @Override
    void move(Tick tick) {
        double dt = tick.dt();
        tick.chunks(Query.of(POSITION, VELOCITY), chunk -> {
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

    @Override
    void carry(Tick tick) {
        tick.chunks(Query.of(ChildOf.COMPONENT, OFFSET, POSITION), chunk -> {
            Longs parents = chunk.read(PARENT);
            Doubles offsetX = chunk.read(OFFSET_X);
            Doubles offsetY = chunk.read(OFFSET_Y);
            Doubles.Writable x = chunk.write(X);
            Doubles.Writable y = chunk.write(Y);
            Lookup positions = chunk.lookup(POSITION);
            Doubles parentX = positions.read(X);
            Doubles parentY = positions.read(Y);
            for (int i = 0; i < chunk.size(); i++) {
                int parent = positions.indexOf(parents.get(i));
                x.set(i, parentX.get(parent) + offsetX.get(i));
                y.set(i, parentY.get(parent) + offsetY.get(i));
            }
        });
    }

    @Override
    void rest(Tick tick) {
        tick.chunks(RESTING, chunk -> {
            Ints.Writable points = chunk.write(POINTS);
            for (int i = 0; i < chunk.size(); i++) {
                points.set(i, rested(points.get(i)));
            }
        });
    }

    @Override
    void expire(Tick tick) {
        tick.chunks(Query.of(LIFETIME), chunk -> {
            Ints.Writable ticks = chunk.write(TICKS);
            for (int i = 0; i < chunk.size(); i++) {
                ticks.set(i, ticks.get(i) - 1);
                if (ticks.get(i) <= 0) {
                    chunk.entity(i).destroy();
                }
            }
        });
    }
}
