package dev.entable.engine.storage;

import java.util.Arrays;

/**
 * The first id of each block, for finding the block of an id. Games ask in no order, so the search has no branch to
 * mispredict: a table gives a few neighbouring blocks, and arithmetic picks among them.
 */
final class BlockStarts {
    private static final int MIN_SHIFT = 9;
    private static final int MIN_RANGES = 1024;

    private final long[] firstIds;

    /** Ids fall in ranges of {@code 1 << shift}, counted from the lowest. */
    private final int shift;

    /** For each range, the first of {@link #width} blocks among which all its ids lie. */
    private final int[] windows;

    private final int width;

    /** Takes the array over. It must ascend. */
    BlockStarts(long[] firstIds) {
        this.firstIds = firstIds;
        long span = firstIds.length == 0 ? 0 : firstIds[firstIds.length - 1] - firstIds[0];
        int bits = MIN_SHIFT;
        while (span >>> bits >= Math.max(MIN_RANGES, 4 * firstIds.length)) {
            bits++;
        }
        shift = bits;
        windows = new int[(int) (span >>> shift) + 1];
        int widest = 1;
        for (int range = 0, block = 0; range < windows.length; range++) {
            windows[range] = block;
            while (block + 1 < firstIds.length && (firstIds[block + 1] - firstIds[0]) >>> shift == range) {
                block++;
            }
            widest = Math.max(widest, block - windows[range] + 1);
        }
        width = widest;
    }

    /** These, and one more block after them. */
    BlockStarts plus(long firstId) {
        long[] more = Arrays.copyOf(firstIds, firstIds.length + 1);
        more[firstIds.length] = firstId;
        return new BlockStarts(more);
    }

    long bytes() {
        return 8L * firstIds.length + 4L * windows.length;
    }

    /** The index of the last block that starts at or below an id, or -1. */
    int indexOf(long id) {
        if (firstIds.length == 0 || id < firstIds[0]) {
            return -1;
        }
        int range = (int) Math.min((id - firstIds[0]) >>> shift, windows.length - 1);
        int low = Math.min(windows[range], firstIds.length - width);
        for (int rest = width; rest > 1; rest -= rest >>> 1) {
            low += (rest >>> 1) & (int) ((firstIds[low + (rest >>> 1)] - id - 1) >> 63);
        }
        return low;
    }
}
