package dev.entable.testing;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;

/** Finds the installed programs that tests drive. */
public final class Programs {
    /** The launcher of the JVM that runs the tests. */
    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private static final File DEBIAN_POSTGRES = new File("/usr/lib/postgresql");

    private Programs() {}

    /** Returns the program's path. Without it the calling test is skipped, or fails where {@code CI=true}. */
    public static Path require(String name) {
        Assumptions.assumeTrue(Tier.CURRENT != Tier.QUICK, "This test drives '" + name + "'. Run mvn verify.");
        return Stream.concat(searchPath(), postgresFolders())
                .map(folder -> folder.resolve(name).toAbsolutePath())
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst()
                .orElseGet(() -> missing(name, "Install it and put it on PATH."));
    }

    /** As {@link #require}, for a tool that package.json names. */
    public static Path requireFromNpm(String name) {
        require("node");
        Path tool = Path.of("node_modules", ".bin", name).toAbsolutePath();
        return Files.isExecutable(tool) ? tool : missing(name, "Run npm ci.");
    }

    private static Stream<Path> searchPath() {
        String path = Objects.requireNonNullElse(System.getenv("PATH"), "");
        return Arrays.stream(path.split(File.pathSeparator))
                .filter(folder -> !folder.isEmpty())
                .map(Path::of);
    }

    /** Debian keeps the server's programs off PATH, in one folder for each version. The newest comes first. */
    private static Stream<Path> postgresFolders() {
        String[] versions = Objects.requireNonNullElse(DEBIAN_POSTGRES.list(), new String[0]);
        return Arrays.stream(versions)
                .filter(version -> version.matches("\\d+"))
                .sorted(Comparator.<String>comparingInt(Integer::parseInt).reversed())
                .map(version -> DEBIAN_POSTGRES.toPath().resolve(version).resolve("bin"));
    }

    private static Path missing(String name, String fix) {
        String message = "This test needs the program '" + name + "'. " + fix;
        return "true".equals(System.getenv("CI")) ? Assertions.fail(message) : Assumptions.abort(message);
    }
}
