package dev.entable;

import org.jspecify.annotations.Nullable;

/** How a world is created. Immutable: each {@code with} method gives a changed copy. */
public final class WorldOptions {
    /** No game, seed 0, 60 ticks a second and no history. */
    public static final WorldOptions DEFAULT = new WorldOptions(null, true, 0, 60, 0);

    final @Nullable String game;
    final boolean populate;
    final long seed;
    final double tickRate;
    final int history;

    private WorldOptions(@Nullable String game, boolean populate, long seed, double tickRate, int history) {
        this.game = game;
        this.populate = populate;
        this.seed = seed;
        this.tickRate = tickRate;
        this.history = history;
    }

    /** Runs one of the store's {@link Entable#games() games}. */
    public WorldOptions withGame(String name) {
        return new WorldOptions(name, populate, seed, tickRate, history);
    }

    /** Sets whether the game's starting entities are spawned; by default they are. */
    public WorldOptions withPopulate(boolean spawn) {
        return new WorldOptions(game, spawn, seed, tickRate, history);
    }

    public WorldOptions withSeed(long value) {
        return new WorldOptions(game, populate, value, tickRate, history);
    }

    /** Sets the ticks a second. */
    public WorldOptions withTickRate(double perSecond) {
        return new WorldOptions(game, populate, seed, perSecond, history);
    }

    /** Sets how many past ticks are kept in memory. */
    public WorldOptions withHistory(int ticks) {
        return new WorldOptions(game, populate, seed, tickRate, ticks);
    }
}
