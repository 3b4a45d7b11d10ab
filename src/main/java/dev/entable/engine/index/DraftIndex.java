package dev.entable.engine.index;

import dev.entable.engine.storage.Storage;
import dev.entable.engine.storage.WriteLog;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Keeps one index in step with a draft, which writes its pages in place, by reading the log of its writes. */
final class DraftIndex {
    private final SharedIndex shared;
    private final Storage storage;
    private @Nullable Index index;
    private boolean owned;
    private @Nullable WriteLog log;
    private int read;
    private int blocks;

    /** The block that a loop was writing at the last search, and may have gone on writing; or -1. */
    private int open = -1;

    DraftIndex(SharedIndex shared, Storage storage) {
        this.shared = shared;
        this.storage = storage;
    }

    /** The index, right for all blocks but the {@linkplain Storage#openBlock open one}; or null for a scan. */
    @Nullable
    Index current(long scanCost) {
        Index known = index;
        if (known == null) {
            return adopt(shared.forState(storage, scanCost));
        }
        if (log == null || log != storage.log(shared.source.type)) {
            known = adopt(shared.updated(known, storage));
        } else if (read < log.size()
                || open != storage.openBlock(shared.source.type)
                || blocks != storage.roster().size()) {
            known = caughtUp(owned ? known : known.copy(), log);
        }
        return known != null && !shared.isWorn(known, storage)
                ? known
                : adopt(shared.rebuilt(storage, scanCost, known != null));
    }

    private @Nullable Index caughtUp(Index own, WriteLog writes) {
        BitSet suspects = new BitSet();
        if (open >= 0) {
            suspects.set(open);
        }
        long rows = 0;
        for (int write = read; write < writes.size(); write++) {
            if (writes.slot(write) != WriteLog.ANY_SLOT) {
                rows++;
            } else {
                suspects.set(writes.block(write));
            }
        }
        long most = shared.mostChanges(storage);
        long cost = rows > most ? -1 : own.compare(storage, suspects, most - rows);
        if (!shared.pay(cost < 0 ? cost : cost + rows * Costs.CANDIDATE, storage)) {
            return null;
        }
        for (int write = read; write < writes.size(); write++) {
            if (writes.slot(write) != WriteLog.ANY_SLOT) {
                own.file(storage, writes.block(write), writes.slot(write));
            }
        }
        adopt(own);
        owned = true;
        return own;
    }

    private @Nullable Index adopt(@Nullable Index next) {
        index = next;
        owned = false;
        if (next != null) {
            log = storage.watch(shared.source.type);
            read = log.size();
            blocks = storage.roster().size();
            open = storage.openBlock(shared.source.type);
        }
        return next;
    }
}
