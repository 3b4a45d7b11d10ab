package dev.entable.runtime;

import dev.entable.Entable;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.store.StoreThread;
import dev.entable.text.LazyLogger;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;

/** Opens the stored worlds that nobody owns: once at the start, and on a shared database whenever an owner stops. */
final class Takeover {
    private static final System.Logger LOG = new LazyLogger(Takeover.class);
    private static final long WATCH_NANOS = Duration.ofSeconds(1).toNanos();
    private static final Set<ErrorCode> NO_FAULT =
            Set.of(ErrorCode.OWNED_ELSEWHERE, ErrorCode.UNKNOWN_WORLD, ErrorCode.WORLD_CLOSED);

    /** The refusals that end by themselves: the database is away, or another session holds a table. */
    private static final Set<ErrorCode> PASSING = Set.of(ErrorCode.UNAVAILABLE, ErrorCode.BUSY);

    private final Entable store;

    /** The worlds that would only be refused again. A request for one still tries it. */
    private final Set<String> broken = ConcurrentHashMap.newKeySet();

    private final AtomicBoolean watching = new AtomicBoolean();
    private volatile boolean stopped;

    Takeover(Entable store) {
        this.store = store;
    }

    Map<String, EntableException> openAll() {
        broken.clear();
        return openUnowned();
    }

    void keepWatching() {
        if (!watching.getAndSet(true)) {
            StoreThread.launch("entable-takeover", this::watch);
        }
    }

    void stop() {
        stopped = true;
    }

    private void watch() {
        for (LockSupport.parkNanos(WATCH_NANOS); !stopped; LockSupport.parkNanos(WATCH_NANOS)) {
            try {
                openUnowned().forEach((name, refusal) -> {
                    if (broken.contains(name)) {
                        LOG.log(
                                System.Logger.Level.ERROR,
                                "World '" + name + "' cannot be opened. " + refusal.getMessage());
                    }
                });
            } catch (EntableException e) {
                // The database is away. The open worlds report that, and the next round tries again.
                LOG.log(System.Logger.Level.DEBUG, e::getMessage);
            } catch (RuntimeException e) {
                LOG.log(System.Logger.Level.ERROR, "Looking for worlds without an owner failed, and goes on.", e);
            }
        }
    }

    private Map<String, EntableException> openUnowned() {
        Map<String, EntableException> refused = new TreeMap<>();
        List<String> names = store.worldNames();
        broken.retainAll(names);
        for (String name : names) {
            try {
                if (!broken.contains(name)) {
                    store.existing(name);
                }
            } catch (EntableException e) {
                if (!NO_FAULT.contains(e.code())) {
                    refused.put(name, e);
                    if (!PASSING.contains(e.code())) {
                        broken.add(name);
                    }
                }
            }
        }
        return refused;
    }
}
