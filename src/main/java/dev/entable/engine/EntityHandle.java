package dev.entable.engine;

import dev.entable.engine.loop.UpdateLoop;
import dev.entable.engine.record.RecordBinding;
import dev.entable.engine.scan.ExpressionCache;
import dev.entable.engine.storage.Bits;
import dev.entable.engine.storage.Block;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.Page;
import dev.entable.model.Component;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Values;
import dev.entable.text.Wording;
import dev.entable.world.Assignment;
import dev.entable.world.Entity;
import dev.entable.world.Referrer;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** An entity's place in a state. Places hold until a draft ends, because blocks merge only then. */
public final class EntityHandle implements Entity {
    public final int block;
    public final int slot;
    final long id;
    private final WorldState state;

    EntityHandle(WorldState state, int block, int slot, long id) {
        this.state = state;
        this.block = block;
        this.slot = slot;
        this.id = id;
    }

    /** The page with this entity's knowledge, if it has the component. */
    public @Nullable Page pageOf(ComponentType type) {
        if (state instanceof Draft draft) {
            draft.beforeRead(type, block, slot);
        }
        Page page = state.storage.page(type, block);
        return page != null && page.has(slot) ? page.layer(slot) : null;
    }

    /** The entity that an entity field names; null if it names none, or this entity lacks the component. */
    @Nullable
    EntityId target(ComponentType type, int field) {
        Page page = pageOf(type);
        return page == null ? null : (EntityId) page.value(field, page.row(slot));
    }

    @Override
    public EntityId id() {
        return new EntityId(id);
    }

    @Override
    public Optional<String> label() {
        return Optional.ofNullable(row().label(slot));
    }

    @Override
    public boolean active() {
        return Bits.get(row().active, slot);
    }

    @Override
    public Optional<String> assemblage() {
        return Optional.ofNullable(state.assemblageName(row().assemblage(slot)));
    }

    @Override
    public boolean isTransient() {
        return row().isTransient(slot);
    }

    @Override
    public boolean destroyed() {
        state.checkOpen();
        long[] pending = state.pendingDestroys(block);
        return pending != null && Bits.get(pending, slot);
    }

    @Override
    public boolean has(Component<?> component) {
        return has(component.name());
    }

    @Override
    public boolean has(String component) {
        return pageOf(state.registry.type(component)) != null;
    }

    @Override
    public boolean matches(String condition, @Nullable Object @Nullable ... values) {
        state.checkOpen();
        return state.registry
                .expressions
                .test(condition)
                .bind(ExpressionCache.given(values), state)
                .test(state, block, slot);
    }

    @Override
    public <T> T get(Component<T> component) {
        if (component.reader() == null) {
            return component.type().cast(get(component.name()));
        }
        RecordBinding<T> binding = state.registry.binding(component.type());
        return binding.read(component, require(binding.type), slot);
    }

    @Override
    public Values get(String component) {
        ComponentType type = state.registry.type(component);
        return type.values(require(type), slot);
    }

    @Override
    public <T> Optional<T> find(Component<T> component) {
        return has(component) ? Optional.of(get(component)) : Optional.empty();
    }

    @Override
    public Map<String, Values> components() {
        Map<String, Values> all = new LinkedHashMap<>();
        for (ComponentType type : state.registry.types) {
            Page page = pageOf(type);
            if (page != null) {
                all.put(type.name(), type.values(page, slot));
            }
        }
        return Collections.unmodifiableMap(all);
    }

    @Override
    public Values changedSince(Entity earlier, String component) {
        EntityHandle old = (EntityHandle) earlier;
        ComponentType type = state.registry.type(component);
        Page is = require(type);
        Page was = old.require(old.state.registry.type(component));
        Map<String, @Nullable Object> fields = null;
        for (int field = 0; is != was && field < type.fieldCount(); field++) {
            Object value = is.value(field, is.row(slot));
            if (!Objects.equals(value, was.value(field, was.row(old.slot)))) {
                fields = fields == null ? new LinkedHashMap<>() : fields;
                fields.put(type.field(field).name(), value);
            }
        }
        return fields == null ? Values.EMPTY : Values.of(fields);
    }

    @Override
    public List<Referrer> referrers() {
        state.checkOpen();
        return state.finder().referrers(id);
    }

    @Override
    public List<Entity> referrers(Component<?> component) {
        ComponentType type = state.registry.type(component.name());
        if (type.entityFields.isEmpty()) {
            throw new EntableException(
                    ErrorCode.INVALID_REQUEST,
                    "Component " + Wording.quote(type.name()) + " has no field that names an entity. Give it an"
                            + " EntityId, or a List<EntityId> with @Reference.");
        }
        return Family.referrers(state, type, id);
    }

    @Override
    public Optional<Entity> parent() {
        return Optional.ofNullable(Family.parent(state, this));
    }

    @Override
    public List<Entity> children() {
        return Family.children(state, id);
    }

    @Override
    public List<Entity> descendants() {
        return Family.descendants(state, this);
    }

    @Override
    public Entity set(Record knowledge) {
        draft().records.set(this, knowledge);
        return this;
    }

    @Override
    public Entity set(String component, Values values) {
        draft().knowledge.set(this, state.registry.type(component), values);
        return this;
    }

    @Override
    public <T> Entity update(Component<T> component, UnaryOperator<T> change) {
        draft();
        T result = change.apply(get(component));
        if (result == null) {
            throw UpdateLoop.noResult();
        }
        draft().knowledge.replace(this, component, result);
        return this;
    }

    @Override
    public Entity patch(String component, Values values) {
        draft().knowledge.patch(this, state.registry.type(component), values);
        return this;
    }

    @Override
    public Entity assign(String field, String expression, @Nullable Object @Nullable ... values) {
        Assignment assignment = draft().assignment(field, expression, values);
        require(state.registry.type(assignment.component()));
        return patch(assignment.component(), Values.EMPTY.with(assignment.field(), assignment.valueFor(id())));
    }

    @Override
    public Entity remove(String component) {
        draft().knowledge.remove(this, state.registry.type(component));
        return this;
    }

    @Override
    public Entity setLabel(@Nullable String label) {
        Draft draft = draft();
        if (label != null) {
            draft.knowledge.checkLabel(row().label(slot), label);
        }
        draft.storage.writableBlock(block).setLabel(slot, label);
        draft.structuralChanges++;
        return this;
    }

    @Override
    public Entity setActive(boolean active) {
        Draft draft = draft();
        draft.storage.writableBlock(block).setActive(slot, active);
        draft.structuralChanges++;
        return this;
    }

    @Override
    public void destroy() {
        state.checkOpen();
        // Unlike other writes, this one is allowed inside chunks.
        (state instanceof Draft draft ? draft : state.draft()).destroys.add(this);
    }

    /** Spelled out, so that the JIT sees one method and not one for each kind of state. */
    private Draft draft() {
        return state instanceof Draft draft ? draft.draft() : state.draft();
    }

    private Block row() {
        state.checkOpen();
        return state.storage.roster().block(block);
    }

    private Page require(ComponentType type) {
        Page page = pageOf(type);
        if (page == null) {
            throw missing(type);
        }
        return page;
    }

    private EntableException missing(ComponentType type) {
        Set<String> others = components().keySet();
        return new EntableException(
                ErrorCode.MISSING_COMPONENT,
                "Entity " + id + " has no component " + Wording.quote(type.name()) + ". It has "
                        + (others.isEmpty() ? "none" : Wording.list(others))
                        + ". Name one that it has, or add this one.");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof EntityHandle that && state == that.state && id == that.id;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(id);
    }

    @Override
    public String toString() {
        return "Entity " + id;
    }
}
