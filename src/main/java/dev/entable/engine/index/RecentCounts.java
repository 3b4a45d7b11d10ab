package dev.entable.engine.index;

import dev.entable.engine.storage.Storage;
import dev.entable.world.Query;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The last few counts of queries on versions, because a client that pages is told the count with every page. */
final class RecentCounts {
    private record Count(WeakReference<Storage> storage, List<Object> query, long count) {}

    private final @Nullable Count[] counts = new Count[8];
    private int next;

    long of(Storage storage, Query query, LongSupplier counting) {
        // A parameter's value may be mutable.
        if (storage.isWritable() || !query.arguments().stream().allMatch(List::isEmpty)) {
            return counting.getAsLong();
        }
        List<Object> key = List.of(
                query.required(),
                query.excluded(),
                query.conditions(),
                query.areas(),
                query.label(),
                query.assemblage(),
                query.ancestor(),
                query.active());
        for (Count known : counts) {
            if (known != null && known.storage.refersTo(storage) && known.query.equals(key)) {
                return known.count;
            }
        }
        long count = counting.getAsLong();
        counts[next++ & (counts.length - 1)] = new Count(new WeakReference<>(storage), key, count);
        return count;
    }
}
