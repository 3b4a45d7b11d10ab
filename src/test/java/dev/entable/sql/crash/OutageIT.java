package dev.entable.sql.crash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.entable.CommitMode;
import dev.entable.Entable;
import dev.entable.store.Header;
import dev.entable.store.Imported;
import dev.entable.testing.Postgres;
import dev.entable.testing.Programs;
import dev.entable.testing.Slow;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A real server whose database fails under it, or which is asked to stop. */
@Slow
class OutageIT {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(names = {"BACKGROUND", "JOURNAL"})
    void aPostgresThatCrashesGives503AndThenRecovers(CommitMode mode) throws Exception {
        try (Postgres postgres = Postgres.start()) {
            Site site = Site.postgres(postgres);
            Workload workload = new Workload(mode);
            try (ServerProcess server = Launcher.shared().serve(site, mode)) {
                startAndAwait(workload, server);
                postgres.stop(Postgres.StopMode.IMMEDIATE);
                awaitRefusal(workload);
                assertThat(server.request("GET", "/health", "").statusCode()).isEqualTo(503);
                postgres.startAgain();
                checkRecovery(workload, server);

                startAndAwait(workload, server);

                stopCleanly(workload, server, site);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"TICK", "JOURNAL"})
    void aPostgresWhoseFilesCannotGrowGives503AndThenRecovers(CommitMode mode) throws Exception {
        try (Postgres postgres = Postgres.start("--wal-segsize=1")) {
            Site site = Site.postgres(postgres);
            Workload workload = new Workload(mode);
            try (ServerProcess server = Launcher.shared().serve(site, mode)) {
                // A table that cannot grow fails one transaction. The log's files, of 1 MiB each, still fit.
                startAndAwait(workload, server);
                postgres.limitFileSize(Integer.toString((2 << 20) + 1_000));
                HttpResponse<String> answer = fillTheDisk(server);
                assertThat(answer.statusCode()).as(answer.body()).isEqualTo(503);
                assertThat(answer.body()).contains("could not extend file", "space on its disk");
                workload.stop();
                postgres.limitFileSize("unlimited");
                checkRecovery(workload, server);

                // A log that cannot be written stops PostgreSQL.
                startAndAwait(workload, server);
                postgres.limitFileSize("0");
                awaitRefusal(workload);
                Await.until("PostgreSQL has given up", () -> !postgres.isRunning());
                postgres.startAgain();
                checkRecovery(workload, server);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"TICK", "JOURNAL"})
    void anH2FileThatCannotGrowGives503AndThenRecovers(CommitMode mode) throws Exception {
        Site site = Site.h2(folder);
        Workload workload = new Workload(mode);
        try (ServerProcess server = Launcher.shared().serve(site, mode)) {
            startAndAwait(workload, server);
            // The limit is not a whole number of blocks, so the last write is cut in two.
            limitFileSize(server.pid(), Long.toString(Files.size(site.file()) + 1_000));
            HttpResponse<String> answer = fillTheDisk(server);
            assertThat(answer.statusCode()).as(answer.body()).isEqualTo(503);
            workload.stop();
            limitFileSize(server.pid(), "unlimited");
            checkRecovery(workload, server);
            assertThat(server.output()).contains("File too large");

            Random random = new Random(Long.getLong("entable.seed", 1));
            for (int outage = 0; outage < Integer.getInteger("entable.outages", 3); outage++) {
                startAndAwait(workload, server);
                Thread.sleep(random.nextInt(100));
                limitFileSize(server.pid(), "0");
                awaitRefusal(workload);
                limitFileSize(server.pid(), "unlimited");
                checkRecovery(workload, server);
            }

            startAndAwait(workload, server);
            stopCleanly(workload, server, site);
        }
    }

    @Test
    void aServerKeepsItsFileToItselfAndOnSigtermCommitsTheTicksThatRanAhead() throws Exception {
        Site site = Site.h2(folder);
        Workload workload = new Workload(CommitMode.BACKGROUND);
        try (ServerProcess server = Launcher.shared().serve(site, CommitMode.BACKGROUND)) {
            assertThatThrownBy(() -> Entable.open(site.folder()))
                    .hasMessageContainingAll(
                            site.file().getFileName() + "' is locked", "REST API", "stop that process");
            assertThat(site.folder().toFile().list()).containsExactly("entable.mv.db");
            server.send("PATCH", "/" + Ledger.NAME, "{\"tickRate\": 2000}");
            startAndAwait(workload, server);
            Await.until("ticks run ahead", () -> workload.visibleTick.get() > workload.committedTick.get());
            stopCleanly(workload, server, site);
        }
    }

    private static void startAndAwait(Workload workload, ServerProcess server) throws Exception {
        workload.start(server);
        workload.awaitProgress();
    }

    private static void awaitRefusal(Workload workload) throws Exception {
        Await.until("a request gets 503", () -> workload.refusals() > 0);
        workload.stop();
    }

    private static void checkRecovery(Workload workload, ServerProcess server) throws Exception {
        Await.until(
                () -> "both worlds take writes:\n" + server.output(),
                () -> server.request("GET", "/health", "").statusCode() == 200
                        && takesWrites(server, Ledger.NAME)
                        && takesWrites(server, Workload.LOADED));
        Map<String, Imported> worlds = Audit.served(server);
        Audit.settle(workload, worlds);
        long tick = worlds.get(Ledger.NAME).snapshot().header().tick();
        workload.visibleTick.set(tick);
        Await.until(
                "the clock runs again",
                () -> server.status(Ledger.NAME).get("committedTick").asLong() > tick);
    }

    private static boolean takesWrites(ServerProcess server, String world) throws Exception {
        return server.send("POST", "/" + world + "/ticks", "{}").statusCode() != 503;
    }

    private static void stopCleanly(Workload workload, ServerProcess server, Site site) throws Exception {
        server.terminate();
        workload.awaitEnd();
        Map<String, Imported> worlds = site.inspect().worlds();
        Audit.settle(workload, worlds);
        Header header = worlds.get(Ledger.NAME).snapshot().header();
        assertThat(header.tick()).isGreaterThanOrEqualTo(workload.visibleTick.get());
        assertThat(header.local().running()).isTrue();
        assertThat(header.local().mayLoseTicks()).isFalse();
    }

    /** Spawns entities with long texts until the server refuses. */
    private static HttpResponse<String> fillTheDisk(ServerProcess server) throws Exception {
        server.send("PUT", "/" + Ledger.NAME + "/components/Ballast", "{\"fields\": {\"text\": \"text\"}}");
        // Random, because PostgreSQL compresses long texts.
        byte[] noise = new byte[375_000];
        new Random(1).nextBytes(noise);
        String text = Base64.getEncoder().encodeToString(noise);
        String spawn = "{\"components\": {\"Ballast\": {\"text\": \"" + text + "\"}}}";
        HttpResponse<String> answer;
        int spawned = 0;
        do {
            answer = server.send("POST", "/" + Ledger.NAME + "/entities", spawn);
        } while (answer.statusCode() == 201 && ++spawned < 100);
        return answer;
    }

    /** Makes a process's writes beyond an offset fail, as they do on a full disk. */
    private static void limitFileSize(long pid, String bytes) throws Exception {
        ServerProcess.run(Programs.require("prlimit").toString(), "--pid=" + pid, "--fsize=" + bytes + ":");
    }
}
