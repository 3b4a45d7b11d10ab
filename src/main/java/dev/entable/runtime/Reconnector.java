package dev.entable.runtime;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.store.StoreThread;
import dev.entable.store.WorldRefusals;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Brings back a world that has lost its tables: by reading them again, by overwriting them, or not at all. */
final class Reconnector {
    private static final long FIRST_RETRY_NANOS = Duration.ofMillis(100).toNanos();
    private static final long LAST_RETRY_NANOS = Duration.ofSeconds(2).toNanos();
    private static final Set<ErrorCode> UNAVAILABLE_FOR_NOW = Set.of(ErrorCode.UNAVAILABLE, ErrorCode.WORLD_STUCK);

    private final WorldRunner world;
    private final WorldLoader loader;
    private final Runnable onVanished;

    /** Held by whoever claims the tables during an outage, and taken before the write lock. */
    private final Object claimLock = new Object();

    /** {@code onVanished} is called if the world turns out to have been deleted or closed while the database was away. */
    Reconnector(WorldRunner world, WorldLoader loader, Runnable onVanished) {
        this.world = world;
        this.loader = loader;
        this.onVanished = onVanished;
    }

    /** Tries to open the world again, on a thread of its own, for as long as this outage lasts. */
    void start(BooleanSupplier lasts) {
        StoreThread.launch("entable-reconnect-" + world.name, () -> {
            for (long pause = FIRST_RETRY_NANOS; lasts.getAsBoolean(); pause = Math.min(2 * pause, LAST_RETRY_NANOS)) {
                LockSupport.parkNanos(pause);
                retry();
            }
        });
    }

    /** Tries once to open the world again, if it has lost its tables. */
    void retry() {
        whileCutOff(this::reopen);
    }

    /** Drops the tables of a world that has lost them, without reading them. False if it has not lost them. */
    boolean deleteIfCutOff() {
        return whileCutOff(() -> {
            loader.delete(world.name);
            world.abandon(WorldRefusals.closed(world.name));
        });
    }

    /** Overwrites the tables of a world that has lost them, and goes on from there. False if it has not lost them. */
    boolean replaceIfCutOff(WorldLoader.Prepared save) {
        return whileCutOff(() -> {
            // A stuck world is refused before its tables are touched.
            world.exclusivelyInAnyState(world.ticker::endSteps);
            WorldLoader.Opened opened =
                    loader.overwrite(world.name, save, world.head().header().local());
            world.inputs.clear();
            world.resume(opened);
        });
    }

    private boolean whileCutOff(Runnable work) {
        world.checkNotWriting();
        synchronized (claimLock) {
            if (!world.cutOff()) {
                return false;
            }
            work.run();
            return true;
        }
    }

    private void reopen() {
        if (world.watch.stuck().isPresent()) {
            return;
        }
        try {
            loader.open(world.name, loader.games().latest(world.systems().game), true)
                    .ifPresentOrElse(world::resume, () -> vanish(WorldRefusals.closed(world.name)));
        } catch (RuntimeException e) {
            if (!(e instanceof EntableException refusal) || UNAVAILABLE_FOR_NOW.contains(refusal.code())) {
                world.noteOutage(WorldRefusals.unavailable(world.name, e), false);
            } else if (refusal.code() == ErrorCode.OWNED_ELSEWHERE) {
                world.noteOutage(refusal, false);
            } else if (refusal.code() == ErrorCode.WORLD_CLOSED) {
                vanish(refusal);
            } else {
                world.noteOutage(WorldRefusals.unreadable(world.name, refusal), true);
            }
        }
    }

    private void vanish(EntableException reason) {
        world.abandon(reason);
        onVanished.run();
    }
}
