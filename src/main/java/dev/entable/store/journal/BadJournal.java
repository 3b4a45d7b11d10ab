package dev.entable.store.journal;

/** A journal cannot be replayed. The message completes the sentence "The journal ...". */
public final class BadJournal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public BadJournal(String fault) {
        super(fault);
    }

    /** For frames that are whole, but cannot follow the tables. */
    public static BadJournal misfit(String sign) {
        return new BadJournal("does not fit the tables, which may have been edited or restored since: " + sign);
    }
}
