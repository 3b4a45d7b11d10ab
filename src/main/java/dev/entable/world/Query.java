package dev.entable.world;

import dev.entable.model.Component;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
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
    /**
     * What {@link #within} was given. In two dimensions, {@code z} is 0.
     *
     * @hidden
     */
    public record Area(String component, int dimensions, double x, double y, double z, double radius) {}

    /**
     * What {@link #orderBy} was given.
     *
     * @hidden
     */
    public record Order(String keys, List<@Nullable Object> values) {}

    /** What few queries have, kept together so that the others stay small. */
    private record Extras(
            @Nullable String ancestor,
            boolean parentsFirst,
            @Nullable Order order) {}

    private static final Query ALL = new Query(
            List.of(), List.of(), List.of(), List.of(), List.of(), null, null, true, new Extras(null, false, null));

    private final List<String> required;
    private final List<String> excluded;
    private final List<String> conditions;
    private final List<List<@Nullable Object>> arguments;
    private final List<Area> areas;
    private final @Nullable String label;
    private final @Nullable String assemblage;
    private final @Nullable Boolean active;
    private final Extras extras;

    private Query(
            List<String> required,
            List<String> excluded,
            List<String> conditions,
            List<List<@Nullable Object>> arguments,
            List<Area> areas,
            @Nullable String label,
            @Nullable String assemblage,
            @Nullable Boolean active,
            Extras extras) {
        this.required = required;
        this.excluded = excluded;
        this.conditions = conditions;
        this.arguments = arguments;
        this.areas = areas;
        this.label = label;
        this.assemblage = assemblage;
        this.active = active;
        this.extras = extras;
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
        return new Query(
                join(required, components), excluded, conditions, arguments, areas, label, assemblage, active, extras);
    }

    /** Only those that also have these components. */
    public Query with(Component<?>... components) {
        return with(names(components));
    }

    /** Only those that have none of these components. */
    public Query without(String... components) {
        return new Query(
                required, join(excluded, components), conditions, arguments, areas, label, assemblage, active, extras);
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
        return meeting(condition, List.of());
    }

    /**
     * As {@link #where(String)}, with a value for each {@code ?}, as in {@code where("Team.id != ?", team)}. A value
     * takes the type of the field that it meets, and is never read as part of the condition.
     */
    public Query where(String condition, @Nullable Object @Nullable ... values) {
        return meeting(condition, listOf(values));
    }

    private static List<@Nullable Object> listOf(@Nullable Object @Nullable [] values) {
        // Java passes a lone null as the array itself.
        return values == null || values.length == 1
                ? Collections.singletonList(values == null ? null : values[0])
                : Collections.unmodifiableList(Arrays.asList(values.clone()));
    }

    private Query meeting(String condition, List<@Nullable Object> values) {
        Objects.requireNonNull(condition, "The condition is null. Give its text.");
        int earlier = values.isEmpty() ? conditions.indexOf(condition) : -1;
        if (earlier >= 0 && arguments.get(earlier).isEmpty()) {
            return this;
        }
        return new Query(
                required,
                excluded,
                plus(conditions, condition),
                plus(arguments, values),
                areas,
                label,
                assemblage,
                active,
                extras);
    }

    /**
     * Only those that have a component whose number fields {@code x} and {@code y} are at most {@code radius} from a
     * point. The radius may be infinite.
     */
    public Query within(Component<?> position, double x, double y, double radius) {
        return within(new Area(position.name(), 2, x, y, 0, radius));
    }

    /** As {@link #within(Component, double, double, double)}, for a component that also has a field {@code z}. */
    public Query within(Component<?> position, double x, double y, double z, double radius) {
        return within(new Area(position.name(), 3, x, y, z, radius));
    }

    private Query within(Area area) {
        if (Double.isNaN(area.x) || Double.isNaN(area.y) || Double.isNaN(area.z)) {
            throw new EntableException(
                    ErrorCode.INVALID_VALUE,
                    "The point given to within is (" + area.x + ", " + area.y
                            + (area.dimensions == 3 ? ", " + area.z : "")
                            + "), and nothing has a distance from NaN. Give a number for each coordinate.");
        }
        if (Double.isNaN(area.radius) || area.radius < 0) {
            throw new EntableException(
                    ErrorCode.INVALID_VALUE,
                    "The radius given to within is " + area.radius + ". Give a number from 0 up to infinity.");
        }
        return new Query(
                join(required, area.component),
                excluded,
                conditions,
                arguments,
                plus(areas, area),
                label,
                assemblage,
                active,
                extras);
    }

    /** Only those with this label. */
    public Query labelled(String text) {
        Objects.requireNonNull(text, "The label is null. Give the label to look for.");
        return new Query(required, excluded, conditions, arguments, areas, text, assemblage, active, extras);
    }

    /** Only those spawned from this assemblage. */
    public Query from(String assemblageName) {
        Objects.requireNonNull(assemblageName, "The assemblage is null. Give its name.");
        return new Query(required, excluded, conditions, arguments, areas, label, assemblageName, active, extras);
    }

    /** Only those spawned from this assemblage, or from one that extends it, directly or not. */
    public Query extending(String assemblageName) {
        Objects.requireNonNull(assemblageName, "The assemblage is null. Give its name.");
        return changed(new Extras(assemblageName, extras.parentsFirst, extras.order));
    }

    /** Only the active ones, or only the inactive ones. */
    public Query active(boolean flag) {
        return new Query(required, excluded, conditions, arguments, areas, label, assemblage, flag, extras);
    }

    /** Active and inactive ones alike. */
    public Query includingInactive() {
        return new Query(required, excluded, conditions, arguments, areas, label, assemblage, null, extras);
    }

    /**
     * The same entities, but each after all its ancestors among them; otherwise they stay in ascending id. It serves
     * queries and {@code update}, and not {@code chunks}. It replaces an earlier {@link #orderBy}.
     */
    public Query parentsFirst() {
        return changed(new Extras(extras.ancestor, true, null));
    }

    /**
     * The same entities, sorted by some expressions, as in {@code orderBy("Player.score desc, label")}, with a value for
     * each {@code ?}. Ties go by id, and an entity without a value comes last. It replaces any earlier order, and serves
     * queries and {@code update}, and not {@code chunks}. {@link Selection#first(int)} finds the top few without sorting
     * the rest.
     */
    public Query orderBy(String keys, @Nullable Object @Nullable ... values) {
        Objects.requireNonNull(keys, "The order is null. Give its text.");
        return changed(new Extras(extras.ancestor, false, new Order(keys, listOf(values))));
    }

    private Query changed(Extras other) {
        return new Query(required, excluded, conditions, arguments, areas, label, assemblage, active, other);
    }

    /**
     * Whether {@link #parentsFirst} or {@link #orderBy} was asked for.
     *
     * @hidden
     */
    public boolean isReordered() {
        return extras.parentsFirst || extras.order != null;
    }

    /**
     * What {@link #orderBy} was given, if anything.
     *
     * @hidden
     */
    public @Nullable Order order() {
        return extras.order;
    }

    /**
     * What {@link #extending} was given.
     *
     * @hidden
     */
    public Optional<String> ancestor() {
        return Optional.ofNullable(extras.ancestor);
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

    /**
     * For each of the {@link #conditions}, the values of its {@code ?}.
     *
     * @hidden
     */
    public List<List<@Nullable Object>> arguments() {
        return arguments;
    }

    /**
     * The areas that an entity must be within.
     *
     * @hidden
     */
    public List<Area> areas() {
        return areas;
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
        for (int i = 0; i < names.length; i++) {
            names[i] = components[i].name();
        }
        return names;
    }

    private static List<String> join(List<String> first, String... more) {
        List<String> all = first;
        for (String name : more) {
            all = all.contains(name) ? all : plus(all, name);
        }
        return all;
    }

    /** Games make queries for each entity, so short lists are made without a copy. */
    private static <T> List<T> plus(List<T> list, T item) {
        return switch (list.size()) {
            case 0 -> List.of(item);
            case 1 -> List.of(list.get(0), item);
            case 2 -> List.of(list.get(0), list.get(1), item);
            default -> {
                List<T> all = new ArrayList<>(list);
                all.add(item);
                yield List.copyOf(all);
            }
        };
    }
}
