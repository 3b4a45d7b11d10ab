package dev.entable;

import static dev.entable.Fixtures.FROZEN;
import static dev.entable.Fixtures.HEALTH;
import static dev.entable.Fixtures.POSITION;
import static dev.entable.Fixtures.await;
import static dev.entable.Fixtures.game;
import static dev.entable.Fixtures.inMemory;
import static dev.entable.Fixtures.refusal;
import static dev.entable.Fixtures.spawn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Fixtures.Frozen;
import dev.entable.Fixtures.Health;
import dev.entable.Fixtures.Position;
import dev.entable.Fixtures.Push;
import dev.entable.Fixtures.Velocity;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Json;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.Named;
import dev.entable.model.TickFailure;
import dev.entable.world.Entity;
import dev.entable.world.Event;
import dev.entable.world.Query;
import dev.entable.world.Tick;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TickTest {
    @Test
    void lowerPriorityRunsFirstAndTiesKeepTheirOrder() {
        List<String> order = new ArrayList<>();
        World world = inMemory(game().system("b", tick -> order.add("b"))
                .system("late", 5, Query.all(), tick -> order.add("late"))
                .system("a", tick -> order.add("a"))
                .system("early", -1, Query.all(), tick -> order.add("early")));
        world.step();
        world.setEnabled("b", false);
        world.step();
        assertThat(order).containsExactly("early", "b", "a", "late", "early", "a", "late");
        assertThat(world.systems()).extracting(SystemStatus::enabled).containsExactly(true, false, true, true);
        assertThat(refusal(ErrorCode.UNKNOWN_SYSTEM, () -> world.setEnabled("erly", true)))
                .hasMessageContaining("Did you mean 'early'?");
    }

    @Test
    void aTickKnowsItsNumberAndItsLength() {
        World world = inMemory(game());
        world.setTickRate(4);
        world.step(2);
        world.stepWith(tick -> assertThat(List.of(tick.tick(), tick.dt())).containsExactly(3L, 0.25));
        assertThat(world.status().tick()).isEqualTo(3);
    }

    @Test
    void aFailingSystemUndoesItsWholeTickAndKeepsEarlierOnes() {
        World world = inMemory(game().system("move", Fixtures::move).system("crash", tick -> {
            tick.spawn(new Frozen());
            if (tick.tick() == 3) {
                throw new ArithmeticException("third");
            }
        }));
        EntityId ship = spawn(world, new Position(0, 0), new Velocity(1, 0));

        assertThat(refusal(ErrorCode.SYSTEM_FAILED, () -> world.step(5)))
                .hasMessageContainingAll("'crash'", "tick 3", "third", "TickTest.java");

        assertThat(world.view().entity(ship).get(POSITION)).isEqualTo(new Position(2, 0));
        assertThat(world.view().entityCount()).isEqualTo(3);
        assertThat(world.status().lastError())
                .contains(new TickFailure("crash", 3, "java.lang.ArithmeticException: third"));
        world.setEnabled("crash", false);
        world.step();
        assertThat(world.status().lastError()).isEmpty();
    }

    @Test
    void theClockTicksUntilASystemFails() {
        World world =
                inMemory(game().system("crash", tick -> assertThat(tick.tick()).isLessThan(20)));
        world.setTickRate(1000);
        world.run();
        await(() -> !world.status().running());
        assertThat(world.status().tick()).isEqualTo(19);
    }

    @Test
    void aRunningWorldCannotBeSteppedAndAPausedOneStandsStill() {
        World world = inMemory(game());
        world.configure(true, 5000.0, null);
        refusal(ErrorCode.WORLD_RUNNING, world::step);
        await(() -> world.status().tick() > 10);
        world.pause();
        long paused = world.status().tick();
        world.step(1000);
        assertThat(world.status().tick()).isEqualTo(paused + 1000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"pause", "rewind"})
    void anotherThreadEndsALongStepBetweenTwoTicks(String how) {
        World world = inMemory(game().system("idle", tick -> LockSupport.parkNanos(100_000)));
        world.setHistory(1_000_000);
        CompletableFuture<Void> steps = CompletableFuture.runAsync(() -> world.step(Integer.MAX_VALUE));
        Fixtures.await(() -> world.view().tick() > 2);

        if (how.equals("pause")) {
            world.pause();
        } else {
            world.rewind(1);
        }
        long tick = world.view().tick();

        assertThat(steps).succeedsWithin(Duration.ofSeconds(30));
        assertThat(world.view().tick()).isEqualTo(tick);
        world.step(2);
        assertThat(world.view().tick()).isEqualTo(tick + 2);
    }

    @Test
    void aStepRunsToItsEndIfItsOwnListenerPauses() {
        World world = inMemory(game());
        world.onTick((view, events) -> world.pause());

        world.step(3);

        assertThat(world.view().tick()).isEqualTo(3);
    }

    @Test
    void wrongSettingsChangeNothing() {
        World world = inMemory(game());
        refusal(ErrorCode.INVALID_REQUEST, () -> world.configure(true, Double.NaN, 5));
        refusal(ErrorCode.INVALID_REQUEST, () -> world.configure(true, 30.0, -1));
        assertThat(world.status()).matches(status -> !status.running() && status.tickRate() == 60);
    }

    @Test
    void aDestroyedEntityIsSkippedAtOnceButStaysReadableUntilTheTickEnds() {
        EntityId id = new EntityId(1);
        World world = inMemory(game().system("kill", tick -> {
                    tick.entity(id).destroy();
                    tick.entity(id).destroy();
                })
                .system("mourn", tick -> {
                    assertThat(tick.query(HEALTH).count()).isZero();
                    assertThat(tick.entity(id).get(HEALTH).points()).isEqualTo(7);
                    assertThat(tick.entity(id).destroyed()).isTrue();
                }));
        spawn(world, new Health(7));
        world.step();
        assertThat(world.view().find(id)).isEmpty();
        assertThat(spawn(world)).isEqualTo(new EntityId(2));
    }

    @Test
    void aLoopVisitsWhatMatchedWhenItBeganAndStillDoes() {
        World world = inMemory(game());
        IntStream.range(0, 7).forEach(i -> spawn(world, new Health(i == 6 ? 0 : 1)));
        List<Long> visited = new ArrayList<>();
        world.stepWith(tick -> {
            for (Entity entity : tick.query(Query.of(HEALTH).without(FROZEN).where("Health.points > 0"))) {
                visited.add(entity.id().value());
                tick.spawn(new Health(1));
                tick.entity(new EntityId(2)).destroy();
                tick.entity(new EntityId(3)).add(FROZEN);
                tick.entity(new EntityId(4)).set(new Health(0));
                tick.entity(new EntityId(5)).setActive(false);
                tick.entity(new EntityId(7)).set(new Health(1));
            }
        });
        assertThat(visited).containsExactly(1L, 6L);
    }

    @Test
    void updateSkipsAnEntityThatItsFunctionHasDestroyed() {
        World world = inMemory(game());
        IntStream.rangeClosed(1, 3).forEach(i -> spawn(world, new Health(i)));
        List<Integer> seen = new ArrayList<>();
        world.stepWith(tick -> tick.update(HEALTH, health -> {
            seen.add(health.points());
            tick.entity(new EntityId(2)).destroy();
            return new Health(health.points() * 10);
        }));
        assertThat(seen).containsExactly(1, 3);
        assertThat(world.view().query(HEALTH).stream()
                        .map(entity -> entity.get(HEALTH).points()))
                .containsExactly(10, 30);
    }

    @Test
    void inputReachesEverySystemAndAnEventOnlyLaterOnes() {
        List<String> heard = new ArrayList<>();
        World world = inMemory(game().input(Push.class)
                .system("first", tick -> heard.add("first " + tick.events(Push.class)))
                .system("second", tick -> tick.emit(new Push(9)))
                .system("third", tick -> heard.add("third " + tick.events(Push.class))));
        world.on(
                Push.class,
                push -> heard.add(
                        "listener " + push.dx() + " at " + world.view().tick()));
        world.send(new Push(1));
        world.send(Event.of("Push", Json.parse("{\"dx\": 2}")));
        world.step();
        assertThat(heard)
                .containsExactly(
                        "first [Push[dx=1.0], Push[dx=2.0]]",
                        "third [Push[dx=1.0], Push[dx=2.0], Push[dx=9.0]]",
                        "listener 1.0 at 1",
                        "listener 2.0 at 1",
                        "listener 9.0 at 1");
        assertThat(world.stepWith(tick -> {})).isEmpty();
    }

    interface Door {
        record Opened(int by) {}
    }

    interface Chest {
        record Opened(int by) {}
    }

    @Named("Opened")
    record AnythingOpened(int by) {}

    @Test
    void recordsThatOnlyShareASimpleNameAreDifferentEvents() {
        List<Record> heard = new ArrayList<>();
        World world = inMemory(game().system("open", tick -> {
            tick.emit(new Door.Opened(2));
            heard.addAll(tick.events(Chest.Opened.class));
            heard.addAll(tick.events(AnythingOpened.class));
        }));
        world.on(Door.Opened.class, heard::add);
        world.send(new Chest.Opened(1));

        world.step();

        assertThat(heard)
                .containsExactly(new Chest.Opened(1), new AnythingOpened(1), new AnythingOpened(2), new Door.Opened(2));
    }

    @Test
    void aRecordFromAnotherJarOrFolderStandsInForItsNamesake() {
        record ChildOf(EntityId parent) {}
        List<Record> heard = new ArrayList<>();
        World world = inMemory(game().system("listen", tick -> heard.addAll(tick.events(ChildOf.class))));

        world.send(new dev.entable.model.ChildOf(null));
        world.step();

        assertThat(heard).containsExactly(new ChildOf(null));
    }

    @Test
    void twoInputsOfOneNameAreRefused() {
        assertThat(refusal(
                        ErrorCode.INVALID_DEFINITION,
                        () -> game().input(Door.Opened.class).input(Chest.Opened.class)))
                .hasMessageContainingAll("Door$Opened", "Chest$Opened", "@Named");
    }

    @Test
    void badInputCannotStopAWorld() {
        World world = inMemory(game().input(Push.class).system("read", tick -> tick.events(Health.class)));
        assertThat(refusal(ErrorCode.INVALID_VALUE, () -> world.send(Event.of("Push", Json.parse("{\"dx\": true}"))))
                        .problems()
                        .get(0)
                        .pointer())
                .isEqualTo("/data/dx");
        world.send(Event.of("Health", Json.parse("[1]")));
        world.step();
        assertThat(world.status().tick()).isEqualTo(1);
    }

    @Test
    void theQueueOfInputsIsBounded() {
        World world = Entable.open(Options.inMemory().withLimits(Limits.DEFAULT.with(Limit.QUEUED_EVENTS, 2)))
                .world("main");
        world.send(new Push(1));
        world.send(new Push(2));
        refusal(ErrorCode.BUSY, () -> world.send(new Push(3)));
        assertThat(world.stepWith(tick -> {})).hasSize(2);
    }

    @Test
    void aListenerMayWriteAndOneThatThrowsStopsNothing() {
        World world = inMemory(game());
        world.onTick((view, events) -> world.step());
        World.Subscription spawner = world.onTick((view, events) -> spawn(world, new Frozen()));
        world.step(2);
        spawner.close();
        world.step();
        assertThat(List.of(world.view().tick(), world.view().entityCount())).containsExactly(3L, 2L);
    }

    @Test
    void randomNumbersDependOnSeedTickAndSystemAlone() {
        assertThat(draws(7)).isEqualTo(draws(7)).doesNotHaveDuplicates().doesNotContainAnyElementsOf(draws(8));
    }

    private static List<Long> draws(long seed) {
        List<Long> draws = new ArrayList<>();
        Consumer<Tick> draw = tick -> draws.add(tick.random().nextLong());
        Entable.open(Options.inMemory()
                        .withGame(game().system("a", draw).system("b", draw).build()))
                .create("main", WorldOptions.DEFAULT.withGame("test").withSeed(seed))
                .step(3);
        return draws;
    }
}
