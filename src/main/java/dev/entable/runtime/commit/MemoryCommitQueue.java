package dev.entable.runtime.commit;

import dev.entable.engine.Version;
import dev.entable.model.SqlResult;
import dev.entable.store.NoStore;
import dev.entable.store.WorldStore;
import java.util.concurrent.Future;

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
    public SqlResult select(String sql) {
        return NoStore.INSTANCE.select(sql, head().catalog());
    }

    @Override
    public WorldStore tables() {
        return NoStore.INSTANCE;
    }

    @Override
    public WorldStore stop() {
        return NoStore.INSTANCE;
    }
}
