package dev.entable.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.store.Header;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.opentest4j.TestAbortedException;

/** Not a test, and run only by name: {@code mvn -q test -Dtest=RecordRelease}. See docs/compatibility.md. */
class RecordRelease {
    private static final boolean OVERWRITE = Boolean.getBoolean("release.overwrite");

    @Test
    void record(@TempDir Path scratch, @TempDir Path written) throws Exception {
        Map<Surface, String> surfaces = new EnumMap<>(Surface.class);
        for (Surface surface : Surface.values()) {
            surfaces.put(surface, surface.toRecord());
            if (!OVERWRITE && Files.exists(surface.file)) {
                assertThat(surface.breaks(Files.readString(surface.file), surfaces.get(surface)))
                        .as("promises in %s that this build breaks, so nothing was recorded", surface.file)
                        .isEmpty();
            }
        }
        Path fixture = Fixture.of(Header.FORMAT_VERSION).folder();
        if (Files.exists(fixture) && !OVERWRITE) {
            System.out.println("Refused to overwrite " + fixture + ". If that format has never been released, add"
                    + " -Drelease.overwrite.");
        } else {
            write(new Fixture(written), scratch);
            replace(fixture, written);
            System.out.println("Recorded " + fixture);
        }
        for (Surface surface : Surface.values()) {
            Files.createDirectories(surface.file.getParent());
            Files.writeString(surface.file, surfaces.get(surface));
            System.out.println("Recorded " + surface.file);
        }
    }

    /** A missing program skips a test, but here that would pass for success. */
    private static void write(Fixture fixture, Path scratch) throws Exception {
        try {
            fixture.write(scratch);
        } catch (TestAbortedException e) {
            Assertions.fail(e.getMessage());
        }
    }

    private static void replace(Path folder, Path source) throws IOException {
        Files.createDirectories(folder);
        try (Stream<Path> old = Files.list(folder);
                Stream<Path> fresh = Files.list(source)) {
            for (Path file : old.toList()) {
                Files.delete(file);
            }
            for (Path file : fresh.toList()) {
                Files.write(folder.resolve(file.getFileName()), Files.readAllBytes(file));
            }
        }
    }
}
