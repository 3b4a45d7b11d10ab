package dev.entable.engine.index;

import dev.entable.engine.scan.Clause;
import dev.entable.engine.scan.IdIn;
import dev.entable.engine.scan.KeyIn;
import dev.entable.engine.scan.KeySet;
import dev.entable.engine.scan.Labelled;
import dev.entable.engine.scan.Pages;
import dev.entable.engine.scan.Range;
import dev.entable.engine.scan.RowClause;
import dev.entable.engine.scan.Sphere;
import dev.entable.engine.scan.TextIn;
import dev.entable.engine.storage.Bits;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.EntityField;
import dev.entable.engine.storage.Place;
import dev.entable.engine.storage.Storage;
import dev.entable.model.EntityId;
import dev.entable.world.Referrer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** Finds the entities of one state by their values, through an index where one pays. */
public final class Finder {
    /** So that one long condition cannot set off an index for every field. */
    private static final int MAX_INDEXES_TRIED = 3;

    /** Below this cost, a scan is as quick as any search. */
    private static final long SMALL_SCAN = 256;

    public final Indexes indexes;
    final Storage storage;
    final Pages pages;

    /** Only a draft has any, so only one thread uses them. */
    private @Nullable IdentityHashMap<SharedIndex, DraftIndex> own;

    public Finder(Indexes indexes, Storage storage, Pages pages) {
        this.indexes = indexes;
        this.storage = storage;
        this.pages = pages;
    }

    /** Some places, in no order and perhaps repeated, among which are all of a query's matches; null for a scan. */
    public @Nullable Places candidates(Search search, long budget) {
        int tried = 0;
        long mostMatches = search.mostMatches();
        for (int i = 0; i < search.clauses().size(); i++) {
            Clause clause = search.clauses().get(i);
            if (clause instanceof IdIn in) {
                return placesOf(in.ids());
            }
            SharedIndex shared = indexes.serving(clause);
            Places found = shared == null || tried++ >= MAX_INDEXES_TRIED
                    ? null
                    : candidates(shared, clause, mostMatches, budget, false);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    private Places placesOf(KeySet ids) {
        Places found = new Places(0, false);
        for (int i = 0; i < ids.size(); i++) {
            int place = ids.get(i) < 1 ? -1 : storage.roster().placeOf(ids.get(i));
            if (place >= 0) {
                found.add(place);
            }
        }
        return found;
    }

    /** The places of all of a query's matches, in order. */
    public Places matches(Search search) {
        Places found = new Places(0, false);
        long[] slots = Bits.empty();
        for (int block = 0; block < storage.roster().size(); block++) {
            if (search.match(block, slots) > 0) {
                found.addAll(block, slots);
            }
        }
        return found;
    }

    /** As {@link #candidates(Search, long)}, for one clause. A sphere's come with their {@link Places#squares}. */
    @Nullable
    Places candidates(Clause clause, long mostMatches) {
        SharedIndex shared = indexes.serving(clause);
        return shared == null
                ? null
                : candidates(shared, clause, mostMatches, Long.MAX_VALUE, clause instanceof Sphere);
    }

    private @Nullable Places candidates(
            SharedIndex shared, Clause clause, long mostMatches, long budget, boolean withSquares) {
        long perRow = clause instanceof Sphere
                ? Costs.POINT
                : clause instanceof TextIn || clause instanceof Labelled || shared.source.isList() ? Costs.LONE_ROW : 1;
        long scanCost = Costs.BLOCK * storage.roster().size()
                + perRow * Math.min(shared.source.rows(storage), Costs.LONE_ROW * mostMatches);
        if (scanCost < SMALL_SCAN || (clause instanceof KeyIn in && in.keys.size() * Costs.PROBE > scanCost)) {
            return null;
        }
        Index index = storage.isWritable() ? draftIndex(shared).current(scanCost) : shared.forState(storage, scanCost);
        if (index == null) {
            return null;
        }
        long allowed = Math.min(budget, scanCost);
        Places found = new Places(allowed, withSquares);
        if (!index.search(clause, found)) {
            return null;
        }
        shared.earn(scanCost - (allowed - found.budget()), storage);
        int open = storage.openBlock(shared.source.type);
        if (open >= 0) {
            scan((RowClause) clause, open, Bits.empty(), found);
            found.proven = null;
        }
        return found;
    }

    private DraftIndex draftIndex(SharedIndex shared) {
        if (own == null) {
            own = new IdentityHashMap<>();
        }
        DraftIndex index = own.get(shared);
        if (index == null) {
            index = new DraftIndex(shared, storage);
            own.put(shared, index);
        }
        return index;
    }

    /** The place of the entity with a component that exactly one has. */
    public int onlyHolder(ComponentType type) {
        ComponentIndexes hints = indexes.of(type);
        int place = hints.holder;
        int block = Place.block(place);
        long[] present = block < storage.roster().size() ? storage.present(type, block) : null;
        if (present != null && Bits.get(present, Place.slot(place))) {
            return place;
        }
        int slot = -1;
        for (block = -1; slot < 0; ) {
            present = storage.present(type, ++block);
            slot = present == null ? -1 : Bits.next(present, 0);
        }
        place = Place.of(block, slot);
        hints.holder = place;
        return place;
    }

    /** The entity fields that name an entity, by the id of their holders. */
    public List<Referrer> referrers(long id) {
        List<Referrer> referrers = new ArrayList<>();
        for (EntityField field : indexes.entityFields) {
            Places holders = holders(field, id);
            for (int i = 0; i < holders.size(); i++) {
                referrers.add(new Referrer(
                        new EntityId(storage.roster().block(holders.block(i)).id(holders.slot(i))),
                        field.type().name(),
                        field.type().field(field.position()).name()));
            }
        }
        referrers.sort(Comparator.comparing(Referrer::id));
        return Collections.unmodifiableList(referrers);
    }

    /** The entities whose field names an id, inactive and destroyed ones included. */
    public Places holders(EntityField field, long id) {
        return field.isList()
                ? holders(field, new KeySet(new long[] {id}))
                : find(new Range(field.type(), field.position(), id, id));
    }

    /** The entities whose field names one of some ids, inactive and destroyed ones included. */
    public Places holders(EntityField field, KeySet ids) {
        return find(new KeyIn(field.type(), field.position(), ids));
    }

    /** The entities whose field names one that does not exist. */
    public Places dangling(EntityField field, LongPredicate exists) {
        return scan(new RowClause(field.type()) {
            @Override
            protected long testRows(Object[] columns, int from, int count) {
                long bits = 0;
                for (int i = 0; i < count; i++) {
                    bits |= dangles(columns[field.position()], from + i) ? 1L << i : 0;
                }
                return bits;
            }

            private boolean dangles(Object column, int row) {
                return column instanceof long[] ids
                        ? ids[row] != 0 && !exists.test(ids[row])
                        : !EntityField.named(((Object[]) column)[row]).stream().allMatch(id -> exists.test(id.value()));
            }
        });
    }

    private Places find(RowClause clause) {
        Places candidates = candidates(clause, storage.count(clause.type));
        if (candidates == null) {
            return scan(clause);
        }
        int[] places = candidates.room(0);
        int kept = 0;
        for (int i = 0; i < candidates.size(); i++) {
            if (clause.test(pages, candidates.block(i), candidates.slot(i))) {
                places[kept++] = places[i];
            }
        }
        candidates.resize(kept);
        candidates.sort();
        return candidates;
    }

    private Places scan(RowClause clause) {
        Places found = new Places(0, false);
        long[] slots = Bits.empty();
        int blocks = storage.count(clause.type) == 0 ? 0 : storage.roster().size();
        for (int block = 0; block < blocks; block++) {
            scan(clause, block, slots, found);
        }
        return found;
    }

    private void scan(RowClause clause, int block, long[] scratch, Places found) {
        long[] present = storage.present(clause.type, block);
        if (present != null) {
            System.arraycopy(present, 0, scratch, 0, Bits.WORDS);
            clause.keep(pages, block, scratch);
            found.addAll(block, scratch);
        }
    }
}
