package dev.entable.catalog.change;

import dev.entable.catalog.resolve.Assemblages;
import dev.entable.catalog.resolve.DefinitionProblems;
import dev.entable.model.Assemblage;
import dev.entable.model.AssemblagePatch;
import dev.entable.model.AssemblagePatch.Step;
import dev.entable.model.Component;
import dev.entable.model.Definitions;
import dev.entable.model.Json;
import dev.entable.model.Problem;
import dev.entable.model.Values;
import dev.entable.text.Wording;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Applies a document's patches in order. The results are checked like any assemblage, and a problem with something
 * that a patch wrote points into that patch: {@code /patches/<index>/<assemblage>/...}, or for a sheet
 * {@code /patches/<index>/<row>/<column>}.
 */
public final class Patches {
    private record Source(String pointer, Step step) {}

    private final List<Source> sources = new ArrayList<>();
    private final DefinitionProblems problems;

    /** By a pointer below {@code /assemblages}, the last step that wrote there. */
    private final Map<String, Source> writers = new HashMap<>();

    Patches(
            List<AssemblagePatch> patches,
            Supplier<Map<String, Component<Values>>> declared,
            boolean infer,
            DefinitionProblems problems) {
        this.problems = problems;
        Map<String, Component<Values>> components = patches.isEmpty() ? Map.of() : declared.get();
        for (int i = 0; i < patches.size(); i++) {
            String pointer = "/patches/" + i;
            String inside = patches.get(i) instanceof Step only
                    ? pointer + Wording.step(only.changes().name())
                    : pointer;
            patches.get(i)
                    .steps(
                            components,
                            infer,
                            fault -> problems.add(pointer + fault.pointer(), fault.code(), fault.detail()))
                    .forEach(step -> sources.add(new Source(inside, step)));
        }
        problems.locateBy(this::locate);
    }

    /** By name, the assemblages of definitions that stand alone, as a game's do, with their patches. Unchecked. */
    public static Map<String, Assemblage> assemblagesOf(Definitions definitions) {
        Map<String, Component<Values>> components = new HashMap<>();
        definitions.components().forEach(component -> components.put(component.name(), component.untyped()));
        Map<String, Assemblage> all = new HashMap<>();
        definitions.assemblages().forEach(assemblage -> all.put(assemblage.name(), assemblage));
        all.putAll(new Patches(definitions.patches(), () -> components, false, new DefinitionProblems())
                .apply(all, Map.of(), components));
        return all;
    }

    boolean isEmpty() {
        return sources.isEmpty();
    }

    /** What the patches set, to infer from. A null may only take a setting away, so it says nothing of a type. */
    List<Assemblage> settings() {
        Assemblages.Rewrite withoutNulls = new Assemblages.Rewrite() {
            @Override
            public Values values(String component, Values values) {
                Map<String, @Nullable Object> set = new LinkedHashMap<>(values.asMap());
                set.values().removeIf(value -> value == null || Json.NULL.equals(value));
                return Values.of(set);
            }
        };
        return sources.stream()
                .map(source -> source.step().changes())
                .map(changes -> Assemblages.rewrite(changes, changes.name(), withoutNulls))
                .toList();
    }

    /** The assemblages that the patches name, as they leave them. {@code stored} are those that are not given. */
    Map<String, Assemblage> apply(
            Map<String, Assemblage> given, Map<String, Assemblage> stored, Map<String, Component<Values>> components) {
        Map<String, Assemblage> before = new HashMap<>(stored);
        before.putAll(given);
        Map<String, Assemblage> all = new HashMap<>(before);
        Map<String, Assemblage> patched = new LinkedHashMap<>();
        for (Source source : sources) {
            String name = source.step().changes().name();
            if (!all.containsKey(name) && !source.step().creates()) {
                problems.add(source.pointer(), DefinitionProblems.unknownAssemblage(name, all.keySet()));
                continue;
            }
            String pointer = DefinitionProblems.assemblage(name);
            if (!given.containsKey(name)) {
                writers.put(pointer, source);
            }
            Assemblage result = new PatchMerge(source.step(), components, path -> writers.put(pointer + path, source))
                    .into(all.getOrDefault(name, Assemblage.named(name)));
            all.put(name, result);
            patched.put(name, result);
        }
        patched.replaceAll((name, result) ->
                withoutIdleRemovals(result, before.getOrDefault(name, Assemblage.named(name)), all, components));
        return patched;
    }

    /** A removal is stored only to keep out what is inherited, so that removing what was never there is no change. */
    private static Assemblage withoutIdleRemovals(
            Assemblage patched, Assemblage old, Map<String, Assemblage> all, Map<String, Component<Values>> known) {
        Map<String, Optional<Values>> components = new LinkedHashMap<>(patched.components());
        components
                .keySet()
                .removeIf(name -> known.containsKey(name)
                        && removes(patched.components(), name)
                        && !removes(old.components(), name)
                        && noAncestor(
                                patched, all, ancestor -> ancestor.components().containsKey(name)));
        Map<String, Optional<Assemblage>> children = new LinkedHashMap<>(patched.children());
        children.keySet()
                .removeIf(key -> removes(patched.children(), key)
                        && !removes(old.children(), key)
                        && noAncestor(
                                patched, all, ancestor -> ancestor.children().containsKey(key)));
        return PatchMerge.withContents(patched, components, children);
    }

    private static boolean removes(Map<String, ? extends Optional<?>> settings, String key) {
        return Optional.empty().equals(settings.get(key));
    }

    private static boolean noAncestor(Assemblage heir, Map<String, Assemblage> all, Predicate<Assemblage> test) {
        Set<String> seen = new HashSet<>();
        Deque<String> waiting = new ArrayDeque<>(heir.parents());
        while (!waiting.isEmpty()) {
            Assemblage ancestor = all.get(waiting.pop());
            if (ancestor != null && seen.add(ancestor.name())) {
                if (test.test(ancestor)) {
                    return false;
                }
                waiting.addAll(ancestor.parents());
            }
        }
        return true;
    }

    private Problem locate(Problem problem) {
        for (String path = problem.pointer(); !path.isEmpty(); path = path.substring(0, path.lastIndexOf('/'))) {
            Source source = writers.get(path);
            if (source != null) {
                int start = DefinitionProblems.assemblage(
                                source.step().changes().name())
                        .length();
                Problem inside = Problem.of(problem.code(), problem.detail())
                        .under(problem.pointer().substring(start));
                return source.step().locate().apply(inside).under(source.pointer());
            }
        }
        return problem;
    }
}
