package dev.entable.model;

import java.util.List;
import java.util.stream.Stream;

/**
 * Components and assemblages that are applied together, in any order.
 *
 * @param components the components
 * @param assemblages the assemblages
 */
public record Definitions(List<Component<?>> components, List<Assemblage> assemblages) {
    /** Copies the lists. */
    public Definitions {
        components = List.copyOf(components);
        assemblages = List.copyOf(assemblages);
    }

    /** Components alone. */
    public static Definitions of(Component<?>... components) {
        return new Definitions(List.of(components), List.of());
    }

    /** Assemblages alone. */
    public static Definitions of(Assemblage... assemblages) {
        return new Definitions(List.of(), List.of(assemblages));
    }

    /** These definitions and those. */
    public Definitions and(Definitions more) {
        return new Definitions(
                Stream.concat(components.stream(), more.components.stream()).toList(),
                Stream.concat(assemblages.stream(), more.assemblages.stream()).toList());
    }
}
