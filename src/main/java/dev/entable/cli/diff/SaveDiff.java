package dev.entable.cli.diff;

import dev.entable.cli.diff.DiffItem.Detail;
import dev.entable.cli.diff.DiffItem.Presence;
import dev.entable.definitions.DefinitionWriter;
import dev.entable.document.JsonOutput;
import dev.entable.model.Json;
import dev.entable.model.Values;
import dev.entable.store.Header;
import dev.entable.store.Snapshot;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.View;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares two saves in one pass: definitions and fields by name, and entities by id. */
public final class SaveDiff {
    /** The members of a definition in which order counts. */
    private static final Set<String> ORDERED = Set.of("fields", "children");

    private final Consumer<DiffItem> sink;

    private SaveDiff(Consumer<DiffItem> sink) {
        this.sink = sink;
    }

    /** Gives the settings, components, assemblages and entities that differ, in that order. */
    public static void compare(View before, View after, Consumer<DiffItem> sink) {
        SaveDiff diff = new SaveDiff(sink);
        diff.report("world", null, settings(before), settings(after));
        Map<String, Json> old = definitions(before);
        Map<String, Json> now = definitions(after);
        diff.definitions("component", old, now);
        diff.definitions("assemblage", old, now);
        Query all = Query.all().includingInactive();
        diff.entities(before.query(all).iterator(), after.query(all).iterator());
    }

    private static Values settings(View save) {
        Header header = ((Snapshot) save).header();
        return Values.of("tick", header.tick())
                .with("nextEntityId", header.nextEntityId())
                .with("seed", header.seed())
                .with("tickRate", header.tickRate())
                .with("game", header.game())
                .with("gameVersion", header.gameVersion())
                .with("disabledSystems", header.disabledSystems());
    }

    private static Map<String, Json> definitions(View save) {
        return Json.parse(text(DefinitionWriter.definitions(save.definitions())))
                .members();
    }

    private void definitions(String kind, Map<String, Json> before, Map<String, Json> after) {
        Map<String, Json> old = Objects.requireNonNull(before.get(kind + "s")).members();
        Map<String, Json> now = Objects.requireNonNull(after.get(kind + "s")).members();
        union(old, now).forEach(name -> report(kind, name, old.get(name), now.get(name)));
    }

    private void entities(Iterator<Entity> before, Iterator<Entity> after) {
        Entity old = next(before);
        Entity now = next(after);
        while (old != null || now != null) {
            int order = old == null ? 1 : now == null ? -1 : old.id().compareTo(now.id());
            report(order <= 0 ? old : null, order >= 0 ? now : null);
            old = order <= 0 ? next(before) : old;
            now = order >= 0 ? next(after) : now;
        }
    }

    private static @Nullable Entity next(Iterator<Entity> entities) {
        return entities.hasNext() ? entities.next() : null;
    }

    /** Either side is null if its save lacks the entity. */
    private void report(@Nullable Entity old, @Nullable Entity now) {
        boolean inBoth = old != null && now != null;
        List<Detail> details = details(contents(old, inBoth), contents(now, inBoth));
        if (!inBoth || !details.isEmpty()) {
            Entity shown = Objects.requireNonNull(now == null ? old : now);
            sink.accept(new DiffItem("entity", shown.id(), shown.label().orElse(null), presence(old, now), details));
        }
    }

    private static Map<String, Object> contents(@Nullable Entity entity, boolean inBoth) {
        Map<String, Object> contents = new LinkedHashMap<>();
        if (entity != null) {
            entity.label().ifPresent(label -> contents.put("label", label));
            entity.assemblage().ifPresent(name -> contents.put("assemblage", name));
            if (inBoth || !entity.active()) {
                contents.put("active", entity.active());
            }
        }
        contents.put("components", entity == null ? Map.of() : entity.components());
        return contents;
    }

    private void report(String kind, @Nullable String name, @Nullable Object old, @Nullable Object now) {
        List<Detail> details = details(old == null ? Map.of() : old, now == null ? Map.of() : now);
        if (!details.isEmpty()) {
            sink.accept(new DiffItem(kind, name, null, presence(old, now), details));
        }
    }

    private static Presence presence(@Nullable Object old, @Nullable Object now) {
        return old == null ? Presence.ADDED : now == null ? Presence.REMOVED : Presence.CHANGED;
    }

    private static List<Detail> details(Object old, Object now) {
        List<Detail> details = new ArrayList<>();
        compareValues(List.of(), old, now, details);
        return details;
    }

    private static void compareValues(
            List<String> path, @Nullable Object from, @Nullable Object to, List<Detail> details) {
        if (Objects.equals(from, to)) {
            return;
        }
        Map<String, ? extends @Nullable Object> old = members(from);
        Map<String, ? extends @Nullable Object> now = members(to);
        if (old == null || now == null) {
            // A value that only changed its type, as from int to long, shows in its definition.
            if (!text(from).equals(text(to))) {
                details.add(new Detail(path, Presence.CHANGED, from, to));
            }
            return;
        }
        for (String name : union(old, now)) {
            if (!old.containsKey(name)) {
                details.add(new Detail(with(path, name), Presence.ADDED, null, now.get(name)));
            } else if (!now.containsKey(name)) {
                details.add(new Detail(with(path, name), Presence.REMOVED, old.get(name), null));
            } else {
                compareValues(with(path, name), old.get(name), now.get(name), details);
            }
        }
        if (!path.isEmpty() && ORDERED.contains(path.get(path.size() - 1)) && !path.contains("components")) {
            compareOrder(path, old.keySet(), now.keySet(), details);
        }
    }

    private static void compareOrder(List<String> path, Set<String> old, Set<String> now, List<Detail> details) {
        List<String> from = old.stream().filter(now::contains).toList();
        List<String> to = now.stream().filter(old::contains).toList();
        if (!from.equals(to)) {
            details.add(new Detail(path, Presence.CHANGED, from, to));
        }
    }

    @SuppressWarnings("unchecked")
    private static @Nullable Map<String, ? extends @Nullable Object> members(@Nullable Object value) {
        if (value instanceof Json json) {
            return json.kind() == Json.Kind.OBJECT ? json.members() : null;
        }
        if (value instanceof Values values) {
            return values.asMap();
        }
        return value instanceof Map<?, ?> map ? (Map<String, ?>) map : null;
    }

    private static Set<String> union(
            Map<String, ? extends @Nullable Object> old, Map<String, ? extends @Nullable Object> now) {
        Set<String> names = new LinkedHashSet<>(old.keySet());
        names.addAll(now.keySet());
        return names;
    }

    private static List<String> with(List<String> path, String name) {
        return Stream.concat(path.stream(), Stream.of(name)).toList();
    }

    static String text(@Nullable Object value) {
        return new String(JsonOutput.toBytes(value), StandardCharsets.UTF_8);
    }
}
