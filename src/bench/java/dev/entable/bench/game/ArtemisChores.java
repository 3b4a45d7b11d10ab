package dev.entable.bench.game;

import static dev.entable.bench.game.ArtemisSystem.NOBODY;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.BaseSystem;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.annotations.All;
import com.artemis.utils.IntBag;
import dev.entable.bench.game.ArtemisSystem.Ai;
import dev.entable.bench.game.ArtemisSystem.Burning;
import dev.entable.bench.game.ArtemisSystem.Health;
import dev.entable.bench.game.ArtemisSystem.Inventory;
import dev.entable.bench.game.ArtemisSystem.Position;
import dev.entable.bench.game.ArtemisSystem.Velocity;
import java.util.Arrays;
import java.util.List;

/** Each {@link Chore} on artemis-odb. */
public final class ArtemisChores implements Chore.Side {
    private final ArtemisSystem mappers = new Move();
    private final List<BaseSystem> systems =
            List.of(mappers, new Think(), new Steer(), new Pull(), new Burn(), new Triage(), new Weigh(), new Tire());
    private final World world;
    private final Archetype shot;
    private final int[] units;
    private final int[][] shots;
    private final int[] rounds = new int[Chore.values().length];
    private long read;

    public ArtemisChores(int entities) {
        WorldConfiguration configuration = new WorldConfiguration().expectedEntityCount(2 * entities);
        systems.forEach(configuration::setSystem);
        world = new World(configuration);
        systems.forEach(system -> system.setEnabled(false));
        shot = moving().build(world);
        shots = new int[Chore.SHOT_ROUNDS][entities / 100];
        Arrays.stream(shots).forEach(volley -> Arrays.fill(volley, NOBODY));
        units = new int[entities];
        populate(moving().add(Ai.class).add(Inventory.class).build(world));
    }

    private static ArchetypeBuilder moving() {
        return new ArchetypeBuilder().add(Position.class).add(Velocity.class).add(Health.class);
    }

    private void populate(Archetype unit) {
        Arrays.setAll(units, i -> world.create(unit));
        for (int i = 0; i < units.length; i++) {
            mappers.positions.get(units[i]).set(Chore.startX(i), Chore.startY(i));
            mappers.velocities.get(units[i]).set(1, 1);
            mappers.healths.get(units[i]).points = Chore.startHealth(i);
            mappers.ais.get(units[i]).target = units[Chore.other(i, 0, units.length)];
            mappers.ais.get(units[i]).cooldown = i % 60 / 60.0;
        }
        world.process();
    }

    @Override
    public void run(Chore chore) {
        int round = ++rounds[chore.ordinal()];
        switch (chore) {
            case MOVE -> process(Move.class);
            case THINK -> process(Think.class);
            case STEER -> process(Steer.class);
            case STEER_IN_CHUNKS -> process(Pull.class);
            case RETARGET -> retarget(round);
            case BURN -> ignite(round);
            case TRADE -> trade(round);
            case SHOOT -> shoot(round);
            case TRIAGE -> process(Triage.class);
            case WEIGH -> process(Weigh.class);
            case TIRE -> process(Tire.class);
        }
    }

    /** One tick with one system. */
    private void process(Class<? extends BaseSystem> type) {
        world.getSystem(type).setEnabled(true);
        world.process();
        world.getSystem(type).setEnabled(false);
    }

    @All({Position.class, Velocity.class})
    private static final class Move extends ArtemisSystem {
        @Override
        protected void processSystem() {
            IntBag entities = getEntityIds();
            for (int i = 0; i < entities.size(); i++) {
                int entity = entities.get(i);
                Position p = positions.get(entity);
                Velocity v = velocities.get(entity);
                p.set(p.x + v.dx * DT, p.y + v.dy * DT);
            }
        }
    }

    @All(Ai.class)
    private static final class Think extends ArtemisSystem {
        @Override
        protected void processSystem() {
            IntBag entities = getEntityIds();
            for (int i = 0; i < entities.size(); i++) {
                int entity = entities.get(i);
                Ai ai = ais.get(entity);
                if (ai.cooldown > 0) {
                    ai.cooldown -= DT;
                } else {
                    ai.state = ai.state == State.IDLE ? State.CHASE : State.IDLE;
                    ai.cooldown = 1;
                }
            }
        }
    }

    @All({Ai.class, Position.class, Velocity.class})
    private static final class Steer extends ArtemisSystem {
        @Override
        protected void processSystem() {
            IntBag entities = getEntityIds();
            for (int i = 0; i < entities.size(); i++) {
                int entity = entities.get(i);
                Position at = positions.get(entity);
                Position goal = positions.get(ais.get(entity).target);
                velocities.get(entity).set((goal.x - at.x) * 0.01, (goal.y - at.y) * 0.01);
            }
        }
    }

    /** Adds to what {@link Steer} has set, so that the checksum covers both. */
    @All({Ai.class, Position.class, Velocity.class})
    private static final class Pull extends ArtemisSystem {
        @Override
        protected void processSystem() {
            IntBag entities = getEntityIds();
            for (int i = 0; i < entities.size(); i++) {
                int entity = entities.get(i);
                Position at = positions.get(entity);
                Position goal = positions.get(ais.get(entity).target);
                Velocity v = velocities.get(entity);
                v.set(v.dx + (goal.x - at.x) * 0.01, v.dy + (goal.y - at.y) * 0.01);
            }
        }
    }

    private void retarget(int round) {
        for (int i = round % 10; i < units.length; i += 10) {
            mappers.ais.get(units[i]).target = units[Chore.other(i, round, units.length)];
        }
        world.process();
    }

    private void ignite(int round) {
        for (int i = round % 20; i < units.length; i += 20) {
            mappers.burnings.create(units[i]).ticks = Chore.BURN_TICKS;
        }
        process(Burn.class);
    }

    @All(Burning.class)
    private static final class Burn extends ArtemisSystem {
        @Override
        protected void processSystem() {
            IntBag entities = getEntityIds();
            for (int i = 0; i < entities.size(); i++) {
                int entity = entities.get(i);
                if (--burnings.get(entity).ticks == 0) {
                    burnings.remove(entity);
                }
            }
        }
    }

    private void trade(int round) {
        for (int i = round % 20; i < units.length; i += 20) {
            mappers.inventories.get(units[i]).add(round % 3, 1);
        }
        world.process();
    }

    private void shoot(int round) {
        int[] volley = shots[round % shots.length];
        for (int i = 0; i < volley.length; i++) {
            if (volley[i] != NOBODY) {
                world.delete(volley[i]);
            }
            volley[i] = world.create(shot);
            mappers.positions.get(volley[i]).set(i, round);
            mappers.velocities.get(volley[i]).set(300, 0);
            mappers.healths.get(volley[i]).points = 500;
        }
        world.process();
    }

    @All(Health.class)
    private final class Triage extends ArtemisSystem {
        @Override
        protected void processSystem() {
            IntBag entities = getEntityIds();
            for (int i = 0; i < entities.size(); i++) {
                int entity = entities.get(i);
                int points = healths.get(entity).points;
                if (points < 10) {
                    read += points;
                }
            }
        }
    }

    @All(Inventory.class)
    private final class Weigh extends ArtemisSystem {
        @Override
        protected void processSystem() {
            IntBag entities = getEntityIds();
            for (int i = 0; i < entities.size(); i++) {
                int entity = entities.get(i);
                for (Item item : inventories.get(entity).items) {
                    read += item.count();
                }
            }
        }
    }

    @All(Health.class)
    private static final class Tire extends ArtemisSystem {
        @Override
        protected void processSystem() {
            IntBag entities = getEntityIds();
            for (int i = 0; i < entities.size(); i++) {
                int entity = entities.get(i);
                Health health = healths.get(entity);
                health.points = (health.points + 7) % 1000;
            }
        }
    }

    @Override
    public long checksum() {
        return read + mappers.checksum();
    }
}
