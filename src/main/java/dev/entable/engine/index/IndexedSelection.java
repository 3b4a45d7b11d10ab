package dev.entable.engine.index;

import dev.entable.engine.scan.Sphere;
import dev.entable.model.EntityId;
import dev.entable.world.Entity;
import dev.entable.world.Selection;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The matches of a query on values, above some id: from an index where one pays, and otherwise from a scan. */
public final class IndexedSelection implements Selection {
    /** For a caller who wants only the start of the matches, which a scan finds soon if there are many. */
    private static final long BUDGET_FOR_A_FEW = 512 * Costs.CANDIDATE;

    private final Finder finder;
    private final Search search;
    private final long afterId;

    public IndexedSelection(Finder finder, Search search, long afterId) {
        this.finder = finder;
        this.search = search;
        this.afterId = afterId;
    }

    @Override
    public long count() {
        return afterId == 0 && search.sphere() == null
                ? finder.indexes.counts.of(finder.storage, search.query(), this::countNow)
                : countNow();
    }

    private long countNow() {
        Places found = matches(Long.MAX_VALUE);
        return found == null ? search.scan(afterId).count() : found.size();
    }

    @Override
    public Selection after(EntityId id) {
        return new IndexedSelection(finder, search, Math.max(afterId, id.value()));
    }

    @Override
    public Optional<Entity> first() {
        Places found = matches(BUDGET_FOR_A_FEW);
        if (found == null) {
            return search.scan(afterId).first();
        }
        return found.size() == 0 ? Optional.empty() : Optional.of(search.entity(found.block(0), found.slot(0)));
    }

    @Override
    public Iterator<Entity> iterator() {
        Places found = matches(afterId == 0 || finder.storage.isWritable() ? Long.MAX_VALUE : BUDGET_FOR_A_FEW);
        return found == null ? search.scan(afterId).iterator() : new Loop(found);
    }

    @Override
    public Optional<Entity> nearest(Predicate<? super Entity> test) {
        search.checkOpen();
        Sphere sphere = search.sphere();
        return sphere == null
                ? Selection.super.nearest(test)
                : new Nearest(finder, search, sphere, entity -> entity.id().value() > afterId && test.test(entity))
                        .find();
    }

    private @Nullable Places matches(long budget) {
        search.checkOpen();
        Places found = finder.candidates(search, budget);
        if (found != null) {
            int[] places = found.room(0);
            int kept = 0;
            for (int i = 0; i < found.size(); i++) {
                int block = found.block(i);
                int slot = found.slot(i);
                if (search.matches(block, slot, found.proven)
                        && (afterId == 0 || finder.storage.roster().block(block).id(slot) > afterId)) {
                    places[kept++] = places[i];
                }
            }
            found.resize(kept);
            found.sort();
        }
        return found;
    }

    private final class Loop implements Iterator<Entity> {
        private final Places matches;
        private final long structuralChanges = search.structuralChanges();
        private final long valueChanges = search.valueChanges();
        private int next;
        private boolean ready;

        Loop(Places matches) {
            this.matches = matches;
        }

        @Override
        public boolean hasNext() {
            search.checkOpen();
            while (!ready && next < matches.size()) {
                ready = search.stillMatches(matches.block(next), matches.slot(next), structuralChanges, valueChanges);
                next++;
            }
            return ready;
        }

        @Override
        public Entity next() {
            if (!ready && !hasNext()) {
                throw new NoSuchElementException();
            }
            ready = false;
            return search.entity(matches.block(next - 1), matches.slot(next - 1));
        }
    }
}
