package dev.entable.runtime;

import dev.entable.catalog.Catalog;
import dev.entable.catalog.ComponentCheck;
import dev.entable.catalog.StoredComponent;
import dev.entable.catalog.change.CatalogChange;
import dev.entable.catalog.change.RowMigration;
import dev.entable.model.DefineReport;
import dev.entable.model.EntityId;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.ResolvedAssemblage;
import dev.entable.model.Values;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.Transaction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Carries a change of definitions to the living entities, once their rows have been migrated. */
final class Propagation {
    /** What an entity was spawned from, before the change and after. */
    private record Template(ResolvedAssemblage before, ResolvedAssemblage after) {
        Optional<Template> child(String key) {
            ResolvedAssemblage was = before.children().get(key);
            ResolvedAssemblage is = after.children().get(key);
            return was == null || is == null ? Optional.empty() : Optional.of(new Template(was, is));
        }
    }

    private final Catalog old;
    private final CatalogChange change;

    /** For each template, what to do to one of its entities. Each step says whether it changed anything. */
    private final Map<Template, List<Predicate<Entity>>> steps = new HashMap<>();

    private long kept;

    private Propagation(Catalog old, CatalogChange change) {
        this.old = old;
        this.change = change;
    }

    @SuppressWarnings("ReferenceEquality") // The same instance means that no definition changed.
    static DefineReport.Propagated run(Transaction transaction, Catalog old, CatalogChange change) {
        return change.catalog() == old
                ? new DefineReport.Propagated(0, 0)
                : new Propagation(old, change).run(transaction);
    }

    private DefineReport.Propagated run(Transaction transaction) {
        Map<EntityId, Template> parents = new HashMap<>();
        long entities = 0;
        for (Entity entity : transaction.query(Query.all().includingInactive().parentsFirst())) {
            Template template = entity.parent()
                    .map(parent -> parents.get(parent.id()))
                    .flatMap(ofParent -> entity.label().flatMap(ofParent::child))
                    .or(() -> entity.assemblage().map(this::template))
                    .orElse(null);
            if (template != null) {
                if (!template.after.children().isEmpty()) {
                    parents.put(entity.id(), template);
                }
                boolean changed = false;
                for (Predicate<Entity> step : steps.computeIfAbsent(template, key -> plan(key, entity.id()))) {
                    changed |= step.test(entity);
                }
                entities += changed ? 1 : 0;
            }
        }
        return new DefineReport.Propagated(entities, kept);
    }

    private Template template(String name) {
        int id = change.catalog().assemblage(name).id();
        return new Template(
                old.resolve(old.findAssemblage(id).orElseThrow().name()),
                change.catalog().resolve(name));
    }

    private List<Predicate<Entity>> plan(Template template, EntityId example) {
        Map<String, Values> before = migrated(template.before, example);
        Map<String, Values> after = template.after.components();
        List<Predicate<Entity>> planned = new ArrayList<>();
        after.forEach((name, given) -> {
            StoredComponent component = change.catalog().component(name);
            Values is = without(given, component, Propagation::namesEntities);
            Values was = before.get(name);
            if (was == null && !name.equals(ComponentCheck.CHILD_OF)) {
                planned.add(entity -> add(entity, name, is));
            } else if (was != null) {
                Values differing = without(is, component, field -> same(field.name(), was, is));
                if (!differing.asMap().isEmpty()) {
                    planned.add(entity -> entity.has(name) && follow(entity, name, was, differing));
                }
            }
        });
        before.forEach((name, was) -> {
            if (!after.containsKey(name) && !name.equals(ComponentCheck.CHILD_OF)) {
                planned.add(entity -> entity.has(name) && remove(entity, name, was));
            }
        });
        return planned;
    }

    /**
     * What a spawn got, as its rows have now been migrated. The fields that named a relative are left out, since each
     * spawn got another value there.
     */
    private Map<String, Values> migrated(ResolvedAssemblage template, EntityId example) {
        Map<String, Values> all = new LinkedHashMap<>();
        template.components().forEach((name, values) -> {
            StoredComponent former = old.component(name);
            StoredComponent now = change.catalog().findComponent(former.id()).orElseThrow();
            List<@Nullable Object> row = new ArrayList<>();
            List<String> linked = new ArrayList<>();
            for (Field field : former.fields()) {
                Object value = values.asMap().get(field.name());
                if (namesEntities(field) && !Objects.equals(value, field.defaultValue())) {
                    linked.add(former.origins().get(row.size()));
                    value = field.defaultValue();
                }
                row.add(value);
            }
            RowMigration migration = change.migrations().get(former.id());
            Values converted = now.definition().fromRow(migration == null ? row : migration.apply(example, row));
            all.put(now.name(), without(converted, now, field -> linked.contains(origin(now, field))));
        });
        return all;
    }

    private static boolean add(Entity entity, String component, Values values) {
        boolean absent = !entity.has(component);
        if (absent) {
            entity.set(component, values);
        }
        return absent;
    }

    private boolean follow(Entity entity, String component, Values was, Values differing) {
        Values current = entity.get(component);
        Map<String, @Nullable Object> next = new LinkedHashMap<>(current.asMap());
        differing.asMap().forEach((field, value) -> {
            if (same(field, current, was)) {
                next.put(field, value);
            } else {
                kept++;
            }
        });
        boolean changes = !next.equals(current.asMap());
        if (changes) {
            // Not a patch, which would merge the fields that do.
            entity.set(component, Values.of(next));
        }
        return changes;
    }

    private boolean remove(Entity entity, String component, Values was) {
        Values current = entity.get(component);
        long touched = was.asMap().keySet().stream()
                .filter(field -> !same(field, current, was))
                .count();
        kept += touched;
        if (touched == 0) {
            entity.remove(component);
        }
        return touched == 0;
    }

    private static String origin(StoredComponent component, Field field) {
        return component.origins().get(component.definition().position(field.name()));
    }

    private static boolean same(String field, Values a, Values b) {
        return Objects.equals(a.asMap().get(field), b.asMap().get(field));
    }

    private static boolean namesEntities(Field field) {
        return field.type() == FieldType.ENTITY || field.type() == FieldType.ENTITIES;
    }

    private static Values without(Values values, StoredComponent component, Predicate<Field> unwanted) {
        Map<String, @Nullable Object> rest = new LinkedHashMap<>(values.asMap());
        component.fields().stream().filter(unwanted).forEach(field -> rest.remove(field.name()));
        return Values.of(rest);
    }
}
