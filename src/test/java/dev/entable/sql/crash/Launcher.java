package dev.entable.sql.crash;

import dev.entable.CommitMode;
import dev.entable.testing.Programs;
import dev.entable.world.GameProvider;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;

/** Starts servers from the built jar, with the ledger as a plug-in, as cheaply as a JVM starts. */
final class Launcher {
    private static Launcher shared;

    private final Path plugin;
    private final Path classArchive;

    private Launcher(Path folder) throws IOException {
        plugin = folder.resolve("ledger.jar");
        classArchive = folder.resolve("classes.jsa");
        List.of(folder, plugin, classArchive).forEach(path -> path.toFile().deleteOnExit());
        writePlugin();
    }

    static synchronized Launcher shared() throws Exception {
        if (shared == null) {
            Launcher launcher = new Launcher(Files.createTempDirectory("entable-launcher"));
            launcher.archiveClasses();
            shared = launcher;
        }
        return shared;
    }

    /** Starts a server that runs the ledger at version 1, and waits until it listens. */
    ServerProcess serve(Site site, CommitMode mode, String... options) throws Exception {
        return launch(site, mode, 1, options).awaitAddress();
    }

    /** Starts a server that runs the ledger, and does not wait for it. */
    ServerProcess launch(Site site, CommitMode mode, int version, String... options) throws IOException {
        return launch(
                List.of("-XX:SharedArchiveFile=" + classArchive, "-D" + Ledger.VERSION_PROPERTY + "=" + version),
                Stream.concat(site.options().stream(), Stream.of(options)).toList(),
                mode);
    }

    /** Runs the jar's {@code serve} as a user would. */
    static ServerProcess plain(List<String> javaOptions, List<String> serveOptions) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Programs.JAVA);
        command.addAll(javaOptions);
        command.addAll(List.of("-jar", System.getProperty("entable.jar"), "serve", "--port", "0"));
        command.addAll(serveOptions);
        return new ServerProcess(command);
    }

    private ServerProcess launch(List<String> javaOptions, List<String> database, CommitMode mode) throws IOException {
        List<String> quick = List.of(
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Xms128m",
                "-Xmx256m",
                "-XX:-UsePerfData",
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:-BytecodeVerificationRemote",
                "-Xlog:disable");
        List<String> game = List.of(
                "--plugin",
                plugin.toString(),
                "--game",
                Ledger.NAME,
                "--commit",
                mode.name().toLowerCase(Locale.ROOT));
        return plain(
                Stream.concat(quick.stream(), javaOptions.stream()).toList(),
                Stream.concat(database.stream(), game.stream()).toList());
    }

    /** A JVM that maps the classes of an earlier run starts in half the time. */
    private void archiveClasses() throws Exception {
        List<String> archiving = List.of("-XX:ArchiveClassesAtExit=" + classArchive);
        try (ServerProcess server = launch(archiving, List.of("--db", "jdbc:h2:mem:"), CommitMode.TICK)
                .awaitAddress()) {
            Workload workload = new Workload(CommitMode.TICK);
            workload.start(server);
            workload.awaitProgress();
            server.terminate();
            workload.awaitEnd();
        }
    }

    private void writePlugin() throws IOException {
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(plugin))) {
            out.putNextEntry(new JarEntry("META-INF/services/" + GameProvider.class.getName()));
            out.write(Ledger.class.getName().getBytes(StandardCharsets.UTF_8));
            for (Class<?> type : Ledger.class.getNestMembers()) {
                String entry = type.getName().replace('.', '/') + ".class";
                out.putNextEntry(new JarEntry(entry));
                try (InputStream bytes = type.getResourceAsStream("/" + entry)) {
                    bytes.transferTo(out);
                }
            }
        }
    }
}
