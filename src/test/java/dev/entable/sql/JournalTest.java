package dev.entable.sql;

import static dev.entable.sql.KilledWorld.SHIP;
import static dev.entable.sql.TestDatabase.refusal;
import static dev.entable.sql.TestDatabase.save;
import static dev.entable.sql.TestDatabase.stream;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.CommitMode;
import dev.entable.Entable;
import dev.entable.Fixtures;
import dev.entable.LoadOption;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.engine.Version;
import dev.entable.model.Assemblage;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limits;
import dev.entable.model.Problem;
import dev.entable.runtime.commit.JournalTarget;
import dev.entable.runtime.commit.Meters;
import dev.entable.sql.KilledWorld.Ship;
import dev.entable.store.Store;
import dev.entable.store.WorldStore;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The journal on both databases. */
@ParameterizedClass
@EnumSource(TestDatabase.Kind.class)
class JournalTest {
    private final TestDatabase.Kind kind;
    private final TestDatabase database;
    private final Path folder;

    JournalTest(TestDatabase.Kind kind, @TempDir Path folder) {
        this.kind = kind;
        this.folder = folder;
        database = kind.create(folder);
    }

    @Test
    void aScriptGivesTheSameSaveInEveryModeAndACleanStopLeavesNoJournal() throws IOException {
        List<String> saves = new ArrayList<>();
        for (CommitMode mode : CommitMode.values()) {
            String name = "world" + mode.ordinal();
            RandomScript script = new RandomScript(Long.getLong("entable.seed", 1));
            try (Entable store = Entable.open(options(mode))) {
                for (int step = 0; step < 40; step++) {
                    script.step(store.world(name));
                }
                assertThat(store.world(name).status().totals().journalSyncs() > 0)
                        .isEqualTo(mode == CommitMode.JOURNAL);
            }
            assertThat(segments(name)).isZero();
            try (Entable store = database.open()) {
                saves.add(save(store.existing(name)));
            }
        }
        assertThat(saves).containsOnly(saves.get(0));
    }

    @ParameterizedTest
    @EnumSource(CommitMode.class)
    void everyModeReplaysWhatAKillLeftAndGoesOnInTheSameEpoch(CommitMode mode) throws IOException {
        List<String> saves = killed(2, 3);

        try (Entable store = Entable.open(options(mode))) {
            World world = store.existing("main");
            assertThat(save(world)).isEqualTo(saves.get(5));
            assertThat(world.status().epoch()).isOne();
            assertThat(world.status().committedTick()).isEqualTo(5);
            world.step();
            assertThat(world.sql("SELECT tick FROM world").rows()).containsExactly(List.of(6L));
        }

        assertThat(segments("main")).isZero();
        assertThat(database.rows("SELECT COUNT(*) FROM world_main.k_ship")).containsExactly("4");
    }

    @ParameterizedTest
    @EnumSource(CommitMode.class)
    void transientParticlesWriteNoRowsButUseUpTheirIds(CommitMode mode) {
        try (Entable store = Entable.open(options(mode))) {
            World world = store.world("main");
            world.define(SHIP);
            world.edit(tx -> IntStream.range(0, 10_010).forEach(i -> {
                Ship ship = new Ship(i, "", null);
                Entity entity = i % 1_001 == 0 ? tx.spawn(ship) : tx.spawnTransient(ship);
                entity.setLabel("ship");
            }));
            assertThat(world.sql("SELECT count(*) FROM k_ship").rows()).containsExactly(List.of(10L));
            long before = world.status().totals().rowsWritten();
            world.stepWith(tick -> {
                tick.update(SHIP, ship -> ship.x() % 1_001 == 0 ? ship : new Ship(-1, "moved", null));
                tick.query(SHIP).stream()
                        .filter(entity -> entity.isTransient() && entity.id().value() % 20 > 0)
                        .forEach(Entity::destroy);
            });
            assertThat(world.sql("SELECT count(*) FROM entity").rows()).containsExactly(List.of(10L));
            assertThat(world.status().totals().rowsWritten() - before)
                    .as("the row of the world")
                    .isOne();
            assertThat(save(world)).doesNotContain("'moved'");
        }
        assertThat(database.rows("SELECT COUNT(*) FROM world_main.entity_component_knowledge"))
                .containsExactly("10");
        assertThat(database.rows("SELECT next_entity_id FROM world_main.world")).containsExactly("10011");
    }

    @ParameterizedTest
    @EnumSource(names = {"TICK", "JOURNAL"})
    void aPartIsMergedAndLoadedForGood(CommitMode mode) {
        Path part = folder.resolve("part.sql");
        try (Entable store = Entable.open(options(mode))) {
            World night = store.world("night");
            night.define(SHIP);
            night.define(Assemblage.named("Tug").with(new Ship(1, "tug", null)));
            night.edit(tx -> {
                tx.spawn("Tug");
                tx.spawn(new Ship(2, "barge", tx.spawn("Tug").id()));
            });
            night.save(part, Query.all().where("Ship.name = 'barge'"), "Ship.target");

            // The first merge brings definitions, and the second only rows.
            store.world("main").merge(part);
            store.world("main").merge(part);
            night.define(Assemblage.named("Ferry"));
            refusal(ErrorCode.WOULD_LOSE_DATA, () -> night.load(part));
            night.load(part, LoadOption.FORCE, LoadOption.KEEP_ASSEMBLAGES);
        }

        assertThat(database.rows("""
                        SELECT knowledge_id, name, target, assemblage_id FROM world_main.k_ship
                        JOIN world_main.entity ON entity_id = knowledge_id ORDER BY 1"""))
                .containsExactly("1 tug null 1", "2 barge 1 null", "3 tug null 1", "4 barge 3 null");
        assertThat(database.rows("SELECT entity_id, partial FROM world_night.entity, world_night.world ORDER BY 1"))
                .containsExactly("2 false", "3 false");
        assertThat(database.rows("SELECT COUNT(*) FROM world_night.assemblage")).containsExactly("2");
    }

    @Test
    void theTablesFollowByThemselvesAndTheJournalIsTrimmedBehindThem() throws IOException {
        try (Entable store = Entable.open(options(CommitMode.JOURNAL))) {
            World world = store.world("main");
            world.step(7);
            assertThat(world.status().committedTick()).isEqualTo(7);

            Fixtures.await(() ->
                    world.status().tableTick() == 7 && world.status().totals().journalBytes() == 0);

            assertThat(database.rows("SELECT tick FROM world_main.world")).containsExactly("7");
            assertThat(segments("main")).isOne();
            assertThat(world.status().totals().tableLag()).isZero();
            assertThat(world.status().totals().journalBytesWritten()).isPositive();
        }
    }

    @Test
    void loadsRewindsAndDeletionsLeaveNothingOfTheJournalBeforeThem() throws IOException {
        List<String> saves = killed(2, 3);
        try (Entable store = Entable.open(options(CommitMode.JOURNAL))) {
            store.load("main", stream(saves.get(1)));
            assertThat(segments("main")).isZero();
            World world = store.existing("main");
            world.setHistory(5);
            world.step(3);
            world.rewind(2);
            world.edit(tx -> tx.spawn(new Ship(7, "late", null)));
            assertThat(world.sql("SELECT tick, next_entity_id FROM world").rows())
                    .containsExactly(List.of(2L, 4L));
            world.step();

            store.delete("main");
            assertThat(store.world("main").view().tick()).isZero();
        }
        assertThat(segments("main")).isZero();
    }

    @Test
    void aWorldWhoseTablesRejectARowStaysAwayUntilTheyTakeIt() {
        database.with(World::view);
        database.execute("ALTER TABLE world_main.entity ADD CONSTRAINT picky CHECK (debug_label <> 'bad')");
        try (Entable store = Entable.open(options(CommitMode.JOURNAL))) {
            World world = store.world("main");
            world.edit(tx -> tx.spawn().setLabel("bad"));

            Fixtures.await(() -> store.problems().containsKey("main"));
            // A failed attempt to come back gives a new problem; one that succeeded would leave none for a second.
            for (int attempt = 0; attempt < 2; attempt++) {
                Problem before = store.problems().get("main");
                Fixtures.await(() -> store.problems().get("main") != before);
                assertThat(refusal(ErrorCode.UNAVAILABLE, world::step)).containsIgnoringCase("picky");
            }
            database.execute("ALTER TABLE world_main.entity DROP CONSTRAINT picky");

            Fixtures.await(() -> store.problems().isEmpty());
            assertThat(world.view().labelled("bad")).isPresent();
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 1000000", "3600, 0"})
    void aTickWaitsForTablesThatAreTooFarBehind(long seconds, long bytes) {
        World source = Entable.inMemory().world("main");
        try (Store store = SqlStore.atUrl(database.url(), null, Limits.DEFAULT);
                WorldStore tables = store.claim("main").orElseThrow()) {
            tables.replace((Version) source.view(), List.of());
            JournalTarget.Bounds bounds = new JournalTarget.Bounds(Duration.ofSeconds(seconds), bytes);
            JournalTarget target =
                    new JournalTarget("main", tables, (Version) source.view(), null, bounds, new Meters());
            for (int tick = 1; tick <= 3; tick++) {
                source.step();
                target.write((Version) source.view(), false, List.of());

                target.throttle();

                assertThat(target.tableTick()).isEqualTo(tick);
            }
            target.finish();
        }
    }

    @Test
    void aMissingJournalIsRefusedUntilItIsDiscarded() throws IOException {
        List<String> saves = killed(2, 3);
        if (kind == TestDatabase.Kind.H2) {
            for (Path file : files()) {
                Files.delete(file);
            }
        } else {
            database.execute("DROP TABLE world_main.entable_journal");
        }

        assertRefusedUntilDiscarded("is missing from", saves.get(0));
    }

    @Test
    void aJournalWhoseTablesWereEditedIsRefusedUntilItIsDiscarded() throws IOException {
        List<String> saves = killed(2, 3);
        database.execute("UPDATE world_main.world SET tick = 9");

        assertRefusedUntilDiscarded("follows tick 0 of epoch 1", saves.get(0).replaceFirst("\\(2, 0, ", "(2, 9, "));
    }

    @Test
    void aJournalThatTheTablesKnowNothingOfIsRefusedUntilItIsDiscarded() throws IOException {
        List<String> saves = killed(2, 3);
        database.execute("DROP TABLE world_main.entable_journal_mark");

        assertRefusedUntilDiscarded("they follow no journal", saves.get(0));
    }

    @Test
    void aSoundJournalIsNeverDiscardedAndAnEditThatFitsItStays() {
        killed(1, 0);
        database.execute("UPDATE world_main.k_ship SET name = 'edited'");

        try (Entable store = Entable.open(options(CommitMode.TICK).withJournalDiscard())) {
            assertThat(store.existing("main").view().entity(new EntityId(1)).get(SHIP))
                    .isEqualTo(new Ship(0.1, "edited", null));
        }
    }

    @Test
    void aRecordOfANewerReleaseIsNeitherAppliedNorDiscarded() {
        try (KilledWorld world = new KilledWorld(database)) {
            world.ticks(1).append(new byte[] {(byte) 0x8b, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0});
        }
        try (Entable store = Entable.open(options(CommitMode.JOURNAL).withJournalDiscard())) {
            assertThat(refusal(ErrorCode.NEWER_VERSION, () -> store.existing("main")))
                    .contains("type 63", "newer release");
        }
    }

    private void assertRefusedUntilDiscarded(String cause, String tables) throws IOException {
        for (CommitMode mode : CommitMode.values()) {
            try (Entable store = Entable.open(options(mode))) {
                assertThat(refusal(ErrorCode.INVALID_TABLES, () -> store.existing("main")))
                        .contains(cause, "Options.withJournalDiscard");
            }
        }
        try (Entable store = Entable.open(options(CommitMode.JOURNAL).withJournalDiscard())) {
            assertThat(save(store.existing("main"))).isEqualTo(tables);
        }
        database.with(world -> assertThat(world.status().epoch()).isEqualTo(2));
        assertThat(segments("main")).isZero();
    }

    /** A kill during a commit of the tables, with so many ticks in each of the two segments. */
    private List<String> killed(int older, int newer) {
        try (KilledWorld world = new KilledWorld(database)) {
            return world.ticks(older).beginSegment().ticks(newer).saves;
        }
    }

    private Options options(CommitMode mode) {
        return Options.database(database.url()).withCommitMode(mode);
    }

    private int segments(String world) throws IOException {
        if (kind == TestDatabase.Kind.H2) {
            return files().size();
        }
        String table = "world_" + world + ".entable_journal";
        return database.rows("SELECT 1 WHERE to_regclass('" + table + "') IS NOT NULL")
                        .isEmpty()
                ? 0
                : database.rows("SELECT DISTINCT journal_id, position FROM " + table)
                        .size();
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(file -> file.getParent().endsWith("journal")).toList();
        }
    }
}
