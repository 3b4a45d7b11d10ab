package dev.entable.engine;

import dev.entable.catalog.StoredAssemblage;
import dev.entable.catalog.StoredComponent;
import dev.entable.engine.index.Finder;
import dev.entable.engine.scan.BoundAssignment;
import dev.entable.engine.scan.EntitySubject;
import dev.entable.engine.scan.ExpressionCache;
import dev.entable.engine.scan.Pages;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.Page;
import dev.entable.engine.storage.Place;
import dev.entable.engine.storage.Roster;
import dev.entable.engine.storage.Storage;
import dev.entable.expression.FieldSetting;
import dev.entable.expression.Parsed;
import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.Definitions;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.ResolvedAssemblage;
import dev.entable.store.Header;
import dev.entable.text.Wording;
import dev.entable.world.Assignment;
import dev.entable.world.ComponentStatus;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.Selection;
import dev.entable.world.View;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a version and a draft have in common: a header, definitions and rows, and reading them. */
public abstract class WorldState implements View, Pages {
    public Header header;
    public ComponentRegistry registry;
    final Storage storage;

    /** Grows whenever an entity may have begun or stopped matching a query, or changed its place. */
    long structuralChanges;

    private @Nullable Finder finder;

    WorldState(Header header, ComponentRegistry registry, Storage storage) {
        this.header = header;
        this.registry = registry;
        this.storage = storage;
    }

    /** Throws if this state may no longer be read. */
    abstract void checkOpen();

    /** This state as one that can be written now; throws if it is not. */
    abstract Draft draft();

    /** The slots of a block that wait to be destroyed, if any do. */
    abstract long @Nullable [] pendingDestroys(int block);

    @Override
    public @Nullable Page page(ComponentType type, int block) {
        return storage.page(type, block);
    }

    @Override
    public final Roster roster() {
        return storage.roster();
    }

    @Override
    public final ComponentType typeOf(StoredComponent component) {
        return registry.type(component.name());
    }

    @Override
    public final @Nullable String assemblageName(int id) {
        return registry.catalog.findAssemblage(id).map(StoredAssemblage::name).orElse(null);
    }

    /** Finds this state's entities by their values. Threads that race to make one get two that are as good. */
    public final Finder finder() {
        Finder known = finder;
        if (known == null || known.indexes != registry.indexes) {
            known = new Finder(registry.indexes, storage, this);
            finder = known;
        }
        return known;
    }

    public final @Nullable EntityHandle handle(long id) {
        int place = storage.roster().placeOf(id);
        return place < 0 ? null : new EntityHandle(this, Place.block(place), Place.slot(place), id);
    }

    final EntityHandle handle(int block, int slot) {
        return new EntityHandle(this, block, slot, storage.roster().block(block).id(slot));
    }

    /** Estimates the heap that this state needs, as if it shared nothing with others. */
    public final long bytes() {
        return registry.bytes + storage.bytes();
    }

    /** A filter for all entities that have a component, active or not. */
    final Filter entitiesWith(ComponentType type) {
        return new Filter(this, Query.all().includingInactive().with(type.name()));
    }

    @Override
    public final long tick() {
        return header.tick();
    }

    @Override
    public final long epoch() {
        return header.local().epoch();
    }

    @Override
    public final long entityCount() {
        checkOpen();
        return storage.roster().entityCount();
    }

    @Override
    public final Entity entity(EntityId id) {
        checkOpen();
        // Without an Optional or a null on the way, so that the JIT need not allocate the entity.
        int place = storage.roster().placeOf(id.value());
        if (place < 0) {
            throw unknown(id);
        }
        return new EntityHandle(this, Place.block(place), Place.slot(place), id.value());
    }

    @Override
    public final Optional<Entity> find(@Nullable EntityId id) {
        checkOpen();
        return Optional.ofNullable(id == null ? null : handle(id.value()));
    }

    @Override
    public final Optional<Entity> labelled(String label) {
        return query(Query.all().includingInactive().labelled(label)).first();
    }

    @Override
    public final Selection query(Query query) {
        checkOpen();
        return new Filter(this, query).selection();
    }

    @Override
    public final Assignment assignment(String field, String expression, @Nullable Object @Nullable ... values) {
        checkOpen();
        ComponentRegistry known = registry;
        Parsed<FieldSetting> parsed = known.expressions.setting(field, expression);
        return new BoundAssignment(
                parsed.tree(), EntitySubject.bind(parsed, ExpressionCache.given(values), this), id -> {
                    if (!known.fits(registry)) {
                        throw new IllegalStateException(
                                "The components have changed since this assignment was made. Make it again.");
                    }
                    EntityHandle entity = (EntityHandle) entity(id);
                    return Place.of(entity.block, entity.slot);
                });
    }

    @Override
    public final <T> T singleton(Component<T> component) {
        return holder(component)
                .orElseThrow(() -> new EntableException(
                        ErrorCode.MISSING_COMPONENT,
                        "No entity has the singleton " + Wording.quote(component.name())
                                + ". Spawn one, or ask holder(...) whether there is one."))
                .get(component);
    }

    @Override
    public final Optional<Entity> holder(Component<?> singleton) {
        checkOpen();
        ComponentType type = registry.type(singleton.name());
        if (!type.definition.singleton()) {
            throw new EntableException(
                    ErrorCode.INVALID_REQUEST,
                    "Component " + Wording.quote(type.name()) + " is not a singleton. Mark it so, or use a query.");
        }
        return Singletons.holder(this, type);
    }

    @Override
    public final Definitions definitions() {
        return new Definitions(
                registry.types.stream()
                        .<Component<?>>map(type -> type.definition)
                        .toList(),
                registry.catalog.assemblages().stream()
                        .map(StoredAssemblage::definition)
                        .toList());
    }

    @Override
    public final List<ComponentStatus> components() {
        return registry.types.stream().map(this::status).toList();
    }

    @Override
    public final ComponentStatus component(String name) {
        return status(registry.type(name));
    }

    @Override
    public final Assemblage assemblage(String name) {
        return registry.catalog.assemblage(name).definition();
    }

    @Override
    public final ResolvedAssemblage resolve(String assemblage) {
        return registry.catalog.resolve(assemblage);
    }

    public final EntableException unknown(EntityId id) {
        String reason = id.value() < header.nextEntityId() ? "has been destroyed" : "has not been spawned";
        return new EntableException(
                ErrorCode.UNKNOWN_ENTITY, "Entity " + id + " " + reason + ". Use the id of a live entity.");
    }

    private ComponentStatus status(ComponentType type) {
        StoredComponent stored = type.stored;
        return new ComponentStatus(
                type.definition, stored.table(), stored.columns(), storage.count(type), stored.ownedByGame());
    }
}
