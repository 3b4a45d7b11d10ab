package dev.entable.engine;

import dev.entable.catalog.Catalog;
import dev.entable.catalog.ComponentCheck;
import dev.entable.catalog.GameRecords;
import dev.entable.catalog.StoredComponent;
import dev.entable.catalog.change.CatalogEditor;
import dev.entable.engine.index.Indexes;
import dev.entable.engine.record.RecordBinding;
import dev.entable.engine.scan.ExpressionCache;
import dev.entable.engine.storage.ComponentType;
import dev.entable.model.ChildOf;
import dev.entable.model.Component;
import dev.entable.model.Limits;
import dev.entable.model.ResolvedAssemblage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A catalog, indexed for the engine. It lasts until the definitions change, and so do its caches. */
public final class ComponentRegistry {

    public final Catalog catalog;
    final Limits limits;
    final long bytes;
    volatile GameRecords records;

    /** In ascending component id. */
    final List<ComponentType> types;

    final List<ComponentType> singletons = new ArrayList<>();
    final List<ComponentType> transients = new ArrayList<>();
    public final List<ComponentType> audited = new ArrayList<>();
    final Indexes indexes;
    final ExpressionCache expressions;

    /** Those that have entity fields. */
    private final List<ComponentType> referring = new ArrayList<>();

    /** Filled on demand, so that a change of definitions need not visit every name. */
    private final Map<String, ComponentType> byName = new ConcurrentHashMap<>();

    private final Map<ResolvedAssemblage, Template> templates = Collections.synchronizedMap(new IdentityHashMap<>());

    /** Asked on every get and set, so it is replaced rather than locked. The final field makes that safe. */
    private Bindings bindings = new Bindings(new IdentityHashMap<>());

    /** See {@link #withChildOf}. */
    private volatile @Nullable ComponentRegistry withChildOf;

    private record Bindings(IdentityHashMap<Class<?>, RecordBinding<?>> byRecord) {}

    ComponentRegistry(Catalog catalog, Limits limits) {
        this(catalog, limits, GameRecords.NONE);
    }

    ComponentRegistry(Catalog catalog, Limits limits, GameRecords records) {
        this(catalog, limits, records, null);
    }

    private ComponentRegistry(Catalog catalog, Limits limits, GameRecords records, @Nullable ComponentRegistry former) {
        this.records = records;
        this.catalog = catalog;
        this.limits = limits;
        expressions = new ExpressionCache(
                text -> text.contains(ComponentCheck.CHILD_OF) ? withChildOf().catalog : catalog, this::type, limits);
        bytes = catalog.bytes();
        List<StoredComponent> components = catalog.components();
        types = new ArrayList<>(components.size());
        if (former != null) {
            int same = catalog.leadingComponentsOf(former.catalog);
            types.addAll(same == former.types.size() ? former.types : former.types.subList(0, same));
            former.singletons.stream().filter(type -> type.index < same).forEach(singletons::add);
            former.transients.stream().filter(type -> type.index < same).forEach(transients::add);
            former.audited.stream().filter(type -> type.index < same).forEach(audited::add);
            former.referring.stream().filter(type -> type.index < same).forEach(referring::add);
        }
        for (int index = types.size(); index < components.size(); index++) {
            ComponentType type = new ComponentType(index, components.get(index));
            types.add(type);
            if (type.definition.singleton()) {
                singletons.add(type);
            }
            if (type.isTransient) {
                transients.add(type);
            }
            if (type.definition.isAudited()) {
                audited.add(type);
            }
            if (!type.entityFields.isEmpty()) {
                referring.add(type);
            }
        }
        indexes = new Indexes(types.size(), referring);
    }

    /** The registry after a change of definitions. It shares the types up to the first that differs. */
    ComponentRegistry next(Catalog changed) {
        return new ComponentRegistry(changed, limits, records, this);
    }

    /**
     * This registry, or the one that follows if {@link ChildOf} has yet to be defined. Until a draft first writes that
     * component and so moves on to it, its type can be read, and has no rows.
     */
    synchronized ComponentRegistry withChildOf() {
        ComponentRegistry known = withChildOf;
        if (known == null) {
            known = find(ComponentCheck.CHILD_OF) != null ? this : next(CatalogEditor.withChildOf(catalog, limits));
            withChildOf = known;
        }
        return known;
    }

    /** Whether what was bound to this registry still fits another. */
    boolean fits(ComponentRegistry other) {
        return other == this || other == withChildOf;
    }

    public ComponentType type(String name) {
        ComponentType type = find(name);
        return type != null ? type : undefined(name);
    }

    private ComponentType undefined(String name) {
        return name.equals(ComponentCheck.CHILD_OF)
                ? withChildOf().type(name)
                : type(catalog.component(name).id());
    }

    public ComponentType type(int id) {
        return Objects.requireNonNull(find(id));
    }

    public @Nullable ComponentType find(int id) {
        int index = catalog.indexOfComponent(id);
        return index < 0 ? null : types.get(index);
    }

    @Nullable
    ComponentType find(String name) {
        ComponentType type = byName.get(name);
        return type != null ? type : lookUp(name);
    }

    private @Nullable ComponentType lookUp(String name) {
        StoredComponent stored = catalog.findComponent(name).orElse(null);
        return stored == null ? null : byName.computeIfAbsent(name, absent -> type(stored.id()));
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

    /** Lets go of the records of a game that has been reloaded. */
    public void forgetClasses() {
        records = GameRecords.NONE;
        withChildOf = null;
        bindings = new Bindings(new IdentityHashMap<>());
    }

    Template template(ResolvedAssemblage resolved) {
        return templates.computeIfAbsent(resolved, key -> Template.of(key, this));
    }
}
