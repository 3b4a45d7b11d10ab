package dev.entable.save;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/** Puts a save in a file so that only a whole one ever has the file's name. */
public final class SaveFile {
    /** Writes a save's plain bytes. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private SaveFile() {}

    /** Writes beside the file, gzipped if its name ends in {@code .gz}, syncs, and renames. Fails as FILE_ERROR. */
    public static void replace(Path file, Content content) {
        throw new UnsupportedOperationException();
    }
}
