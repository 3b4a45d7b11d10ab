package dev.entable.sql;

import static dev.entable.sql.TestDatabase.refusal;
import static dev.entable.sql.TestDatabase.save;
import static dev.entable.sql.TestDatabase.stream;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.CommitMode;
import dev.entable.Entable;
import dev.entable.Fixtures;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.sql.KilledWorld.Ship;
import dev.entable.testing.Postgres;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.Statement;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The journal's table: other servers, and dumps. */
class PostgresJournalTest {
    private final TestDatabase database = new TestDatabase(Postgres.shared().newDatabase());

    @Test
    void aFormerOwnerCannotAppendOnceAnotherHasReadTheJournal() {
        try (KilledWorld former = new KilledWorld(database)) {
            former.ticks(1);
            database.rows("""
                    SELECT pg_terminate_backend(pid, 5000) FROM pg_locks WHERE locktype = 'advisory'
                      AND database = (SELECT oid FROM pg_database WHERE datname = current_database()) GROUP BY pid""");
            // It has lost the world and does not know. Until someone takes over, its frames still count.
            former.ticks(1);

            try (Entable successor =
                    Entable.open(Options.database(database.url()).withCommitMode(CommitMode.JOURNAL))) {
                assertThat(save(successor.existing("main"))).isEqualTo(former.saves.get(2));

                assertThat(refusal(ErrorCode.UNAVAILABLE, () -> former.ticks(1)))
                        .contains("taken over");
                refusal(ErrorCode.UNAVAILABLE, former::beginSegment);
            }
        }
        database.with(world -> assertThat(world.view().tick()).isEqualTo(2));
    }

    @Test
    void ticksRunAheadOfAStalledJournalUnseenAndThenWait() throws Exception {
        try (Entable store = Entable.open(Options.database(database.url()).withCommitMode(CommitMode.JOURNAL));
                Connection other = database.connect();
                Statement statement = other.createStatement()) {
            World world = store.world("main");
            world.step();
            other.setAutoCommit(false);
            statement.execute("LOCK TABLE world_main.entable_journal IN SHARE MODE");

            assertThat(world.advance(1 / 60.0).current().tick()).isEqualTo(2);
            CompletableFuture<EntityId> write = world.submit(tx -> tx.spawn().id());
            Fixtures.await(() -> world.status().totals().commitLag().toMillis() > 2_100);
            Thread game = new Thread(() -> world.advance(1 / 60.0));
            game.start();
            Fixtures.await(() -> game.getState() == Thread.State.WAITING);

            assertThat(world.view().tick()).isOne();
            assertThat(world.status().totals().ticks()).isEqualTo(2);
            assertThat(write).isNotDone();
            other.rollback();
            game.join();
            assertThat(world.view().find(write.join())).isPresent();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"--no-owner", "--inserts", "--column-inserts", "--data-only"})
    void aDumpIsLoadedWithItsJournal(String option) throws Exception {
        List<String> saves;
        try (KilledWorld world = new KilledWorld(database)) {
            saves = world.ticks(2).beginSegment().ticks(3).saves;
        }
        try (Entable store = Entable.inMemory()) {
            assertThat(store.load("copy", stream(dump(option))).repairs()).isEmpty();
            assertThat(save(store.existing("copy"))).isEqualTo(saves.get(5));
            String padded = dump(option).replaceAll("(?m)\\\\x\\p{XDigit}*$", "$0  ");
            assertThat(store.check(stream(padded)).tick()).isEqualTo(5);
        }
    }

    @Test
    void aDumpOfARunningWorldHoldsEveryAcknowledgedWriteHoweverLarge() throws Exception {
        Random random = new Random(1);
        try (Entable store = Entable.open(Options.database(database.url()).withCommitMode(CommitMode.JOURNAL));
                Entable copies = Entable.inMemory()) {
            World world = store.world("main");
            world.define(KilledWorld.SHIP);
            world.edit(tx -> random.doubles(30_000).forEach(x -> tx.spawn(new Ship(x, "", null))));

            copies.load("copy", stream(dump("--no-owner")));

            assertThat(save(copies.existing("copy"))).isEqualTo(save(world));
        }
    }

    @Test
    void damageIsRefusedEvenInTheLastFrameOfATableOrADump() throws Exception {
        List<String> saves;
        try (KilledWorld world = new KilledWorld(database)) {
            saves = world.ticks(2).saves;
        }
        database.execute("UPDATE world_main.entable_journal SET bytes = set_byte(bytes, 22, get_byte(bytes, 22) # 4)"
                + " WHERE byte_offset > 0");
        String dump = dump("--no-owner");

        assertThat(refusal(ErrorCode.INVALID_TABLES, () -> database.with(World::view)))
                .contains("world_main.entable_journal is damaged at its frame 2");
        try (Entable store = Entable.inMemory()) {
            assertThat(refusal(ErrorCode.INVALID_SAVE, () -> store.load("copy", stream(dump))))
                    .contains("in the dump is damaged");
            assertThat(refusal(ErrorCode.INVALID_SAVE, () -> store.load("copy", stream(dump.replace("\\\\x", "")))))
                    .contains("bytea_output");
        }
        try (Entable store = Entable.open(Options.inMemory().withJournalDiscard())) {
            assertThat(store.load("copy", stream(dump)).repairs())
                    .singleElement()
                    .asString()
                    .contains("Discarded");
            assertThat(save(store.existing("copy"))).isEqualTo(saves.get(0));
        }
    }

    private String dump(String option) throws Exception {
        Process process = new ProcessBuilder(Postgres.shared().command("pg_dump", database.url(), option))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String dump = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).isZero();
        return dump;
    }
}
