package dev.entable.sql.crash;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.entable.CommitMode;
import dev.entable.store.Header;
import dev.entable.store.Imported;
import dev.entable.testing.Postgres;
import dev.entable.testing.Slow;
import dev.entable.testing.Tier;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Kills real servers at random moments and checks what they leave. {@code -Dentable.kills=500} sets the number of
 * kills, shared among both databases and the three commit modes; {@code -Dentable.seed} sets their moments.
 */
class KillIT {
    private static final int KILLS = Tier.rounds("entable.kills", 6, 12);
    private static final long SEED = Long.getLong("entable.seed", 1);

    @TempDir
    Path folder;

    private Launcher launcher;
    private Random random;
    private CommitMode mode;
    private Site site;
    private Workload workload;
    private int version = 1;
    private int storedVersion = 1;
    private int startMillis;
    private Header afterLastKill;
    private int unfinished;
    private int reusingSpace;

    @Test
    void h2KeepsEveryVisibleTickAndAcknowledgedChange() throws Exception {
        killOnH2(CommitMode.TICK);
    }

    @Test
    @Slow
    void h2KeepsAWholeTickWithBackgroundCommits() throws Exception {
        killOnH2(CommitMode.BACKGROUND);
    }

    @Test
    @Slow
    void h2KeepsEveryVisibleTickWithAJournal() throws Exception {
        killOnH2(CommitMode.JOURNAL);
    }

    @Test
    @Slow
    void postgresKeepsEveryVisibleTickWithAJournal() throws Exception {
        killOnPostgres(CommitMode.JOURNAL);
    }

    @Test
    void postgresKeepsEveryVisibleTickAndAcknowledgedChange() throws Exception {
        killOnPostgres(CommitMode.TICK);
    }

    @Test
    @Slow
    void postgresKeepsAWholeTickWithBackgroundCommits() throws Exception {
        killOnPostgres(CommitMode.BACKGROUND);
    }

    @Test
    @Slow
    void postgresIsAsSafeWhenItsTablesAreAlteredInPlace() throws Exception {
        killRepeatedly(
                "PostgreSQL, in place",
                CommitMode.TICK,
                () -> Site.postgres(Postgres.shared()).withGrants());
    }

    private void killOnH2(CommitMode commitMode) throws Exception {
        killRepeatedly("H2", commitMode, () -> Site.h2(folder));
    }

    private void killOnPostgres(CommitMode commitMode) throws Exception {
        killRepeatedly("PostgreSQL", commitMode, () -> Site.postgres(Postgres.shared()));
    }

    private void killRepeatedly(String database, CommitMode commitMode, Callable<Site> newSite) throws Exception {
        launcher = Launcher.shared();
        mode = commitMode;
        random = new Random(SEED + (database + mode).hashCode());
        site = newSite.call();
        workload = new Workload(mode);
        // The offset gives even the shortest round both kinds of start-up on each database.
        int offset = mode == CommitMode.BACKGROUND ? 4 : 0;
        for (int kill = 1; kill <= KILLS / 6; kill++) {
            switch ((kill + offset) % 8) {
                case 2, 4 -> killDuringUpgrade();
                case 6 -> killDuringCreation(newSite.call());
                default -> killUnderLoad(kill == 1);
            }
            if (kill % 5 == 0 || kill == KILLS / 6) {
                report(database, kill);
            }
        }
    }

    private void killUnderLoad(boolean first) throws Exception {
        long launched = System.nanoTime();
        try (ServerProcess server = launcher.launch(site, mode, version).awaitAddress()) {
            startMillis = (int) TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - launched);
            checkEpoch(server);
            workload.start(server);
            if (first) {
                workload.awaitProgress();
                Await.until("an H2 file reuses space", () -> site.url() != null || reusesSpace(server));
            }
            workload.awaitProgress(List.of(workload.writers.get(0), workload.shapes, workload.loads)
                    .get(random.nextInt(3)));
            Thread.sleep(random.nextInt(mode == CommitMode.JOURNAL ? 2_500 : 1_500));
            server.kill();
            assertThat(workload.awaitEnd()).as("503s:%n%s", server.output()).isZero();
        }
        storedVersion = version;
        audit();
    }

    /** A version of H2 once lost commits only from then on. */
    private boolean reusesSpace(ServerProcess server) throws Exception {
        Thread.sleep(500);
        server.freeze();
        boolean reuses = site.inspect().reusesSpace();
        server.thaw();
        return reuses;
    }

    private void killDuringUpgrade() throws Exception {
        try (ServerProcess server = launcher.launch(site, mode, ++version)) {
            if (random.nextInt(3) == 0 || (mode == CommitMode.JOURNAL && random.nextBoolean())) {
                // Anywhere in the later part of a start, where the last kill is recovered from.
                Thread.sleep(startMillis / 2 + random.nextInt(startMillis / 2 + 1));
            } else {
                server.awaitOutput(Pattern.compile(Ledger.UPGRADING));
                Thread.sleep(random.nextInt(startMillis / 4 + 1));
            }
        }
        audit();
    }

    private void killDuringCreation(Site fresh) throws Exception {
        try (ServerProcess server = launcher.launch(fresh, mode, 1)) {
            server.awaitOutput(Pattern.compile(Ledger.POPULATING));
            Thread.sleep(random.nextInt(startMillis / 2 + 1));
        }
        Site.Remains remains = fresh.inspect();
        unfinished += remains.unfinished() ? 1 : 0;
        for (Imported world : remains.worlds().values()) {
            assertThat(world.repairs()).isEmpty();
            Audit.checkLedger(world.snapshot());
        }
    }

    private void audit() throws Exception {
        Site.Remains remains = site.inspect();
        Audit.settle(workload, remains.worlds());
        afterLastKill = remains.worlds().get(Ledger.NAME).snapshot().header();
        assertThat(afterLastKill.gameVersion()).isIn(storedVersion, version);
        assertThat(afterLastKill.local().running()).isTrue();
        storedVersion = afterLastKill.gameVersion();
        unfinished += remains.unfinished() ? 1 : 0;
        reusingSpace += remains.reusesSpace() ? 1 : 0;
    }

    /** Only background commits can lose ticks that a client saw, and then the epoch must tell it. */
    private void checkEpoch(ServerProcess server) throws Exception {
        if (afterLastKill != null && afterLastKill.local().mayLoseTicks()) {
            assertThat(server.status(Ledger.NAME).get("epoch").asLong())
                    .isGreaterThan(afterLastKill.local().epoch());
        } else if (afterLastKill != null) {
            assertThat(afterLastKill.tick()).isGreaterThanOrEqualTo(workload.visibleTick.get());
            JsonNode status = server.status(Ledger.NAME);
            assertThat(status.get("epoch").asLong())
                    .isEqualTo(afterLastKill.local().epoch());
            assertThat(status.get("tick").asLong()).isGreaterThanOrEqualTo(afterLastKill.tick());
        }
    }

    private void report(String database, int kills) {
        System.out.printf(
                "%s, %s commits: %d kills (%d amid a change of tables, %d of a file reusing space); "
                        + "kept %d ticks, %d writes, %d component changes, %d loads, %d upgrades%n",
                database,
                mode.name().toLowerCase(Locale.ROOT),
                kills,
                unfinished,
                reusingSpace,
                afterLastKill.tick(),
                workload.writers.stream().mapToLong(lane -> lane.acknowledged).sum(),
                workload.shapes.acknowledged,
                workload.loads.acknowledged,
                storedVersion - 1);
    }
}
