package dev.entable.engine.diff;

import dev.entable.engine.storage.Bits;
import dev.entable.engine.storage.Roster;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Steps through chosen slots of a roster, in ascending id. */
final class SlotCursor {
    /** The id of a cursor that has passed its last slot. */
    static final long END = Long.MAX_VALUE;

    int block = -1;
    int slot = -1;
    long id;

    private final Roster roster;
    private final IntFunction<long @Nullable []> chosen;
    private final DiffScope scope;
    private long @Nullable [] slots;

    /** {@code chosen} gives the slots to visit in the block at an index, or null for none. */
    SlotCursor(Roster roster, DiffScope scope, IntFunction<long @Nullable []> chosen) {
        this.scope = scope;
        this.roster = roster;
        this.chosen = chosen;
    }

    static SlotCursor none() {
        return new SlotCursor(Roster.EMPTY, DiffScope.ALL, block -> null);
    }

    void advance() {
        slot = slots == null ? -1 : Bits.next(slots, slot + 1);
        while (slot < 0) {
            if (block + 1 >= roster.size()) {
                slots = null;
                id = END;
                return;
            }
            slots = chosen.apply(++block);
            slots = slots != null && scope == DiffScope.STORED
                    ? roster.block(block).stored(slots)
                    : slots;
            slot = slots == null ? -1 : Bits.next(slots, 0);
        }
        id = roster.block(block).id(slot);
    }
}
