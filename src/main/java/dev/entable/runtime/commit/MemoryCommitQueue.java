package dev.entable.runtime.commit;

import dev.entable.catalog.Catalog;
import dev.entable.engine.Version;
import dev.entable.store.NoStore;
import dev.entable.store.WorldStore;
import java.util.concurrent.Future;
import java.util.function.BiFunction;

/** The queue of a world with no database: a version is committed as soon as it is published. */
public final class MemoryCommitQueue implements CommitQueue {
    private final PublishedState published;

    public MemoryCommitQueue(PublishedState published) {
        this.published = published;
    }

    @Override
    public Version head() {
        return published.visible();
    }

    @Override
    public Position position() {
        return Position.at(head().tick());
    }

    @Override
    public Receipt publish(Publication publication) {
        published.show(publication);
        return Receipt.DONE;
    }

    @Override
    public Receipt receipt() {
        return Receipt.DONE;
    }

    @Override
    public Future<?> shown() {
        return Receipt.DONE.done();
    }

    @Override
    public void throttle() {}

    @Override
    public <T> T readTables(BiFunction<WorldStore, Catalog, T> reader) {
        return reader.apply(NoStore.INSTANCE, head().catalog());
    }

    @Override
    public WorldStore stop() {
        return NoStore.INSTANCE;
    }
}
