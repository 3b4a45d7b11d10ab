package dev.entable.runtime.tick;

import dev.entable.SystemStatus;
import dev.entable.engine.TickDraft;
import dev.entable.engine.Version;
import dev.entable.engine.tick.LastTurn;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.runtime.commit.Publication;
import dev.entable.store.Header;
import dev.entable.text.Wording;
import dev.entable.world.Event;
import dev.entable.world.Game;
import dev.entable.world.Game.SystemDefinition;
import dev.entable.world.Query;
import dev.entable.world.Tick;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The systems of a world's game, with their timings. */
public final class Systems {
    /** A system threw, and its tick was undone. */
    static final class Failure extends Exception {
        private static final long serialVersionUID = 1L;

        final String system;

        Failure(String system, Throwable cause) {
            super(cause);
            this.system = system;
        }
    }

    /** Null for a world that has no game, or whose game is not installed. */
    public final @Nullable Game game;

    private final List<SystemDefinition> all;
    private final AtomicLongArray lastNanos;
    private final AtomicLongArray totalNanos;

    /** Each system's last turn in a tick that succeeded. Only the world's writer uses them. */
    private final LastTurn[] turns;

    /** The functions given to {@code stepWith} count as one system. */
    private final LastTurn[] turnOfStepWith = {LastTurn.NONE};

    public Systems(@Nullable Game game) {
        this(
                game,
                game == null ? List.of() : game.systems(),
                new LastTurn[game == null ? 0 : game.systems().size()]);
        Arrays.fill(turns, LastTurn.NONE);
    }

    private Systems(@Nullable Game game, List<SystemDefinition> all, LastTurn[] turns) {
        this.turns = turns;
        this.game = game;
        this.all = all;
        lastNanos = new AtomicLongArray(all.size());
        totalNanos = new AtomicLongArray(all.size());
    }

    Systems only(Consumer<Tick> function) {
        return new Systems(null, List.of(new SystemDefinition("stepWith", 0, Query.all(), function)), turnOfStepWith);
    }

    /** Tells each system, in its next turn, that the world has been replaced. */
    public void restored() {
        Arrays.setAll(turns, i -> turns[i].thenRestored());
        turnOfStepWith[0] = turnOfStepWith[0].thenRestored();
    }

    /** Runs the enabled systems once, on a draft of the version. */
    Publication tick(Version version, List<Event> inputs, TickDraft.Skips skips, TickWatch watch, TickHost world)
            throws Failure {
        List<String> disabled = version.header().disabledSystems();
        Version base = version.header().local().lastError() == null
                ? version
                : version.withLocal(local -> local.withLastError(null));
        TickDraft draft = new TickDraft(base, version.tick() + 1, inputs, skips);
        LastTurn[] next = turns.clone();
        String current = "";
        watch.begin(draft.tick());
        try {
            for (int i = 0; i < all.size(); i++) {
                SystemDefinition system = all.get(i);
                if (!disabled.contains(system.name())) {
                    current = system.name();
                    watch.enter(current);
                    long start = System.nanoTime();
                    next[i] = draft.run(current, system.function(), turns[i]);
                    long nanos = System.nanoTime() - start;
                    lastNanos.set(i, nanos);
                    totalNanos.addAndGet(i, nanos);
                }
            }
            Publication tick = new Publication(draft.finishTick(), draft.allEvents(), false);
            System.arraycopy(next, 0, turns, 0, next.length);
            return tick;
        } catch (Throwable e) {
            throw new Failure(current, e);
        } finally {
            draft.end();
            world.ended(draft);
            watch.end();
        }
    }

    public List<SystemStatus> statuses(Version version) {
        return IntStream.range(0, all.size())
                .mapToObj(i -> new SystemStatus(
                        all.get(i).name(),
                        all.get(i).priority(),
                        !version.header().disabledSystems().contains(all.get(i).name()),
                        all.get(i).query(),
                        matches(version, all.get(i).query()),
                        Duration.ofNanos(lastNanos.get(i)),
                        Duration.ofNanos(totalNanos.get(i))))
                .toList();
    }

    /** The header with one system switched on or off. */
    public Header switched(Header header, String system, boolean enabled) {
        List<String> names = all.stream().map(SystemDefinition::name).toList();
        if (!names.contains(system)) {
            String known = names.isEmpty() ? "It has none." : "Its systems are " + Wording.list(names) + ".";
            throw new EntableException(
                    ErrorCode.UNKNOWN_SYSTEM,
                    "The world has no system " + Wording.quote(system) + ". " + Wording.suggest(system, names, known));
        }
        Set<String> disabled = new TreeSet<>(header.disabledSystems());
        if (enabled) {
            disabled.remove(system);
        } else {
            disabled.add(system);
        }
        return header.withDisabledSystems(List.copyOf(disabled));
    }

    /** Refuses an event whose data does not fit the record that the game declared for its type. */
    public Event checked(Event event) {
        for (Class<? extends Record> input : game == null ? List.<Class<? extends Record>>of() : game.inputs()) {
            if (event.is(input)) {
                try {
                    return event.fitting(input);
                } catch (EntableException e) {
                    throw e.under("/data");
                }
            }
        }
        return event;
    }

    /** A query may name a component that only users define, and then nothing matches until they do. */
    private static long matches(Version version, Query query) {
        try {
            return version.query(query).count();
        } catch (EntableException undefined) {
            return 0;
        }
    }
}
