package dev.entable.store.journal;

/**
 * A place in a journal.
 *
 * @param journalId a random number, new each time that a world opens its journal
 * @param position how many frames lie before this place
 */
public record JournalMark(long journalId, long position) {
    /** The place after one more frame. */
    public JournalMark next() {
        return new JournalMark(journalId, position + 1);
    }
}
