package dev.entable.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.stream.Stream;

/** A temporary folder with databases in it, and whatever else must be closed when a benchmark ends. */
final class Scratch implements AutoCloseable {
    private final Path root = Files.createTempDirectory("entable-bench");
    private final Deque<AutoCloseable> open = new ArrayDeque<>();

    Scratch() throws IOException {}

    Path folder() throws IOException {
        return Files.createTempDirectory(root, "part");
    }

    /** A new H2 file, with the settings that Entable gives its own. */
    String h2() throws IOException {
        return h2(folder());
    }

    static String h2(Path folder) {
        return "jdbc:h2:" + folder.resolve("entable") + ";USER=sa;WRITE_DELAY=0;RETENTION_TIME=1000;ANALYZE_AUTO=0";
    }

    <T extends AutoCloseable> T keep(T resource) {
        open.push(resource);
        return resource;
    }

    @Override
    public void close() throws Exception {
        while (!open.isEmpty()) {
            open.pop().close();
        }
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
