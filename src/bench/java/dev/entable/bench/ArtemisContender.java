package dev.entable.bench;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** artemis-odb, with archetypes for spawning and a system that loops over its raw ids. */
public final class ArtemisContender implements Contender {
    /** Where an entity is. */
    public static final class Position extends Component {
        double x;
        double y;
    }

    /** How fast it moves. */
    public static final class Velocity extends Component {
        double dx;
        double dy;
    }

    /** A component that movement ignores. */
    public static final class Health extends Component {
        int points = 100;
    }

    /** Another. */
    public static final class Sprite extends Component {
        int image = 1;
    }

    private static final class Movement extends BaseEntitySystem {
        ComponentMapper<Position> positions;
        ComponentMapper<Velocity> velocities;

        @SuppressWarnings("unchecked")
        Movement() {
            super(Aspect.all(Position.class, Velocity.class));
        }

        @Override
        protected void processSystem() {
            IntBag entities = subscription.getEntities();
            int[] ids = entities.getData();
            for (int i = 0, size = entities.size(); i < size; i++) {
                Position position = positions.get(ids[i]);
                Velocity velocity = velocities.get(ids[i]);
                position.x += velocity.dx * DT;
                position.y += velocity.dy * DT;
            }
        }
    }

    private final Movement movement = new Movement();
    private final World world;
    private final Archetype[] kinds = new Archetype[8];
    private final int[] ids;

    ArtemisContender(int places) {
        world = new World(new WorldConfiguration().setSystem(movement).expectedEntityCount(2 * places));
        ids = new int[places];
        Arrays.fill(ids, -1);
        Arrays.setAll(kinds, kind -> {
            ArchetypeBuilder builder = new ArchetypeBuilder().add(Position.class);
            builder = (kind & MOVES) == 0 ? builder : builder.add(Velocity.class);
            builder = (kind & HEALTH) == 0 ? builder : builder.add(Health.class);
            return ((kind & SPRITE) == 0 ? builder : builder.add(Sprite.class)).build(world);
        });
    }

    @Override
    public void replace(int[] places, IntUnaryOperator kindOfPlace) {
        for (int place : places) {
            if (ids[place] >= 0) {
                world.delete(ids[place]);
            }
            int kind = kindOfPlace.applyAsInt(place);
            int id = world.create(kinds[kind]);
            movement.positions.get(id).x = place;
            if ((kind & MOVES) != 0) {
                Velocity velocity = movement.velocities.get(id);
                velocity.dx = Contender.speed(place);
                velocity.dy = 1;
            }
            ids[place] = id;
        }
        movement.setEnabled(false);
        world.process();
        movement.setEnabled(true);
    }

    @Override
    public void move() {
        world.process();
    }

    @Override
    public double[] positions() {
        return IntStream.of(ids)
                .mapToObj(movement.positions::get)
                .flatMapToDouble(position -> Arrays.stream(new double[] {position.x, position.y}))
                .toArray();
    }
}
