package dev.entable.runtime.tick;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.text.Advice;
import dev.entable.text.Unicode;
import dev.entable.text.Wording;
import dev.entable.world.Caller;
import dev.entable.world.Event;
import dev.entable.world.View;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The events from outside that wait for the next tick, bounded in number and in size. Thread-safe. */
public final class InputQueue {
    /** The sender is found when the tick begins, as its entity may change until then. It is null for a write's event. */
    private record Input(Event event, @Nullable Function<View, Caller> sender) {}

    private final Limits limits;
    private final Map<String, Integer> bySubject = new HashMap<>();
    private List<Input> inputs = new ArrayList<>();
    private long bytes;

    public InputQueue(Limits limits) {
        this.limits = limits;
    }

    /** Adds an event, which counts against its player's share if it has a subject. */
    public synchronized void add(Event event, @Nullable String subject, Function<View, Caller> sender) {
        if (subject != null) {
            checkShare(subject);
        }
        reserve(List.of(event));
        inputs.add(new Input(event, sender));
        if (subject != null) {
            bySubject.merge(subject, 1, Integer::sum);
        }
    }

    /** Counts a player's command that emits as one of its events, or it could fill the queue of a paused world. */
    public synchronized void countCommand(String subject) {
        checkShare(subject);
        bySubject.merge(subject, 1, Integer::sum);
    }

    private void checkShare(String subject) {
        int own = bySubject.getOrDefault(subject, 0);
        if (own >= limits.get(Limit.PLAYER_REQUESTS)) {
            throw new EntableException(
                    ErrorCode.BUSY,
                    "This player has " + Wording.count(own, "event", "events") + " waiting, which is the most for one"
                            + " tick. Send it again after the next.");
        }
    }

    /** Adds all the events of a write, or none. */
    public synchronized void addEmitted(List<Event> events) {
        reserve(events);
        events.forEach(event -> inputs.add(new Input(event, null)));
    }

    private void reserve(List<Event> events) {
        long size = 0;
        for (Event event : events) {
            long own = Unicode.utf8Length(event.data().toString());
            limits.check(Limit.VALUE_BYTES, own, "The event's data");
            limits.check(Limit.NESTING, event.data().depth(), "The event's data");
            size += own;
        }
        if (inputs.size() + events.size() > limits.get(Limit.QUEUED_EVENTS)
                || bytes + size > limits.get(Limit.BODY_BYTES)) {
            throw new EntableException(
                    ErrorCode.BUSY,
                    Wording.count(inputs.size(), "event waits", "events wait") + " for the next tick, and there is no"
                            + " room for more. Run the world, or raise " + Advice.limit(Limit.QUEUED_EVENTS) + ".");
        }
        bytes += size;
    }

    /** Keeps the events without their records, so that they hold no class of a game that has been reloaded. */
    public synchronized void forgetClasses() {
        inputs.replaceAll(input -> new Input(input.event.withoutRecord(), input.sender));
    }

    /** For when the writes that emitted them may have been lost. */
    public synchronized void forgetEmitted() {
        inputs.removeIf(input -> input.sender == null);
    }

    public void clear() {
        take();
    }

    /** Takes all that wait, in order of arrival, with their senders as they are in this state. */
    List<Event> drain(View state) {
        List<Input> taken = take();
        return taken.isEmpty()
                ? List.of()
                : taken.stream()
                        .map(input -> input.sender == null ? input.event : input.event.from(input.sender.apply(state)))
                        .toList();
    }

    private synchronized List<Input> take() {
        bytes = 0;
        bySubject.clear();
        if (inputs.isEmpty()) {
            return List.of();
        }
        List<Input> taken = inputs;
        inputs = new ArrayList<>();
        return taken;
    }
}
