package dev.entable.engine.index;

import dev.entable.engine.storage.Bits;
import java.util.Arrays;

/** A list of entities by place: a block's index times 1,024, plus a slot. Places are in the order of ids. */
public final class Places {
    private int[] places = new int[16];
    private int size;

    static int of(int block, int slot) {
        return block * Bits.SLOTS + slot;
    }

    static int blockOf(int place) {
        return place >> 10;
    }

    static int slotOf(int place) {
        return place & (Bits.SLOTS - 1);
    }

    public int size() {
        return size;
    }

    public int block(int index) {
        return blockOf(places[index]);
    }

    public int slot(int index) {
        return slotOf(places[index]);
    }

    void add(int place) {
        if (size == places.length) {
            places = Arrays.copyOf(places, 2 * size);
        }
        places[size++] = place;
    }

    void addAll(int block, long[] slots) {
        for (int word = 0; word < Bits.WORDS; word++) {
            for (long rest = slots[word]; rest != 0; rest &= rest - 1) {
                add(of(block, word * Long.SIZE + Long.numberOfTrailingZeros(rest)));
            }
        }
    }
}
