package dev.entable.games.arena;

import dev.entable.model.Component;
import dev.entable.model.Default;
import dev.entable.model.Description;
import dev.entable.model.EntityId;
import dev.entable.model.Named;
import dev.entable.model.Singleton;
import dev.entable.world.Entity;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** All the state of an arena. Distances are pixels and times are seconds. */
final class Components {
    static final Component<Position> POSITION = Component.of(Position.class);
    static final Component<Velocity> VELOCITY = Component.of(Velocity.class);
    static final Component<Sprite> SPRITE = Component.of(Sprite.class);
    static final Component<Physics> PHYSICS = Component.of(Physics.class);
    static final Component<Health> HEALTH = Component.of(Health.class);
    static final Component<Damage> DAMAGE = Component.of(Damage.class);
    static final Component<ContactDamage> CONTACT_DAMAGE = Component.of(ContactDamage.class);
    static final Component<Heal> HEAL = Component.of(Heal.class);
    static final Component<PlayerInput> PLAYER_INPUT = Component.of(PlayerInput.class);
    static final Component<Ai> AI = Component.of(Ai.class);
    static final Component<Aimed> AIMED = Component.of(Aimed.class);
    static final Component<Stunned> STUNNED = Component.of(Stunned.class);
    static final Component<Flying> FLYING = Component.of(Flying.class);
    static final Component<PowerUp> POWER_UP = Component.of(PowerUp.class);
    static final Component<Lifetime> LIFETIME = Component.of(Lifetime.class);
    static final Component<Tracked> TRACKED = Component.of(Tracked.class);
    static final Component<Gun> GUN = Component.of(Gun.class);
    static final Component<Waves> WAVES = Component.of(Waves.class);

    private Components() {}

    @Description("A place in the field, from its top left corner.")
    record Position(double x, double y) {
        double distanceTo(Position other) {
            return StrictMath.hypot(other.x - x, other.y - y);
        }

        Position after(Velocity velocity, double seconds) {
            return new Position(x + velocity.dx() * seconds, y + velocity.dy() * seconds);
        }

        Velocity towards(Position goal, double speed) {
            return Velocity.along(goal.x - x, goal.y - y, speed);
        }
    }

    @Description("Pixels a second.")
    record Velocity(double dx, double dy) {
        static final Velocity STILL = new Velocity(0, 0);

        /** The given speed in the direction of (x, y), whatever the length of that. */
        static Velocity along(double x, double y, double speed) {
            double length = StrictMath.hypot(x, y);
            return length > 0 ? new Velocity(x / length * speed, y / length * speed) : STILL;
        }

        static Velocity anyDirection(RandomGenerator random, double speed) {
            double angle = random.nextDouble(0, 2 * Math.PI);
            return new Velocity(speed * StrictMath.cos(angle), speed * StrictMath.sin(angle));
        }
    }

    @Description("A coloured circle, which is also what touches others.")
    record Sprite(
            @Default("10") double radius,
            @Default("#e2e8f0") String color) {
        /** An entity without a usable sprite is a point. */
        static double radiusOf(Entity entity) {
            return entity.find(SPRITE)
                    .map(Sprite::radius)
                    .filter(radius -> radius > 0)
                    .orElse(0.0);
        }
    }

    @Description("A rotation in radians, and its change in a second.")
    record Physics(double rotation, double angularVelocity) {}

    @Description("Hit points. At 0 the entity dies.")
    record Health(@Default("100") double hp, @Default("100") double max) {
        Health plus(double points) {
            return new Health(Math.min(max, hp + points), max);
        }
    }

    @Description("Damage that waits for the combat system.")
    record Damage(double amount) {}

    @Description("Makes an enemy: it hurts a player that it overlaps.")
    record ContactDamage(@Default("15") double perSecond) {}

    @Description("Heals everything within a radius.")
    record Heal(@Default("80") double radius, @Default("12") double perSecond) {}

    @Description("Makes a player: its speed, and the direction held, each axis -1, 0 or 1.")
    record PlayerInput(@Default("240") double speed, int dx, int dy) {}

    @Named("AI")
    @Description("Sets the velocity. Until it is given a target, it takes the player for one.")
    record Ai(
            State state,
            Optional<EntityId> target,
            @Default("90") double speed) {}

    enum State {
        PATROL,
        GUARD,
        CHASE
    }

    @Description("Its AI has been given a target, so it stops when that is gone.")
    record Aimed() {}

    @Description("Cannot move until the time runs out.")
    record Stunned(@Default("2") double seconds) {}

    @Description("Takes no contact damage until the time runs out.")
    record Flying(@Default("5") double seconds) {}

    @Description("Lets the player that touches it fly, or stuns every enemy.")
    record PowerUp(Effect effect, @Default("5") double seconds) {}

    enum Effect {
        FLY,
        STUN
    }

    @Description("The time until the entity is destroyed.")
    record Lifetime(@Default("1") double seconds) {}

    @Description("Runs on tracks.")
    record Tracked() {}

    @Description("A tank's gun.")
    record Gun(
            @Default("100") int size,
            @Default("10") int damage,
            @Default("1") double fireRate) {}

    @Singleton
    @Description("Keeps the arena busy. Without it, nothing enters by itself.")
    record Waves(
            @Default("0.6") double enemiesPerSecond,
            @Default("16") int maxEnemies,
            @Default("0.15") double powerUpsPerSecond,

            @Description("How long there has been no player.")
            double secondsVacant) {}
}
