package dev.entable.games.bomberman;

import static dev.entable.games.bomberman.Components.CELL_POSITION;

import dev.entable.World;
import dev.entable.games.Playground;
import dev.entable.games.bomberman.Components.CellPosition;
import dev.entable.games.bomberman.Components.Effect;
import dev.entable.games.bomberman.Components.SpreadPattern;
import dev.entable.games.bomberman.Components.Spreadable;
import dev.entable.games.bomberman.Components.TimedEffect;
import dev.entable.games.bomberman.Events.LayBomb;
import dev.entable.games.bomberman.Events.Move;
import dev.entable.model.EntityId;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.RegisterExtension;

/** An empty grid at 60 ticks a second. */
abstract class BombermanFixture {
    @RegisterExtension
    final Playground playground = new Playground("bomberman");

    final World world = playground.empty();

    EntityId spawn(String kind, int x, int y, Record... more) {
        return world.write(tx -> {
            Entity entity = tx.spawn(kind, new CellPosition(x, y));
            Stream.of(more).forEach(entity::set);
            return entity.id();
        });
    }

    Entity entity(EntityId id) {
        return world.view().entity(id);
    }

    CellPosition cell(EntityId id) {
        return entity(id).get(CELL_POSITION);
    }

    boolean exists(EntityId id) {
        return world.view().find(id).isPresent();
    }

    List<Entity> all(String kind) {
        return world.view().query(Query.all().from(kind)).stream().toList();
    }

    /** Taps a direction, and waits until the player can step again. */
    void walk(Direction... directions) {
        for (Direction direction : directions) {
            world.send(new Move(direction));
            world.send(new Move(Direction.NONE));
            world.step(12);
        }
    }

    void layBomb() {
        world.send(new LayBomb());
        world.step();
    }

    /** Sets off a bomb, and runs until its flames have spread but not yet vanished. */
    void explode(int x, int y, int depth, SpreadPattern pattern, Record... more) {
        EntityId bomb = spawn("Bomb", x, y, more);
        world.edit(tx -> tx.entity(bomb).set(new Spreadable(depth, pattern)).set(new TimedEffect(0, Effect.SPREAD)));
        world.step(18);
    }
}
