package dev.entable.engine.storage;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The rows of the entity table for up to 1,024 slots, in ascending id. All components share the slots. A destroyed
 * entity keeps its slot until blocks are merged.
 */
public final class Block extends CopyOnWrite {
    private static final int MAX_REVERSED_OFFSET = 16 * Bits.SLOTS - 1;
    private static final long[] NO_WORDS = {};
    private static final int[] NO_NUMBERS = {};
    private static final @Nullable String[] NO_LABELS = {};

    /** This block's index in every directory. */
    final int key;

    final long firstId;

    /** Shared by all copies of a block. Two blocks with the same layout have the same id in the same slot. */
    final Object layout;

    public final long[] live;
    public final long[] active;

    private int size;
    private int liveCount;

    // Each is only as long as its last entry needs. Offsets are kept only once there is a gap in the ids.
    private int[] offsets = NO_NUMBERS;
    private int[] assemblages = NO_NUMBERS;
    private @Nullable String[] labels = NO_LABELS;
    private boolean borrowed;

    /** The slots whose entities live in memory only, once there is one. */
    private long @Nullable [] transients;

    /**
     * The reverse of {@code offsets}, for the ids that lie close to the first. Each word serves 32 ids: its low half has a bit
     * for each that has a slot, and its high half is the slot of the first.
     */
    private long[] slotsByOffset = NO_WORDS;

    Block(WriteToken token, int key, long firstId) {
        this(token, key, firstId, new Object(), Bits.empty(), Bits.empty());
    }

    private Block(WriteToken token, int key, long firstId, Object layout, long[] live, long[] active) {
        super(token);
        this.key = key;
        this.firstId = firstId;
        this.layout = layout;
        this.live = live;
        this.active = active;
        token.allocated(64 + 2 * Bits.BYTES);
    }

    Block ownedBy(WriteToken writer) {
        if (token == writer) {
            return this;
        }
        Block copy = new Block(writer, key, firstId, layout, live.clone(), active.clone());
        copy.size = size;
        copy.liveCount = liveCount;
        copy.offsets = offsets;
        copy.slotsByOffset = slotsByOffset;
        copy.assemblages = assemblages;
        copy.labels = labels;
        copy.transients = transients;
        copy.borrowed = true;
        return copy;
    }

    /** Offsets always count, since a block that is read from the tables needs them wherever an entity has gone. */
    @Override
    long measure(@Nullable WriteToken writer) {
        return 96
                + 2 * Bits.BYTES
                + 4L * (liveCount + assemblages.length + labels.length)
                + 8L * slotsByOffset.length
                + TextBytes.of(labels);
    }

    public int liveCount() {
        return liveCount;
    }

    public long id(int slot) {
        return firstId + (offsets.length == 0 ? slot : offsets[slot]);
    }

    long lastId() {
        return id(size - 1);
    }

    /** The slot of a live entity, or -1. */
    public int slotOf(long id) {
        long offset = id - firstId;
        int slot;
        if (offsets.length == 0) {
            slot = offset >= 0 && offset < size ? (int) offset : -1;
        } else if (offset >= 0 && offset < 32L * slotsByOffset.length) {
            long word = slotsByOffset[(int) offset >>> 5];
            int bit = 1 << (int) offset;
            slot = ((int) word & bit) == 0 ? -1 : (int) (word >>> 32) + Integer.bitCount((int) word & (bit - 1));
        } else {
            slot = offset == (int) offset ? Arrays.binarySearch(offsets, 0, size, (int) offset) : -1;
        }
        return slot >= 0 && Bits.get(live, slot) ? slot : -1;
    }

    public @Nullable String label(int slot) {
        return slot < labels.length ? labels[slot] : null;
    }

    /** The labels by slot, to be read. Later slots have none. */
    public @Nullable String[] labels() {
        return labels;
    }

    /** The assemblage's id, or 0. */
    public int assemblage(int slot) {
        return slot < assemblages.length ? assemblages[slot] : 0;
    }

    public boolean isTransient(int slot) {
        return transients != null && Bits.get(transients, slot);
    }

    /** Those of some slots whose entities are stored. The answer may be the same array. */
    public long[] stored(long[] slots) {
        if (transients == null) {
            return slots;
        }
        long[] stored = slots.clone();
        Bits.andNot(stored, transients);
        return stored;
    }

    /** The slots of the live transient entities, or null if there are none. */
    long @Nullable [] liveTransients() {
        if (transients == null || Bits.countBoth(live, transients) == 0) {
            return null;
        }
        long[] slots = live.clone();
        Bits.and(slots, transients);
        return slots;
    }

    /** Whether this and another copy of the block still have the same labels and assemblages. */
    public boolean sharesDetailsWith(Block other) {
        return labels == other.labels && assemblages == other.assemblages;
    }

    boolean hasRoomFor(long id) {
        return size < Bits.SLOTS && id - firstId <= Integer.MAX_VALUE;
    }

    /** Adds an active entity whose id is above all others, and returns its slot. */
    int append(long id) {
        if (offsets.length > 0 || id != firstId + size) {
            own();
            if (offsets.length == 0) {
                offsets = IntStream.range(0, size).toArray();
                IntStream.range(0, size).forEach(slot -> reverse(slot, slot));
            }
            if (size >= offsets.length) {
                offsets = Arrays.copyOf(offsets, grown(size));
            }
            offsets[size] = (int) (id - firstId);
            reverse(offsets[size], size);
        }
        Bits.set(live, size);
        Bits.set(active, size);
        liveCount++;
        return size++;
    }

    private void reverse(int offset, int slot) {
        if (offset <= MAX_REVERSED_OFFSET) {
            int word = offset >>> 5;
            if (word >= slotsByOffset.length) {
                slotsByOffset = Arrays.copyOf(slotsByOffset, Math.max(1, 2 * Integer.highestOneBit(word)));
                token.allocated(4L * slotsByOffset.length);
            }
            slotsByOffset[word] |= (slotsByOffset[word] == 0 ? (long) slot << 32 : 0) | (1L << (offset & 31));
        }
    }

    /** For an entity that has just been appended. */
    public void markTransient(int slot) {
        own();
        transients = transients == null ? Bits.empty() : transients;
        Bits.set(transients, slot);
    }

    public void setActive(int slot, boolean flag) {
        if (flag) {
            Bits.set(active, slot);
        } else {
            Bits.clear(active, slot);
        }
    }

    public void setLabel(int slot, @Nullable String label) {
        if (!Objects.equals(label, label(slot))) {
            own();
            if (slot >= labels.length) {
                labels = Arrays.copyOf(labels, grown(slot));
            }
            labels[slot] = label;
            token.allocated(label == null ? 0 : 40L + label.length());
        }
    }

    public void setAssemblage(int slot, int assemblage) {
        if (assemblage != assemblage(slot)) {
            own();
            if (slot >= assemblages.length) {
                assemblages = Arrays.copyOf(assemblages, grown(slot));
            }
            assemblages[slot] = assemblage;
        }
    }

    void remove(long[] slots) {
        Bits.andNot(live, slots);
        Bits.andNot(active, slots);
        liveCount = Bits.count(live);
    }

    private void own() {
        if (borrowed) {
            borrowed = false;
            offsets = offsets.clone();
            slotsByOffset = slotsByOffset.clone();
            assemblages = assemblages.clone();
            labels = labels.clone();
            transients = transients == null ? null : transients.clone();
            token.allocated(4L * (offsets.length + 2L * slotsByOffset.length + assemblages.length + labels.length));
        }
    }

    private int grown(int slot) {
        int length = Math.min(Bits.SLOTS, Math.max(8, 2 * Integer.highestOneBit(slot)));
        token.allocated(2L * length);
        return length;
    }
}
