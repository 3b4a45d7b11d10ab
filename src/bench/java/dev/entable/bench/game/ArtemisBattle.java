package dev.entable.bench.game;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Component;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.annotations.All;
import com.artemis.annotations.Exclude;
import com.artemis.utils.IntBag;
import dev.entable.bench.game.ArtemisSystem.Ai;
import dev.entable.bench.game.ArtemisSystem.Burning;
import dev.entable.bench.game.ArtemisSystem.Carried;
import dev.entable.bench.game.ArtemisSystem.Health;
import dev.entable.bench.game.ArtemisSystem.Inventory;
import dev.entable.bench.game.ArtemisSystem.Lifetime;
import dev.entable.bench.game.ArtemisSystem.Loot;
import dev.entable.bench.game.ArtemisSystem.Position;
import dev.entable.bench.game.ArtemisSystem.Team;
import dev.entable.bench.game.ArtemisSystem.Velocity;
import java.util.List;
import java.util.stream.Stream;

/** The battle on artemis-odb, with a hand-written grid of the soldiers. */
public final class ArtemisBattle extends Battle {
    private final Grid grid = new Grid(fieldSize, 2 * BLAST, soldiers);
    private final Reinforce reinforce = new Reinforce();
    private final World world;
    private final Archetype soldier;
    private final Archetype banner;
    private final Archetype spark;
    private final Archetype loot;

    public ArtemisBattle(int entities) {
        super(entities);
        WorldConfiguration configuration = new WorldConfiguration().expectedEntityCount(2 * entities);
        Stream.of(new Think(), new Steer(), new Move(), new Carry(), new FillGrid(), new Seek(), new Strike())
                .forEach(configuration::setSystem);
        Stream.of(new PickUp(), new Burn(), new Rest(), new Drink(), new Expire(), reinforce, new Die())
                .forEach(configuration::setSystem);
        world = new World(configuration);
        soldier = archetype(List.of(Velocity.class, Health.class, Inventory.class, Team.class, Ai.class));
        banner = archetype(List.of(Carried.class));
        spark = archetype(List.of(Velocity.class, Lifetime.class));
        loot = archetype(List.of(Loot.class, Lifetime.class));
        reinforce.process();
    }

    /** A Position and these. */
    private Archetype archetype(List<Class<? extends Component>> components) {
        ArchetypeBuilder builder = new ArchetypeBuilder().add(Position.class);
        components.forEach(builder::add);
        return builder.build(world);
    }

    /** Also forgets the dead, before anything is spawned that could take their ids. */
    @All({Ai.class, Health.class})
    private static final class Think extends ArtemisSystem {
        @Override
        protected void processSystem() {
            IntBag entities = getEntityIds();
            for (int i = 0; i < entities.size(); i++) {
                int entity = entities.get(i);
                Ai ai = ais.get(entity);
                if (ai.target != NOBODY && !healths.has(ai.target)) {
                    ai.target = NOBODY;
                }
                ai.state = state(healths.get(entity).points, ai.target != NOBODY);
                ai.cooldown = cooled(ai.cooldown, DT);
            }
        }
    }

    @All({Velocity.class, Ai.class, Position.class})
    private static final class Steer extends ArtemisSystem {
        @Override
        protected void processSystem() {
            IntBag entities = getEntityIds();
            for (int i = 0; i < entities.size(); i++) {
                int entity = entities.get(i);
                Ai ai = ais.get(entity);
                if (ai.target == NOBODY) {
                    velocities.get(entity).set(0, 0);
                    continue;
                }
                Position at = positions.get(entity);
                Position goal = positions.get(ai.target);
                double dx = goal.x - at.x;
                double dy = goal.y - at.y;
                double pace = pace(ai.state, dx, dy);
                velocities.get(entity).set(dx * pace, dy * pace);
            }
        }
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

    @All(Carried.class)
    private static final class Carry extends ArtemisSystem {
        @Override
        protected void processSystem() {
            IntBag entities = getEntityIds();
            for (int i = 0; i < entities.size(); i++) {
                int entity = entities.get(i);
                Carried link = carried.get(entity);
                Position parent = positions.get(link.parent);
                positions.get(entity).set(parent.x + link.x, parent.y + link.y);
            }
        }
    }

    @All({Team.class, Position.class})
    private final class FillGrid extends ArtemisSystem {
        @Override
        protected void processSystem() {
            grid.clear();
            IntBag entities = getEntityIds();
            for (int i = 0; i < entities.size(); i++) {
                int entity = entities.get(i);
                Position at = positions.get(entity);
                grid.add(entity, at.x, at.y);
            }
            grid.sort();
        }
    }

    @All(Ai.class)
    private final class Seek extends ArtemisSystem {
        @Override
        protected void processSystem() {
            IntBag entities = getEntityIds();
            for (int i = 0; i < entities.size(); i++) {
                int entity = entities.get(i);
                Ai ai = ais.get(entity);
                if (ai.cooldown <= 0 && ai.target == NOBODY) {
                    Position at = positions.get(entity);
                    int team = teams.get(entity).id;
                    ai.target = grid.nearest(at.x, at.y, SIGHT, other -> teams.get(other).id != team);
                }
            }
        }
    }

    @All(Ai.class)
    private final class Strike extends ArtemisSystem {
        @Override
        protected void processSystem() {
            IntBag entities = getEntityIds();
            for (int i = 0; i < entities.size(); i++) {
                int entity = entities.get(i);
                Ai ai = ais.get(entity);
                if (ai.cooldown <= 0 && ai.state == State.CHASE) {
                    strike(entity, ai.target);
                }
            }
        }

        private void strike(int soldier, int target) {
            Position from = positions.get(soldier);
            Position at = positions.get(target);
            if (inReach(at.x - from.x, at.y - from.y)) {
                int team = teams.get(soldier).id;
                grid.within(at.x, at.y, BLAST, other -> {
                    if (teams.get(other).id != team) {
                        healths.get(other).points -= DAMAGE;
                    }
                });
                burnings.create(target).ticks = BURN_TICKS;
                int made = world.create(spark);
                positions.get(made).set(at.x, at.y);
                velocities.get(made).set(0, SPEED);
                lifetimes.get(made).ticks = SPARK_TICKS;
            }
        }
    }

    @All(Loot.class)
    private final class PickUp extends ArtemisSystem {
        @Override
        protected void processSystem() {
            IntBag entities = getEntityIds();
            for (int i = 0; i < entities.size(); i++) {
                int entity = entities.get(i);
                Position at = positions.get(entity);
                int finder = grid.nearest(at.x, at.y, REACH, other -> true);
                if (finder != NOBODY) {
                    inventories.get(finder).add(loots.get(entity).slot, 1);
                    world.delete(entity);
                }
            }
        }
    }

    @All({Burning.class, Health.class})
    private static final class Burn extends ArtemisSystem {
        @Override
        protected void processSystem() {
            IntBag entities = getEntityIds();
            for (int i = 0; i < entities.size(); i++) {
                int entity = entities.get(i);
                healths.get(entity).points -= BURN_DAMAGE;
                if (--burnings.get(entity).ticks == 0) {
                    burnings.remove(entity);
                }
            }
        }
    }

    @All(Health.class)
    @Exclude(Burning.class)
    private static final class Rest extends ArtemisSystem {
        @Override
        protected void processSystem() {
            IntBag entities = getEntityIds();
            for (int i = 0; i < entities.size(); i++) {
                int entity = entities.get(i);
                Health health = healths.get(entity);
                health.points = rested(health.points);
            }
        }
    }

    @All({Health.class, Inventory.class})
    private static final class Drink extends ArtemisSystem {
        @Override
        protected void processSystem() {
            IntBag entities = getEntityIds();
            for (int i = 0; i < entities.size(); i++) {
                int entity = entities.get(i);
                Health health = healths.get(entity);
                if (health.points < DRINK_BELOW
                        && inventories.get(entity).items.get(POTION_SLOT).count() > 0) {
                    inventories.get(entity).add(POTION_SLOT, -1);
                    health.points += POTION;
                }
            }
        }
    }

    @All(Lifetime.class)
    private static final class Expire extends ArtemisSystem {
        @Override
        protected void processSystem() {
            IntBag entities = getEntityIds();
            for (int i = 0; i < entities.size(); i++) {
                int entity = entities.get(i);
                if (--lifetimes.get(entity).ticks <= 0) {
                    world.delete(entity);
                }
            }
        }
    }

    @All(Team.class)
    private final class Reinforce extends ArtemisSystem {
        @Override
        protected void processSystem() {
            for (int count = getEntityIds().size(); count < soldiers; count++) {
                Recruit recruit = recruit();
                int made = world.create(soldier);
                positions.get(made).set(recruit.x(), recruit.y());
                teams.get(made).id = recruit.team();
                ais.get(made).cooldown = recruit.cooldown();
                if (recruit.bearsBanner()) {
                    int child = world.create(banner);
                    carried.get(child).parent = made;
                    carried.get(child).y = BANNER_HEIGHT;
                    bearers.create(made).banner = child;
                }
            }
        }
    }

    @All(Health.class)
    private final class Die extends ArtemisSystem {
        @Override
        protected void processSystem() {
            IntBag entities = getEntityIds();
            for (int i = 0; i < entities.size(); i++) {
                int entity = entities.get(i);
                if (healths.get(entity).points <= 0) {
                    int made = world.create(loot);
                    positions.get(made).set(positions.get(entity).x, positions.get(entity).y);
                    loots.get(made).slot = POTION_SLOT;
                    lifetimes.get(made).ticks = LOOT_TICKS;
                    if (bearers.has(entity)) {
                        world.delete(bearers.get(entity).banner);
                    }
                    world.delete(entity);
                }
            }
        }
    }

    @Override
    public void tick() {
        world.process();
    }

    @Override
    public long checksum() {
        return reinforce.checksum();
    }
}
