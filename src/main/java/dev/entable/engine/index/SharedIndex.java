package dev.entable.engine.index;

import dev.entable.engine.storage.Storage;
import dev.entable.model.EntableException;
import dev.entable.store.Heap;
import java.lang.ref.Reference;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One possible index of a world: its latest {@link Index}, if it has one, and the account that decides whether it
 * should. It is built once scans have cost as much as building does, and dropped when keeping it costs more than it
 * saves.
 *
 * <p>No thread waits for another's build. They race for the account, which affects only speed.
 */
final class SharedIndex {
    private static final int MAX_DOUBT = 6;
    private static final Reference<Index> NONE = new WeakReference<>(null);

    final Source source;

    /** A grid's is as it was last built, or will first be. */
    volatile IndexKind kind;

    /** For a grid, the middle one of the radii that it is asked about, which becomes its cell when it is built. */
    double usualRadius;

    /** No version holds an index, so history keeps none; and the collector takes this one rather than run out. */
    private volatile Reference<Index> latest = NONE;

    /** For readers of the versions just before, until the next collection. */
    private volatile List<Reference<Index>> earlier = List.of(NONE, NONE, NONE);

    /** What the index has saved, or would have saved, since it was last built. */
    private long credit;

    /** Grows with each build that did not pay, and doubles the wait for the next. */
    private int doubt;

    SharedIndex(Source source, IndexKind kind) {
        this.source = source;
        this.kind = kind;
        usualRadius = kind.cell();
    }

    long credit() {
        return credit;
    }

    /** Notes what a search has saved or lost. */
    void earn(long saved, Storage storage) {
        if (saved < 0 || credit < buildCost(storage) << (doubt + 1)) {
            credit += saved;
        }
    }

    /** The index for a state, or null if the caller should scan, at this cost. */
    @Nullable
    Index forState(Storage storage, long scanCost) {
        Index newest = latest.get();
        Index index = newest;
        for (int i = 0; (index == null || !index.fits(storage)) && i <= earlier.size(); i++) {
            index = i < earlier.size() ? earlier.get(i).get() : null;
        }
        if (index == null && newest != null) {
            index = updated(newest, storage);
        }
        return index != null && !isWorn(index, storage) ? index : rebuilt(storage, scanCost, index != null);
    }

    /** Brings a copy of an index up to a state, and shares it; null if that does not pay. */
    @Nullable
    Index updated(Index older, Storage storage) {
        Index index = older.copy();
        if (!pay(index.compare(storage, index.suspects(storage), mostChanges(storage)), storage)) {
            return null;
        }
        share(index);
        return index;
    }

    /** Charges the cost of filing changes, which is negative if there were too many. False if the index is dropped. */
    boolean pay(long cost, Storage storage) {
        if (cost >= 0 && cost <= credit) {
            credit -= cost;
            return true;
        }
        retire(storage);
        return false;
    }

    long mostChanges(Storage storage) {
        return Math.min(32 + source.rows(storage) / 8, credit / Costs.CANDIDATE);
    }

    boolean isWorn(Index index, Storage storage) {
        return index.isWorn(buildCost(storage), source.rows(storage));
    }

    /** A new index, or null if scans have yet to earn it. */
    @Nullable
    Index rebuilt(Storage storage, long scanCost, boolean worn) {
        if (worn) {
            retire(storage);
            earlier = List.of(NONE, NONE, NONE);
        }
        if (credit < buildCost(storage) << doubt) {
            credit += scanCost;
            return null;
        }
        credit = 0;
        long bytes = kind.bytes(source.rows(storage));
        try (Heap.Claim claim = new Heap.Claim()) {
            claim.borrow(bytes, "An index");
            IndexBudget.makeRoom(this, bytes);
            kind = new IndexKind(kind.ordered(), kind.dimensions(), usualRadius);
            Index index = new Index(source, storage, kind);
            share(index);
            return index;
        } catch (EntableException noRoom) {
            return null;
        }
    }

    /** Gives up the memory. Scans must earn the index again. */
    void evict() {
        latest = NONE;
        credit = 0;
    }

    private void retire(Storage storage) {
        if (latest.get() != null) {
            doubt = credit >= buildCost(storage) ? 0 : Math.min(doubt + 2, MAX_DOUBT);
            share(null);
        }
    }

    private void share(@Nullable Index index) {
        Index former = latest.get();
        if (former != null) {
            earlier = List.of(new WeakReference<>(former), earlier.get(0), earlier.get(1));
        }
        latest = index == null ? NONE : new SoftReference<>(index);
    }

    private long buildCost(Storage storage) {
        return kind.buildCost(source.rows(storage))
                + Costs.BLOCK * storage.roster().size();
    }
}
