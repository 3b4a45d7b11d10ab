package dev.entable.save;

import dev.entable.store.Snapshot;
import java.io.IOException;
import java.io.OutputStream;

/** Writes a snapshot as SQL that runs unchanged in H2, PostgreSQL and SQLite. */
public final class SaveWriter {
    private SaveWriter() {}

    /** Writes the save and flushes; the stream stays open. */
    public static void write(Snapshot snapshot, OutputStream out) throws IOException {
        throw new UnsupportedOperationException();
    }
}
