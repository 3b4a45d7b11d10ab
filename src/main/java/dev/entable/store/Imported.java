package dev.entable.store;

import dev.entable.store.journal.StoredJournal;
import java.util.List;

/**
 * A world read from rows.
 *
 * @param snapshot its state, with every reference naming a live entity
 * @param repairs one sentence for each kind of outside edit that was completed. If there are any, the rows that were
 *     read differ from the snapshot
 * @param journal what follows the snapshot
 * @param partial whether the rows are marked as only a part of a world
 */
public record Imported(Snapshot snapshot, List<String> repairs, StoredJournal journal, boolean partial) {
    public Imported(Snapshot snapshot, List<String> repairs, StoredJournal journal) {
        this(snapshot, repairs, journal, false);
    }

    public Imported with(StoredJournal following) {
        return new Imported(snapshot, repairs, following, partial);
    }
}
