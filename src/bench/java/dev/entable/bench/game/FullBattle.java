package dev.entable.bench.game;

import static dev.entable.bench.game.Records.BURNING;
import static dev.entable.bench.game.Records.INVENTORY;
import static dev.entable.bench.game.Records.OFFSET;
import static dev.entable.bench.game.Records.POSITION;

import dev.entable.World;
import dev.entable.bench.game.Records.Lifetime;
import dev.entable.bench.game.Records.Position;
import dev.entable.model.Assemblage;
import dev.entable.model.ChildOf;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.Merge;
import dev.entable.model.Reference;
import dev.entable.model.Singleton;
import dev.entable.model.Transient;
import dev.entable.model.Values;
import dev.entable.world.Entity;
import dev.entable.world.Game;
import dev.entable.world.Query;
import dev.entable.world.Tick;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The natural battle with what a shipped game adds: sprites and bodies, a cache, smoke, squads, and a panel to feed. */
public final class FullBattle extends NaturalBattle {
    private static final int SQUAD_SIZE = 8;

    /** Stands for a graphics or physics library, whose objects must be given back. */
    static final class Device {
        long inUse;

        AutoCloseable acquire() {
            inUse++;
            return new AutoCloseable() {
                @Override
                public void close() {
                    inUse--;
                }
            };
        }
    }

    @Transient
    @Singleton
    record Devices(Device graphics, Device physics) {}

    @Transient
    record Sprite(AutoCloseable image) {}

    @Transient
    record Body(AutoCloseable shape) {}

    @Transient
    record Load(short items) {}

    record Squad(
            @Reference List<EntityId> members,
            Optional<State> order,
            @Merge Map<String, Integer> morale) {}

    private static final Component<Devices> DEVICES = Component.of(Devices.class);
    private static final Component<Sprite> SPRITE = Component.of(Sprite.class);
    private static final Component<Body> BODY = Component.of(Body.class);
    private static final Component<Load> LOAD = Component.of(Load.class);
    private static final Component<Squad> SQUAD = Component.of(Squad.class);
    private static final Assemblage PLATOON =
            Assemblage.named("Squad").with(SQUAD, Values.of("morale", Map.of("start", 100, "now", 100)));

    private final World.ChangeFeed panel = world().changes(Query.of(SQUAD), SQUAD);
    private long squadsShown;

    public FullBattle(int entities) {
        super(entities);
    }

    @Override
    Game.Builder complete(Game.Builder game, Assemblage spark) {
        return game.components(DEVICES, SPRITE, BODY, LOAD, SQUAD)
                .assemblages(spark.withTransient(true), PLATOON)
                .system("weigh", FullBattle::weigh)
                .system("smoke", FullBattle::smoke)
                .system("rally", FullBattle::rally)
                .system("show", FullBattle::show);
    }

    private static void show(Tick tick) {
        if (tick.restored()) {
            tick.spawnTransient(new Devices(new Device(), new Device()));
        }
        Devices devices = tick.singleton(DEVICES);
        for (Entity entity : tick.added(POSITION)) {
            entity.set(new Sprite(devices.graphics().acquire()))
                    .set(new Body(devices.physics().acquire()));
        }
    }

    private static void weigh(Tick tick) {
        tick.added(INVENTORY).forEach(FullBattle::weigh);
        tick.changed(INVENTORY).forEach(FullBattle::weigh);
    }

    private static void weigh(Entity soldier) {
        soldier.set(new Load((short)
                soldier.get(INVENTORY).items().stream().mapToInt(Item::count).sum()));
    }

    private static void smoke(Tick tick) {
        for (Entity old : tick.removed(BURNING)) {
            tick.find(old.id())
                    .ifPresent(soldier -> tick.spawnTransient(new ChildOf(old.id()), new Lifetime(SPARK_TICKS)));
        }
    }

    /** The fallen have left their squads by themselves. */
    private static void rally(Tick tick) {
        for (Entity squad : tick.changed(SQUAD)) {
            int left = squad.get(SQUAD).members().size();
            if (left == 0) {
                squad.destroy();
            } else {
                State order = left < SQUAD_SIZE / 2 ? State.FLEE : null;
                squad.patch(SQUAD, Values.of("order", order).with("morale", Map.of("now", 100 * left / SQUAD_SIZE)));
            }
        }
    }

    @Override
    void enlist(Tick tick, List<EntityId> recruits) {
        for (int from = 0; from < recruits.size(); from += SQUAD_SIZE) {
            List<EntityId> members = recruits.subList(from, Math.min(recruits.size(), from + SQUAD_SIZE));
            tick.spawn(PLATOON, new Squad(members, Optional.empty(), Map.of()));
        }
    }

    @Override
    void carry(Tick tick) {
        for (Entity child : tick.query(Query.of(OFFSET).parentsFirst())) {
            Position parent = child.parent().orElseThrow().get(POSITION);
            Records.Offset offset = child.get(OFFSET);
            child.set(new Position(parent.x() + offset.x(), parent.y() + offset.y()));
        }
    }

    @Override
    public void tick() {
        super.tick();
        panel.next(Duration.ZERO).ifPresent(changes -> {
            changes.entered().forEach(squad -> squadsShown++);
            squadsShown -= changes.left().size();
        });
    }

    /** Also fails if an object has leaked, or the panel has missed a squad. */
    @Override
    public long checksum() {
        Devices devices = world().view().singleton(DEVICES);
        long placed = world().view().query(POSITION).count();
        if (devices.graphics().inUse != placed
                || devices.physics().inUse != placed
                || squadsShown != world().view().query(SQUAD).count()) {
            throw new IllegalStateException("The sprites, bodies or squads do not match the world.");
        }
        return super.checksum();
    }
}
