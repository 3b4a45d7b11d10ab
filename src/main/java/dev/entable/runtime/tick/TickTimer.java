package dev.entable.runtime.tick;

/**
 * When the ticks of a fixed-step clock are due. Each is counted from one origin, so nothing drifts. A clock that
 * falls behind catches up, but not by more than a quarter of a second, so an overload cannot spiral.
 */
final class TickTimer {
    static final double MAX_BEHIND_NANOS = 0.25e9;

    private final double tickRate;
    private final double period;
    private long origin;
    private long ticks;

    /** The first tick is due one period after {@code now}, a {@link System#nanoTime}. */
    TickTimer(double tickRate, long now) {
        this.tickRate = tickRate;
        period = 1e9 / tickRate;
        origin = now;
        ticks = 1;
    }

    double tickRate() {
        return tickRate;
    }

    /** The nanoseconds until the next tick is due; 0 or less if it is. */
    long remaining(long now) {
        return origin - now + Math.round(ticks * period);
    }

    /** Notes that the due tick begins now, and returns whether it is late by a period or more. */
    boolean begin(long now) {
        long behind = -remaining(now);
        if (behind > Math.max(MAX_BEHIND_NANOS, period)) {
            origin = now;
            ticks = 0;
        }
        ticks++;
        return behind >= period;
    }
}
