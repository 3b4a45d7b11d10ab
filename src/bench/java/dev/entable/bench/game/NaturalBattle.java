package dev.entable.bench.game;

import static dev.entable.bench.game.Records.AI;
import static dev.entable.bench.game.Records.BURNING;
import static dev.entable.bench.game.Records.HEALTH;
import static dev.entable.bench.game.Records.INVENTORY;
import static dev.entable.bench.game.Records.LIFETIME;
import static dev.entable.bench.game.Records.LOOT;
import static dev.entable.bench.game.Records.OFFSET;
import static dev.entable.bench.game.Records.POSITION;
import static dev.entable.bench.game.Records.TEAM;
import static dev.entable.bench.game.Records.VELOCITY;

import dev.entable.Entable;
import dev.entable.World;
import dev.entable.bench.game.Records.Ai;
import dev.entable.bench.game.Records.Burning;
import dev.entable.bench.game.Records.Health;
import dev.entable.bench.game.Records.Inventory;
import dev.entable.bench.game.Records.Lifetime;
import dev.entable.bench.game.Records.Loot;
import dev.entable.bench.game.Records.Offset;
import dev.entable.bench.game.Records.Position;
import dev.entable.bench.game.Records.Team;
import dev.entable.bench.game.Records.Velocity;
import dev.entable.model.Assemblage;
import dev.entable.model.ChildOf;
import dev.entable.model.EntityId;
import dev.entable.world.Entity;
import dev.entable.world.Game;
import dev.entable.world.Query;
import dev.entable.world.Tick;
import java.util.ArrayList;
import java.util.List;

/** The battle on Entable, as one would first write it: records, loops over queries, and {@code update}. */
public class NaturalBattle extends Battle {
    static final Query RESTING = Query.of(HEALTH).without(BURNING);

    private static final Query SEEKING = Query.of(AI).where("Ai.cooldown <= 0 and Ai.target is null");
    private static final Query STRIKING = Query.of(AI).where("Ai.cooldown <= 0 and Ai.state = 'CHASE'");
    private static final Query THIRSTY = Query.of(INVENTORY).where("Health.points < ?", DRINK_BELOW);
    private static final Query EXPIRED = Query.of(LIFETIME).where("Lifetime.ticks <= 0");
    private static final Query DEAD = Query.of(HEALTH).where("Health.points <= 0");
    private static final Velocity STILL = new Velocity(0, 0);

    private static final Assemblage SOLDIER = Assemblage.named("Soldier")
            .with(VELOCITY)
            .with(new Health(FULL_HEALTH))
            .with(new Inventory(Item.KIT));
    private static final Assemblage BEARER = Assemblage.named("Bearer")
            .extending("Soldier")
            .withChild(Assemblage.named("banner").with(POSITION).with(new Offset(0, BANNER_HEIGHT)));
    private static final Assemblage SPARK =
            Assemblage.named("Spark").with(new Velocity(0, SPEED)).with(new Lifetime(SPARK_TICKS));

    private final Entable store = Entable.inMemory();
    private final World world;

    public NaturalBattle(int entities) {
        super(entities);
        Game.Builder game = Records.game("battle")
                .assemblages(SOLDIER, BEARER)
                .system("think", this::think)
                .system("steer", this::steer)
                .system("move", this::move)
                .system("carry", this::carry)
                .system("seek", this::seek)
                .system("strike", this::strike)
                .system("loot", this::loot)
                .system("burn", this::burn)
                .system("rest", this::rest)
                .system("drink", this::drink)
                .system("expire", this::expire)
                .system("reinforce", this::reinforce)
                .system("die", this::die)
                .populate(this::reinforce);
        world = store.world("main", complete(game, SPARK).build());
    }

    Game.Builder complete(Game.Builder game, Assemblage spark) {
        return game.assemblages(spark);
    }

    /** Hears of the soldiers that have just entered. */
    void enlist(Tick tick, List<EntityId> recruits) {}

    void think(Tick tick) {
        tick.update(
                AI,
                HEALTH,
                (ai, health) -> new Ai(
                        state(health.points(), ai.target() != null), ai.target(), cooled(ai.cooldown(), tick.dt())));
    }

    void steer(Tick tick) {
        tick.update(VELOCITY, AI, POSITION, (velocity, ai, at) -> {
            if (ai.target() == null) {
                return STILL;
            }
            Position goal = tick.entity(ai.target()).get(POSITION);
            double dx = goal.x() - at.x();
            double dy = goal.y() - at.y();
            double pace = pace(ai.state(), dx, dy);
            return new Velocity(dx * pace, dy * pace);
        });
    }

    void move(Tick tick) {
        tick.update(POSITION, VELOCITY, (p, v) -> new Position(p.x() + v.dx() * tick.dt(), p.y() + v.dy() * tick.dt()));
    }

    void carry(Tick tick) {
        for (Entity child : tick.query(ChildOf.COMPONENT, OFFSET)) {
            Position parent = tick.entity(child.get(ChildOf.COMPONENT).parent()).get(POSITION);
            Offset offset = child.get(OFFSET);
            child.set(new Position(parent.x() + offset.x(), parent.y() + offset.y()));
        }
    }

    private void seek(Tick tick) {
        for (Entity soldier : tick.query(SEEKING)) {
            tick.query(foes(soldier, soldier.get(POSITION), SIGHT))
                    .nearest()
                    .ifPresent(foe -> soldier.update(AI, ai -> new Ai(ai.state(), foe.id(), ai.cooldown())));
        }
    }

    private void strike(Tick tick) {
        for (Entity soldier : tick.query(STRIKING)) {
            Entity target = tick.entity(soldier.get(AI).target());
            Position from = soldier.get(POSITION);
            Position at = target.get(POSITION);
            if (inReach(at.x() - from.x(), at.y() - from.y())) {
                for (Entity foe : tick.query(foes(soldier, at, BLAST))) {
                    foe.update(HEALTH, health -> health.plus(-DAMAGE));
                }
                target.set(new Burning(BURN_TICKS));
                tick.spawn(SPARK, at);
            }
        }
    }

    private static Query foes(Entity soldier, Position around, double radius) {
        return Query.of(HEALTH)
                .where("Team.id != ?", soldier.get(TEAM).id())
                .within(POSITION, around.x(), around.y(), radius);
    }

    private void loot(Tick tick) {
        for (Entity loot : tick.query(LOOT)) {
            Position at = loot.get(POSITION);
            tick.query(Query.of(INVENTORY).within(POSITION, at.x(), at.y(), REACH))
                    .nearest()
                    .ifPresent(finder -> {
                        finder.update(INVENTORY, bag -> bag.plus(loot.get(LOOT).slot(), 1));
                        loot.destroy();
                    });
        }
    }

    private void burn(Tick tick) {
        for (Entity soldier : tick.query(BURNING, HEALTH)) {
            soldier.update(HEALTH, health -> health.plus(-BURN_DAMAGE));
            int left = soldier.get(BURNING).ticks() - 1;
            if (left > 0) {
                soldier.set(new Burning(left));
            } else {
                soldier.remove(BURNING);
            }
        }
    }

    void rest(Tick tick) {
        tick.update(RESTING, HEALTH, health -> new Health(rested(health.points())));
    }

    private void drink(Tick tick) {
        for (Entity soldier : tick.query(THIRSTY)) {
            Inventory bag = soldier.get(INVENTORY);
            if (bag.items().get(POTION_SLOT).count() > 0) {
                soldier.set(bag.plus(POTION_SLOT, -1)).update(HEALTH, health -> health.plus(POTION));
            }
        }
    }

    void expire(Tick tick) {
        tick.update(LIFETIME, lifetime -> new Lifetime(lifetime.ticks() - 1));
        tick.query(EXPIRED).forEach(Entity::destroy);
    }

    private void reinforce(Tick tick) {
        List<EntityId> recruits = new ArrayList<>();
        for (long count = tick.query(TEAM).count(); count < soldiers; count++) {
            Recruit recruit = recruit();
            Entity soldier = tick.spawn(
                    recruit.bearsBanner() ? BEARER : SOLDIER,
                    new Position(recruit.x(), recruit.y()),
                    new Team(recruit.team()),
                    new Ai(State.IDLE, null, recruit.cooldown()));
            recruits.add(soldier.id());
        }
        enlist(tick, recruits);
    }

    /** A banner goes with its bearer, and targets are cleared, with no code here. */
    private void die(Tick tick) {
        for (Entity soldier : tick.query(DEAD)) {
            tick.spawn(soldier.get(POSITION), new Loot(POTION_SLOT), new Lifetime(LOOT_TICKS));
            soldier.destroy();
        }
    }

    @Override
    public void tick() {
        world.step();
    }

    @Override
    public long checksum() {
        return Records.checksum(world.view());
    }

    public World world() {
        return world;
    }

    @Override
    public void close() {
        store.close();
    }
}
