package dev.entable.sql.jdbc;

import dev.entable.store.journal.JournalMark;
import dev.entable.store.journal.Segments;
import java.io.IOException;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/**
 * Where a database keeps one world's journal. Only {@link #append} may run beside the world's session, and beside
 * {@link #trim}.
 */
public interface SegmentStore extends Segments {
    /** Starts an empty segment, in place of any that starts there, and syncs that. Frames go to it from now on. */
    void begin(JournalMark start) throws IOException, SQLException;

    /** Adds the frame that follows a place, and returns once it is synced. */
    void append(JournalMark after, byte[] frame) throws IOException, SQLException;

    /** Deletes all segments but the one that starts at a place. Unless it keeps none, a crash may undo it. */
    void trim(@Nullable JournalMark kept) throws IOException, SQLException;

    /** Never throws. */
    void close();
}
