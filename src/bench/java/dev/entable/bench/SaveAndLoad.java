package dev.entable.bench;

import dev.entable.Entable;
import dev.entable.World;
import java.io.BufferedReader;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.List;

/** Saving, loading and opening a world of movers on H2, beside H2's own script tools. */
final class SaveAndLoad {
    private record Times(double save, double script, double load, double runScript, double open, double firstAnswer) {}

    private SaveAndLoad() {}

    static void run(Report report) throws Exception {
        if (new ProcessBuilder("./entable", "--version").inheritIO().start().waitFor() != 0) {
            throw new IllegalStateException("The jar could not be built.");
        }
        measure(100_000);
        Times tenth = measure(100_000);
        Times all = measure(1_000_000);
        report.atMost(0.5, "save, 1,000,000", all.save, "H2's SCRIPT", all.script, "ms");
        report.atMost(1, "load, 1,000,000", all.load, "H2's RUNSCRIPT", all.runScript, "ms");
        report.scaling("save, 1,000,000", tenth.save, all.save, "ms");
        report.scaling("load, 1,000,000", tenth.load, all.load, "ms");
        report.scaling("open a stored world, 1,000,000", tenth.open, all.open, "ms");
        report.scaling("start the jar until its first answer, 1,000,000", tenth.firstAnswer, all.firstAnswer, "ms");
        try (Scratch scratch = new Scratch()) {
            report.note(
                    "On a new, empty folder the jar gives its first answer after %s ms.",
                    firstAnswer(scratch.folder()));
        }
    }

    private static Times measure(int entities) throws Exception {
        try (Scratch scratch = new Scratch()) {
            Path file = scratch.folder().resolve("save.sql");
            Path again = file.resolveSibling("again.sql");
            Path data = scratch.folder();
            World source = Drift.world(Entable.inMemory(), entities, place -> Contender.MOVES);
            source.step(7);
            source.save(file);

            double load;
            try (Entable store = Entable.open(data);
                    InputStream in = Files.newInputStream(file)) {
                load = Race.millis(() -> store.load("main", in));
            }
            double runScript;
            try (Connection h2 = DriverManager.getConnection(scratch.h2());
                    Statement sql = h2.createStatement()) {
                runScript = Race.millis(() -> sql.execute("RUNSCRIPT FROM '" + file + "'; CHECKPOINT SYNC"));
            }
            double open;
            double save;
            long start = System.nanoTime();
            try (Entable store = Entable.open(data)) {
                World world = store.existing("main");
                open = (System.nanoTime() - start) / 1e6;
                save = Race.medians(3, List.of(() -> world.save(again)))[0];
            }
            if (Files.mismatch(file, again) >= 0) {
                throw new IllegalStateException("The world changed on its way through the tables.");
            }
            double script;
            try (Connection h2 = DriverManager.getConnection(Scratch.h2(data));
                    Statement sql = h2.createStatement()) {
                script = Race.medians(3, List.of(() -> sql.execute("SCRIPT TO '" + again + "' SCHEMA world_main")))[0];
            }
            return new Times(save, script, load, runScript, open, firstAnswer(data));
        }
    }

    private static double firstAnswer(Path data) throws Exception {
        HttpClient client = HttpClient.newHttpClient();
        long start = System.nanoTime();
        Process server = new ProcessBuilder(
                        "java", "-jar", "target/entable.jar", "serve", "--port", "0", "--data", data.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (BufferedReader out = server.inputReader()) {
            URI world = URI.create(out.readLine().replaceFirst(".* ", "") + "/api/v1/worlds/main");
            if (client.send(HttpRequest.newBuilder(world).build(), HttpResponse.BodyHandlers.discarding())
                            .statusCode()
                    != 200) {
                throw new IllegalStateException("The server does not have the world.");
            }
            return (System.nanoTime() - start) / 1e6;
        } finally {
            server.destroy();
            server.waitFor();
        }
    }
}
