package dev.entable.runtime;

import dev.entable.runtime.commit.PublishedState;
import dev.entable.store.Heap;
import java.util.Collection;
import java.util.Comparator;

/** What the open worlds of a store hold in memory. {@code worlds} is a live view, which any thread may read. */
record StoreMemory(Collection<OpenWorld> worlds) {
    long worldBytes() {
        return worlds.stream()
                .mapToLong(world -> world.runner.head().bytes() + world.runner.keys.bytes())
                .sum();
    }

    /** Shortens the largest history, revision by revision, until all fit in what the worlds leave them. */
    void trimHistories() {
        if (historyBytes() > 0) {
            long most = Heap.forHistory(worldBytes());
            while (historyBytes() > most) {
                worlds.stream()
                        .map(world -> world.runner.published)
                        .max(Comparator.comparingLong(PublishedState::pastBytes))
                        .ifPresent(PublishedState::dropOldestRevision);
            }
        }
    }

    private long historyBytes() {
        long bytes = 0;
        for (OpenWorld world : worlds) {
            bytes += world.runner.published.pastBytes();
        }
        return bytes;
    }
}
