package dev.entable.engine;

import dev.entable.engine.index.IndexedSelection;
import dev.entable.engine.loop.LoopSource;
import dev.entable.engine.scan.Clause;
import dev.entable.engine.scan.Sphere;
import dev.entable.engine.storage.Bits;
import dev.entable.engine.storage.Block;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.record.RecordLayout;
import dev.entable.engine.storage.Storage;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.Selection;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A query bound to one state: it joins a block's bitmaps, and tests what bitmaps cannot tell. */
public final class Filter implements LoopSource {
    public final WorldState state;

    private final ComponentRegistry registry;
    private final ComponentType[] required;
    private final ComponentType[] excluded;
    private final @Nullable Boolean active;
    private final @Nullable String label;
    private final int assemblage;
    private final List<Clause> clauses = new ArrayList<>();
    private @Nullable Sphere sphere;

    public Filter(WorldState state, Query query) {
        this.state = state;
        registry = state.registry;
        required = types(registry, query.required());
        excluded = types(registry, query.excluded());
        active = query.active().orElse(null);
        label = query.label().orElse(null);
        assemblage = query.assemblage().isEmpty()
                ? 0
                : registry.catalog.assemblage(query.assemblage().get()).id();
        for (Query.Area area : query.areas()) {
            ComponentType type = registry.type(area.component());
            sphere = new Sphere(type, Sphere.axes(type, area.dimensions()), area);
            clauses.add(sphere);
        }
        for (int i = 0; i < query.conditions().size(); i++) {
            Clause.addTo(clauses, registry.condition(query.conditions().get(i)).bind(query.arguments().get(i)));
        }
    }

    Selection selection() {
        Sphere around = sphere;
        Matches all = new Matches(this, 0);
        return around == null
                ? all
                : new IndexedSelection(all, e -> around.distance(state, ((EntityHandle) e).block, ((EntityHandle) e).slot));
    }

    private static ComponentType[] types(ComponentRegistry registry, List<String> names) {
        ComponentType[] types = new ComponentType[names.size()];
        for (int i = 0; i < types.length; i++) {
            types[i] = registry.type(names.get(i));
        }
        return types;
    }

    @Override
    public Storage storage() {
        return state.storage;
    }

    @Override
    public ComponentType type(String component) {
        return registry.type(component);
    }

    @Override
    public List<ComponentType> required() {
        return List.of(required);
    }

    @Override
    public @Nullable RecordLayout layout(Class<?> record) {
        return registry.binding(record).layout;
    }

    @Override
    public Entity entity(int block, int slot) {
        return state.handle(block, slot);
    }

    @Override
    public long structuralChanges() {
        return state.structuralChanges;
    }

    @Override
    public void checkOpen() {
        state.checkOpen();
        if (state.registry != registry) {
            throw new IllegalStateException("The components have changed since this query began. Run it again.");
        }
    }

    /** Whether an entity can stop matching through a change of values alone. */
    boolean readsValues() {
        return !clauses.isEmpty();
    }

    @Override
    public int match(int index, long[] slots) {
        for (ComponentType type : required) {
            if (state.storage.present(type, index) == null) {
                return 0;
            }
        }
        Block block = state.storage.roster().block(index);
        if (label != null && !block.hasLabels()) {
            return 0;
        }
        System.arraycopy(Boolean.TRUE.equals(active) ? block.active : block.live, 0, slots, 0, Bits.WORDS);
        exclude(slots, Boolean.FALSE.equals(active) ? block.active : null);
        exclude(slots, state.pendingDestroys(index));
        for (ComponentType type : required) {
            Bits.and(slots, Objects.requireNonNull(state.storage.present(type, index)));
        }
        for (ComponentType type : excluded) {
            exclude(slots, state.storage.present(type, index));
        }
        if (readsDetails()) {
            for (int slot = Bits.next(slots, 0); slot >= 0; slot = Bits.next(slots, slot + 1)) {
                if (!matchesDetails(index, slot)) {
                    Bits.clear(slots, slot);
                }
            }
        }
        for (int i = 0; i < clauses.size(); i++) {
            clauses.get(i).keep(state, index, slots);
        }
        return Bits.count(slots);
    }

    /** Whether one live entity matches. */
    public boolean matches(int index, int slot) {
        long[] pending = state.pendingDestroys(index);
        if ((pending != null && Bits.get(pending, slot))
                || (active != null && active != Bits.get(state.storage.roster().block(index).active, slot))) {
            return false;
        }
        for (ComponentType type : required) {
            if (!has(type, index, slot)) {
                return false;
            }
        }
        for (ComponentType type : excluded) {
            if (has(type, index, slot)) {
                return false;
            }
        }
        for (int i = 0; i < clauses.size(); i++) {
            if (!clauses.get(i).test(state, index, slot)) {
                return false;
            }
        }
        return !readsDetails() || matchesDetails(index, slot);
    }

    private boolean readsDetails() {
        return label != null || assemblage != 0;
    }

    private boolean matchesDetails(int index, int slot) {
        Block block = state.storage.roster().block(index);
        return (label == null || label.equals(block.label(slot)))
                && (assemblage == 0 || assemblage == block.assemblage(slot));
    }

    private boolean has(ComponentType type, int index, int slot) {
        long[] present = state.storage.present(type, index);
        return present != null && Bits.get(present, slot);
    }

    private static void exclude(long[] slots, long @Nullable [] unwanted) {
        if (unwanted != null) {
            Bits.andNot(slots, unwanted);
        }
    }
}
