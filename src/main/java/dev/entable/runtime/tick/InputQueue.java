package dev.entable.runtime.tick;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.text.Advice;
import dev.entable.text.Unicode;
import dev.entable.text.Wording;
import dev.entable.world.Event;
import java.util.ArrayList;
import java.util.List;

/** The events from outside that wait for the next tick, bounded in number and in size. Thread-safe. */
public final class InputQueue {
    private final Limits limits;
    private List<Event> events = new ArrayList<>();
    private long bytes;

    public InputQueue(Limits limits) {
        this.limits = limits;
    }

    public synchronized void add(Event event) {
        long size = Unicode.utf8Length(event.data().toString());
        limits.check(Limit.VALUE_BYTES, size, "The event's data");
        limits.check(Limit.NESTING, event.data().depth(), "The event's data");
        if (events.size() >= limits.get(Limit.QUEUED_EVENTS) || bytes + size > limits.get(Limit.BODY_BYTES)) {
            throw new EntableException(
                    ErrorCode.BUSY,
                    Wording.count(events.size(), "event waits", "events wait") + " for the next tick, and there is no"
                            + " room for more. Run the world, or raise " + Advice.limit(Limit.QUEUED_EVENTS) + ".");
        }
        events.add(event);
        bytes += size;
    }

    /** Keeps only the types and data of the events, so that they hold no class of a game that has been reloaded. */
    public synchronized void forgetClasses() {
        events.replaceAll(event -> Event.of(event.type(), event.data()));
    }

    /** Takes all that wait, in order of arrival. */
    public synchronized List<Event> drain() {
        if (events.isEmpty()) {
            return List.of();
        }
        List<Event> taken = events;
        events = new ArrayList<>();
        bytes = 0;
        return taken;
    }
}
