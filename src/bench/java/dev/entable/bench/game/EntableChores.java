package dev.entable.bench.game;

import static dev.entable.bench.game.Records.AI;
import static dev.entable.bench.game.Records.BURNING;
import static dev.entable.bench.game.Records.DX;
import static dev.entable.bench.game.Records.DY;
import static dev.entable.bench.game.Records.HEALTH;
import static dev.entable.bench.game.Records.INVENTORY;
import static dev.entable.bench.game.Records.POSITION;
import static dev.entable.bench.game.Records.TARGET;
import static dev.entable.bench.game.Records.VELOCITY;
import static dev.entable.bench.game.Records.X;
import static dev.entable.bench.game.Records.Y;

import dev.entable.Entable;
import dev.entable.World;
import dev.entable.bench.game.Records.Ai;
import dev.entable.bench.game.Records.Burning;
import dev.entable.bench.game.Records.Health;
import dev.entable.bench.game.Records.Inventory;
import dev.entable.bench.game.Records.Position;
import dev.entable.bench.game.Records.Velocity;
import dev.entable.model.Assemblage;
import dev.entable.model.EntityId;
import dev.entable.world.Doubles;
import dev.entable.world.Entity;
import dev.entable.world.Longs;
import dev.entable.world.Lookup;
import dev.entable.world.Query;
import dev.entable.world.Tick;
import dev.entable.world.Transaction;

/** Each {@link Chore} on Entable. */
public final class EntableChores implements Chore.Side {
    private static final Assemblage SHOT =
            Assemblage.named("Shot").with(POSITION).with(new Velocity(300, 0)).with(new Health(500));
    private static final Query DYING = Query.of(HEALTH).where("Health.points < 10");

    private final Entable store = Entable.inMemory();
    private final World world;
    private final EntityId[] units;
    private final EntityId[][] shots;
    private final int[] rounds = new int[Chore.values().length];
    private long read;

    public EntableChores(int entities) {
        units = new EntityId[entities];
        shots = new EntityId[Chore.SHOT_ROUNDS][entities / 100];
        world = store.world("main", Records.game("chores").assemblages(SHOT).build());
        world.edit(this::populate);
    }

    private void populate(Transaction tx) {
        for (int i = 0; i < units.length; i++) {
            Position at = new Position(Chore.startX(i), Chore.startY(i));
            units[i] = tx.spawn(at, new Velocity(1, 1), new Health(Chore.startHealth(i)), new Inventory(Item.KIT))
                    .id();
        }
        for (int i = 0; i < units.length; i++) {
            tx.entity(units[i]).set(new Ai(State.IDLE, units[Chore.other(i, 0, units.length)], i % 60 / 60.0));
        }
    }

    @Override
    public void run(Chore chore) {
        int round = ++rounds[chore.ordinal()];
        world.stepWith(
                switch (chore) {
                    case MOVE -> EntableChores::move;
                    case THINK -> EntableChores::think;
                    case STEER -> EntableChores::steer;
                    case RETARGET -> tick -> retarget(tick, round);
                    case BURN -> tick -> burn(tick, round);
                    case TRADE -> tick -> trade(tick, round);
                    case SHOOT -> tick -> shoot(tick, round);
                    case TRIAGE -> this::triage;
                    case WEIGH -> this::weigh;
                    case STEER_IN_CHUNKS -> EntableChores::steerInChunks;
                    case TIRE -> tick -> tick.update(HEALTH, health -> new Health((health.points() + 7) % 1000));
                });
    }

    private static void move(Tick tick) {
        for (Entity entity : tick.query(POSITION, VELOCITY)) {
            Position p = entity.get(POSITION);
            Velocity v = entity.get(VELOCITY);
            entity.set(new Position(p.x() + v.dx() * tick.dt(), p.y() + v.dy() * tick.dt()));
        }
    }

    private static void think(Tick tick) {
        tick.update(
                AI,
                ai -> ai.cooldown() > 0
                        ? new Ai(ai.state(), ai.target(), ai.cooldown() - tick.dt())
                        : new Ai(ai.state() == State.IDLE ? State.CHASE : State.IDLE, ai.target(), 1));
    }

    private static void steer(Tick tick) {
        for (Entity entity : tick.query(AI, POSITION, VELOCITY)) {
            Position at = entity.get(POSITION);
            Position goal = tick.entity(entity.get(AI).target()).get(POSITION);
            entity.set(new Velocity((goal.x() - at.x()) * 0.01, (goal.y() - at.y()) * 0.01));
        }
    }

    private static void steerInChunks(Tick tick) {
        tick.chunks(Query.of(AI, POSITION, VELOCITY), chunk -> {
            Longs targets = chunk.read(TARGET);
            Doubles x = chunk.read(X);
            Doubles y = chunk.read(Y);
            Doubles.Writable dx = chunk.write(DX);
            Doubles.Writable dy = chunk.write(DY);
            Lookup goals = chunk.lookup(POSITION);
            Doubles goalX = goals.read(X);
            Doubles goalY = goals.read(Y);
            for (int i = 0; i < chunk.size(); i++) {
                int goal = goals.indexOf(targets.get(i));
                dx.set(i, dx.get(i) + (goalX.get(goal) - x.get(i)) * 0.01);
                dy.set(i, dy.get(i) + (goalY.get(goal) - y.get(i)) * 0.01);
            }
        });
    }

    private void retarget(Tick tick, int round) {
        for (int i = round % 10; i < units.length; i += 10) {
            Entity unit = tick.entity(units[i]);
            Ai ai = unit.get(AI);
            unit.set(new Ai(ai.state(), units[Chore.other(i, round, units.length)], ai.cooldown()));
        }
    }

    private void burn(Tick tick, int round) {
        for (int i = round % 20; i < units.length; i += 20) {
            tick.entity(units[i]).set(new Burning(Chore.BURN_TICKS));
        }
        for (Entity entity : tick.query(BURNING)) {
            int left = entity.get(BURNING).ticks() - 1;
            if (left > 0) {
                entity.set(new Burning(left));
            } else {
                entity.remove(BURNING);
            }
        }
    }

    private void trade(Tick tick, int round) {
        for (int i = round % 20; i < units.length; i += 20) {
            Entity unit = tick.entity(units[i]);
            unit.set(unit.get(INVENTORY).plus(round % 3, 1));
        }
    }

    private void shoot(Tick tick, int round) {
        EntityId[] volley = shots[round % shots.length];
        for (int i = 0; i < volley.length; i++) {
            if (volley[i] != null) {
                tick.entity(volley[i]).destroy();
            }
            volley[i] = tick.spawn(SHOT, new Position(i, round)).id();
        }
    }

    private void triage(Tick tick) {
        for (Entity entity : tick.query(DYING)) {
            read += entity.get(HEALTH).points();
        }
    }

    private void weigh(Tick tick) {
        for (Entity entity : tick.query(INVENTORY)) {
            for (Item item : entity.get(INVENTORY).items()) {
                read += item.count();
            }
        }
    }

    @Override
    public long checksum() {
        return read + Records.checksum(world.view());
    }

    @Override
    public void close() {
        store.close();
    }
}
