package dev.entable;

import static dev.entable.Fixtures.POSITION;
import static dev.entable.Fixtures.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.entable.Fixtures.Position;
import dev.entable.Fixtures.Velocity;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.world.Entity;
import dev.entable.world.Game;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** {@code advance}, {@code submit}, the speed, and worlds that open paused. */
class OwnLoopTest {
    private final List<Double> steps = new ArrayList<>();
    private final Game game = Fixtures.game()
            .system("move", Fixtures::move)
            .system("note", tick -> steps.add(tick.dt()))
            .build();
    private final World world = Entable.inMemory().world("main", game);

    @TempDir
    Path folder;

    /** The first tick of a process loads classes, for which a frame on a busy machine might have no time. */
    @BeforeAll
    static void warmUp() {
        World other = Fixtures.inMemory(Fixtures.game().system("move", Fixtures::move));
        Fixtures.spawn(other, new Position(0, 0), new Velocity(1, 0));
        other.step();
    }

    @Test
    void aFrameHasTheLastTwoTicksAndThePartOfTheNextThatHasPassed() {
        EntityId ship = Fixtures.spawn(world, new Position(0, 0), new Velocity(1, 0));
        world.setTickRate(10);

        TickFrame first = world.advance(0.04);
        TickFrame second = world.advance(Duration.ofMillis(210));
        TickFrame third = world.advance(0.02);

        assertThat(first.previous()).isSameAs(first.current());
        assertThat(first.alpha()).isCloseTo(0.4, within(1e-9));
        assertThat(second.previous().entity(ship).get(POSITION).x()).isEqualTo(1);
        assertThat(second.current().entity(ship).get(POSITION).x()).isEqualTo(2);
        assertThat(second.alpha()).isCloseTo(0.5, within(1e-9));
        assertThat(third.previous()).isSameAs(second.previous());
        assertThat(third.alpha()).isCloseTo(0.7, within(1e-9));
    }

    @Test
    void framesOfOneTickEachRunOneTickEach() {
        for (int frame = 1; frame <= 600; frame++) {
            TickFrame drawn = frame % 2 == 0
                    ? world.advance(1 / 60f)
                    : world.advance(Duration.ofSeconds(1).dividedBy(60));
            assertThat(drawn.current().tick()).isEqualTo(frame);
            assertThat(drawn.alpha()).isBetween(0.0, 0.001);
        }
    }

    @Test
    void aLongFrameCatchesUpAQuarterOfASecondOrOneTick() {
        assertThat(world.advance(Double.POSITIVE_INFINITY).current().tick()).isEqualTo(15);
        assertThat(world.advance(0).current().tick()).isEqualTo(15);
        world.setTickRate(0.5);
        assertThat(world.advance(60).current().tick()).isEqualTo(16);
    }

    @Test
    void speedMultipliesTheTicksAndLeavesTheirLength() {
        world.setSpeed(3);
        world.advance(0.1);
        assertThat(steps).hasSize(18).containsOnly(1 / 60.0);

        world.configure(true, 0.001, null, 1_000.0);
        world.setTickRate(0.2);
        Fixtures.await(() -> world.view().tick() > 30);
        world.pause();
    }

    @Test
    void nothingIsInterpolatedAcrossARewindOrAStep() {
        world.setHistory(10);
        world.advance(3 / 60.0);
        world.rewind(3);
        TickFrame rewound = world.advance(0);
        world.advance(1 / 60.0);
        world.step();
        TickFrame stepped = world.advance(0);

        assertThat(rewound.previous()).isSameAs(rewound.current());
        assertThat(stepped.previous()).isSameAs(stepped.current());
    }

    @Test
    void mistakesAreRefused() {
        assertThat(refusal(ErrorCode.INVALID_REQUEST, () -> world.advance(-1))).hasMessageContaining("0 or more");
        refusal(ErrorCode.INVALID_REQUEST, () -> world.advance(Double.NaN));
        for (double speed : new double[] {0, -1, 1_001, Double.NaN}) {
            assertThat(refusal(ErrorCode.INVALID_REQUEST, () -> world.configure(true, null, null, speed)))
                    .hasMessageContaining("'speed'");
        }
        refusal(ErrorCode.UNKNOWN_ENTITY, () -> world.submit(tx -> tx.entity(new EntityId(9))));
        assertThatThrownBy(() -> world.edit(tx -> world.advance(0))).hasMessageContaining("inside");
        assertThat(world.status().running()).isFalse();
        world.run();
        refusal(ErrorCode.WORLD_RUNNING, () -> world.advance(0));
        world.pause();
    }

    @ParameterizedTest
    @EnumSource(CommitMode.class)
    void aSubmittedWriteIsInTheNextFrameAndItsCallbackMayWrite(CommitMode mode) {
        try (Entable store = Entable.open(Options.folder(folder).withCommitMode(mode))) {
            World stored = store.world("main", game);
            stored.advance(1 / 60.0);
            stored.advance(1 / 60.0);

            CompletableFuture<EntityId> bought =
                    stored.submit(tx -> tx.spawn(new Position(1, 2)).id());
            CompletableFuture<Long> onDisk = bought.thenApply(id -> {
                long tick = stored.status().committedTick();
                stored.edit(tx -> tx.entity(id).setLabel("paid"));
                return tick;
            });

            assertThat(stored.advance(0).current().entityCount()).isOne();
            assertThat(onDisk.join()).isEqualTo(2);
            assertThat(stored.view().labelled("paid")).isPresent();
        }
    }

    @Test
    void futuresCompleteInOrderOnOneThread() {
        try (Entable store = Entable.open(Options.folder(folder).withCommitMode(CommitMode.JOURNAL))) {
            World stored = store.world("main", game);
            List<CompletableFuture<Entity>> futures = new ArrayList<>();
            for (int i = 0; i < 500; i++) {
                futures.add(stored.submit(tx -> tx.spawn()));
            }
            long threads = Thread.getAllStackTraces().keySet().stream()
                    .filter(thread -> thread.getName().startsWith("entable-submit"))
                    .count();

            futures.get(499).join();

            assertThat(futures).allMatch(CompletableFuture::isDone);
            assertThat(threads).isLessThan(10);
        }
    }

    @Test
    void aPauseFromAnotherThreadEndsAFrame() {
        world.onTick((view, events) -> CompletableFuture.runAsync(world::pause).join());

        assertThat(world.advance(0.25).current().tick()).isOne();
    }

    @Test
    void aFrameThatHasTakenASecondGivesUpTheRest() {
        world.onTick((view, events) -> {
            long start = System.nanoTime();
            Fixtures.await(() -> System.nanoTime() - start > 1_100_000_000L);
        });

        assertThat(world.advance(0.25).current().tick()).isOne();
        assertThat(world.advance(0).current().tick()).isOne();
    }

    @Test
    void theSpeedBelongsToThisCopy() {
        try (Entable store = Entable.open(folder)) {
            World stored = store.world("main", game);
            String before = Fixtures.save(stored);
            stored.setSpeed(2.5);
            assertThat(Fixtures.save(stored)).isEqualTo(before);
            assertThat(store.fork("copy", stored.view()).status().speed()).isOne();
        }
        try (Entable store = Entable.open(folder)) {
            assertThat(store.world("main", game).status().speed()).isEqualTo(2.5);
        }
    }

    @Test
    void aWorldThatOpensPausedStaysStoredAsRunningAndRunsWhenAsked() {
        Options options = Options.folder(folder).withGame(game);
        try (Entable store = Entable.open(options)) {
            store.world("main", game).run();
        }
        try (Entable store = Entable.open(options.withWorldsPaused())) {
            World held = store.existing("main");
            assertThat(held.status().running()).isFalse();
            held.setTickRate(500);
            held.step();
            assertThat(held.sql("SELECT running FROM world").rows()).containsExactly(List.of(true));

            long tick = held.view().tick();
            held.run();
            assertThat(held.status().running()).isTrue();
            Fixtures.await(() -> held.view().tick() > tick);
        }
    }
}
