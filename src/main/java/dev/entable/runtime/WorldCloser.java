package dev.entable.runtime;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Problem;
import dev.entable.store.WorldRefusals;
import dev.entable.text.LazyLogger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Closes a world for outside edits, and opens it again. The caller holds the store's lock for the world's name.
 *
 * @param open the store's open worlds
 */
record WorldCloser(WorldLoader loader, Map<String, OpenWorld> open) {
    private static final System.Logger LOG = new LazyLogger(WorldCloser.class);

    /** {@code existing} opens the world if need be, since only opening takes a journal into the tables. */
    void close(String name, Supplier<OpenWorld> existing) {
        if (isClosed(name)) {
            return;
        }
        OpenWorld world = existing.get();
        if (!loader.hasDatabase()) {
            throw new EntableException(
                    ErrorCode.INVALID_REQUEST,
                    "World '" + name + "' is in an in-memory store, so closing it would lose it. Pause it, or edit a"
                            + " save of it.");
        }
        world.runner.release(
                WorldRefusals.closedForEdits(name), () -> open.remove(name), tables -> tables.setClosed(true));
        LOG.log(System.Logger.Level.INFO, "World '" + name + "' is closed, and stays so until it is opened.");
    }

    /** Claims and reads a closed world, and only then takes its mark away. Empty if it is not closed. */
    Optional<WorldLoader.Opened> reopen(String name) {
        if (!isClosed(name)) {
            return Optional.empty();
        }
        Optional<WorldLoader.Opened> opened = read(name);
        opened.map(WorldLoader.Opened::tables).ifPresent(tables -> {
            try {
                tables.setClosed(false);
            } catch (RuntimeException e) {
                tables.close();
                throw e;
            }
        });
        return opened;
    }

    private Optional<WorldLoader.Opened> read(String name) {
        try {
            return loader.evenIfClosed().open(name, null, false);
        } catch (EntableException e) {
            if (e.code() == ErrorCode.OWNED_ELSEWHERE) {
                throw e;
            }
            List<Problem> problems = new ArrayList<>(e.problems());
            problems.add(Problem.of(ErrorCode.WORLD_CLOSED, "World '" + name + "' stays closed."));
            throw new EntableException(problems, e.getCause());
        }
    }

    /** A former owner may not have noticed yet that its successor has closed the world. */
    private boolean isClosed(String name) {
        OpenWorld world = open.get(name);
        if (world != null) {
            world.runner.reconnector.retry();
        }
        return !open.containsKey(name) && loader.store().isClosed(name);
    }
}
