package dev.entable.engine.index;

import dev.entable.engine.scan.Clause;
import dev.entable.engine.scan.Sphere;
import dev.entable.engine.storage.Bits;
import dev.entable.engine.storage.Place;
import dev.entable.engine.storage.Roster;
import dev.entable.engine.storage.Storage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * An index as it is for one state. Every row of the state is filed under its bucket, and may still be filed under
 * buckets that it has left. So a search gives candidates, to be checked against the state.
 *
 * <p>Once an index is shared it never changes: a later state {@linkplain #copy copies} it, and files what differs.
 */
final class Index {
    @SuppressWarnings("ArrayRecordComponent")
    private record Change(int block, Object part, BlockValues values, long[] slots) {}

    private final Source source;
    private final BucketTable table;
    private final Additions additions;

    /** Whether the table has the state's values, and no others. */
    private boolean exact = true;

    /** By block key, the values that are filed, and the page or block that has them unless that may still change. */
    private BlockValues[] values = {};

    private @Nullable Object[] parts = {};

    /** The state that this fits. {@code whole} is null unless it can never change. */
    private @Nullable Object whole;

    private Roster roster = Roster.EMPTY;
    private int blocks;
    private int[] blockOfKey = {};

    Index(Source source, Storage storage, IndexKind kind) {
        this.source = source;
        follow(storage);
        int rows = 0;
        for (int block = 0; block < blocks; block++) {
            Object part = source.part(storage, block);
            if (part != null) {
                rows += keep(storage, block, part, source.read(part)).rows;
            }
        }
        table = source.isList()
                ? new BucketTable(values)
                : new BucketTable(kind.buckets(Arrays.asList(values), rows), values, rows, kind.dimensions());
        additions = new Additions();
    }

    private Index(Index original) {
        source = original.source;
        table = original.table;
        additions = original.additions;
        exact = original.exact;
        values = original.values.clone();
        parts = original.parts.clone();
        roster = original.roster;
        blocks = original.blocks;
        blockOfKey = original.blockOfKey;
    }

    Index copy() {
        return new Index(this);
    }

    boolean fits(Storage storage) {
        return whole == source.whole(storage) && roster == storage.roster() && blocks == roster.size();
    }

    /** Whether the additions have become so many, or cost so much, that building again is better. */
    boolean isWorn(long buildCost, long rows) {
        return !exact && (additions.waste > buildCost || additions.size() > 64 + rows / 4);
    }

    /** The blocks that may differ from what is filed. */
    BitSet suspects(Storage storage) {
        return source.blocksUnlike(parts, storage);
    }

    /** Files what has changed in some blocks, and returns the cost; or gives up, with -1, at too many changes. */
    long compare(Storage storage, BitSet suspects, long mostChanges) {
        follow(storage);
        List<Change> changes = new ArrayList<>();
        int total = suspects.cardinality();
        long rows = 0;
        for (int block = suspects.nextSetBit(0); block >= 0; block = suspects.nextSetBit(block + 1)) {
            Object part = source.part(storage, block);
            if (part != null) {
                BlockValues now = source.read(part);
                long[] slots = now.changedSince(values[roster.key(block)]);
                rows += Bits.count(slots);
                changes.add(new Change(block, part, now, slots));
                // Where everything has moved, the first twentieth shows it.
                boolean hopeless = 20 * changes.size() >= total && rows * total > 4 * mostChanges * changes.size();
                if (hopeless || rows > mostChanges) {
                    return -1;
                }
            }
        }
        for (Change change : changes) {
            file(change.block, keep(storage, change.block, change.part, change.values), change.slots);
        }
        return changes.size() * Costs.COMPARED_BLOCK + rows * Costs.CANDIDATE;
    }

    private void file(int block, BlockValues now, long[] changed) {
        for (int slot = Bits.next(changed, 0); slot >= 0; slot = Bits.next(changed, slot + 1)) {
            table.buckets.forEach(now.columns, Bits.rank(now.slots, slot), filing(roster.key(block), slot));
        }
    }

    /** Files one entity's current values. */
    void file(Storage storage, int block, int slot) {
        source.forEachBucket(
                storage, block, slot, table.buckets, filing(storage.roster().key(block), slot));
    }

    /** What files a changed row under each of its buckets. */
    private IntConsumer filing(int key, int slot) {
        exact = false;
        return bucket -> additions.add(bucket, Place.of(key, slot));
    }

    private BlockValues keep(Storage storage, int block, Object part, BlockValues now) {
        int key = roster.key(block);
        boolean changing = storage.mayChange(part);
        parts[key] = changing ? null : part;
        values[key] = changing ? now.copy() : now;
        return values[key];
    }

    /** Takes over a state's blocks. */
    private void follow(Storage storage) {
        Roster next = storage.roster();
        Object all = source.whole(storage);
        whole = storage.mayChange(all) ? null : all;
        boolean sameKeys = next.size() == blocks && next.sharesKeysWith(roster);
        roster = next;
        if (sameKeys) {
            return;
        }
        blocks = next.size();
        int known = values.length;
        int keys = known;
        for (int block = 0; block < blocks; block++) {
            keys = Math.max(keys, next.key(block) + 1);
        }
        if (keys > known) {
            parts = Arrays.copyOf(parts, keys);
            values = Arrays.copyOf(values, keys);
            Arrays.fill(values, known, keys, BlockValues.NONE);
        }
        blockOfKey = new int[keys];
        Arrays.fill(blockOfKey, -1);
        for (int block = 0; block < blocks; block++) {
            blockOfKey[next.key(block)] = block;
        }
    }

    /** Adds the candidates for a clause, unless their budget runs out. */
    boolean search(Clause clause, Places found) {
        if (!table.buckets.search(clause, this, found)) {
            return false;
        }
        found.replaceKeys(blockOfKey);
        found.proven = exact && clause instanceof Sphere ? clause : null;
        return true;
    }

    /** Adds the entries of a run of buckets, for {@link Buckets#search}. */
    boolean collect(int first, int last, @Nullable Sphere sphere, Places found) {
        return table.collect(first, last, sphere, found)
                && (exact || found.spend(additions.collect(first, last, found)));
    }
}
