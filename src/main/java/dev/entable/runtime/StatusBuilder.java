package dev.entable.runtime;

import dev.entable.WorldStatus;
import dev.entable.model.Problem;
import dev.entable.runtime.commit.CommitQueue;
import dev.entable.runtime.commit.Meters;
import dev.entable.store.Header;
import dev.entable.store.Store;
import java.util.List;
import java.util.Optional;

/** The part of a status that comes from one state of a world. {@code canRun} is false while its clock cannot. */
record StatusBuilder(String name, Header header, long entityCount, long oldestTick, boolean canRun) {
    /** The status of a world that this process does not have open. */
    static WorldStatus of(String name, Store.Summary summary, Optional<Problem> problem, boolean closed) {
        long tick = summary.header().tick();
        return new StatusBuilder(name, summary.header(), summary.entityCount(), tick, problem.isEmpty() && !closed)
                .build(CommitQueue.Position.at(tick), new Meters(), problem, closed);
    }

    /** The status of a world of which not even the first row can be read. */
    static WorldStatus unreadable(String name, Problem problem, boolean closed) {
        Header blank = new Header(0, 1, 0, 60, null, 0, List.of(), Header.Local.NEW);
        return of(name, new Store.Summary(blank, 0), Optional.of(problem), closed);
    }

    WorldStatus build(CommitQueue.Position disk, Meters meters, Optional<Problem> problem, boolean closed) {
        long committedTick = Math.min(disk.committedTick(), header.tick());
        Header.Local local = header.local();
        return new WorldStatus(
                name,
                Optional.ofNullable(header.game()),
                local.epoch(),
                header.tick(),
                committedTick,
                local.running() && canRun,
                header.tickRate(),
                header.seed(),
                local.history(),
                oldestTick,
                entityCount,
                Optional.ofNullable(local.lastError()),
                meters.totals(disk),
                problem,
                Math.min(disk.tableTick(), committedTick),
                local.speed(),
                closed);
    }
}
