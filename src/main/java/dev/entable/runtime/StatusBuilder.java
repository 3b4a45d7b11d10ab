package dev.entable.runtime;

import dev.entable.WorldStatus;
import dev.entable.model.Problem;
import dev.entable.runtime.commit.Meters;
import dev.entable.store.Header;
import dev.entable.store.Store;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The part of a status that comes from one state of a world. */
record StatusBuilder(String name, Header header, long entityCount, long oldestTick, boolean canTick) {
    /** The status of a world that this process does not have open. */
    static WorldStatus of(String name, Store.Summary summary, Optional<Problem> problem) {
        long tick = summary.header().tick();
        return new StatusBuilder(name, summary.header(), summary.entityCount(), tick, problem.isEmpty())
                .build(tick, new Meters().totals(Duration.ZERO), problem);
    }

    /** The status of a world of which not even the first row can be read. */
    static WorldStatus unreadable(String name, Problem problem) {
        Header blank = new Header(0, 1, 0, 60, null, 0, List.of(), Header.Local.NEW);
        return of(name, new Store.Summary(blank, 0), Optional.of(problem));
    }

    WorldStatus build(long committedTick, WorldStatus.Totals totals, Optional<Problem> problem) {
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
                totals,
                problem);
    }
}
