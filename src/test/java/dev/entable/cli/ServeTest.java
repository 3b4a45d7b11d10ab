package dev.entable.cli;

import static dev.entable.cli.Invocation.entable;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Entable;
import dev.entable.document.Node;
import dev.entable.model.Component;
import dev.entable.model.Field;
import dev.entable.model.Values;
import dev.entable.runtime.game.Sources;
import dev.entable.testing.Postgres;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServeTest {
    @TempDir
    Path folder;

    @Test
    void gamesGetRunningWorldsWithHistoryAndAStopKeepsThem() throws Exception {
        Map<String, String> environment = Map.of("ENTABLE_GAME", "bounce, life", "ENTABLE_PORT", "0");
        try (Invocation server = new Invocation(environment, new byte[0], "serve", "--data", folder)) {
            List<Node> worlds =
                    new Rest(server.address()).get("/worlds").get("items").items();
            assertThat(worlds).map(world -> world.get("name").asText()).containsExactly("bounce", "life");
            assertThat(worlds)
                    .allMatch(world -> world.get("running").asBoolean()
                            && world.get("history").asDouble() == 600);
            assertThat(entable("tick", 1, "-w", "life", "--data", folder).fails(1))
                    .contains(folder.toString(), "already open");
            assertThat(entable("tick", 1, "-w", "life", "--url", server.address())
                            .fails(1))
                    .containsIgnoringCase("pause");
        }
        String save = entable("save", "-", "-w", "bounce", "--data", folder).succeeds();
        assertThat(entable("save", "-", "-w", "bounce", "--data", folder).succeeds())
                .as("no clock ran")
                .isEqualTo(save);
        assertThat(entable("tick", 1, "--data", folder).fails(1)).contains("Name one of bounce, life with --world");
    }

    @Test
    void pausedStartsNoClockAndLeavesWhatIsStored() throws Exception {
        try (Invocation server = entable("serve", "--data", folder, "--port", 0, "--game", "life")) {
            server.address();
        }
        String save = entable("save", "-", "--data", folder).succeeds();

        try (Invocation server =
                entable("serve", "--data", folder, "--port", 0, "--game", "life", "--paused", "--commit", "journal")) {
            assertThat(new Rest(server.address())
                            .get("/worlds/life")
                            .get("running")
                            .asBoolean())
                    .isFalse();
        }

        assertThat(entable("save", "-", "--data", folder).succeeds()).isEqualTo(save);
        try (Entable store = Entable.open(folder)) {
            assertThat(store.existing("life").status().running()).isTrue();
        }
    }

    @Test
    void onlyTheServerDeletesOldAuditEntries() throws Exception {
        try (Entable store = Entable.open(folder)) {
            store.world("main").define(Component.named("Vip").withAudited(true));
            store.world("main").edit(tx -> tx.spawn().set("Vip", Values.EMPTY));
        }
        try (Connection h2 = DriverManager.getConnection("jdbc:h2:" + folder.resolve("entable"), "sa", "")) {
            h2.createStatement()
                    .execute("UPDATE world_main.entable_audit SET changed_at = changed_at - INTERVAL '100' DAY");
        }
        entable("tick", 1, "--data", folder).succeeds();

        try (Invocation server = entable("serve", "--data", folder, "--port", 0, "--audit-days", 101)) {
            assertThat(new Rest(server.address())
                            .get("/worlds/main/audit")
                            .get("items")
                            .items())
                    .hasSize(1);
        }
        try (Invocation server = entable("serve", "--data", folder, "--port", 0)) {
            assertThat(new Rest(server.address())
                            .get("/worlds/main/audit")
                            .get("items")
                            .items())
                    .isEmpty();
        }
    }

    @Test
    void aWatchReportsAnEditThatDoesNotCompileAndTakesTheNext() throws Exception {
        assertThat(entable("serve", "--data", folder, "--watch").fails(2)).contains("--watch", "--plugin");

        // The database lies among the sources, and changes with every tick.
        Path source = Sources.write(folder.resolve("Tanks.java"), Sources.tanks("", ""));
        try (Invocation server =
                entable("serve", "--data", folder, "--port", 0, "--plugin", folder, "--game", "tanks", "--watch")) {
            Rest rest = new Rest(server.address());
            Sources.write(source, Sources.tanks("int x = ;", ""));
            server.awaitOutput(source + ":" + Sources.MEMBERS_LINE + ": illegal start of expression");

            Sources.write(source, Sources.tanks("", ".system(\"mended\", tick -> {})"));
            Invocation.await(() -> systemsOf(rest), "mended", () -> false);
            assertThat(rest.get("/worlds/tanks").get("running").asBoolean()).isTrue();
        }
    }

    @Test
    void aWatchStopsWhileAReloadHangs() {
        Path source = Sources.write(folder.resolve("Tanks.java"), Sources.tanks("", ""));
        List<Object> watch = List.of("--plugin", source, "--game", "tanks", "--watch", "--max-tick-millis", 600_000);
        Invocation server = entable("serve", "--data", folder, "--port", 0, watch);
        try (server) {
            server.address();
            Sources.write(source, Sources.tanks(Sources.hang(folder), ".version(2).upgrade(2, up -> hang())"));
            Invocation.await(() -> Arrays.toString(folder.toFile().list()), "hanging", () -> false);
        }
        assertThat(server.succeeds()).contains("listening");
        assertThat(server.err()).doesNotContain("is a jar");
    }

    private static String systemsOf(Rest rest) {
        try {
            return rest.get("/worlds/tanks/systems").get("items").items().stream()
                    .map(system -> system.get("name").asText())
                    .toList()
                    .toString();
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    @Test
    void aRefusedJournalIsDiscardedByTheOptionThatTheMessageNames() throws Exception {
        try (Entable store = Entable.open(folder)) {
            store.world("main").step(3);
        }
        Files.writeString(
                Files.createDirectory(folder.resolve("journal")).resolve("entable.main.0123456789abcdef.0"), "stray");

        assertThat(entable("tick", 1, "--data", folder).fails(1)).contains("after tick 3 with --discard-journal");
        assertThat(entable("tick", 1, "--url", "http://127.0.0.1:1", "--discard-journal")
                        .fails(2))
                .contains("--url");
        entable("tick", 1, "--data", folder, "--discard-journal").succeeds();

        assertThat(folder.resolve("journal")).isEmptyDirectory();
    }

    @Test
    void theVariablesThatKubernetesSetsForAServiceNamedEntableAreNotOptions() throws IOException {
        Map<String, String> environment = Map.of(
                "ENTABLE_PORT", "tcp://127.0.0.1:7070",
                "ENTABLE_PORT_7070_TCP", "tcp://127.0.0.1:7070",
                "ENTABLE_SERVICE_HOST", "127.0.0.1",
                "ENTABLE_SERVICE_PORT", "7070");
        // The unknown game ends the run after the options are read, and before the default port is taken.
        assertThat(new Invocation(environment, new byte[0], "serve", "--data", folder, "--game", "bonce").fails(1))
                .contains("Did you mean 'bounce'?");
        assertThat(new Invocation(Map.of("ENTABLE_PORT", "seventy"), new byte[0], "serve", "--data", folder).fails(2))
                .contains("ENTABLE_PORT");
    }

    @Test
    void aBusyPortAnUnknownGameAndAnUnguardedHostAreRefusedBeforeTheDatabaseIsMade() throws IOException {
        try (ServerSocket busy = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThat(entable("serve", "--data", folder, "--port", busy.getLocalPort())
                            .fails(1))
                    .contains(String.valueOf(busy.getLocalPort()), "--port");
        }
        assertThat(entable("serve", "--data", folder, "--port", 0, "--game", "bonce")
                        .fails(1))
                .contains("Did you mean 'bounce'?");
        assertThat(entable("serve", "--data", folder, "--port", 0, "--host", "0.0.0.0")
                        .fails(1))
                .contains("--token");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aWorldThatCannotOpenIsReportedAndTheRestAreServed() throws Exception {
        try (Entable store = Entable.open(folder)) {
            store.world("good");
            store.world("bad").define(Component.named("Door", Field.ofEnum("state", List.of("OPEN"))));
        }
        try (Connection sql = DriverManager.getConnection("jdbc:h2:" + folder.resolve("entable"), "sa", "")) {
            sql.createStatement().execute("UPDATE world_bad.component_field SET field_type = 'nonsense'");
        }
        try (Invocation server = entable("serve", "--data", folder, "--port", 0)) {
            assertThat(new Rest(server.address())
                            .get("/worlds/good")
                            .get("tick")
                            .asDouble())
                    .isZero();
            assertThat(server.err()).contains("World 'bad' cannot be opened", "nonsense");
        }
    }

    @Test
    void aToolFollowsOneServerToTheWorldsOwnerWithItsToken() throws IOException {
        List<Object> shared = List.of("--db", Postgres.shared().newDatabase(), "--port", 0, "--token", "sesame");
        Path file = Files.writeString(folder.resolve("a.yaml"), "components: {Tracked: {}}");
        Path save = folder.resolve("slot.sql");
        try (Invocation owner = entable("serve", shared)) {
            assertThat(entable("tick", 1, "--url", owner.address()).fails(1))
                    .contains("needs a token", "ENTABLE_TOKEN");
            try (Invocation other = entable("serve", shared)) {
                List<Object> viaOther = List.of("--url", other.address() + "/", "--token", "sesame");
                entable("apply", file, viaOther).succeeds();
                entable("save", save, viaOther).succeeds();
                entable("tick", 5, viaOther).succeeds();
                assertThat(entable("load", save, viaOther).succeeds()).startsWith("Loaded world 'main' at tick 0");
            }
        }
    }
}
