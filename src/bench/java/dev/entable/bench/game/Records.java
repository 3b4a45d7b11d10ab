package dev.entable.bench.game;

import dev.entable.model.Column;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.world.Entity;
import dev.entable.world.Game;
import dev.entable.world.View;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The components on Entable. */
final class Records {
    record Position(double x, double y) {}

    record Velocity(double dx, double dy) {}

    record Health(int points) {
        Health plus(int more) {
            return new Health(points + more);
        }
    }

    record Team(int id) {}

    record Ai(State state, @Nullable EntityId target, double cooldown) {}

    record Burning(int ticks) {}

    record Lifetime(int ticks) {}

    record Offset(double x, double y) {}

    record Loot(int slot) {}

    record Inventory(List<Item> items) {
        Inventory plus(int slot, int more) {
            List<Item> changed = new ArrayList<>(items);
            changed.set(slot, items.get(slot).plus(more));
            return new Inventory(changed);
        }
    }

    static final Component<Position> POSITION = Component.of(Position.class);
    static final Component<Velocity> VELOCITY = Component.of(Velocity.class);
    static final Component<Health> HEALTH = Component.of(Health.class);
    static final Component<Ai> AI = Component.of(Ai.class);
    static final Component<Burning> BURNING = Component.of(Burning.class);
    static final Component<Inventory> INVENTORY = Component.of(Inventory.class);
    static final Component<Team> TEAM = Component.of(Team.class);
    static final Component<Lifetime> LIFETIME = Component.of(Lifetime.class);
    static final Component<Offset> OFFSET = Component.of(Offset.class);
    static final Component<Loot> LOOT = Component.of(Loot.class);

    static final Column.OfDouble X = POSITION.doubleField("x");
    static final Column.OfDouble Y = POSITION.doubleField("y");
    static final Column.OfDouble DX = VELOCITY.doubleField("dx");
    static final Column.OfDouble DY = VELOCITY.doubleField("dy");
    static final Column.OfEntity TARGET = AI.entityField("target");

    private Records() {}

    static Game.Builder game(String name) {
        return Game.named(name)
                .components(POSITION, VELOCITY, HEALTH, AI, BURNING, INVENTORY, TEAM, LIFETIME, OFFSET, LOOT);
    }

    /** Equal to {@link ArtemisSystem#checksum} for an equal world. An entity is known by its x. */
    static long checksum(View view) {
        Checksum sum = new Checksum();
        for (Entity entity : view.query(POSITION)) {
            double x = entity.get(POSITION).x();
            sum.add(x, entity.get(POSITION).y());
            entity.find(VELOCITY).ifPresent(v -> sum.add(x, v.dx(), v.dy()));
            entity.find(HEALTH).ifPresent(health -> sum.add(x, "health", health.points()));
            entity.find(BURNING).ifPresent(burning -> sum.add(x, "burning", burning.ticks()));
            entity.find(LIFETIME).ifPresent(lifetime -> sum.add(x, "lifetime", lifetime.ticks()));
            entity.find(INVENTORY).ifPresent(inventory -> sum.add(x, inventory.items()));
            entity.find(AI).ifPresent(ai -> {
                sum.add(x, ai.state().name(), ai.cooldown());
                view.find(ai.target())
                        .ifPresent(target ->
                                sum.add(x, "target", target.get(POSITION).x()));
            });
        }
        return sum.value();
    }
}
