package dev.entable.engine.index;

import org.jspecify.annotations.Nullable;

/**
 * The entries that an index has gained since it was built, in a hash table by bucket. All its states share them:
 * nothing is ever removed, and what another state has added is only one more candidate. Readers take no lock, since a
 * link never changes and leads to all that came before it.
 */
final class Additions {
    private record Link(int bucket, int entry, @Nullable Link next) {}

    private static final int REPEATS_NOTICED = 4;

    /** What searches have spent here. Threads race for it, which a rough count can bear. */
    long waste;

    private volatile @Nullable Link[] chains = new Link[16];
    private int size;

    int size() {
        return size;
    }

    synchronized void add(int bucket, int entry) {
        @Nullable Link[] table = chains;
        Link link = table[bucket & (table.length - 1)];
        for (int i = 0; link != null && i < REPEATS_NOTICED; i++, link = link.next) {
            if (link.bucket == bucket && link.entry == entry) {
                return;
            }
        }
        put(table, bucket, entry);
        if (++size > table.length) {
            @Nullable Link[] larger = new Link[4 * table.length];
            for (Link chain : table) {
                for (link = chain; link != null; link = link.next) {
                    put(larger, link.bucket, link.entry);
                }
            }
            chains = larger;
        }
    }

    private static void put(@Nullable Link[] table, int bucket, int entry) {
        int at = bucket & (table.length - 1);
        table[at] = new Link(bucket, entry, table[at]);
    }

    /** Adds the entries of a run of buckets, and returns what that cost. */
    long collect(int first, int last, Places found) {
        @Nullable Link[] table = chains;
        long cost = 0;
        for (int i = 0; i <= last - first && i < table.length; i++) {
            cost += Costs.POINT;
            for (Link link = table[(first + i) & (table.length - 1)]; link != null; link = link.next) {
                boolean wanted = link.bucket >= first && link.bucket <= last;
                cost += wanted ? Costs.CANDIDATE : Costs.LONE_ROW;
                if (wanted) {
                    found.add(link.entry);
                }
            }
        }
        waste += cost;
        return cost;
    }
}
