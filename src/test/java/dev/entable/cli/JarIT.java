package dev.entable.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.WorldStatus;
import dev.entable.document.Node;
import dev.entable.testing.Programs;
import dev.entable.testing.SharedData;
import dev.entable.testing.Slow;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The built program as a process: its signals, its streams, and the tables that it leaves. */
class JarIT {
    private static final String POSITIONS = """
            SELECT 'moved:' || k.x FROM entity e
            JOIN entity_component_knowledge l ON l.entity_id = e.entity_id
            JOIN component c ON c.component_id = l.component_id AND c.debug_label = 'Position'
            JOIN k_position k ON k.knowledge_id = l.knowledge_id""";

    private final List<Process> processes = new ArrayList<>();

    @TempDir
    Path folder;

    @AfterEach
    void stopProcesses() {
        processes.forEach(process -> process.destroyForcibly().onExit().join());
    }

    @Test
    @Slow
    void afterAKillTheTablesHoldTheTicksAndARowEditedThereIsServed() throws Exception {
        Launched server = entable("serve", "--port", 0);
        Rest rest = server.rest();
        rest.send("POST", "/worlds", "{\"name\": \"b\", \"game\": \"bounce\", \"populate\": false, \"tickRate\": 4}");
        rest.send(
                "POST",
                "/worlds/b/entities",
                "{\"components\": {\"Position\": {\"x\": 1}, \"Velocity\": {\"dx\": 10}}}");
        entable("tick", 3, "--world", "b", "--url", rest.address()).succeeds();
        Launched locked = entable("tick", 1, "--world", "b");
        assertThat(locked.status()).isEqualTo(1);
        assertThat(locked.err()).hasLineCount(1).contains("entable-data", "locked", "--url");
        server.process().destroyForcibly().waitFor();

        String shell = java(
                        "-cp",
                        jar(),
                        "org.h2.tools.Shell",
                        "-user",
                        "sa",
                        "-password",
                        "",
                        "-url",
                        "jdbc:h2:./entable-data/entable",
                        "-sql",
                        "SET SCHEMA world_b; " + POSITIONS + "; UPDATE k_position SET x = 123.25")
                .succeeds();
        assertThat(shell).contains("moved:8.5");
        assertThat(entable("serve", "--port", 0)
                        .rest()
                        .get("/worlds/b/entities/1/components/Position")
                        .get("x")
                        .asDouble())
                .isEqualTo(123.25);
    }

    @Test
    void aTerminatedServerCommitsWhatRanAheadAndHasLoggedNothing() throws Exception {
        Launched server = entable("serve", "--port", 0, "--game", "bounce", "--commit", "background");
        Rest rest = server.rest();
        Node seen = rest.get("/worlds/bounce");
        while (seen.get("tick").asDouble() < 10) {
            seen = rest.get("/worlds/bounce");
        }
        server.process().destroy();
        assertThat(server.succeeds()).hasLineCount(1);

        try (Entable store =
                Entable.open(Options.folder(folder.resolve("entable-data")).withoutClocks())) {
            WorldStatus stored = store.existing("bounce").status();
            assertThat(stored.tick()).isGreaterThanOrEqualTo(seen.get("tick").asLong(0, Long.MAX_VALUE));
            assertThat(stored.epoch()).isEqualTo(seen.get("epoch").asLong(0, Long.MAX_VALUE));
        }
    }

    @Test
    void aRoguelikeSurvivesARestartAndASaveLoadedElsewhereGivesTheSameBytes() throws Exception {
        entable("apply", SharedData.file("roguelike.json").toAbsolutePath()).succeeds();
        try (Entable store = Entable.open(folder.resolve("entable-data"))) {
            store.existing("main")
                    .edit(tx -> tx.definitions().assemblages().forEach(template -> tx.spawn(template.name())));
        }
        entable("save", "first.sql").succeeds();
        assertThat(entable("load", "first.sql", "--data", "empty").succeeds())
                .contains("141 entities, 32 components, 141 assemblages");
        Launched second = entable("save", "-", "--data", "empty");
        second.succeeds();
        assertThat(second.output()).hasSameBinaryContentAs(folder.resolve("first.sql"));
    }

    @Test
    void outputIsUtf8InAnAsciiLocaleAndTheVersionIsTheRelease() throws Exception {
        Files.writeString(folder.resolve("a.yaml"), "components: {Türret: {}}");
        Files.writeString(folder.resolve("b.yaml"), "components: {Türret: 5}");
        assertThat(entable("apply", "a.yaml", "--dry-run").succeeds()).contains("Türret");
        Launched refused = entable("apply", "b.yaml");
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err()).startsWith("b.yaml:1: 'Türret'");
        assertThat(entable("--version").succeeds()).matches("entable \\d+\\.\\d+\\.\\d+\\S*\n");
    }

    @Test
    void theLargestDocumentIsReadOrRefusedInASmallHeap() throws Exception {
        Files.writeString(folder.resolve("dense.json"), "[" + "{},".repeat(5_590_000) + "0]");
        Launched dense = java("-Xmx256m", "-jar", jar(), "apply", "dense.json");
        assertThat(dense.status()).isEqualTo(1);
        assertThat(dense.err()).hasLineCount(1).contains("The document does not fit in the heap");

        String spawn = "{\"op\":\"spawn\",\"components\":{\"Position\":{\"x\":%d.5,\"y\":2.5}}},";
        Files.writeString(
                folder.resolve("usual.json"),
                IntStream.range(0, 255_000)
                        .mapToObj(spawn::formatted)
                        .collect(Collectors.joining("", "{\"batch\": [", "]}")));
        Launched usual = java("-Xmx256m", "-jar", jar(), "apply", "usual.json");
        assertThat(usual.status()).isEqualTo(1);
        assertThat(usual.err()).hasLineCount(1).contains("unknown key 'batch'");
    }

    private Launched entable(Object... arguments) throws IOException {
        return java("-jar", jar(), List.of(arguments));
    }

    private Launched java(Object... arguments) throws IOException {
        String java = Programs.JAVA;
        Path out = Files.createTempFile(folder, "out", ".txt");
        Path err = Files.createTempFile(folder, "err", ".txt");
        ProcessBuilder builder = new ProcessBuilder(
                        Invocation.words(java, "-XX:TieredStopAtLevel=1", Invocation.words(arguments)))
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().clear();
        builder.environment().put("LC_ALL", "C");
        Process process = builder.start();
        processes.add(process);
        return new Launched(process, out, err);
    }

    private static Path jar() {
        return Path.of(System.getProperty("entable.jar")).toAbsolutePath();
    }

    private record Launched(Process process, Path output, Path errors) {
        int status() throws InterruptedException {
            assertThat(process.waitFor(2, TimeUnit.MINUTES)).isTrue();
            return process.exitValue();
        }

        /** Waits for success with no message, and gives standard output. */
        String succeeds() throws InterruptedException {
            assertThat(status()).as(this::err).isZero();
            assertThat(err()).isEmpty();
            return read(output);
        }

        Rest rest() {
            Invocation.await(() -> read(output) + err(), "listening on", () -> !process.isAlive());
            return new Rest(read(output).replaceFirst(".* ", "").strip());
        }

        String err() {
            return read(errors);
        }

        private static String read(Path file) {
            try {
                return Files.readString(file);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
