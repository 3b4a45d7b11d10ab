package dev.entable;

import dev.entable.store.Header;
import dev.entable.store.Store;
import java.time.Duration;
import java.util.Optional;

/** The part of a status that comes from one state of a world. */
record Statuses(String name, Header header, long entityCount, long oldestTick, boolean canTick) {
    /** The status of a world that this process does not have open. */
    static WorldStatus of(String name, Store.Summary summary) {
        long tick = summary.header().tick();
        return new Statuses(name, summary.header(), summary.entityCount(), tick, true)
                .build(tick, new Meters().totals(Duration.ZERO));
    }

    WorldStatus build(long committedTick, WorldStatus.Totals totals) {
        Header.Local local = header.local();
        return new WorldStatus(
                name,
                Optional.ofNullable(header.game()),
                local.epoch(),
                header.tick(),
                Math.min(committedTick, header.tick()),
                local.running() && canTick,
                header.tickRate(),
                header.seed(),
                local.history(),
                oldestTick,
                entityCount,
                Optional.ofNullable(local.lastError()),
                totals);
    }
}
