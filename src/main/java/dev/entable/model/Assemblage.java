package dev.entable.model;

import dev.entable.text.Wording;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pcollections.OrderedPMap;

/**
 * A template for entities, as written: parents, components with values, and children.
 *
 * <pre>{@code
 * Assemblage.named("HoverTank")
 *         .extending("Vehicle")
 *         .with(POSITION, Values.of("y", 2))
 *         .without(TRACKED)
 *         .withChild(Assemblage.named("turret").extending("Turret"));
 * }</pre>
 *
 * <p>A child is itself an assemblage: its name is its key, and it extends at most one other. An entity field may hold
 * {@code "@parent"} or {@code "@<child key>"}, and an {@code entities} field a list of those. Two assemblages are equal if they are stored alike.
 */
public final class Assemblage {
    private final String name;
    private final String description;
    private final List<String> parents;
    private final OrderedPMap<String, Optional<Values>> components;
    private final OrderedPMap<String, Optional<Assemblage>> children;
    private final List<String> formerNames;
    private final boolean isTransient;

    private Assemblage(
            String name,
            String description,
            List<String> parents,
            OrderedPMap<String, Optional<Values>> components,
            OrderedPMap<String, Optional<Assemblage>> children,
            List<String> formerNames,
            boolean isTransient) {
        this.name = name;
        this.description = description;
        this.parents = parents;
        this.components = components;
        this.children = children;
        this.formerNames = formerNames;
        this.isTransient = isTransient;
    }

    /** An empty assemblage. */
    public static Assemblage named(String name) {
        return new Assemblage(
                Names.check("assemblage", name),
                "",
                List.of(),
                OrderedPMap.empty(),
                OrderedPMap.empty(),
                List.of(),
                false);
    }

    /** This assemblage with these parents; a later parent wins over an earlier one, field by field. */
    public Assemblage extending(String... assemblages) {
        return new Assemblage(
                name,
                description,
                Names.check("assemblage", assemblages),
                components,
                children,
                formerNames,
                isTransient);
    }

    /** This assemblage with a description. */
    public Assemblage withDescription(String text) {
        return new Assemblage(name, Names.description(text), parents, components, children, formerNames, isTransient);
    }

    /** This assemblage, whose entities and their children live in memory only. Its heirs' do too, whatever they say. */
    public Assemblage withTransient(boolean inMemoryOnly) {
        return new Assemblage(name, description, parents, components, children, formerNames, inMemoryOnly);
    }

    /** This assemblage, taking the place of one that has one of these names. */
    public Assemblage renamedFrom(String... names) {
        return new Assemblage(
                name, description, parents, components, children, Names.check("assemblage", names), isTransient);
    }

    /** This assemblage with a component whose every field is set. */
    public Assemblage with(Record knowledge) {
        return with(Component.of(knowledge.getClass()), knowledge);
    }

    private <T> Assemblage with(Component<T> component, Record knowledge) {
        return with(component, component.valuesOf(component.type().cast(knowledge)));
    }

    /** This assemblage with a component whose fields keep their inherited values or defaults. */
    public Assemblage with(Component<?> component) {
        return with(component, Values.EMPTY);
    }

    /** This assemblage with a component, setting the named fields. */
    public Assemblage with(Component<?> component, Values values) {
        return with(component.name(), values);
    }

    /** This assemblage with a component, setting the named fields. */
    public Assemblage with(String component, Values values) {
        return withSetting(component, Optional.of(values));
    }

    /** This assemblage without a component that a parent gives. */
    public Assemblage without(Component<?> component) {
        return without(component.name());
    }

    /** This assemblage without a component that a parent gives. */
    public Assemblage without(String component) {
        return withSetting(component, Optional.empty());
    }

    /** This assemblage with a child, whose name is its key. It refines an inherited child of that key. */
    public Assemblage withChild(Assemblage child) {
        if (child.parents.size() > 1) {
            throw new EntableException(
                    ErrorCode.INVALID_DEFINITION,
                    "Child " + Wording.quote(child.name) + " of " + Wording.quote(name)
                            + " extends several assemblages. Combine them in one, and name that.");
        }
        Assemblage stored = child.withDescription("").renamedFrom();
        return new Assemblage(
                name,
                description,
                parents,
                components,
                children.plus(child.name, Optional.of(stored)),
                formerNames,
                isTransient);
    }

    /** This assemblage without a child that a parent gives. */
    public Assemblage withoutChild(String key) {
        Names.childKey(key);
        return new Assemblage(
                name, description, parents, components, children.plus(key, Optional.empty()), formerNames, isTransient);
    }

    private Assemblage withSetting(String component, Optional<Values> setting) {
        Names.check("component", component);
        return new Assemblage(
                name, description, parents, components.plus(component, setting), children, formerNames, isTransient);
    }

    public String name() {
        return name;
    }

    public String description() {
        return description;
    }

    /** Whether it is itself marked as transient; {@link ResolvedAssemblage#isTransient} counts its parents too. */
    public boolean isTransient() {
        return isTransient;
    }

    public List<String> parents() {
        return parents;
    }

    /** The values set for each component, in the order written; empty where the component is removed. */
    public Map<String, Optional<Values>> components() {
        return components;
    }

    /** The children by key, in the order written; empty where the child is removed. */
    public Map<String, Optional<Assemblage>> children() {
        return children;
    }

    /** The names given to {@link #renamedFrom}. They guide a change and are not stored. */
    public List<String> formerNames() {
        return formerNames;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Assemblage that
                && name.equals(that.name)
                && description.equals(that.description)
                && isTransient == that.isTransient
                && parents.equals(that.parents)
                && components.equals(that.components)
                && List.copyOf(children.entrySet()).equals(List.copyOf(that.children.entrySet()));
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name + (parents.isEmpty() ? "" : " extends " + parents) + " " + components
                + (children.isEmpty() ? "" : " children " + children);
    }
}
