package dev.entable.engine.diff;

import dev.entable.engine.storage.Bits;
import dev.entable.engine.storage.Block;
import dev.entable.engine.storage.Roster;
import dev.entable.engine.storage.Storage;
import dev.entable.store.Rows;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The entity rows of a version: all of them, or those that differ from an earlier one. */
public final class EntityRows extends MergedRows implements Rows.Entities {
    private final Roster before;
    private final Roster after;
    private @Nullable Block block;

    public EntityRows(@Nullable Storage before, Storage after, DiffScope scope) {
        this(before == null ? Roster.EMPTY : before.roster(), after.roster(), scope);
    }

    private EntityRows(Roster before, Roster after, DiffScope scope) {
        super(cursor(before, after, scope), cursor(after, before, scope));
        this.before = before;
        this.after = after;
    }

    private static SlotCursor cursor(Roster own, Roster other, DiffScope scope) {
        return own == other
                ? SlotCursor.none()
                : new SlotCursor(own, scope, index -> candidates(own.block(index), other));
    }

    private static long @Nullable [] candidates(Block block, Roster other) {
        int index = other.indexOfTwin(block);
        Block twin = index < 0 ? null : other.block(index);
        if (twin == block) {
            return null;
        }
        if (twin == null || !twin.sharesDetailsWith(block)) {
            return block.live;
        }
        long[] slots = Bits.empty();
        for (int word = 0; word < Bits.WORDS; word++) {
            slots[word] = block.live[word] & (~twin.live[word] | (block.active[word] ^ twin.active[word]));
        }
        return slots;
    }

    @Override
    void arrive() {
        block = after.block(now.block);
    }

    @Override
    boolean differs() {
        Block earlier = before.block(old.block);
        return Bits.get(earlier.active, old.slot) != active()
                || earlier.assemblage(old.slot) != assemblageId()
                || !Objects.equals(earlier.label(old.slot), label());
    }

    @Override
    public @Nullable String label() {
        return Objects.requireNonNull(block).label(now.slot);
    }

    @Override
    public boolean active() {
        return Bits.get(Objects.requireNonNull(block).active, now.slot);
    }

    @Override
    public int assemblageId() {
        return Objects.requireNonNull(block).assemblage(now.slot);
    }
}
