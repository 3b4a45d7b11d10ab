package dev.entable.engine;

import dev.entable.catalog.Catalog;
import dev.entable.catalog.GameRecords;
import dev.entable.catalog.StoredComponent;
import dev.entable.engine.index.Indexes;
import dev.entable.engine.scan.CompiledWhere;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.record.RecordBinding;
import dev.entable.expression.WhereParser;
import dev.entable.model.Component;
import dev.entable.model.Limits;
import dev.entable.model.ResolvedAssemblage;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A catalog, indexed for the engine. It lasts until the definitions change, and so do its caches. */
public final class ComponentRegistry {
    private static final int MAX_KEPT_CONDITIONS = 256;
    private static final int MAX_KEPT_CONDITION_LENGTH = 500;

    final Catalog catalog;
    final Limits limits;
    final long bytes;
    final GameRecords records;

    /** In ascending component id. */
    final List<ComponentType> types;

    final List<ComponentType> singletons;
    final Indexes indexes;

    private final Map<String, ComponentType> byName = new HashMap<>();
    private final Map<Integer, ComponentType> byId = new HashMap<>();
    private final Map<String, CompiledWhere> conditions = new ConcurrentHashMap<>();
    private final Map<ResolvedAssemblage, Template> templates = Collections.synchronizedMap(new IdentityHashMap<>());

    /** Asked on every get and set, so it is replaced rather than locked. The final field makes that safe. */
    private Bindings bindings = new Bindings(new IdentityHashMap<>());

    private record Bindings(IdentityHashMap<Class<?>, RecordBinding<?>> byRecord) {}

    ComponentRegistry(Catalog catalog, Limits limits) {
        this(catalog, limits, GameRecords.NONE);
    }

    ComponentRegistry(Catalog catalog, Limits limits, GameRecords records) {
        this.records = records;
        this.catalog = catalog;
        this.limits = limits;
        bytes = catalog.bytes();
        List<StoredComponent> components = catalog.components();
        types = IntStream.range(0, components.size())
                .mapToObj(index -> new ComponentType(index, components.get(index)))
                .toList();
        singletons = types.stream().filter(type -> type.definition.singleton()).toList();
        indexes = new Indexes(types);
        for (ComponentType type : types) {
            byName.put(type.name(), type);
            byId.put(type.stored.id(), type);
        }
    }

    ComponentType type(String name) {
        ComponentType type = byName.get(name);
        return type != null ? type : type(catalog.component(name).id());
    }

    public ComponentType type(int id) {
        return Objects.requireNonNull(byId.get(id));
    }

    public @Nullable ComponentType find(int id) {
        return byId.get(id);
    }

    @Nullable
    ComponentType find(String name) {
        return byName.get(name);
    }

    /** How a record class maps to its component here. */
    @SuppressWarnings("unchecked")
    <T> RecordBinding<T> binding(Class<T> record) {
        RecordBinding<?> binding = bindings.byRecord.get(record);
        return (RecordBinding<T>) (binding == null ? bind(record) : binding);
    }

    private RecordBinding<?> bind(Class<?> record) {
        Component<?> component = Component.of(record.asSubclass(Record.class));
        RecordBinding<?> binding = new RecordBinding<>(component, type(component.name()));
        IdentityHashMap<Class<?>, RecordBinding<?>> more = new IdentityHashMap<>(bindings.byRecord);
        more.put(record, binding);
        bindings = new Bindings(more);
        return binding;
    }

    /** A {@code where}, ready to run. Clients choose the texts, so only so many are kept, and only short ones. */
    CompiledWhere condition(String text) {
        CompiledWhere where = conditions.get(text);
        if (where == null) {
            where = new CompiledWhere(WhereParser.parse(text, catalog, limits), this::type);
            if (conditions.size() >= MAX_KEPT_CONDITIONS) {
                conditions.clear();
            }
            if (text.length() <= MAX_KEPT_CONDITION_LENGTH) {
                conditions.put(text, where);
            }
        }
        return where;
    }

    Template template(ResolvedAssemblage resolved) {
        return templates.computeIfAbsent(resolved, key -> Template.of(key, this));
    }
}
