package dev.entable.engine;

import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.tick.LastTurn;
import dev.entable.engine.tick.SystemRandom;
import dev.entable.model.Component;
import dev.entable.model.EntableException;
import dev.entable.text.Wording;
import dev.entable.world.Caller;
import dev.entable.world.Entity;
import dev.entable.world.Event;
import dev.entable.world.Tick;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The draft of one tick, through which the systems run one after another. */
public final class TickDraft extends Draft implements Tick {
    /** Hears of each event that has the name of the record asked for, but is skipped. */
    public interface Skips {
        /** Called once for each reading that skips the event. */
        void skipped(Class<? extends Record> type, String reasonAndFix);
    }

    private final Skips skips;
    private final double dt;
    private final List<Revision> revisions = new ArrayList<>();
    private String system = "";
    private @Nullable SystemRandom random;
    private LastTurn last = LastTurn.NONE;
    private boolean asked;

    /** Starts the tick with this number, whose first events are the inputs. */
    public TickDraft(Version base, long number, List<Event> inputs, Skips skips) {
        super(base);
        this.skips = skips;
        header = header.withProgress(number, header.nextEntityId());
        dt = 1 / header.tickRate();
        inputs.forEach(input -> events.add(input.at(number)));
    }

    /**
     * Gives one system its turn, and returns what it needs for its next. Where history or the audit must name it, its
     * changes become a revision of their own.
     */
    public LastTurn run(String name, Consumer<Tick> function, LastTurn before) {
        last = before;
        asked = before.view() != null;
        boolean history = header.local().history() > 0;
        system = name;
        random = null;
        if (history || !registry.audited.isEmpty()) {
            destroys.blame(name);
        }
        function.accept(this);
        checkRules();
        if ((history && allocatedSinceCheckpoint() > 0) || wroteAuditedSinceCheckpoint()) {
            revisions.add(checkpoint(name, Map.of()));
        }
        if (!asked) {
            return LastTurn.UNKEPT;
        }
        Version left = current();
        return new LastTurn(left, left.storage, false);
    }

    /** Ends the tick, and returns its revisions; the last has the new version. */
    public List<Revision> finishTick() {
        revisions.add(finish());
        return revisions;
    }

    @Override
    public double dt() {
        return dt;
    }

    @Override
    public RandomGenerator random() {
        checkOpen();
        if (random == null) {
            random = new SystemRandom(header.seed(), header.tick(), system);
        }
        return random;
    }

    @Override
    public List<Entity> added(Component<?> component) {
        return last.added(this, storage, asking(component));
    }

    @Override
    public List<Entity> changed(Component<?> component) {
        return last.changed(this, storage, asking(component));
    }

    @Override
    public List<Entity> removed(Component<?> component) {
        return last.removed(storage, asking(component));
    }

    @Override
    public boolean restored() {
        checkOpen();
        return last.restored();
    }

    private ComponentType asking(Component<?> component) {
        checkOpen();
        if (isLooping()) {
            throw new IllegalStateException(
                    "Inside chunks and update, changes are still being written. Ask for them before or afterwards.");
        }
        asked = true;
        return registry.type(component.name());
    }

    @Override
    public <E extends Record> List<E> events(Class<E> type) {
        checkOpen();
        return decode(events, type, skips);
    }

    @Override
    public <E extends Record> void events(Class<E> type, BiConsumer<Caller, E> function) {
        for (Event event : events()) {
            decode(List.of(event), type, skips).forEach(fields -> function.accept(event.sender(), fields));
        }
    }

    @Override
    public List<Event> events() {
        checkOpen();
        return allEvents();
    }

    /** The events of a record's type. One from outside that does not fit is skipped: input must not stop a world. */
    public static <E extends Record> List<E> decode(List<Event> events, Class<E> type, Skips skips) {
        if (events.isEmpty()) {
            return List.of();
        }
        String name = Event.typeOf(type);
        List<E> found = new ArrayList<>();
        for (Event event : events) {
            if (event.is(type)) {
                try {
                    found.add(event.as(type));
                } catch (EntableException e) {
                    skips.skipped(
                            type,
                            "It does not fit its record. " + Wording.printable(String.valueOf(e.getMessage()), 1000)
                                    + " To refuse such input when it is sent, give the game .input("
                                    + type.getSimpleName() + ".class).");
                }
            } else if (event.type().equals(name)) {
                skips.skipped(
                        type,
                        "It was made from another record than " + type.getName() + ". Clients cannot tell the two"
                                + " apart, so give one another name with @Named.");
            }
        }
        return Collections.unmodifiableList(found);
    }
}
