package dev.entable.store;

import dev.entable.model.TickFailure;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The {@code world} row and the {@code disabled_system} rows.
 *
 * @param tick how many ticks have run
 * @param nextEntityId the id of the next spawn
 * @param seed the seed of the random numbers
 * @param tickRate ticks a second
 * @param game the game's name, if any
 * @param gameVersion the game's version; 0 without a game
 * @param disabledSystems the systems that are switched off, sorted
 * @param local what a save leaves out
 */
public record Header(
        long tick,
        long nextEntityId,
        long seed,
        double tickRate,
        @Nullable String game,
        int gameVersion,
        List<String> disabledSystems,
        Local local) {

    /** The version of the tables and of saves that this release writes. */
    public static final int FORMAT_VERSION = 2;

    /** The stored cause that marks a world as paused because it was closed in a tick that would not end. */
    public static final String STUCK = "It had not returned when the world was closed.";

    public static final double MIN_TICK_RATE = 0.001;
    public static final double MAX_TICK_RATE = 100_000;
    public static final double MIN_SPEED = 0.001;
    public static final double MAX_SPEED = 1_000;

    /**
     * What describes one copy of a world.
     *
     * @param epoch see {@code View.epoch}
     * @param running whether the clock runs
     * @param speed the ticks that run in the time of one
     * @param history how many past ticks are kept
     * @param mayLoseTicks true from opening with background commits until a clean close
     * @param lastError why the world paused itself
     * @param identity see {@code World.identity}
     */
    public record Local(
            long epoch,
            boolean running,
            double speed,
            int history,
            boolean mayLoseTicks,
            @Nullable TickFailure lastError,
            long identity) {
        /** That of a new world. */
        public static final Local NEW = new Local(1, false, 1, 0, false, null, 0);

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Local that
                    && epoch == that.epoch
                    && running == that.running
                    && Double.compare(speed, that.speed) == 0
                    && history == that.history
                    && mayLoseTicks == that.mayLoseTicks
                    && Objects.equals(lastError, that.lastError)
                    && identity == that.identity;
        }

        @Override
        public int hashCode() {
            return Long.hashCode(epoch);
        }

        public Local withEpoch(long value) {
            return new Local(value, running, speed, history, mayLoseTicks, lastError, identity);
        }

        public Local withRunning(boolean value) {
            return new Local(epoch, value, speed, history, mayLoseTicks, lastError, identity);
        }

        public Local withSpeed(double value) {
            return new Local(epoch, running, value, history, mayLoseTicks, lastError, identity);
        }

        public Local withHistory(int value) {
            return new Local(epoch, running, speed, value, mayLoseTicks, lastError, identity);
        }

        public Local withMayLoseTicks(boolean value) {
            return new Local(epoch, running, speed, history, value, lastError, identity);
        }

        public Local withLastError(@Nullable TickFailure value) {
            return new Local(epoch, running, speed, history, mayLoseTicks, value, identity);
        }

        public Local withIdentity(long value) {
            return new Local(epoch, running, speed, history, mayLoseTicks, lastError, value);
        }
    }

    /** Written out, as is that of {@link Local}: linking a record's own adds a tenth to the time to a first entity. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Header that
                && tick == that.tick
                && nextEntityId == that.nextEntityId
                && seed == that.seed
                && Double.compare(tickRate, that.tickRate) == 0
                && Objects.equals(game, that.game)
                && gameVersion == that.gameVersion
                && disabledSystems.equals(that.disabledSystems)
                && local.equals(that.local);
    }

    @Override
    public int hashCode() {
        return Objects.hash(tick, nextEntityId, local);
    }

    /** The ticks that are due in a second. */
    public double pace() {
        return tickRate * local.speed;
    }

    public Header withProgress(long newTick, long newNextEntityId) {
        return new Header(newTick, newNextEntityId, seed, tickRate, game, gameVersion, disabledSystems, local);
    }

    public Header withTickRate(double value) {
        return new Header(tick, nextEntityId, seed, value, game, gameVersion, disabledSystems, local);
    }

    public Header withGame(String name, int version) {
        return new Header(tick, nextEntityId, seed, tickRate, name, version, disabledSystems, local);
    }

    public Header withDisabledSystems(List<String> value) {
        return new Header(tick, nextEntityId, seed, tickRate, game, gameVersion, value, local);
    }

    public Header withLocal(Local value) {
        return new Header(tick, nextEntityId, seed, tickRate, game, gameVersion, disabledSystems, value);
    }
}
