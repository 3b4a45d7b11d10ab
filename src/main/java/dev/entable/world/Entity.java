package dev.entable.world;

import dev.entable.model.ChildOf;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.Merge;
import dev.entable.model.Values;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A handle on one entity. From a {@link Transaction} it reads and writes until the transaction ends; from any other
 * {@link View} it only reads, and its writing methods throw {@link IllegalStateException}. Keep the {@link #id()},
 * not the handle. Writing methods return this entity.
 */
public interface Entity {
    EntityId id();

    Optional<String> label();

    /** Whether queries find it by default. */
    boolean active();

    /** The assemblage that it was spawned from. */
    Optional<String> assemblage();

    /** Whether it lives in memory only. Only transient entities and components can name it. */
    boolean isTransient();

    /** Whether {@link #destroy} was called on it in this transaction. */
    boolean destroyed();

    boolean has(Component<?> component);

    boolean has(String component);

    /** Whether a condition, as {@link Query#where(String, Object...)} takes it, holds for this entity now. */
    boolean matches(String condition, @Nullable Object @Nullable ... values);

    /** Its knowledge of a component, which it must have. */
    <T> T get(Component<T> component);

    /** Its knowledge of a component, which it must have. */
    Values get(String component);

    /** Its knowledge of a component, if it has it. */
    <T> Optional<T> find(Component<T> component);

    /** All its knowledge by component name, in the order of the components' creation. */
    Map<String, Values> components();

    /**
     * The fields in which a component differs from that of this entity in an earlier state. It must have the component in
     * both, with the same definition.
     *
     * @hidden
     */
    Values changedSince(Entity earlier, String component);

    /** The entity fields that name it, by ascending id of their holders. */
    List<Referrer> referrers();

    /** The entities that name it in any field of a component, in ascending id: active or not, but not destroyed. */
    List<Entity> referrers(Component<?> component);

    /** The entity that its {@link ChildOf} names. */
    Optional<Entity> parent();

    /** The entities whose parent it is, in the order in which they were spawned: active or not, but not destroyed. */
    List<Entity> children();

    /** Its {@link #children}, each followed by its own descendants. */
    List<Entity> descendants();

    /** Adds or replaces the record's component. */
    Entity set(Record knowledge);

    /** Adds or replaces a component; the fields that are not named take their defaults. */
    Entity set(String component, Values values);

    /** Adds or replaces a component; the fields that are not named take their defaults. */
    default Entity set(Component<?> component, Values values) {
        return set(component.name(), values);
    }

    /** Replaces its knowledge of a component, which it must have, by a function of it. */
    <T> Entity update(Component<T> component, UnaryOperator<T> change);

    /** Sets the named fields and keeps the others, first adding the component if it is missing. See {@link Merge}. */
    Entity patch(String component, Values values);

    /** Sets the named fields and keeps the others, first adding the component if it is missing. See {@link Merge}. */
    default Entity patch(Component<?> component, Values values) {
        return patch(component.name(), values);
    }

    /**
     * Sets one field of a component that it has to the value of an expression, as in
     * {@code assign("Wallet.gold", "Wallet.gold - ?", price)}. See {@link Assignment#valueFor} for what is refused.
     */
    Entity assign(String field, String expression, @Nullable Object @Nullable ... values);

    /** Adds a component with its defaults, unless the entity has it. */
    default Entity add(Component<?> component) {
        return patch(component, Values.EMPTY);
    }

    /** Removes a component, if the entity has it. */
    Entity remove(String component);

    /** Removes a component, if the entity has it. */
    default Entity remove(Component<?> component) {
        return remove(component.name());
    }

    /** Sets the label, or removes it for null. */
    Entity setLabel(@Nullable String label);

    Entity setActive(boolean active);

    /**
     * Destroys it at the end of the transaction (in a tick, after the last system), applying {@code onDestroy} to its
     * referrers. Queries skip it at once; its values stay readable. Calling it again does nothing.
     */
    void destroy();
}
