package dev.entable.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Data sets that are kept beside the checkout and are not part of it. */
public final class SharedData {
    private SharedData() {}

    /** Returns {@code ../shared/data/NAME}, or skips the calling test when that is absent. */
    public static Path file(String name) {
        Path file = Path.of("..", "shared", "data", name).toAbsolutePath().normalize();
        assumeTrue(Files.exists(file), () -> "This test needs the data set " + file + ", which is absent.");
        return file;
    }
}
