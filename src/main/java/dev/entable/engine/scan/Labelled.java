package dev.entable.engine.scan;

import dev.entable.engine.storage.Bits;
import org.jspecify.annotations.Nullable;

/** The entity has this label. */
public record Labelled(String label) implements Clause {
    @Override
    public boolean test(Pages pages, int block, int slot) {
        return label.equals(pages.roster().block(block).label(slot));
    }

    @Override
    public void keep(Pages pages, int block, long[] slots) {
        @Nullable String[] labels = pages.roster().block(block).labels();
        for (int word = 0; word < Bits.WORDS; word++) {
            long kept = 0;
            for (long rest = word * Long.SIZE < labels.length ? slots[word] : 0; rest != 0; rest &= rest - 1) {
                int slot = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
                kept |= slot < labels.length && label.equals(labels[slot]) ? 1L << slot : 0;
            }
            slots[word] = kept;
        }
    }
}
