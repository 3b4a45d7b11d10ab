package dev.entable.engine.index;

import dev.entable.store.Heap;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.Deque;

/** Holds the indexes of all worlds to their share of the heap, by dropping those that were built longest ago. */
final class IndexBudget {
    private record Built(WeakReference<SharedIndex> index, long bytes) {}

    private static final Deque<Built> BUILT = new ArrayDeque<>();

    private IndexBudget() {}

    /** Called before each build. An index that is larger than the whole share gets it to itself. */
    static synchronized void makeRoom(SharedIndex index, long bytes) {
        BUILT.removeIf(built -> built.index.refersTo(index) || built.index.refersTo(null));
        long total = bytes + BUILT.stream().mapToLong(Built::bytes).sum();
        while (total > Heap.forIndexes() && !BUILT.isEmpty()) {
            Built oldest = BUILT.remove();
            total -= oldest.bytes;
            SharedIndex evicted = oldest.index.get();
            if (evicted != null) {
                evicted.evict();
            }
        }
        BUILT.add(new Built(new WeakReference<>(index), bytes));
    }
}
