package dev.entable.sql;

import static dev.entable.sql.TestDatabase.refusal;
import static dev.entable.sql.TestDatabase.save;
import static dev.entable.sql.TestDatabase.stream;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.CommitMode;
import dev.entable.Entable;
import dev.entable.LoadOption;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.WorldOptions;
import dev.entable.WorldStatus;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.sql.TestDatabase.Kind;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Statement;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(Kind.class)
class ClosedWorldTest {
    private static final WorldOptions BOUNCE = WorldOptions.DEFAULT.withGame("bounce");

    @Parameter
    Kind kind;

    private TestDatabase database;

    @BeforeEach
    void create(@TempDir Path folder) {
        database = kind.create(folder);
    }

    @ParameterizedTest
    @EnumSource(CommitMode.class)
    void itIsCommittedStaysClosedAcrossARestartAndOpensWithItsEdits(CommitMode mode) {
        Options options = Options.database(database.url()).withCommitMode(mode).withoutClocks();
        try (Entable store = Entable.open(options)) {
            World world = store.create("main", BOUNCE);
            world.step(30);
            world.run();

            assertThat(store.closeWorld("main"))
                    .extracting(WorldStatus::closed, WorldStatus::running, WorldStatus::tableTick)
                    .containsExactly(true, false, 30L);
            assertThat(refusal(ErrorCode.WORLD_CLOSED, world::view)).contains("Entable.openWorld(\"main\")");
            assertThat(store.closeWorld("main").closed()).isTrue();
        }
        database.execute("UPDATE world_main.k_position SET x = 7");
        try (Entable store = Entable.open(options)) {
            assertThat(store.openAll()).isEmpty();
            refusal(ErrorCode.WORLD_CLOSED, () -> store.world("main"));
            refusal(ErrorCode.WORLD_EXISTS, () -> store.create("main", BOUNCE));
            assertThat(store.problems()).isEmpty();
            assertThat(store.healthy()).isTrue();

            World world = store.openWorld("main");
            assertThat(store.openWorld("main")).isSameAs(world);
            assertThat(world.status())
                    .extracting(WorldStatus::closed, WorldStatus::running, WorldStatus::tick, WorldStatus::epoch)
                    .containsExactly(false, true, 30L, 1L);
            assertThat(world.view().entity(new EntityId(1)).get("Position").getDouble("x"))
                    .isEqualTo(7);
        }
        database.with(world -> assertThat(world.view().tick()).isEqualTo(30));
    }

    @Test
    void aBadEditLeavesItClosedUntilItIsMended() {
        try (Entable store = database.open()) {
            store.create("main", BOUNCE);
            store.closeWorld("main");
            database.execute(
                    "INSERT INTO world_main.k_position (knowledge_id) VALUES (999)",
                    "INSERT INTO world_main.entity (entity_id) VALUES (999)");

            assertThat(refusal(ErrorCode.INVALID_TABLES, () -> store.openWorld("main")))
                    .contains("knowledge_id 999", "stays closed");
            refusal(ErrorCode.WORLD_CLOSED, () -> store.existing("main"));
            assertThat(store.healthy()).isTrue();

            database.execute("DELETE FROM world_main.entity WHERE entity_id = 999");
            assertThat(store.openWorld("main").status().closed()).isFalse();
        }
    }

    @Test
    void anEditThatLocksItsTablesHoldsUpNoQuestionOfTheStore() throws Exception {
        Assumptions.assumeTrue(kind == Kind.POSTGRES, "Only PostgreSQL lets another process lock a table.");
        try (Entable store = database.open();
                Connection editor = database.connect();
                Statement statement = editor.createStatement()) {
            String save = save(store.create("main", BOUNCE));
            store.closeWorld("main");
            editor.setAutoCommit(false);
            statement.execute("LOCK TABLE world_main.world, world_main.entity");

            assertThat(store.openAll()).isEmpty();
            assertThat(store.healthy()).isTrue();
            refusal(ErrorCode.WORLD_CLOSED, () -> store.existing("main"));
            refusal(ErrorCode.BUSY, () -> store.load("main", stream(save), LoadOption.FORCE));
            assertThat(store.worlds()).singleElement().satisfies(status -> {
                assertThat(status.closed()).isTrue();
                assertThat(status.problem().orElseThrow().code()).isEqualTo(ErrorCode.BUSY);
            });

            editor.rollback();
            assertThat(store.openWorld("main").status().closed()).isFalse();
        }
    }

    @Test
    void aLoadOverItNeedsForceAndADeletionDoesNot() {
        try (Entable store = database.open()) {
            String save = save(store.create("main", BOUNCE));
            assertThat(save).doesNotContain("closed");
            store.closeWorld("main");

            refusal(ErrorCode.WORLD_CLOSED, () -> store.check("main", stream(save)));
            assertThat(refusal(ErrorCode.WORLD_CLOSED, () -> store.load("main", stream(save))))
                    .contains("LoadOption.FORCE");
            store.load("main", stream(save), LoadOption.FORCE);
            assertThat(save(store.existing("main"))).isEqualTo(save);
            assertThat(database.rows("SELECT closed FROM world_main.world")).containsExactly("false");

            store.closeWorld("main");
            store.delete("main");
            refusal(ErrorCode.UNKNOWN_WORLD, () -> store.openWorld("main"));
            refusal(ErrorCode.UNKNOWN_WORLD, () -> store.closeWorld("main"));
        }
    }
}
