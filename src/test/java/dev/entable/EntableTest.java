package dev.entable;

import static dev.entable.Fixtures.HEALTH;
import static dev.entable.Fixtures.await;
import static dev.entable.Fixtures.game;
import static dev.entable.Fixtures.refusal;
import static dev.entable.Fixtures.save;
import static dev.entable.Fixtures.spawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.entable.Fixtures.Follows;
import dev.entable.Fixtures.Health;
import dev.entable.Fixtures.Needs;
import dev.entable.Fixtures.Position;
import dev.entable.Fixtures.Velocity;
import dev.entable.Fixtures.Weather;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.world.Entity;
import dev.entable.world.Game;
import dev.entable.world.Query;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EntableTest {
    @TempDir
    Path folder;

    @Test
    void reopeningBeforeEveryTickGivesTheSameSaveAsNeverClosing() {
        Game game = game().populate(tick -> tick.spawn(new Weather("fog")))
                .system("move", Fixtures::move)
                .system("breed", tick -> {
                    Entity leader = tick.spawn(
                            new Position(0, 0), new Velocity(tick.random().nextGaussian(), -0.1));
                    tick.spawn(
                            new Follows(leader.id()), new Health(tick.random().nextInt(9)));
                    tick.spawn(new Needs(leader.id())).setLabel("pet " + tick.tick());
                })
                .system(
                        "cull",
                        tick -> tick.query(Query.all().where("Position.y < -0.35"))
                                .forEach(Entity::destroy))
                .build();
        World unbroken = Entable.inMemory().world("main", game);
        for (int tick = 0; tick < 12; tick++) {
            unbroken.step();
            try (Entable store = Entable.open(folder)) {
                World world = store.world("main", game);
                world.step();
                assertThat(save(world)).isEqualTo(save(unbroken));
            }
        }
    }

    @Test
    void aTickWritesOnlyTheRowsThatChanged() {
        try (Entable store = Entable.open(folder)) {
            World world =
                    store.world("main", game().system("move", Fixtures::move).build());
            world.edit(tx -> IntStream.range(0, 3000)
                    .forEach(i -> tx.spawn(new Position(0, 0), new Velocity(i % 500 == 0 ? 1 : 0, 0))));
            WorldStatus.Totals before = world.status().totals();
            world.step(3);
            WorldStatus.Totals after = world.status().totals();
            assertThat(after.commits() - before.commits()).isEqualTo(3);
            // Six positions and the world's own row.
            assertThat(after.rowsWritten() - before.rowsWritten()).isEqualTo(3 * 7);
        }
    }

    @ParameterizedTest
    @EnumSource(CommitMode.class)
    void settingsAndTheRunningClockSurviveACleanStop(CommitMode mode) {
        Options options = Options.folder(folder)
                .withCommitMode(mode)
                .withGame(game().system("idle", tick -> {}).build());
        long seen;
        try (Entable store = Entable.open(options)) {
            World world =
                    store.create("main", WorldOptions.DEFAULT.withGame("test").withSeed(5));
            world.setEnabled("idle", false);
            world.configure(true, 200.0, 7);
            await(() -> world.status().tick() > 3);
            seen = world.status().tick();
        }
        try (Entable store = Entable.open(options.withoutClocks())) {
            World world = store.existing("main");
            assertThat(world.status())
                    .matches(status -> status.running() && status.tick() >= seen)
                    .extracting("epoch", "seed", "tickRate", "history")
                    .containsExactly(1L, 5L, 200.0, 7);
            assertThat(world.systems().get(0).enabled()).isFalse();
            world.step();
        }
        try (Entable store = Entable.open(options)) {
            World world = store.existing("main");
            long opened = world.status().tick();
            await(() -> world.status().tick() > opened);
        }
    }

    @ParameterizedTest
    @EnumSource(CommitMode.class)
    void concurrentWritersLoseNothingWhileTheWorldTicks(CommitMode mode) {
        Game game = game().build();
        try (Entable store = Entable.open(Options.folder(folder).withCommitMode(mode))) {
            World world = store.world("main", game);
            EntityId counter = spawn(world, new Health(0));
            world.configure(true, 1000.0, null);
            Runnable count = () -> IntStream.range(0, 50).forEach(i -> {
                int written = world.write(tx -> {
                    int next = tx.entity(counter).get(HEALTH).points() + 1;
                    tx.entity(counter).set(new Health(next));
                    return next;
                });
                assertThat(world.view().entity(counter).get(HEALTH).points()).isGreaterThanOrEqualTo(written);
            });
            Stream.generate(() -> CompletableFuture.runAsync(count, work -> new Thread(work).start()))
                    .limit(8)
                    .toList()
                    .forEach(CompletableFuture::join);
            assertThat(world.sql("SELECT points FROM k_health").rows()).containsExactly(List.of(400));
        }
    }

    @Test
    void worldsAreListedRefusedAndDeletedByName() {
        try (Entable store = Entable.open(Options.folder(folder).withLimits(Limits.DEFAULT.with(Limit.WORLDS, 2)))) {
            World alpha = store.world("alpha");
            store.world("beta").step(2);
            refusal(ErrorCode.OVER_LIMIT, () -> store.world("gamma"));
            refusal(ErrorCode.WORLD_EXISTS, () -> store.create("alpha", WorldOptions.DEFAULT));
            refusal(ErrorCode.INVALID_NAME, () -> store.world("Big; drop"));
            refusal(ErrorCode.GAME_MISSING, () -> store.world("alpha", game().build()));
            assertThat(refusal(ErrorCode.UNKNOWN_WORLD, () -> store.existing("alfa")))
                    .hasMessageContaining("Did you mean 'alpha'?");
            store.delete("alpha");
            refusal(ErrorCode.UNAVAILABLE, alpha::step);
            refusal(ErrorCode.UNKNOWN_GAME, () -> store.create("alpha", WorldOptions.DEFAULT.withGame("chess")));
        }
        try (Entable store = Entable.open(folder)) {
            assertThat(store.worlds()).extracting("name", "tick").containsExactly(tuple("beta", 2L));
        }
    }

    @Test
    void aLoadStartsANewEpochPausedAndKeepsTheHandle() {
        try (Entable store = Entable.open(folder)) {
            World world = store.world("main", game().build());
            spawn(world, new Health(1));
            world.save(folder.resolve("slot.sql.gz"));
            spawn(world, new Health(2));
            world.run();
            assertThat(world.load(folder.resolve("slot.sql.gz")).entityCount()).isEqualTo(1);
            assertThat(world.status())
                    .extracting("epoch", "running", "entityCount")
                    .containsExactly(2L, false, 1L);
            refusal(ErrorCode.FILE_ERROR, () -> world.load(folder.resolve("missing.sql")));
        }
    }
}
