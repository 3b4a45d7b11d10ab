package dev.entable.catalog;

import dev.entable.catalog.resolve.AssemblageResolver;
import dev.entable.catalog.resolve.DefinitionProblems;
import dev.entable.catalog.resolve.Footprint;
import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.EntableException;
import dev.entable.model.Limits;
import dev.entable.model.ResolvedAssemblage;
import dev.entable.model.Values;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongConsumer;

/** The components and assemblages of one version of a world. Immutable, consistent and safe to share. */
public final class Catalog {
    /** No definitions. */
    public static final Catalog EMPTY = new Catalog(StoredComponents.NONE, List.of(), Map.of());

    /** For work that must not be refused for its size: reading what is stored, and deleting. */
    public static final LongConsumer ANY_ROOM = bytes -> {};

    private final StoredComponents components;
    private final List<StoredAssemblage> assemblages;
    private final Map<String, StoredAssemblage> assemblagesByName = new LinkedHashMap<>();
    private final Map<Integer, StoredAssemblage> assemblagesById = new HashMap<>();
    private final Map<String, AssemblageResolver.Entry> resolved;

    private Catalog(
            StoredComponents components,
            List<StoredAssemblage> assemblages,
            Map<String, AssemblageResolver.Entry> resolved) {
        this.resolved = resolved;
        this.components = components;
        this.assemblages = assemblages.stream()
                .sorted(Comparator.comparingInt(StoredAssemblage::id))
                .toList();
        for (StoredAssemblage assemblage : this.assemblages) {
            assemblagesByName.put(assemblage.name(), assemblage);
            assemblagesById.put(assemblage.id(), assemblage);
        }
    }

    /**
     * The catalog of stored definitions, which someone may have edited by hand.
     *
     * @throws EntableException for repeated names or ids, SQL names that are unsafe or clash, cycles, references to
     *     what is not there, and anything over a limit
     */
    public static Catalog of(List<StoredComponent> components, List<StoredAssemblage> assemblages, Limits limits) {
        DefinitionProblems problems = new DefinitionProblems();
        StorageCheck storage = new StorageCheck(problems);
        storage.checkComponents(components);
        storage.checkAssemblages(assemblages);
        ComponentCheck.checkCount(components.size(), limits, problems);
        components.forEach(stored -> ComponentCheck.check(stored.definition(), limits, problems));
        Map<String, Component<Values>> definitions = definitionsOf(components);
        storage.checkChildOf(assemblages, definitions.keySet());
        List<StoredAssemblage> checked = assemblages.stream()
                .map(stored -> new StoredAssemblage(
                        stored.id(),
                        AssemblageCheck.accept(stored.definition(), definitions, limits, problems, false),
                        stored.followsGame()))
                .toList();
        return EMPTY.next(List.of(), components, checked, limits, problems, ANY_ROOM);
    }

    /** In ascending id. */
    public List<StoredComponent> components() {
        return components.list();
    }

    /** In ascending id. */
    public List<StoredAssemblage> assemblages() {
        return assemblages;
    }

    public Optional<StoredComponent> findComponent(String name) {
        return Optional.ofNullable(components.find(name));
    }

    public Optional<StoredComponent> findComponent(int id) {
        return Optional.ofNullable(components.find(id));
    }

    /** The place of a component among the {@link #components}; below 0 if none has this id. */
    public int indexOfComponent(int id) {
        return components.indexOf(id);
    }

    /** How many of the first {@link #components} are the very same in both catalogs. */
    public int leadingComponentsOf(Catalog other) {
        return components.leading(other.components);
    }

    /** The component whose knowledge table this is. */
    public Optional<StoredComponent> findTable(String table) {
        return Optional.ofNullable(components.inTable(table));
    }

    public Optional<StoredAssemblage> findAssemblage(String name) {
        return Optional.ofNullable(assemblagesByName.get(name));
    }

    public Optional<StoredAssemblage> findAssemblage(int id) {
        return Optional.ofNullable(assemblagesById.get(id));
    }

    /** The component of that name, or a refusal that suggests another. */
    public StoredComponent component(String name) {
        return findComponent(name)
                .orElseThrow(() -> DefinitionProblems.unknownComponent(
                        name, definitionsOf(components()).keySet(), DefinitionProblems.DEFINE_IT));
    }

    /** The assemblage of that name, or a refusal that suggests another. */
    public StoredAssemblage assemblage(String name) {
        return findAssemblage(name)
                .orElseThrow(() -> DefinitionProblems.unknownAssemblage(name, assemblagesByName.keySet()));
    }

    /** The assemblage of that name, and all that extend it, directly or not. */
    public Collection<StoredAssemblage> withHeirs(String name) {
        Map<String, StoredAssemblage> family = new HashMap<>(Map.of(name, assemblage(name)));
        for (int known = 0; known < family.size(); ) {
            known = family.size();
            assemblages.stream()
                    .filter(heir -> heir.definition().parents().stream().anyMatch(family::containsKey))
                    .forEach(heir -> family.put(heir.name(), heir));
        }
        return family.values();
    }

    /** What the assemblage spawns, without {@link ChildOf}. Every call gives the same instance, as do its children. */
    public ResolvedAssemblage resolve(String assemblage) {
        return Objects.requireNonNull(resolved.get(assemblage(assemblage).name()))
                .resolved();
    }

    /**
     * The catalog after a checked change: this one, if all stays as it is. It resolves only what has changed.
     *
     * @param gone the components that are deleted, or replaced by one of {@code come}
     * @param newAssemblages all of them
     * @param room throws unless that many more bytes fit in the heap
     * @throws EntableException with the given problems and those of resolving, if there are any
     */
    public Catalog next(
            List<StoredComponent> gone,
            List<StoredComponent> come,
            List<StoredAssemblage> newAssemblages,
            Limits limits,
            DefinitionProblems problems,
            LongConsumer room) {
        StoredComponents newComponents = components.change(gone, come);
        boolean sameComponents =
                gone.stream().allMatch(old -> old.definition().equals(newComponents.definition(old.name())));
        AssemblageResolver resolver = new AssemblageResolver(newComponents::definition, limits, problems, room);
        Map<String, AssemblageResolver.Entry> entries =
                resolver.resolve(written(newAssemblages), sameComponents ? resolved : Map.of());
        resolver.checkReferences();
        problems.throwIfAny();
        Catalog next = new Catalog(newComponents, newAssemblages, entries);
        return newComponents == components && next.assemblages.equals(assemblages) ? this : next;
    }

    /** This catalog cut down to some of its definitions, which include all their {@link Requirements}. */
    public Catalog only(List<StoredComponent> someComponents, List<StoredAssemblage> someAssemblages) {
        Map<String, AssemblageResolver.Entry> entries = new HashMap<>();
        someAssemblages.forEach(kept -> entries.put(kept.name(), Objects.requireNonNull(resolved.get(kept.name()))));
        return new Catalog(StoredComponents.NONE.change(List.of(), someComponents), someAssemblages, entries);
    }

    /** Its {@link Footprint}. */
    public long bytes() {
        return components.bytes()
                + resolved.values().stream()
                        .mapToLong(AssemblageResolver.Entry::bytes)
                        .sum();
    }

    /** Resolves other assemblages with these components, refusing nothing. */
    public Map<String, AssemblageResolver.Entry> trial(List<StoredAssemblage> others, Limits limits) {
        return new AssemblageResolver(name -> component(name).definition(), limits, new DefinitionProblems(), ANY_ROOM)
                .resolve(written(others), resolved);
    }

    private static Map<String, Component<Values>> definitionsOf(List<StoredComponent> components) {
        Map<String, Component<Values>> definitions = new LinkedHashMap<>();
        components.forEach(stored -> definitions.put(stored.name(), stored.definition()));
        return definitions;
    }

    private static List<Assemblage> written(List<StoredAssemblage> assemblages) {
        return assemblages.stream().map(StoredAssemblage::definition).toList();
    }
}
