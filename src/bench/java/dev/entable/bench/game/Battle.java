package dev.entable.bench.game;

import java.util.SplittableRandom;

/**
 * A whole game: two armies seek each other, strike, burn, drink potions, die, drop loot and are reinforced. This class
 * has the rules, which depend on no id and no order, so that every library must come to the same state.
 */
public abstract class Battle implements AutoCloseable {
    static final int FULL_HEALTH = 1000;
    static final int FLEE_BELOW = 150;
    static final int DRINK_BELOW = 300;
    static final int POTION = 200;
    static final int DAMAGE = 250;
    static final int BURN_DAMAGE = 5;
    static final int BURN_TICKS = 20;
    static final int SPARK_TICKS = 8;
    static final int LOOT_TICKS = 120;
    static final int POTION_SLOT = 0;
    static final double COOLDOWN = 0.5;
    static final double SPEED = 20;
    static final double SIGHT = 25;
    static final double REACH = 6;
    static final double BLAST = 8;
    static final double BANNER_HEIGHT = 2;

    /** A soldier who is about to enter. */
    record Recruit(double x, double y, int team, double cooldown, boolean bearsBanner) {}

    final int soldiers;
    final double fieldSize;

    private final SplittableRandom random = new SplittableRandom(1);

    /** Banners, sparks and loot make up the rest of the entities. A soldier has 10 by 10 units of the field. */
    Battle(int entities) {
        soldiers = entities * 7 / 10;
        fieldSize = 10 * Math.sqrt(soldiers);
    }

    public abstract void tick();

    /** Covers the whole world. */
    public abstract long checksum();

    @Override
    public void close() {}

    Recruit recruit() {
        return new Recruit(
                random.nextDouble(fieldSize),
                random.nextDouble(fieldSize),
                random.nextInt(2),
                random.nextDouble(COOLDOWN),
                random.nextInt(4) == 0);
    }

    static State state(int health, boolean hasTarget) {
        if (!hasTarget) {
            return State.IDLE;
        }
        return health < FLEE_BELOW ? State.FLEE : State.CHASE;
    }

    /** A soldier acts in the one tick in which this is not above 0. */
    static double cooled(double cooldown, double dt) {
        return cooldown > 0 ? cooldown - dt : COOLDOWN;
    }

    /** What turns the way to a soldier's target into its velocity. */
    static double pace(State state, double dx, double dy) {
        double distance = Math.sqrt(dx * dx + dy * dy);
        if (state == State.FLEE) {
            return -SPEED / distance;
        }
        return distance > REACH / 2 ? SPEED / distance : 0;
    }

    static boolean inReach(double dx, double dy) {
        return dx * dx + dy * dy <= REACH * REACH;
    }

    static int rested(int health) {
        return Math.min(FULL_HEALTH, health + 1);
    }
}
