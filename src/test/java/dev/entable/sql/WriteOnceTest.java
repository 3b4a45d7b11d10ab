package dev.entable.sql;

import static dev.entable.sql.TestDatabase.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.CommitMode;
import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.sql.TestDatabase.Kind;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class WriteOnceTest {
    private static final String KEY = "'); DROP TABLE entity; -- é😀";

    @TempDir
    Path folder;

    private static World.Once spawn(World world, String key) {
        return world.writeOnce(key, "spawn", tx -> "Entity " + tx.spawn().id());
    }

    @ParameterizedTest
    @CsvSource({"H2,TICK", "H2,BACKGROUND", "H2,JOURNAL", "POSTGRES,TICK", "POSTGRES,BACKGROUND", "POSTGRES,JOURNAL"})
    void repeatsGetTheFirstAnswerAtTheSameMomentAndAfterARestart(Kind kind, CommitMode mode) {
        Options options = Options.database(kind.create(folder).url()).withCommitMode(mode);
        String tooLongToStayInMemory = KEY.repeat(200_000);
        try (Entable store = Entable.open(options)) {
            World world = store.world("main");
            List<CompletableFuture<World.Once>> calls = IntStream.range(0, 8)
                    .mapToObj(i ->
                            CompletableFuture.supplyAsync(() -> spawn(world, KEY), task -> new Thread(task).start()))
                    .toList();

            assertThat(calls.stream().map(CompletableFuture::join))
                    .allMatch(once -> once.answer().equals("Entity 1"))
                    .containsOnlyOnce(new World.Once("Entity 1", false));
            world.writeOnce("changes nothing", "", tx -> tooLongToStayInMemory);
            assertThat(world.writeOnce("changes nothing", "", tx -> "").answer().equals(tooLongToStayInMemory))
                    .isTrue();
        }
        try (Entable store = Entable.open(options)) {
            World world = store.world("main");

            assertThat(spawn(world, KEY)).isEqualTo(new World.Once("Entity 1", true));
            assertThat(world.writeOnce("changes nothing", "", tx -> "").replayed())
                    .isTrue();
            refusal(
                    ErrorCode.KEY_REUSED,
                    () -> world.writeOnce(KEY, "another", tx -> tx.spawn().toString()));
            assertThat(world.view().entityCount()).isOne();
            assertThat(spawn(store.world("other"), KEY).replayed()).isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource({"H2,TICK", "H2,JOURNAL", "POSTGRES,BACKGROUND", "POSTGRES,JOURNAL"})
    void aLoadAndARewindForgetKeysForGood(Kind kind, CommitMode mode) {
        TestDatabase database = kind.create(folder);
        try (Entable store = Entable.open(Options.database(database.url()).withCommitMode(mode))) {
            World world = store.world("main");
            String empty = TestDatabase.save(world);
            spawn(world, "a");
            spawn(world, "b");
            store.load("main", TestDatabase.stream(empty));
            assertThat(spawn(world, "a")).isEqualTo(new World.Once("Entity 1", false));
            world.rewind(0);
            assertThat(spawn(world, "a")).isEqualTo(new World.Once("Entity 2", false));
        }
        assertThat(database.rows("SELECT answer FROM world_main.entable_answer"))
                .containsExactly("Entity 2");
        database.with(world -> {
            assertThat(spawn(world, "a")).isEqualTo(new World.Once("Entity 2", true));
            assertThat(spawn(world, "b")).isEqualTo(new World.Once("Entity 3", false));
        });
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void keysLast24HoursAndNoneGoesEarlyToMakeRoom(Kind kind) {
        TestDatabase database = kind.create(folder);
        Options options = Options.database(database.url()).withLimits(Limits.DEFAULT.with(Limit.IDEMPOTENCY_KEYS, 2));
        try (Entable store = Entable.open(options)) {
            World world = store.world("main");
            spawn(world, "a");
            spawn(world, "b");
            assertThat(refusal(ErrorCode.BUSY, () -> spawn(world, "c"))).contains("2 idempotency keys");
            assertThat(spawn(world, "a").replayed()).isTrue();
        }
        long minute = 60_000_000;
        database.execute(
                "UPDATE world_main.entable_answer SET stamp = stamp - " + 1_441 * minute + " WHERE answer = 'Entity 1'",
                "UPDATE world_main.entable_answer SET stamp = stamp - " + 1_430 * minute + " WHERE answer = 'Entity 2'",
                // An edit that opening repairs, for which it replaces the other tables.
                "INSERT INTO world_main.entity (entity_id) VALUES (9)");
        try (Entable store = Entable.open(options)) {
            World world = store.world("main");
            assertThat(spawn(world, "b")).isEqualTo(new World.Once("Entity 2", true));
            assertThat(spawn(world, "a")).isEqualTo(new World.Once("Entity 10", false));
        }
        assertThat(database.rows("SELECT answer FROM world_main.entable_answer ORDER BY stamp"))
                .containsExactly("Entity 2", "Entity 10");
    }

    @Test
    void aRefusalIsNotStoredAndNoDatabaseIsNeeded() {
        try (Entable store = Entable.inMemory()) {
            World world = store.world("main");
            refusal(
                    ErrorCode.UNKNOWN_ASSEMBLAGE,
                    () -> world.writeOnce(KEY, "spawn", tx -> tx.spawn("Orc").toString()));
            refusal(ErrorCode.INVALID_VALUE, () -> world.writeOnce(KEY, "spawn", tx -> tx.spawn() + "\0"));
            refusal(ErrorCode.INVALID_REQUEST, () -> spawn(world, ""));
            refusal(ErrorCode.INVALID_REQUEST, () -> spawn(world, "k".repeat(256)));

            assertThat(spawn(world, KEY)).isEqualTo(new World.Once("Entity 1", false));
            assertThat(spawn(world, KEY)).isEqualTo(new World.Once("Entity 1", true));
            assertThat(world.dryRun(tx -> tx.spawn().id()).value()).isEqualTo(2);
            assertThat(world.view().entityCount()).isOne();
        }
    }
}
