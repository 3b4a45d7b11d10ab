package dev.entable.engine.scan;

import dev.entable.engine.storage.Bits;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.Page;
import java.util.Arrays;

/** A test on the columns of one component. It is false for an entity that lacks the component. */
public abstract class RowClause implements Clause {
    public final ComponentType type;

    protected RowClause(ComponentType type) {
        this.type = type;
    }

    /** One bit for each of up to 64 rows, from the lowest bit up. Dead rows may be among them. */
    protected abstract long testRows(Object[] columns, int from, int count);

    @Override
    public final boolean test(Pages pages, int block, int slot) {
        Page page = pages.page(type, block);
        if (page == null || !page.has(slot)) {
            return false;
        }
        Page layer = page.layer(slot);
        return testRows(layer.columns(), layer.row(slot), 1) != 0;
    }

    @Override
    public final void keep(Pages pages, int block, long[] slots) {
        Page page = pages.page(type, block);
        if (page == null) {
            Arrays.fill(slots, 0);
            return;
        }
        Page overlay = page.overlay();
        for (int word = 0, row = 0, overlayRow = 0; word < Bits.WORDS; word++) {
            long wanted = slots[word] & page.present()[word];
            long kept = 0;
            if (overlay != null) {
                kept = testWord(overlay, word, overlayRow, wanted & overlay.present()[word]);
                wanted &= ~overlay.present()[word];
                overlayRow += Long.bitCount(overlay.stored()[word]);
            }
            slots[word] = kept | testWord(page, word, row, wanted);
            row += Long.bitCount(page.stored()[word]);
        }
    }

    private long testWord(Page layer, int word, int firstRow, long wanted) {
        long stored = layer.stored()[word];
        if (4 * Long.bitCount(wanted) > Long.bitCount(stored)) {
            return wanted & spread(testRows(layer.columns(), firstRow, Long.bitCount(stored)), stored);
        }
        long kept = 0;
        for (long rest = wanted; rest != 0; rest &= rest - 1) {
            long bit = Long.lowestOneBit(rest);
            kept |= bit * testRows(layer.columns(), firstRow + Long.bitCount(stored & (bit - 1)), 1);
        }
        return kept;
    }

    /** Moves the bits of rows to their slots, by opening a gap at each slot that has no row. */
    private static long spread(long rows, long stored) {
        long slots = rows;
        for (long gaps = ~stored; gaps != 0; gaps &= gaps - 1) {
            long above = slots & -Long.lowestOneBit(gaps);
            if (above == 0) {
                break;
            }
            slots += above;
        }
        return slots;
    }
}
