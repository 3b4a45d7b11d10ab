package dev.entable.runtime.commit;

import dev.entable.engine.Version;
import dev.entable.model.SqlResult;
import dev.entable.store.NoStore;
import dev.entable.store.WorldStore;
import java.time.Duration;

/** The ledger of a world with no database: a version is committed as soon as it is published. */
public final class MemoryCommitQueue implements CommitQueue {
    private final PublishedState audience;

    public MemoryCommitQueue(PublishedState audience) {
        this.audience = audience;
    }

    @Override
    public Version head() {
        return audience.visible();
    }

    @Override
    public Version committed() {
        return audience.visible();
    }

    @Override
    public Receipt publish(Publication publication) {
        audience.show(publication);
        return Receipt.DONE;
    }

    @Override
    public Receipt receipt() {
        return Receipt.DONE;
    }

    @Override
    public Duration lag() {
        return Duration.ZERO;
    }

    @Override
    public void throttle() {}

    @Override
    public SqlResult select(String sql) {
        return NoStore.INSTANCE.select(sql, head().catalog());
    }

    @Override
    public WorldStore stop() {
        return NoStore.INSTANCE;
    }
}
