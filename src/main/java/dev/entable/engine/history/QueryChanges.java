package dev.entable.engine.history;

import dev.entable.catalog.Catalog;
import dev.entable.engine.EntityHandle;
import dev.entable.engine.Filter;
import dev.entable.engine.Version;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.Page;
import dev.entable.model.EntityId;
import dev.entable.model.Values;
import dev.entable.store.Delta;
import dev.entable.world.Changes;
import dev.entable.world.Event;
import dev.entable.world.Query;
import java.util.AbstractList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out how the matches of a query differ between two versions. Entities and patches are built when read. */
public final class QueryChanges {
    private final Version before;
    private final Version after;
    private final Delta delta;
    private final List<Integer> touched;

    private QueryChanges(Version before, Version after) {
        this.before = before;
        this.after = after;
        delta = after.since(before);
        touched = delta.touchedComponents();
    }

    /** The changes since {@code before}, or a snapshot if there is no such version or patches could not say it. */
    public static Changes between(
            @Nullable Version before, Version after, Query query, List<Event> events, long droppedEvents) {
        if (before == null || before.epoch() != after.epoch() || !keepsNames(before.catalog(), after.catalog())) {
            return new Changes(after, true, after.query(query), List.of(), List.of(), events, droppedEvents);
        }
        return new QueryChanges(before, after).of(query, events, droppedEvents);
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
        for (long id : touchedIds()) {
            if (id != previous) {
                boolean matched = matches(was, id);
                if (matches(is, id)) {
                    (matched ? changed : entered).add(id);
                } else if (matched) {
                    left.add(id);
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
                droppedEvents);
    }

    /** Ascending, with repeats. */
    private long[] touchedIds() {
        LongStream.Builder ids = LongStream.builder();
        Stream.concat(Stream.of(delta.entities()), touched.stream().map(delta::knowledge))
                .forEach(rows -> {
                    while (rows.next()) {
                        ids.add(rows.id());
                    }
                });
        return ids.build().sorted().toArray();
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
                Map<String, @Nullable Object> fields = new LinkedHashMap<>();
                for (int field = 0; field < type.fieldCount(); field++) {
                    Object value = is.value(field, is.row(now.slot));
                    if (!Objects.equals(value, was.value(field, was.row(old.slot)))) {
                        fields.put(type.field(field).name(), value);
                    }
                }
                if (!fields.isEmpty()) {
                    components.put(type.name(), Optional.of(Values.of(fields)));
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
