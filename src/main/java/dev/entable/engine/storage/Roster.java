package dev.entable.engine.storage;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The blocks of a version, in ascending id. */
public final class Roster extends CopyOnWrite {
    public static final Roster EMPTY = new Roster(new WriteToken(), List.of());

    private Block[] blocks;

    // Copies of the blocks' own fields, so that searching and scanning touch no block. Never written in place.
    private BlockStarts starts;
    private int[] keys;

    private long entityCount;

    Roster(WriteToken token, List<Block> blocks) {
        super(token);
        this.blocks = blocks.toArray(new Block[0]);
        long[] firstIds = new long[blocks.size()];
        keys = new int[blocks.size()];
        for (int index = 0; index < keys.length; index++) {
            firstIds[index] = this.blocks[index].firstId;
            keys[index] = this.blocks[index].key;
            entityCount += this.blocks[index].liveCount();
        }
        starts = new BlockStarts(firstIds);
        token.allocated(8L * keys.length + starts.bytes());
    }

    private Roster(WriteToken token, Roster original) {
        super(token);
        blocks = original.blocks.clone();
        starts = original.starts;
        keys = original.keys;
        entityCount = original.entityCount;
        token.allocated(64 + 4L * blocks.length);
    }

    Roster ownedBy(WriteToken writer) {
        return token == writer ? this : new Roster(writer, this);
    }

    @Override
    long measure(@Nullable WriteToken writer) {
        return Arrays.stream(blocks)
                .mapToLong(block -> 16 + block.bytes(writer))
                .sum();
    }

    public int size() {
        return blocks.length;
    }

    public Block block(int index) {
        return blocks[index];
    }

    public int key(int index) {
        return keys[index];
    }

    /** Whether this is a copy of another roster, and neither has gained or lost a block since. */
    public boolean sharesKeysWith(Roster other) {
        return keys == other.keys;
    }

    public long entityCount() {
        return entityCount;
    }

    /** How many entities are not transient. */
    public long storedEntityCount() {
        return Arrays.stream(blocks)
                .mapToLong(block -> Bits.count(block.stored(block.live)))
                .sum();
    }

    /** Whether an entity lives and is not transient, so that any field may name it. */
    public boolean hasStored(long id) {
        int place = placeOf(id);
        return place >= 0 && !blocks[Place.block(place)].isTransient(Place.slot(place));
    }

    /** The index of the last block that starts at or below an id, or -1. */
    public int indexOf(long id) {
        return starts.indexOf(id);
    }

    /** The {@link Place} of a live entity, or -1. */
    public int placeOf(long id) {
        int block = indexOf(id);
        int slot = block < 0 ? -1 : blocks[block].slotOf(id);
        return slot < 0 ? -1 : Place.of(block, slot);
    }

    /** The index here of another roster's block, if one has its layout; otherwise -1. */
    public int indexOfTwin(Block block) {
        int index = indexOf(block.firstId);
        return index >= 0 && blocks[index].layout == block.layout ? index : -1;
    }

    Block writable(int index) {
        Block block = blocks[index].ownedBy(token);
        if (block != blocks[index]) {
            blocks[index] = block;
        }
        return block;
    }

    /** Adds an active entity whose id is above all others, and returns its slot in the last block. */
    int append(long id) {
        int count = blocks.length;
        if (count == 0 || !blocks[count - 1].hasRoomFor(id)) {
            Block block = new Block(token, freeKey(), id);
            blocks = Arrays.copyOf(blocks, count + 1);
            starts = starts.plus(id);
            keys = Arrays.copyOf(keys, count + 1);
            blocks[count] = block;
            keys[count] = block.key;
        }
        entityCount++;
        return writable(blocks.length - 1).append(id);
    }

    void remove(int index, long[] slots) {
        Block block = writable(index);
        entityCount -= block.liveCount();
        block.remove(slots);
        entityCount += block.liveCount();
    }

    /** Reusing keys keeps directories as long as the most blocks there have been, whatever the highest id. */
    private int freeKey() {
        BitSet used = new BitSet(keys.length);
        for (int key : keys) {
            used.set(key);
        }
        return used.nextClearBit(0);
    }
}
