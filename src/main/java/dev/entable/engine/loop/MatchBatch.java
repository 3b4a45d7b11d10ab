package dev.entable.engine.loop;

import dev.entable.engine.storage.Bits;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.Page;
import dev.entable.world.Entity;
import java.util.Objects;
import java.util.function.Consumer;

/** The matches in one block, which a loop over raw columns handles at once. */
final class MatchBatch {
    final int size;
    private final LoopSource source;
    final int block;
    private final long[] slots;

    /** The slot of each match. Made on demand, because most loops ask for no entity. */
    private int[] slotList = {};

    private MatchBatch(LoopSource source, int block, long[] slots, int size) {
        this.source = source;
        this.block = block;
        this.slots = slots;
        this.size = size;
    }

    /** Visits a query's matches in ascending id. A batch leaves out what earlier ones have destroyed. */
    static void forEach(LoopSource source, Consumer<MatchBatch> visitor) {
        long[] slots = Bits.empty();
        for (int block = 0; block < source.storage().roster().size(); block++) {
            int size = source.match(block, slots);
            if (size > 0) {
                visitor.accept(new MatchBatch(source, block, slots, size));
            }
        }
    }

    /** The one page with a component's values for all the matches. */
    Page page(ComponentType type, boolean write) {
        if (!write) {
            return Objects.requireNonNull(source.storage().page(type, block)).readableLayer(slots, size);
        }
        Page page = source.storage().writablePage(type, block).writableLayer(slots, size);
        if (page.count() == size && page.rows() > size) {
            // Without its dead rows, the loop can work on the page's own arrays.
            page.pack();
            source.required().forEach(this::packIfAllMatch);
        }
        return page;
    }

    /** The destroyed entities that left dead rows in a written page left them in those that the loop reads too. */
    private void packIfAllMatch(ComponentType type) {
        Page page = Objects.requireNonNull(source.storage().page(type, block));
        if (page.overlay() == null && page.count() == size && page.rows() > size) {
            source.storage().pack(type, block);
        }
    }

    /** Lists the rows of the matches in one of this batch's pages. */
    void rowsIn(Page page, int[] into) {
        page.rowsOf(slots, into);
    }

    Entity entity(int index) {
        return source.entity(block, slot(index));
    }

    long id(int index) {
        return source.storage().roster().block(block).id(slot(index));
    }

    /** The index of the match in a slot, or -1. */
    int indexOf(int slot) {
        return Bits.get(slots, slot) ? Bits.rank(slots, slot) : -1;
    }

    private int slot(int index) {
        if (slotList.length == 0) {
            slotList = Bits.list(slots, size);
        }
        return slotList[index];
    }
}
