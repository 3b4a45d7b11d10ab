package dev.entable.runtime;

import dev.entable.LoadOption;
import dev.entable.engine.Version;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.store.Heap;
import dev.entable.text.Advice;
import java.io.InputStream;
import java.util.List;
import java.util.function.Supplier;

/** A save that has been read and upgraded, with the options for loading it. */
record PendingLoad(WorldLoader.Prepared save, boolean partial, List<LoadOption> options) {
    static PendingLoad read(WorldLoader loader, InputStream in, LoadOption... options) {
        WorldLoader.Saved saved = loader.read(in);
        return new PendingLoad(loader.prepare(saved), saved.partial(), List.of(options));
    }

    boolean isDryRun() {
        return options.contains(LoadOption.DRY_RUN);
    }

    boolean isForced() {
        return options.contains(LoadOption.FORCE);
    }

    /** Refuses to replace a closed world unasked, since somebody may be editing it. */
    void checkMayReplaceClosed(String world) {
        if (!isForced()) {
            throw new EntableException(
                    ErrorCode.WORLD_CLOSED,
                    "World '" + world + "' has been closed, and a load would replace the edits of its tables. Open it"
                            + " first " + Advice.open(world) + ", or load the save " + Advice.FORCE_LOAD + ".");
        }
    }

    /** What takes the place of a world. Its present state is asked for only if needed, since it may be broken. */
    WorldLoader.Prepared replacing(String world, Supplier<Version> present) {
        boolean force = isForced();
        if (partial && !force) {
            throw new EntableException(
                    ErrorCode.WOULD_LOSE_DATA,
                    "The save holds only a part of a world, and would replace all of world '" + world
                            + "'. Merge it instead, or load it " + Advice.FORCE_LOAD + ".");
        }
        if (!options.contains(LoadOption.KEEP_ASSEMBLAGES)) {
            return save;
        }
        try {
            Version kept = new KeptAssemblages(present.get(), force).applyTo(save.version());
            return new WorldLoader.Prepared(kept, save.game(), save.repairs(), save.upgrade());
        } catch (OutOfMemoryError e) {
            throw Heap.exhausted("The save");
        }
    }
}
