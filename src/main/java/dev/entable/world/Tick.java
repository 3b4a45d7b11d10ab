package dev.entable.world;

import dev.entable.model.Component;
import dev.entable.model.Json;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.random.RandomGenerator;

/** One system's turn in a tick. It sees what earlier systems did; if it throws, the whole tick is undone. */
public interface Tick extends Transaction {
    /** The seconds that a tick stands for: 1 / tick rate. */
    double dt();

    /** Numbers that depend only on the world's seed, the tick and this system's name, in every release. */
    RandomGenerator random();

    /**
     * The entities, active or not, that have gained a component since this system's last successful turn ended, in
     * ascending id. Like {@link #changed} and {@link #removed}, it gives the net change by anyone but this system, and a
     * destruction counts once its tick has ended. The first time that a system asks any of the three, and when the world
     * is {@link #restored}, all that exist count as added.
     */
    List<Entity> added(Component<?> component);

    /** Those that had a component then and have it now, with another value. */
    List<Entity> changed(Component<?> component);

    /** Those that have lost a component or were destroyed, as this system last saw them. They can only be read. */
    List<Entity> removed(Component<?> component);

    /**
     * Whether this is the system's first turn since the world was created, opened, loaded, rewound or given new code. All
     * that the system had seen then counts as removed.
     */
    boolean restored();

    /** Sends an event to the later systems of this tick, and to listeners once the tick is visible. */
    @Override
    void emit(Record event);

    /** Sends an event that has no Java class. */
    @Override
    void emit(String type, Json data);

    /** This tick's events of one type so far: those from outside in order of arrival, then those of earlier systems. */
    <E extends Record> List<E> events(Class<E> type);

    /** Gives each of those {@link #events(Class) events} to a function, with its sender. */
    <E extends Record> void events(Class<E> type, BiConsumer<Caller, E> function);

    /** This tick's events of every type so far. */
    List<Event> events();
}
