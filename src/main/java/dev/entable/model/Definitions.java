package dev.entable.model;

import java.util.List;
import java.util.stream.Stream;

/**
 * Components and assemblages that are applied together, in any order, and then patches, in theirs.
 *
 * @param components the components
 * @param assemblages the assemblages
 * @param patches changes to these assemblages or to stored ones
 */
public record Definitions(List<Component<?>> components, List<Assemblage> assemblages, List<AssemblagePatch> patches) {
    /** Copies the lists. */
    public Definitions {
        components = List.copyOf(components);
        assemblages = List.copyOf(assemblages);
        patches = List.copyOf(patches);
    }

    /** Definitions without patches. */
    public Definitions(List<Component<?>> components, List<Assemblage> assemblages) {
        this(components, assemblages, List.of());
    }

    /** Components alone. */
    public static Definitions of(Component<?>... components) {
        return new Definitions(List.of(components), List.of());
    }

    /** Assemblages alone. */
    public static Definitions of(Assemblage... assemblages) {
        return new Definitions(List.of(), List.of(assemblages));
    }

    /** Patches alone. */
    public static Definitions of(AssemblagePatch patch, AssemblagePatch... more) {
        return new Definitions(
                List.of(),
                List.of(),
                Stream.concat(Stream.of(patch), Stream.of(more)).toList());
    }

    /** These definitions and those. */
    public Definitions and(Definitions more) {
        return new Definitions(
                Stream.concat(components.stream(), more.components.stream()).toList(),
                Stream.concat(assemblages.stream(), more.assemblages.stream()).toList(),
                Stream.concat(patches.stream(), more.patches.stream()).toList());
    }
}
