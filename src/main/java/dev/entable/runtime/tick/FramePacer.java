package dev.entable.runtime.tick;

import dev.entable.TickFrame;
import dev.entable.engine.Version;
import dev.entable.store.Header;
import org.jspecify.annotations.Nullable;

/** Turns the time between a game's frames into whole ticks, and remembers what is left over. */
final class FramePacer {
    /** Sixty frames of 1/60 s are sixty ticks, although neither a float nor a nanosecond holds that time exactly. */
    private static final double ROUNDING = 1e-4;

    /** The part of a tick that has passed. */
    private double owed;

    private @Nullable Version beforeLastTick;

    /** Lets time pass, but no more than the clock would catch up, and returns the ticks that are due. */
    synchronized long ticksDue(double seconds, Header header) {
        double most = Math.max(TickTimer.MAX_BEHIND_NANOS / 1e9 * header.pace(), 1);
        owed += Math.min(seconds * header.pace(), most);
        long due = (long) (owed + ROUNDING);
        owed -= due;
        return due;
    }

    synchronized void ticked(Version from) {
        beforeLastTick = from;
    }

    synchronized TickFrame frame(Version current) {
        Version before = beforeLastTick;
        if (before == null || before.epoch() != current.epoch() || before.tick() + 1 != current.tick()) {
            beforeLastTick = null;
            before = current;
        }
        return new TickFrame(before, current, Math.max(owed, 0));
    }
}
