package dev.entable.engine.history;

import dev.entable.catalog.Catalog;
import dev.entable.engine.EntityHandle;
import dev.entable.engine.Filter;
import dev.entable.engine.Version;
import dev.entable.engine.diff.DiffScope;
import dev.entable.engine.diff.Difference;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.Page;
import dev.entable.model.EntityId;
import dev.entable.model.Values;
import dev.entable.store.Rows;
import dev.entable.world.Changes;
import dev.entable.world.Event;
import dev.entable.world.Query;
import java.util.AbstractList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Works out how the matches of a query differ between two versions. Entities and patches are built when read. */
public final class QueryChanges {
    private final Version before;
    private final Version after;
    private final Difference delta;

    /** The components that the reader wants, or none for all. */
    private final Set<String> chosen;

    /** Those among them whose rows may differ. */
    private final List<Integer> touched;

    private QueryChanges(Version before, Version after, Set<String> chosen) {
        this.before = before;
        this.after = after;
        this.chosen = chosen;
        delta = after.since(before).with(DiffScope.ALL);
        touched = delta.touchedComponents().stream()
                .filter(id -> isChosen(after.registry.type(id).name()))
                .toList();
    }

    private boolean isChosen(String component) {
        return chosen.isEmpty() || chosen.contains(component);
    }

    /** The changes since {@code before}, or a snapshot if there is no such version or patches could not say it. */
    public static Changes between(
            @Nullable Version before,
            Version after,
            Query query,
            Set<String> chosen,
            List<Event> events,
            long droppedEvents) {
        if (before == null || before.epoch() != after.epoch() || !keepsNames(before.catalog(), after.catalog())) {
            return new Changes(
                    after,
                    true,
                    after.query(query),
                    List.of(),
                    List.of(),
                    events,
                    droppedEvents,
                    before == null ? after : before);
        }
        return new QueryChanges(before, after, chosen).of(query, events, droppedEvents);
    }

    /** Whether every component and assemblage that a reader has seen still looks the same on an entity. */
    private static boolean keepsNames(Catalog old, Catalog now) {
        return old == now
                || (old.components().stream()
                                .allMatch(component -> now.findComponent(component.id())
                                        .filter(same -> same.sameTable(component)
                                                && same.definition().equals(component.definition()))
                                        .isPresent())
                        && old.assemblages().stream()
                                .allMatch(assemblage -> now.findAssemblage(assemblage.id())
                                        .filter(same -> same.name().equals(assemblage.name()))
                                        .isPresent()));
    }

    private Changes of(Query query, List<Event> events, long droppedEvents) {
        Filter was = new Filter(before, query);
        Filter is = new Filter(after, query);
        LongStream.Builder entered = LongStream.builder();
        LongStream.Builder changed = LongStream.builder();
        LongStream.Builder left = LongStream.builder();
        long previous = 0;
        for (long marked : touchedIds(is)) {
            long id = marked >>> 1;
            if (id != previous) {
                boolean matched = matches(was, id);
                if (!matches(is, id)) {
                    if (matched) {
                        left.add(id);
                    }
                } else if (!matched) {
                    entered.add(id);
                } else if ((marked & 1) == 0) {
                    changed.add(id);
                }
            }
            previous = id;
        }
        return new Changes(
                after,
                false,
                lazily(entered, id -> after.entity(new EntityId(id))),
                lazily(changed, this::patch),
                lazily(left, EntityId::new),
                events,
                droppedEvents,
                before);
    }

    /**
     * The entities that differ in what is chosen or in what decides a match, ascending and with repeats. Each is twice
     * its id, and one more where the difference is not among what is chosen.
     */
    private long[] touchedIds(Filter filter) {
        Set<String> tested = filter.tested();
        Query query = filter.query();
        LongStream.Builder ids = LongStream.builder();
        add(delta.entities(), 0, ids);
        if (mayMatchUnchanged(filter, tested)) {
            for (Version version : List.of(before, after)) {
                version.query(query).forEach(match -> ids.add(2 * match.id().value() + 1));
            }
        }
        for (int componentId : delta.touchedComponents()) {
            String name = after.registry.type(componentId).name();
            if (isChosen(name) || tested.contains(name)) {
                add(delta.knowledge(componentId), isChosen(name) ? 0 : 1, ids);
            } else if (query.required().contains(name) || query.excluded().contains(name)) {
                add(delta.with(DiffScope.PRESENCE).knowledge(componentId), 1, ids);
            }
        }
        return ids.build().sorted().toArray();
    }

    /** Whether an entity that is itself the same may have entered or left: through another, or its assemblage's parents. */
    private boolean mayMatchUnchanged(Filter filter, Set<String> tested) {
        if (filter.query().ancestor().isPresent() && before.catalog() != after.catalog()) {
            return true;
        }
        return filter.readsOthers()
                && (delta.entities().next()
                        || delta.touchedComponents().stream()
                                .anyMatch(id ->
                                        tested.contains(after.registry.type(id).name())));
    }

    private static void add(Rows rows, int mark, LongStream.Builder ids) {
        while (rows.next()) {
            ids.add(2 * rows.id() + mark);
        }
    }

    private static boolean matches(Filter filter, long id) {
        EntityHandle entity = filter.state.handle(id);
        return entity != null && filter.matches(entity.block, entity.slot);
    }

    private Changes.Patch patch(long id) {
        EntityHandle old = Objects.requireNonNull(before.handle(id));
        EntityHandle now = Objects.requireNonNull(after.handle(id));
        Map<String, Optional<Values>> components = new LinkedHashMap<>();
        for (int componentId : touched) {
            ComponentType type = after.registry.type(componentId);
            ComponentType former = before.registry.find(componentId);
            Page was = former == null ? null : old.pageOf(former);
            Page is = now.pageOf(type);
            if (is != null && was != null && is != was) {
                Values fields = now.changedSince(old, type.name());
                if (!fields.asMap().isEmpty()) {
                    components.put(type.name(), Optional.of(fields));
                }
            } else if (is != was) {
                components.put(type.name(), Optional.ofNullable(is).map(page -> type.values(page, now.slot)));
            }
        }
        return new Changes.Patch(now, !old.label().equals(now.label()), old.active() != now.active(), components);
    }

    private static <T> List<T> lazily(LongStream.Builder builder, LongFunction<T> item) {
        long[] ids = builder.build().toArray();
        return new AbstractList<>() {
            @Override
            public T get(int index) {
                return item.apply(ids[index]);
            }

            @Override
            public int size() {
                return ids.length;
            }
        };
    }
}
