package dev.entable.catalog.resolve;

import dev.entable.catalog.resolve.Resolved.Contents;
import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.Values;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Resolves one assemblage, given the resolved assemblages that it extends or uses as children. */
final class Inheritance {
    private record Pair(Resolved earlier, Resolved later) {}

    private final Assemblage assemblage;
    private final Function<String, Component<Values>> components;
    private final Function<String, Resolved> assemblages;

    // Each child is met twice, in contents and in overrides, which would double the work at every level.
    private final Map<Pair, Resolved> merged = new HashMap<>();
    private final IdentityHashMap<Assemblage, Map<Resolved, Resolved>> refined = new IdentityHashMap<>();

    private long bytes;

    Inheritance(
            Assemblage assemblage,
            Function<String, Component<Values>> components,
            Function<String, Resolved> assemblages) {
        this.assemblage = assemblage;
        this.components = components;
        this.assemblages = assemblages;
    }

    Resolved resolve() {
        Contents inherited = Contents.NONE;
        for (String parent : assemblage.parents()) {
            inherited = merge(inherited, assemblages.apply(parent).contents());
        }
        return new Resolved(assemblage.name(), apply(inherited, assemblage), Contents.NONE);
    }

    /** The {@link Footprint} of what resolving has made, and does not share with other assemblages. */
    long bytes() {
        return bytes;
    }

    private Contents counted(
            Map<String, ComponentSettings> settings, Map<String, Resolved> children, boolean isTransient) {
        bytes += Footprint.OBJECT + Footprint.ENTRY * (settings.size() + children.size());
        return new Contents(settings, children, isTransient);
    }

    private ComponentSettings counted(ComponentSettings settings) {
        bytes += settings.bytes();
        return settings;
    }

    private ComponentSettings override(ComponentSettings earlier, ComponentSettings later) {
        ComponentSettings both = earlier.then(later);
        return both.equals(later) ? later : counted(both);
    }

    private Contents apply(Contents before, Assemblage written) {
        Map<String, ComponentSettings> settings = new LinkedHashMap<>(before.components());
        written.components().forEach((name, values) -> {
            if (values.isEmpty()) {
                settings.remove(name);
            } else {
                ComponentSettings own = ComponentSettings.of(components.apply(name), values.get(), assemblage.name());
                settings.merge(name, counted(own), this::override);
            }
        });
        Map<String, Resolved> children = new LinkedHashMap<>(before.children());
        written.children().forEach((key, child) -> {
            if (child.isEmpty()) {
                children.remove(key);
            } else {
                children.put(key, refine(children.getOrDefault(key, Resolved.NOTHING), child.get()));
            }
        });
        return counted(settings, children, before.isTransient() || written.isTransient());
    }

    private Resolved refine(Resolved inherited, Assemblage written) {
        Map<Resolved, Resolved> known = refined.computeIfAbsent(written, child -> new HashMap<>());
        Resolved child = known.get(inherited);
        if (child == null) {
            child = written.parents().isEmpty()
                    ? inherited
                    : rebase(inherited, written.parents().get(0));
            if (!written.components().isEmpty() || !written.children().isEmpty() || written.isTransient()) {
                child = new Resolved(
                        child.assemblage().orElse(null),
                        apply(child.contents(), written),
                        apply(child.overrides(), written));
            }
            known.put(inherited, child);
        }
        return child;
    }

    private Resolved rebase(Resolved child, String name) {
        if (child.assemblage().equals(Optional.of(name))) {
            return child;
        }
        Resolved base = assemblages.apply(name);
        return child.overrides().isEmpty()
                ? base
                : new Resolved(name, merge(base.contents(), child.overrides()), child.overrides());
    }

    private Contents merge(Contents earlier, Contents later) {
        if (earlier.isEmpty() || later.isEmpty()) {
            return earlier.isEmpty() ? later : earlier;
        }
        Map<String, ComponentSettings> settings = new LinkedHashMap<>(earlier.components());
        later.components().forEach((name, own) -> settings.merge(name, own, this::override));
        Map<String, Resolved> children = new LinkedHashMap<>(earlier.children());
        later.children().forEach((key, child) -> children.merge(key, child, this::mergeChild));
        return counted(settings, children, earlier.isTransient() || later.isTransient());
    }

    private Resolved mergeChild(Resolved earlier, Resolved later) {
        if (earlier.equals(later)) {
            return later;
        }
        Pair pair = new Pair(earlier, later);
        Resolved child = merged.get(pair);
        if (child == null) {
            Optional<String> name = later.assemblage().or(earlier::assemblage);
            Contents kept = name.equals(earlier.assemblage()) ? earlier.contents() : earlier.overrides();
            child = new Resolved(
                    name.orElse(null), merge(kept, later.contents()), merge(earlier.overrides(), later.overrides()));
            merged.put(pair, child);
        }
        return child;
    }
}
