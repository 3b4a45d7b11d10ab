package dev.entable.bench.game;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.utils.IntBag;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The components on artemis-odb, and a system that has a mapper for each. Every system has its own loop, which is what
 * artemis-odb's build plug-in makes of an {@code IteratingSystem}: the shared loop would cost a virtual call an entity.
 */
public abstract class ArtemisSystem extends BaseEntitySystem {
    static final int NOBODY = -1;
    static final double DT = 1.0 / 60;

    public static final class Position extends Component {
        double x;
        double y;

        void set(double newX, double newY) {
            x = newX;
            y = newY;
        }
    }

    public static final class Velocity extends Component {
        double dx;
        double dy;

        void set(double newDx, double newDy) {
            dx = newDx;
            dy = newDy;
        }
    }

    public static final class Health extends Component {
        int points = Battle.FULL_HEALTH;
    }

    public static final class Ai extends Component {
        State state = State.IDLE;
        int target = NOBODY;
        double cooldown;
    }

    public static final class Burning extends Component {
        int ticks;
    }

    public static final class Inventory extends Component {
        final List<Item> items = new ArrayList<>(Item.KIT);

        void add(int slot, int more) {
            items.set(slot, items.get(slot).plus(more));
        }
    }

    public static final class Team extends Component {
        int id;
    }

    public static final class Lifetime extends Component {
        int ticks;
    }

    public static final class Carried extends Component {
        int parent;
        double x;
        double y;
    }

    public static final class Bearer extends Component {
        int banner;
    }

    public static final class Loot extends Component {
        int slot;
    }

    ComponentMapper<Position> positions;
    ComponentMapper<Velocity> velocities;
    ComponentMapper<Health> healths;
    ComponentMapper<Ai> ais;
    ComponentMapper<Burning> burnings;
    ComponentMapper<Inventory> inventories;
    ComponentMapper<Team> teams;
    ComponentMapper<Lifetime> lifetimes;
    ComponentMapper<Carried> carried;
    ComponentMapper<Bearer> bearers;
    ComponentMapper<Loot> loots;

    /** Equal to {@link Records#checksum} for an equal world. */
    @SuppressWarnings("unchecked")
    long checksum() {
        Checksum sum = new Checksum();
        IntBag all = world.getAspectSubscriptionManager()
                .get(Aspect.all(Position.class))
                .getEntities();
        for (int entity : Arrays.copyOf(all.getData(), all.size())) {
            double x = positions.get(entity).x;
            sum.add(x, positions.get(entity).y);
            find(velocities, entity).ifPresent(v -> sum.add(x, v.dx, v.dy));
            find(healths, entity).ifPresent(health -> sum.add(x, "health", health.points));
            find(burnings, entity).ifPresent(burning -> sum.add(x, "burning", burning.ticks));
            find(lifetimes, entity).ifPresent(lifetime -> sum.add(x, "lifetime", lifetime.ticks));
            find(inventories, entity).ifPresent(inventory -> sum.add(x, inventory.items));
            find(ais, entity).ifPresent(ai -> {
                sum.add(x, ai.state.name(), ai.cooldown);
                find(positions, ai.target).ifPresent(target -> sum.add(x, "target", target.x));
            });
        }
        return sum.value();
    }

    private static <C extends Component> Optional<C> find(ComponentMapper<C> mapper, int entity) {
        return entity != NOBODY && mapper.has(entity) ? Optional.of(mapper.get(entity)) : Optional.empty();
    }
}
