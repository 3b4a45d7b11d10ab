package dev.entable.engine.storage;

/** The mark of one draft on the structures that it may write in place. It also counts what the draft allocates. */
public final class WriteToken {
    private long bytes;

    public void allocated(long more) {
        bytes += more;
    }

    /** An estimate, for bounding history and refusing what would not fit. */
    public long bytes() {
        return bytes;
    }
}
