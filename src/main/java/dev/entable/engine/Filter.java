package dev.entable.engine;

import dev.entable.catalog.Catalog;
import dev.entable.catalog.StoredAssemblage;
import dev.entable.engine.index.IndexedSelection;
import dev.entable.engine.index.Places;
import dev.entable.engine.index.Search;
import dev.entable.engine.loop.LoopSource;
import dev.entable.engine.order.Ranking;
import dev.entable.engine.order.Reordered;
import dev.entable.engine.record.RecordLayout;
import dev.entable.engine.scan.Clause;
import dev.entable.engine.scan.CompiledWhere;
import dev.entable.engine.scan.KeySet;
import dev.entable.engine.scan.Labelled;
import dev.entable.engine.scan.RowClause;
import dev.entable.engine.scan.Sphere;
import dev.entable.engine.storage.Bits;
import dev.entable.engine.storage.Block;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.Storage;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.Selection;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A query bound to one state: it joins a block's bitmaps, and tests what bitmaps cannot tell. */
public final class Filter implements LoopSource, Search {
    private static final ComponentType[] NO_TYPES = {};

    public final WorldState state;

    private final Query query;
    private final ComponentRegistry registry;
    private final ComponentType[] required;
    private final ComponentType[] excluded;
    private final @Nullable Boolean active;

    /** The ids of the assemblages that a match may come from; null if any will do. */
    private final @Nullable KeySet assemblages;

    private final List<Clause> clauses = new ArrayList<>(2);
    private @Nullable Sphere sphere;

    /** In a {@link #narrowed} filter, the only entities that can match. */
    private @Nullable Places candidates;

    private boolean readsOthers;

    /** Whether the candidates have passed the clauses, which must not be asked again. */
    private boolean settled;

    public Filter(WorldState state, Query query) {
        this.state = state;
        this.query = query;
        registry = state.registry;
        required = types(registry, query.required());
        excluded = types(registry, query.excluded());
        active = query.active().orElse(null);
        assemblages = query.assemblage().isEmpty() && query.ancestor().isEmpty()
                ? null
                : assemblages(registry.catalog, query);
        query.label().ifPresent(label -> clauses.add(new Labelled(label)));
        for (int i = 0; i < query.areas().size(); i++) {
            Query.Area area = query.areas().get(i);
            ComponentType type = registry.type(area.component());
            sphere = new Sphere(type, registry.indexes.of(type).axes(area.dimensions()), area);
            clauses.add(sphere);
        }
        for (int i = 0; i < query.conditions().size(); i++) {
            CompiledWhere where = registry.expressions.where(query.conditions().get(i));
            readsOthers |= where.parsed.readsOthers();
            Clause.addTo(clauses, where.bind(query.arguments().get(i), state));
        }
    }

    private static KeySet assemblages(Catalog catalog, Query query) {
        Collection<StoredAssemblage> wanted =
                query.ancestor().map(catalog::withHeirs).orElse(null);
        if (query.assemblage().isPresent()) {
            StoredAssemblage one = catalog.assemblage(query.assemblage().get());
            return new KeySet(wanted == null || wanted.contains(one) ? new long[] {one.id()} : new long[0]);
        }
        return new KeySet(Objects.requireNonNull(wanted).stream()
                .mapToLong(StoredAssemblage::id)
                .toArray());
    }

    Selection selection() {
        Selection byId =
                clauses.isEmpty() && assemblages == null ? scan(0) : new IndexedSelection(state.finder(), this, 0);
        Query.Order order = query.order();
        if (order == null) {
            return query.isReordered() ? new Reordered(this, byId, count -> Family.parentsFirst(state, byId)) : byId;
        }
        Ranking ranking = new Ranking(registry.expressions.order(order.keys()), order.values(), state);
        return new Reordered(this, byId, count -> {
            Places found = fromIndex();
            return ranking.first(count, (block, slots) -> match(block, slots, found));
        });
    }

    /** The names of the components whose values decide a match. */
    public Set<String> tested() {
        Set<String> names = new HashSet<>();
        query.areas().forEach(area -> names.add(area.component()));
        query.conditions()
                .forEach(text ->
                        names.addAll(registry.expressions.where(text).parsed.components()));
        return names;
    }

    /** Whether an entity can begin or stop matching because another one changed. */
    public boolean readsOthers() {
        return readsOthers;
    }

    /** Lets an index skip blocks, for one loop that starts now and writes only the block that it has reached. */
    Filter narrowed() {
        candidates = fromIndex();
        if (readsOthers) {
            // Or what the loop wrote to one block would decide the matches in the next, by where blocks happen to end.
            candidates = state.finder().matches(this);
            settled = true;
        }
        return this;
    }

    private @Nullable Places fromIndex() {
        Places found = clauses.isEmpty() ? null : state.finder().candidates(this, Long.MAX_VALUE);
        if (found != null) {
            found.sort();
        }
        return found;
    }

    @Override
    public Selection scan(long afterId) {
        return new Matches(this, afterId);
    }

    @Override
    public Query query() {
        return query;
    }

    @Override
    public List<Clause> clauses() {
        return clauses;
    }

    @Override
    public @Nullable Sphere sphere() {
        return sphere;
    }

    @Override
    public long mostMatches() {
        long most = state.storage.roster().entityCount();
        for (ComponentType type : required) {
            most = Math.min(most, state.storage.count(type));
        }
        return most;
    }

    @Override
    public long valueChanges() {
        long changes = 0;
        for (int i = 0; i < clauses.size(); i++) {
            if (clauses.get(i) instanceof RowClause clause && state.storage.openBlock(clause.type) < 0) {
                changes += state.storage.writes(clause.type);
            } else if (state.storage.isWritable()) {
                return -1;
            }
        }
        return changes;
    }

    private static ComponentType[] types(ComponentRegistry registry, List<String> names) {
        if (names.isEmpty()) {
            return NO_TYPES;
        }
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
        if (!registry.fits(state.registry)) {
            throw new IllegalStateException("The components have changed since this query began. Run it again.");
        }
    }

    @Override
    public int match(int index, long[] slots) {
        return match(index, slots, candidates);
    }

    private int match(int index, long[] slots, @Nullable Places among) {
        for (ComponentType type : required) {
            if (state.storage.present(type, index) == null) {
                return 0;
            }
        }
        Block block = state.storage.roster().block(index);
        long[] eligible = Boolean.TRUE.equals(active) ? block.active : block.live;
        if (among == null) {
            System.arraycopy(eligible, 0, slots, 0, Bits.WORDS);
        } else if (among.slotsIn(index, slots)) {
            Bits.and(slots, eligible);
        } else {
            return 0;
        }
        exclude(slots, Boolean.FALSE.equals(active) ? block.active : null);
        exclude(slots, state.pendingDestroys(index));
        for (ComponentType type : required) {
            Bits.and(slots, Objects.requireNonNull(state.storage.present(type, index)));
        }
        for (ComponentType type : excluded) {
            exclude(slots, state.storage.present(type, index));
        }
        if (assemblages != null) {
            for (int slot = Bits.next(slots, 0); slot >= 0; slot = Bits.next(slots, slot + 1)) {
                if (!assemblages.contains(block.assemblage(slot))) {
                    Bits.clear(slots, slot);
                }
            }
        }
        for (int i = 0; i < clauses.size() && !settled; i++) {
            clauses.get(i).keep(state, index, slots);
        }
        return Bits.count(slots);
    }

    /** Whether one live entity matches. */
    public boolean matches(int index, int slot) {
        return matches(index, slot, null);
    }

    @Override
    public boolean matches(int index, int slot, @Nullable Clause proven) {
        return isEligible(index, slot) && passes(index, slot, proven);
    }

    @Override
    public boolean stillMatches(int index, int slot, long structuralChanges, long valueChanges) {
        return (structuralChanges == state.structuralChanges || isEligible(index, slot))
                && (clauses.isEmpty()
                        || (valueChanges >= 0 && valueChanges == valueChanges())
                        || passes(index, slot, null));
    }

    private boolean isEligible(int index, int slot) {
        Block block = state.storage.roster().block(index);
        long[] pending = state.pendingDestroys(index);
        if (!Bits.get(Boolean.TRUE.equals(active) ? block.active : block.live, slot)
                || (pending != null && Bits.get(pending, slot))
                || (Boolean.FALSE.equals(active) && Bits.get(block.active, slot))
                || (assemblages != null && !assemblages.contains(block.assemblage(slot)))) {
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
        return true;
    }

    private boolean passes(int index, int slot, @Nullable Clause proven) {
        for (int i = 0; i < clauses.size(); i++) {
            if (clauses.get(i) != proven && !clauses.get(i).test(state, index, slot)) {
                return false;
            }
        }
        return true;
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
