package dev.entable.engine.index;

import java.util.Arrays;

/** The entries that an index has gained since it was built: a hash table by bucket, from which nothing is removed. */
final class Additions {
    private static final int BUCKET = 0;
    private static final int ENTRY = 1;
    private static final int NEXT = 2;
    private static final int WIDTH = 3;

    /** Where each chain starts in {@code links}, whose first link is not used, so that 0 ends a chain. */
    private int[] heads = new int[8];

    private int[] links = new int[WIDTH * heads.length];
    private int size;

    Additions copy() {
        Additions copy = new Additions();
        copy.heads = heads.clone();
        copy.links = links.clone();
        copy.size = size;
        return copy;
    }

    int size() {
        return size;
    }

    void add(int bucket, int entry) {
        if (++size == heads.length) {
            heads = new int[2 * size];
            links = Arrays.copyOf(links, WIDTH * heads.length);
            for (int link = WIDTH; link < WIDTH * size; link += WIDTH) {
                chain(link);
            }
        }
        links[WIDTH * size + BUCKET] = bucket;
        links[WIDTH * size + ENTRY] = entry;
        chain(WIDTH * size);
    }

    private void chain(int link) {
        int head = links[link + BUCKET] & (heads.length - 1);
        links[link + NEXT] = heads[head];
        heads[head] = link;
    }

    /** Adds the entries of a run of buckets, and returns what that cost. */
    long collect(int first, int last, Places found) {
        long cost = 0;
        for (int i = 0; i <= last - first && i < heads.length; i++) {
            cost += Costs.POINT;
            for (int link = heads[(first + i) & (heads.length - 1)]; link != 0; link = links[link + NEXT]) {
                boolean wanted = links[link + BUCKET] >= first && links[link + BUCKET] <= last;
                cost += wanted ? Costs.CANDIDATE : Costs.POINT;
                if (wanted) {
                    found.add(links[link + ENTRY]);
                }
            }
        }
        return cost;
    }
}
