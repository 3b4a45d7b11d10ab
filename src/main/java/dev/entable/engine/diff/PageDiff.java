package dev.entable.engine.diff;

import dev.entable.engine.storage.Bits;
import dev.entable.engine.storage.Columns;
import dev.entable.engine.storage.Page;
import java.util.Arrays;
import java.util.Objects;

/** Finds the slots in which two copies of a page may differ, reading only the columns that they do not share. */
final class PageDiff {
    private PageDiff() {}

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
        int rows = a.rows();
        for (int field = 0; field < a.columns().length; field++) {
            Object left = a.columns()[field];
            Object right = b.columns()[field];
            int row = left == right ? rows : 0;
            while (row < rows) {
                int same = Bits.get(changed, row) ? 0 : Columns.mismatch(left, row, right, row, rows - row);
                if (same < 0) {
                    break;
                }
                Bits.set(changed, row + same);
                row += same + 1;
            }
        }
        return changed;
    }

    private static void markSlots(long[] rows, long[] stored, long[] slots) {
        int row = 0;
        int slot = Bits.next(stored, 0);
        for (int wanted = Bits.next(rows, 0); wanted >= 0; wanted = Bits.next(rows, wanted + 1)) {
            for (; row < wanted; row++) {
                slot = Bits.next(stored, slot + 1);
            }
            Bits.set(slots, slot);
        }
    }
}
