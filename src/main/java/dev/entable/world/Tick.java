package dev.entable.world;

import dev.entable.model.Json;
import java.util.List;
import java.util.random.RandomGenerator;

/** One system's turn in a tick. It sees what earlier systems did; if it throws, the whole tick is undone. */
public interface Tick extends Transaction {
    /** The seconds that a tick stands for: 1 / tick rate. */
    double dt();

    /** Numbers that depend only on the world's seed, the tick and this system's name, in every release. */
    RandomGenerator random();

    /** Sends an event to the later systems of this tick, and to listeners once the tick is visible. */
    void emit(Record event);

    /** Sends an event that has no Java class. */
    void emit(String type, Json data);

    /** This tick's events of one type so far: those from outside in order of arrival, then those of earlier systems. */
    <E extends Record> List<E> events(Class<E> type);

    /** This tick's events of every type so far. */
    List<Event> events();
}
