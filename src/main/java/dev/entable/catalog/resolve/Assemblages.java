package dev.entable.catalog.resolve;

import dev.entable.model.Assemblage;
import dev.entable.model.ChildOf;
import dev.entable.model.Values;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Walks and rewrites an assemblage together with the children written inside it. */
public final class Assemblages {
    /** What takes the place of the names and values in an assemblage. */
    public interface Rewrite {
        /** The new name of a parent or of a child's assemblage; empty to drop it. */
        default Optional<String> assemblage(String name) {
            return Optional.of(name);
        }

        /** The new name of a component; empty to drop it. */
        default Optional<String> component(String name) {
            return Optional.of(name);
        }

        /** The new values of a component, which is given by its old name. */
        default Values values(String component, Values values) {
            return values;
        }

        /** The rewrite for the child with this key. */
        default Rewrite child(String key) {
            return this;
        }
    }

    private Assemblages() {}

    /** The assemblage, then its written children, depth first. It does not recurse, so it suits unchecked input. */
    public static List<Assemblage> parts(Assemblage assemblage) {
        List<Assemblage> parts = new ArrayList<>();
        Deque<Assemblage> waiting = new ArrayDeque<>(List.of(assemblage));
        while (!waiting.isEmpty()) {
            Assemblage part = waiting.pop();
            parts.add(part);
            List<Optional<Assemblage>> children =
                    new ArrayList<>(part.children().values());
            Collections.reverse(children);
            children.forEach(child -> child.ifPresent(waiting::push));
        }
        return parts;
    }

    /** Whether it or a written child sets or removes a component with such a name. */
    public static boolean namesComponent(Assemblage assemblage, Predicate<String> test) {
        return parts(assemblage).stream()
                .anyMatch(part -> part.components().keySet().stream().anyMatch(test));
    }

    /** Whether it extends an assemblage with such a name, or uses one for a child. */
    public static boolean namesAssemblage(Assemblage assemblage, Predicate<String> test) {
        return Dependency.of(assemblage).stream().map(Dependency::name).anyMatch(test);
    }

    public static boolean needsChildOf(Assemblage assemblage) {
        return assemblage.components().containsKey(ChildOf.COMPONENT.name()) || hasChildren(assemblage);
    }

    public static boolean hasChildren(Assemblage assemblage) {
        return assemblage.children().values().stream().anyMatch(Optional::isPresent);
    }

    public static Assemblage rewrite(Assemblage old, String name, Rewrite rewrite) {
        Assemblage result = Assemblage.named(name)
                .withDescription(old.description())
                .withTransient(old.isTransient())
                .extending(old.parents().stream()
                        .flatMap(parent -> rewrite.assemblage(parent).stream())
                        .toArray(String[]::new));
        for (Map.Entry<String, Optional<Values>> setting : old.components().entrySet()) {
            Optional<String> component = rewrite.component(setting.getKey());
            if (component.isPresent()) {
                result = setting.getValue().isEmpty()
                        ? result.without(component.get())
                        : result.with(
                                component.get(),
                                rewrite.values(
                                        setting.getKey(), setting.getValue().get()));
            }
        }
        for (Map.Entry<String, Optional<Assemblage>> child : old.children().entrySet()) {
            String key = child.getKey();
            result = child.getValue().isEmpty()
                    ? result.withoutChild(key)
                    : result.withChild(rewrite(child.getValue().get(), key, rewrite.child(key)));
        }
        return result;
    }
}
