package dev.entable.engine.storage;

/** A block's index and a slot in one int. Places sort as the ids of their entities do. */
public final class Place {
    private static final int SLOT_BITS = Integer.numberOfTrailingZeros(Bits.SLOTS);

    private Place() {}

    public static int of(int block, int slot) {
        return (block << SLOT_BITS) | slot;
    }

    public static int block(int place) {
        return place >>> SLOT_BITS;
    }

    public static int slot(int place) {
        return place & (Bits.SLOTS - 1);
    }
}
