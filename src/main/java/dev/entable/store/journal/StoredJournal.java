package dev.entable.store.journal;

import java.util.Optional;
import java.util.function.Consumer;

/** What a world's journal holds beyond the tables that were read with it. */
@FunctionalInterface
public interface StoredJournal {
    /** That of tables which are whole by themselves. */
    StoredJournal NONE = frames -> Optional.empty();

    /**
     * Hands over the frames in order, and returns the place after the last; empty if the journal is closed.
     *
     * @throws BadJournal if it is missing or damaged, or belongs to other tables
     */
    Optional<JournalMark> read(Consumer<byte[]> frames);
}
