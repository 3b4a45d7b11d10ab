package dev.entable.catalog;

import dev.entable.catalog.resolve.Assemblages;
import dev.entable.model.Assemblage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Some assemblages of a catalog with all that they cannot be defined without, each list in ascending id. */
public record Requirements(List<StoredComponent> components, List<StoredAssemblage> assemblages) {
    public static Requirements of(Catalog catalog, Predicate<StoredAssemblage> wanted) {
        Set<String> assemblages = new HashSet<>();
        Set<String> components = new HashSet<>();
        Deque<StoredAssemblage> waiting =
                new ArrayDeque<>(catalog.assemblages().stream().filter(wanted).toList());
        while (!waiting.isEmpty()) {
            StoredAssemblage next = waiting.pop();
            if (!assemblages.add(next.name())) {
                continue;
            }
            for (Assemblage part : Assemblages.parts(next.definition())) {
                components.addAll(part.components().keySet());
                part.parents().forEach(parent -> waiting.push(catalog.assemblage(parent)));
            }
            if (Assemblages.needsChildOf(next.definition())) {
                components.add(ComponentCheck.CHILD_OF);
            }
        }
        return new Requirements(
                catalog.components().stream()
                        .filter(component -> components.contains(component.name()))
                        .toList(),
                catalog.assemblages().stream()
                        .filter(assemblage -> assemblages.contains(assemblage.name()))
                        .toList());
    }
}
