package dev.entable.world;

import dev.entable.model.Component;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which entities are wanted. A query is immutable and belongs to no world, so it can be a constant. It finds active
 * entities unless told otherwise.
 *
 * <pre>{@code
 * Query.of(HEALTH, BURNING).without(FROZEN).where("Health.points < Health.max")
 * }</pre>
 */
public final class Query {
    private static final Query ALL = new Query(List.of(), List.of(), List.of(), null, null, true);

    private final List<String> required;
    private final List<String> excluded;
    private final List<String> conditions;
    private final @Nullable String label;
    private final @Nullable String assemblage;
    private final @Nullable Boolean active;

    private Query(
            List<String> required,
            List<String> excluded,
            List<String> conditions,
            @Nullable String label,
            @Nullable String assemblage,
            @Nullable Boolean active) {
        this.required = required;
        this.excluded = excluded;
        this.conditions = conditions;
        this.label = label;
        this.assemblage = assemblage;
        this.active = active;
    }

    /** Every active entity. */
    public static Query all() {
        return ALL;
    }

    /** The active entities that have all of these components. */
    public static Query of(Component<?>... components) {
        return ALL.with(names(components));
    }

    /** Only those that also have these components. */
    public Query with(String... components) {
        return new Query(join(required, components), excluded, conditions, label, assemblage, active);
    }

    /** Only those that also have these components. */
    public Query with(Component<?>... components) {
        return with(names(components));
    }

    /** Only those that have none of these components. */
    public Query without(String... components) {
        return new Query(required, join(excluded, components), conditions, label, assemblage, active);
    }

    /** Only those that have none of these components. */
    public Query without(Component<?>... components) {
        return without(names(components));
    }

    /**
     * Only those for which a condition holds, such as {@code Health.hp < Health.max and AI.state in ('CHASE')}. A test
     * on a component that the entity lacks is false. The condition is checked when the query first runs.
     */
    public Query where(String condition) {
        return new Query(required, excluded, join(conditions, condition), label, assemblage, active);
    }

    /** Only those with this label. */
    public Query labelled(String text) {
        Objects.requireNonNull(text, "The label is null. Give the label to look for.");
        return new Query(required, excluded, conditions, text, assemblage, active);
    }

    /** Only those spawned from this assemblage. */
    public Query from(String assemblageName) {
        Objects.requireNonNull(assemblageName, "The assemblage is null. Give its name.");
        return new Query(required, excluded, conditions, label, assemblageName, active);
    }

    /** Only the active ones, or only the inactive ones. */
    public Query active(boolean flag) {
        return new Query(required, excluded, conditions, label, assemblage, flag);
    }

    /** Active and inactive ones alike. */
    public Query includingInactive() {
        return new Query(required, excluded, conditions, label, assemblage, null);
    }

    /** The names of the components that an entity must have. */
    public List<String> required() {
        return required;
    }

    /** The names of the components that an entity must lack. */
    public List<String> excluded() {
        return excluded;
    }

    /** The conditions given to {@link #where}, which must all hold. */
    public List<String> conditions() {
        return conditions;
    }

    public Optional<String> label() {
        return Optional.ofNullable(label);
    }

    public Optional<String> assemblage() {
        return Optional.ofNullable(assemblage);
    }

    /** The active flag that an entity must have; empty if either will do. */
    public Optional<Boolean> active() {
        return Optional.ofNullable(active);
    }

    private static String[] names(Component<?>[] components) {
        String[] names = new String[components.length];
        Arrays.setAll(names, i -> components[i].name());
        return names;
    }

    private static List<String> join(List<String> first, String... more) {
        Set<String> all = new LinkedHashSet<>(first);
        Collections.addAll(all, more);
        return List.copyOf(all);
    }
}
