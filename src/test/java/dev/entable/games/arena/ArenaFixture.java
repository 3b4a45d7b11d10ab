package dev.entable.games.arena;

import static dev.entable.games.arena.Components.AI;
import static dev.entable.games.arena.Components.HEALTH;
import static dev.entable.games.arena.Components.VELOCITY;
import static org.assertj.core.api.Assertions.within;

import dev.entable.World;
import dev.entable.games.Playground;
import dev.entable.games.arena.Components.Position;
import dev.entable.games.arena.Events.Action;
import dev.entable.games.arena.Events.Command;
import dev.entable.model.EntityId;
import dev.entable.model.Values;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.extension.RegisterExtension;

/** An empty arena at 60 ticks a second. */
abstract class ArenaFixture {
    static final Offset<Double> CLOSE = within(1e-6);

    @RegisterExtension
    final Playground playground = new Playground("arena");

    final World world = playground.empty();

    EntityId spawn(String kind, double x, double y, Record... more) {
        return world.write(tx -> {
            Entity entity = tx.spawn(kind, new Position(x, y));
            Stream.of(more).forEach(entity::set);
            return entity.id();
        });
    }

    EntityId enemy(String kind, double x, double y, EntityId target) {
        EntityId id = spawn(kind, x, y);
        world.edit(tx -> tx.entity(id).patch(AI, Values.of("target", target)));
        return id;
    }

    Entity entity(EntityId id) {
        return world.view().entity(id);
    }

    double hp(EntityId id) {
        return entity(id).get(HEALTH).hp();
    }

    List<Entity> all(String kind) {
        return world.view().query(Query.all().from(kind)).stream().toList();
    }

    void command(Action action) {
        world.send(new Command(action));
        world.step();
    }

    static double speed(Entity entity) {
        return Math.hypot(entity.get(VELOCITY).dx(), entity.get(VELOCITY).dy());
    }
}
