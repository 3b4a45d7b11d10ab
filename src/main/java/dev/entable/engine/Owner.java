package dev.entable.engine;

/** The mark of one draft on the structures that it may write in place. It also counts what the draft allocates. */
final class Owner {
    private long bytes;

    void allocated(long more) {
        bytes += more;
    }

    /** An estimate, for bounding history and refusing what would not fit. */
    long bytes() {
        return bytes;
    }
}
