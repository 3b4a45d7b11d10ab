package dev.entable.world;

import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.Definitions;
import dev.entable.model.EntityId;
import dev.entable.model.ResolvedAssemblage;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The state of a world between two ticks or writes. A view from a world never changes, holds up nothing, and may be
 * kept and shared between threads; a {@link Transaction} is a view that shows its own writes.
 *
 * <p>An unknown name or id throws an {@code EntableException} that says what was meant.
 */
public interface View {
    /** How many ticks the world has run; inside a system, the number of the running tick, from 1. */
    long tick();

    /** A number that changes on a load, a rewind and a recovery that may have lost ticks. */
    long epoch();

    /** How many entities there are, active or not. */
    long entityCount();

    /** The entity with this id. */
    Entity entity(EntityId id);

    /** The entity with this id, if there is one. */
    Optional<Entity> find(@Nullable EntityId id);

    /** The entity with this label, active or not, and the lowest id if there are several. */
    Optional<Entity> labelled(String label);

    /** The entities that match now, in ascending id unless the query has an order. */
    Selection query(Query query);

    /** The active entities that have all of these components, in ascending id. */
    default Selection query(Component<?>... components) {
        return query(Query.of(components));
    }

    /**
     * Checks an expression for the new value of a field such as {@code Wallet.gold}, with a value for each {@code ?}.
     * {@link Entity#assign} is the short way to use one.
     */
    Assignment assignment(String field, String expression, @Nullable Object @Nullable ... values);

    /** The knowledge of a singleton component, which some entity must have. */
    <T> T singleton(Component<T> component);

    /** The entity that has a singleton component, if any does. */
    Optional<Entity> holder(Component<?> singleton);

    /** The components and assemblages as written, in the order of their creation. */
    Definitions definitions();

    /** Every component with its table and its count, in the order of creation. */
    List<ComponentStatus> components();

    /** One component with its table and its count. */
    ComponentStatus component(String name);

    /** One assemblage as written. */
    Assemblage assemblage(String name);

    /** What an assemblage spawns. */
    ResolvedAssemblage resolve(String assemblage);
}
