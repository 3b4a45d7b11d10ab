package dev.entable.engine.index;

import dev.entable.engine.scan.Clause;
import dev.entable.engine.storage.Bits;
import dev.entable.engine.storage.Place;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A list of entities by {@link Place}. */
public final class Places {
    /** A clause that all of them pass, if they have its component. */
    @Nullable
    Clause proven;

    /** If asked for, their squared distances from the centre of the {@link #proven} sphere. */
    double @Nullable [] squares;

    private int[] places = new int[32];
    private int size;

    /** What a search may still {@linkplain Costs cost} before a scan would be better. */
    private long budget;

    Places(long budget, boolean withSquares) {
        this.budget = budget;
        squares = withSquares ? new double[places.length] : null;
    }

    public int size() {
        return size;
    }

    public int block(int index) {
        return Place.block(places[index]);
    }

    public int slot(int index) {
        return Place.slot(places[index]);
    }

    /** Puts a block's share of these {@linkplain #sort sorted} places in {@code slots}. False if it has none. */
    public boolean slotsIn(int block, long[] slots) {
        int found = Arrays.binarySearch(places, 0, size, Place.of(block, 0));
        int index = found < 0 ? ~found : found;
        if (index == size || block(index) != block) {
            return false;
        }
        Arrays.fill(slots, 0);
        for (; index < size && block(index) == block; index++) {
            Bits.set(slots, slot(index));
        }
        return true;
    }

    /** Sorts them, and drops repeats. */
    public void sort() {
        Arrays.sort(places, 0, size);
        int kept = Math.min(size, 1);
        for (int i = 1; i < size; i++) {
            if (places[i] != places[kept - 1]) {
                places[kept++] = places[i];
            }
        }
        size = kept;
    }

    boolean spend(long cost) {
        budget -= cost;
        return budget >= 0;
    }

    long budget() {
        return budget;
    }

    /** The array itself, with room for more. */
    int[] room(int more) {
        if (size + more > places.length) {
            places = Arrays.copyOf(places, 2 * size + more);
            squares = squares == null ? null : Arrays.copyOf(squares, places.length);
        }
        return places;
    }

    void resize(int count) {
        size = count;
    }

    void add(int place) {
        room(1)[size] = place;
        size++;
    }

    /** Turns an index's entries into places, and drops those whose block the state lacks. */
    void replaceKeys(int[] blockOfKey) {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            int block = block(i) < blockOfKey.length ? blockOfKey[block(i)] : -1;
            if (block >= 0) {
                if (squares != null) {
                    squares[kept] = squares[i];
                }
                places[kept++] = Place.of(block, slot(i));
            }
        }
        size = kept;
    }

    void addAll(int block, long[] slots) {
        for (int word = 0; word < Bits.WORDS; word++) {
            for (long rest = slots[word]; rest != 0; rest &= rest - 1) {
                add(Place.of(block, word * Long.SIZE + Long.numberOfTrailingZeros(rest)));
            }
        }
    }
}
