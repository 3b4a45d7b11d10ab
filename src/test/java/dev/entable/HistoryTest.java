package dev.entable;

import static dev.entable.Fixtures.FROZEN;
import static dev.entable.Fixtures.MOVING;
import static dev.entable.Fixtures.VELOCITY;
import static dev.entable.Fixtures.game;
import static dev.entable.Fixtures.refusal;
import static dev.entable.Fixtures.save;
import static dev.entable.Fixtures.spawn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Fixtures.Follows;
import dev.entable.Fixtures.Frozen;
import dev.entable.Fixtures.Position;
import dev.entable.Fixtures.Push;
import dev.entable.Fixtures.Velocity;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Json;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.world.Changes;
import dev.entable.world.Entity;
import dev.entable.world.Event;
import dev.entable.world.FieldChange;
import dev.entable.world.Game;
import dev.entable.world.Query;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HistoryTest {
    private final Game game = game().system("move", Fixtures::move)
            .system("seed", tick -> tick.spawn(new Position(tick.random().nextDouble(), 0), new Velocity(1, 1)))
            .system(
                    "cull",
                    tick -> tick.query(Query.all().where("Position.x > 30")).forEach(Entity::destroy))
            .build();

    @Test
    void anEntitysHistoryNamesWhoChangedWhat() {
        World world = Entable.inMemory().world("main", game);
        world.setHistory(10);
        EntityId id = spawn(world, new Position(29, 0), new Velocity(1, 0));
        EntityId follower = spawn(world, new Follows(id));
        world.step();
        world.edit(tx -> tx.entity(id).add(FROZEN).setLabel("ice"));
        world.step();
        assertThat(world.history(id).stream().map(HistoryTest::line))
                .containsExactly(
                        "0 api exists false>true",
                        "0 api Position.x null>29.0",
                        "0 api Position.y null>0.0",
                        "0 api Velocity.dx null>1.0",
                        "0 api Velocity.dy null>0.0",
                        "1 move Position.x 29.0>30.0",
                        "1 api label null>\"ice\"",
                        "1 api Frozen. false>true",
                        "2 move Position.x 30.0>31.0",
                        "2 cull exists true>false");
        assertThat(world.history(follower).stream().map(HistoryTest::line)).endsWith("2 cull Follows.leader 1>null");
        refusal(ErrorCode.UNKNOWN_ENTITY, () -> world.history(new EntityId(99)));
    }

    private static String line(FieldChange change) {
        return change.tick() + " " + change.by() + " "
                + change.component().map(name -> name + ".").orElse("")
                + change.field().orElse("") + " " + change.from() + ">" + change.to();
    }

    @Test
    void aPastTickShowsTheWritesThatFollowedIt() {
        World world = Entable.inMemory().world("main", game);
        world.setHistory(3);
        world.step(5);
        EntityId late = spawn(world, new Frozen());
        world.step(3);
        assertThat(world.status().oldestTick()).isEqualTo(5);
        assertThat(world.viewAt(5).find(late)).isPresent();
        assertThat(refusal(ErrorCode.NOT_IN_HISTORY, () -> world.viewAt(4))).hasMessageContaining("ticks 5 to 8");
        refusal(ErrorCode.NOT_IN_HISTORY, () -> world.rewind(9));
    }

    @Test
    void rewindingAHundredTicksAndRunningThemAgainGivesTheSameSave(@TempDir Path folder) {
        String atTwenty;
        try (Entable store = Entable.open(folder)) {
            World world = store.world("main", game);
            world.setHistory(100);
            world.step(20);
            atTwenty = save(world);
            world.step(100);
            String first = save(world);
            world.rewind(20);
            world.step(100);
            assertThat(save(world)).isEqualTo(first);
            world.define(Component.named("Late"));
            world.rewind(20);
            assertThat(world.status().epoch()).isEqualTo(3);
        }
        try (Entable store = Entable.open(folder)) {
            assertThat(save(store.world("main", game))).isEqualTo(atTwenty);
        }
    }

    @Test
    void aForkAndItsSourceNeverAffectEachOther() {
        Entable store = Entable.inMemory();
        World source = store.world("main", game);
        source.setHistory(10);
        source.step(10);
        String before = save(source);
        World fork = store.fork("copy", source.viewAt(5));
        fork.step(5);
        assertThat(save(fork)).isEqualTo(before);
        fork.edit(tx ->
                tx.query(Query.all()).forEach(entity -> entity.setLabel("mine").remove(VELOCITY)));
        fork.step(40);
        assertThat(save(source)).isEqualTo(before);
        refusal(ErrorCode.WORLD_EXISTS, () -> store.fork("copy", source.view()));
    }

    @Test
    void historyIsBoundedInMemory() {
        Limits limits = Limits.DEFAULT.with(Limit.HISTORY_BYTES, 1 << 20);
        World world = Entable.open(Options.inMemory().withLimits(limits)).world("main", game);
        world.edit(tx -> IntStream.range(0, 10_000).forEach(i -> tx.spawn(new Position(-1e6, 0), new Velocity(1, 1))));
        world.setHistory(1000);
        world.step(50);
        // A tick copies 10,000 positions of 16 bytes, so a megabyte holds about six.
        assertThat(world.status().oldestTick()).isBetween(43L, 47L);
    }

    @Test
    void aSlowFeedGetsMergedChangesAndIsToldOfDroppedEvents() {
        Limits limits = Limits.DEFAULT.with(Limit.QUEUED_EVENTS, 3);
        Entable store = Entable.open(Options.inMemory().withLimits(limits));
        World world = store.world(
                "main",
                game().system("move", Fixtures::move)
                        .system("shout", tick -> tick.emit(new Push(tick.tick())))
                        .build());
        spawn(world, new Position(0, 0), new Velocity(1, 0));
        World.ChangeFeed feed = world.changes(MOVING);
        assertThat(feed.next(Duration.ZERO).orElseThrow().snapshot()).isTrue();
        assertThat(feed.next(Duration.ZERO)).isEmpty();
        world.step(10);
        Changes changes = feed.next(Duration.ZERO).orElseThrow();
        assertThat(changes.changed().get(0).components()).hasToString("{Position=Optional[{x=10.0}]}");
        assertThat(changes.events()).extracting(Event::tick).containsExactly(8L, 9L, 10L);
        assertThat(changes.droppedEvents()).isEqualTo(7);
        store.close();
        refusal(ErrorCode.UNAVAILABLE, () -> feed.next(Duration.ofSeconds(60)));
    }

    @Test
    void aFeedThatIsNotReadKeepsEventsOfBoundedSize() {
        Limits limits = Limits.DEFAULT.with(Limit.BODY_BYTES, 2500);
        World world = Entable.open(Options.inMemory().withLimits(limits)).world("main");
        World.ChangeFeed feed = world.changes(Query.all());
        assertThat(feed.next(Duration.ZERO)).isPresent();
        for (int i = 0; i < 10; i++) {
            world.send(Event.of("Chat", Json.of("a".repeat(1000))));
            world.step();
        }
        Changes changes = feed.next(Duration.ZERO).orElseThrow();
        assertThat(changes.events()).extracting(Event::tick).containsExactly(9L, 10L);
        assertThat(changes.droppedEvents()).isEqualTo(8);
    }
}
