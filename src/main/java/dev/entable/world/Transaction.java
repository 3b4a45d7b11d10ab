package dev.entable.world;

import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.Json;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * Changes that take effect together or not at all. A transaction, and every entity, selection and chunk from it,
 * belongs to one thread and throws {@link IllegalStateException} once the transaction has ended.
 */
public interface Transaction extends View {
    /** The world as it was when this transaction began; in a tick, before the first system. */
    View before();

    /** Spawns an entity with these components. If one of them is refused, the entity is destroyed again. */
    Entity spawn(Record... components);

    /** Spawns an assemblage with its children, then sets the given components on the parent. */
    Entity spawn(String assemblage, Record... components);

    /** Spawns the world's assemblage of that name with its children, then sets the given components on the parent. */
    default Entity spawn(Assemblage assemblage, Record... components) {
        return spawn(assemblage.name(), components);
    }

    /** As {@link #spawn(Record...)}, for an entity that lives in memory only. */
    Entity spawnTransient(Record... components);

    /** As {@link #spawn(String, Record...)}, for an entity and children that live in memory only. */
    Entity spawnTransient(String assemblage, Record... components);

    /**
     * Sends an event. That of a write or a command reaches the next tick, if the write succeeds. It is never stored, so a
     * crash may lose it: what must happen belongs in the write itself. Those of an upgrade reach nobody.
     */
    void emit(Record event);

    /** Sends an event that has no Java class. */
    void emit(String type, Json data);

    /** Replaces one component of every active entity that has it. */
    default <A> void update(Component<A> target, UnaryOperator<A> change) {
        update(Query.all(), target, change);
    }

    /**
     * Replaces the first component of every active entity that has both. The function may read other entities, but
     * not spawn, add, remove or set; for that, loop over a {@link #query}.
     */
    default <A, B> void update(Component<A> target, Component<B> source, BiFunction<A, B, A> change) {
        update(Query.all(), target, source, change);
    }

    /** Replaces the first component of every active entity that has all three. */
    default <A, B, C> void update(
            Component<A> target, Component<B> first, Component<C> second, TriFunction<A, B, C, A> change) {
        update(Query.all(), target, first, second, change);
    }

    /** Replaces one component of every match that has it. */
    <A> void update(Query query, Component<A> target, UnaryOperator<A> change);

    /** Replaces the first component of every match that has both. */
    <A, B> void update(Query query, Component<A> target, Component<B> source, BiFunction<A, B, A> change);

    /** Replaces the first component of every match that has all three. */
    <A, B, C> void update(
            Query query, Component<A> target, Component<B> first, Component<C> second, TriFunction<A, B, C, A> change);

    /**
     * Visits the matching entities up to 1,024 at a time, with their fields as columns: the fastest way to write.
     * The callback may read and destroy entities, but not spawn, add, remove or set.
     */
    void chunks(Query query, Consumer<Chunk> callback);
}
