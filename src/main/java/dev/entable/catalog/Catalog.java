package dev.entable.catalog;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limits;
import dev.entable.model.ResolvedAssemblage;
import dev.entable.text.Wording;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The components and assemblages of one version of a world. Immutable, consistent and safe to share. */
public final class Catalog {
    /** No definitions. */
    public static final Catalog EMPTY = new Catalog(List.of(), List.of());

    private final List<StoredComponent> components;
    private final List<StoredAssemblage> assemblages;
    private final Map<String, StoredComponent> componentsByName = new LinkedHashMap<>();
    private final Map<String, StoredAssemblage> assemblagesByName = new LinkedHashMap<>();
    private final Map<Integer, StoredComponent> componentsById = new HashMap<>();
    private final Map<Integer, StoredAssemblage> assemblagesById = new HashMap<>();

    private Catalog(List<StoredComponent> components, List<StoredAssemblage> assemblages) {
        this.components = components.stream()
                .sorted(Comparator.comparingInt(StoredComponent::id))
                .toList();
        this.assemblages = assemblages.stream()
                .sorted(Comparator.comparingInt(StoredAssemblage::id))
                .toList();
        for (StoredComponent component : this.components) {
            componentsByName.put(component.name(), component);
            componentsById.put(component.id(), component);
        }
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
        return new Catalog(components, assemblages);
    }

    /** In ascending id. */
    public List<StoredComponent> components() {
        return components;
    }

    /** In ascending id. */
    public List<StoredAssemblage> assemblages() {
        return assemblages;
    }

    public Optional<StoredComponent> findComponent(String name) {
        return Optional.ofNullable(componentsByName.get(name));
    }

    public Optional<StoredComponent> findComponent(int id) {
        return Optional.ofNullable(componentsById.get(id));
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
                .orElseThrow(() -> unknown(ErrorCode.UNKNOWN_COMPONENT, "Component", name, componentsByName.keySet()));
    }

    /** The assemblage of that name, or a refusal that suggests another. */
    public StoredAssemblage assemblage(String name) {
        return findAssemblage(name)
                .orElseThrow(
                        () -> unknown(ErrorCode.UNKNOWN_ASSEMBLAGE, "Assemblage", name, assemblagesByName.keySet()));
    }

    /** What the assemblage spawns, without {@link ChildOf}. Every call gives the same instance, as do its children. */
    public ResolvedAssemblage resolve(String assemblage) {
        throw new UnsupportedOperationException();
    }

    static EntableException unknown(ErrorCode code, String kind, String name, Collection<String> known) {
        String fix = Wording.suggest(name, known, "Define it first.");
        return new EntableException(code, kind + " " + Wording.quote(name) + " is not defined. " + fix);
    }
}
