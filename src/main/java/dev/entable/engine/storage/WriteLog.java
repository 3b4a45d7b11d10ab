package dev.entable.engine.storage;

import java.util.Arrays;

/** Where a draft has written one component, or labels, since an index began to watch. */
public final class WriteLog {
    /** In place of a slot: any of the block's may have been written. */
    public static final int ANY_SLOT = -1;

    private final long capacity;
    private int[] writes = new int[32];
    private int size;

    WriteLog(long capacity) {
        this.capacity = capacity;
    }

    /** False once so much has been written that an index had better start again. */
    boolean add(int block, int slot) {
        if (2 * size == writes.length) {
            writes = Arrays.copyOf(writes, 4 * size);
        }
        writes[2 * size] = block;
        writes[2 * size + 1] = slot;
        return ++size < capacity;
    }

    public int size() {
        return size;
    }

    public int block(int write) {
        return writes[2 * write];
    }

    public int slot(int write) {
        return writes[2 * write + 1];
    }
}
