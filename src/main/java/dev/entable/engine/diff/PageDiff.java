package dev.entable.engine.diff;

import dev.entable.engine.storage.Bits;
import dev.entable.engine.storage.Columns;
import dev.entable.engine.storage.Page;
import java.util.Arrays;
import java.util.Objects;

/** Finds the slots in which two copies of a page may differ, reading only the columns that they do not share. */
public final class PageDiff {
    private PageDiff() {}

    /** The slots that a page has, and that an older copy lacks or may have other values for. */
    public static long[] written(Page page, Page older) {
        long[] slots = between(page, older);
        Bits.and(slots, page.present());
        if (!Arrays.equals(page.stored(), older.stored())) {
            for (int slot = Bits.next(slots, 0); slot >= 0; slot = Bits.next(slots, slot + 1)) {
                if (older.has(slot) && sameValues(page.layer(slot), older.layer(slot), slot)) {
                    Bits.clear(slots, slot);
                }
            }
        }
        return slots;
    }

    private static boolean sameValues(Page a, Page b, int slot) {
        for (int field = 0; field < a.columns().length; field++) {
            if (!Columns.same(a.columns()[field], a.row(slot), b.columns()[field], b.row(slot))) {
                return false;
            }
        }
        return true;
    }

    static long[] between(Page a, Page b) {
        long[] slots = a.present().clone();
        if (!Arrays.equals(a.stored(), b.stored())) {
            Bits.or(slots, b.present());
            return slots;
        }
        for (int word = 0; word < Bits.WORDS; word++) {
            slots[word] ^= b.present()[word];
        }
        markSlots(changedRows(a, b), a.stored(), slots);
        Page overA = a.overlay();
        Page overB = b.overlay();
        if (overA != null && overB != null) {
            Bits.or(slots, between(overA, overB));
        } else if (overA != null || overB != null) {
            Bits.or(slots, Objects.requireNonNullElse(overA, overB).present());
        }
        return slots;
    }

    private static long[] changedRows(Page a, Page b) {
        long[] changed = Bits.empty();
        for (int field = 0; field < a.columns().length; field++) {
            if (a.columns()[field] != b.columns()[field] && Bits.count(changed) < a.rows()) {
                Columns.markDifferences(a.columns()[field], b.columns()[field], a.rows(), changed);
            }
        }
        return changed;
    }

    private static void markSlots(long[] rows, long[] stored, long[] slots) {
        int row = 0;
        for (int word = 0; word < Bits.WORDS; word++) {
            if (stored[word] == -1 && row % Long.SIZE == 0) {
                slots[word] |= rows[row / Long.SIZE];
                row += Long.SIZE;
                continue;
            }
            for (long rest = stored[word]; rest != 0; rest &= rest - 1) {
                slots[word] |= Bits.get(rows, row++) ? Long.lowestOneBit(rest) : 0;
            }
        }
    }
}
