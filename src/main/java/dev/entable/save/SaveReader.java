package dev.entable.save;

import dev.entable.model.Limits;
import dev.entable.store.Imported;
import java.io.InputStream;

/** Reads a save or a dump, plain or gzipped, as data. */
public final class SaveReader {
    private SaveReader() {}

    /** Reads to the end of the stream, which stays open. Every failure is an {@code EntableException}. */
    public static Imported read(InputStream in, Limits limits) {
        throw new UnsupportedOperationException();
    }
}
