package dev.entable.runtime.tick;

import dev.entable.engine.TickDraft;
import dev.entable.text.LazyLogger;
import dev.entable.text.Wording;
import dev.entable.world.Event;
import java.util.HashMap;
import java.util.Map;

/** Logs the 1st, 10th, 100th and so on of each record's skipped events, so that a client cannot flood the log. */
public final class SkippedEventLog implements TickDraft.Skips {
    private static final System.Logger LOG = new LazyLogger(SkippedEventLog.class);

    private final String subject;

    /** By the name of the class, which is then free to go when its game is reloaded. */
    private final Map<String, Long> counts = new HashMap<>();

    /** The subject starts each line, as "World 'main'" does. */
    public SkippedEventLog(String subject) {
        this.subject = subject;
    }

    @Override
    public synchronized void skipped(Class<? extends Record> type, String reasonAndFix) {
        long count = counts.merge(type.getName(), 1L, Long::sum);
        if (isPowerOfTen(count)) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    subject + " has skipped an event " + Wording.quote(Event.typeOf(type)) + " "
                            + Wording.count(count, "time", "times") + ". " + reasonAndFix);
        }
    }

    private static boolean isPowerOfTen(long count) {
        return count == 1 || (count % 10 == 0 && isPowerOfTen(count / 10));
    }
}
