package dev.entable;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.entable.model.AuditQuery;
import dev.entable.model.Audited;
import dev.entable.model.Component;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Json;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.world.Caller;
import dev.entable.world.Event;
import dev.entable.world.Game;
import dev.entable.world.Refusal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.assertj.core.api.ThrowableAssertAlternative;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandTest {
    @Audited
    record Sign(String text) {}

    record Post(String text) {}

    record Posted(EntityId sign) {}

    record Hang() {}

    private static final Caller ANN = Caller.player("ann", null);

    private final CompletableFuture<Boolean> entered = new CompletableFuture<>();
    private final CompletableFuture<Boolean> released = new CompletableFuture<>();

    private final Game game = Game.named("signs")
            .components(Component.of(Sign.class))
            .command(Post.class, (tx, caller, post) -> {
                Posted posted = new Posted(tx.spawn(new Sign(post.text)).id());
                tx.emit(posted);
                if (post.text.isEmpty()) {
                    throw new Refusal("Say something.");
                }
                return posted;
            })
            .command(Hang.class, (tx, caller, hang) -> entered.complete(true) && released.join())
            .build();

    private static ThrowableAssertAlternative<EntableException> refused(ErrorCode code, ThrowingCallable work) {
        return assertThatExceptionOfType(EntableException.class)
                .isThrownBy(work)
                .matches(e -> e.code() == code);
    }

    @Test
    void aCallIsAWriteByItsCaller(@TempDir Path folder) {
        try (Entable store = Entable.open(folder)) {
            World world = store.world("main", game);

            assertThat(world.call(ANN, new Post("Hi")).as(Posted.class)).isEqualTo(new Posted(new EntityId(1)));
            refused(ErrorCode.COMMAND_REFUSED, () -> world.call(Caller.HOST, new Post("")))
                    .withMessage("Say something.")
                    .withCauseInstanceOf(Refusal.class);
            refused(ErrorCode.UNKNOWN_COMMAND, () -> world.call(ANN, new Sign("")))
                    .withMessageContaining("Post, Hang");

            assertThat(world.audit(AuditQuery.ALL)).singleElement().asString().contains("ann");
            assertThat(world.stepWith(tick -> {})).map(Event::sender).containsExactly(Caller.HOST);
        }
    }

    @Test
    void aWriteEmitsAllItsEventsOrIsRefusedAndADryRunEmitsNone() {
        try (Entable store = Entable.open(Options.inMemory().withLimits(Limits.DEFAULT.with(Limit.QUEUED_EVENTS, 2)))) {
            World world = store.world("main", game);
            world.dryRun(tx -> {
                tx.emit("Dry", Json.NULL);
                return tx;
            });
            world.edit(tx -> tx.emit("First", Json.NULL));

            refused(
                    ErrorCode.BUSY,
                    () -> world.edit(tx -> {
                        tx.spawn();
                        tx.emit("Second", Json.NULL);
                        tx.emit("Third", Json.NULL);
                    }));

            assertThat(world.view().entityCount()).isZero();
            assertThat(world.stepWith(tick -> {})).map(Event::type).containsExactly("First");
        }
    }

    @Test
    void systemsGetEachSenderAndAPlayerHasAShareOfTheQueue() {
        try (Entable store =
                Entable.open(Options.inMemory().withLimits(Limits.DEFAULT.with(Limit.PLAYER_REQUESTS, 1)))) {
            World world = store.world("main", game);
            world.send(ANN, new Post("a"));
            refused(ErrorCode.BUSY, () -> world.send(ANN, new Post("too many")));
            world.send(Caller.player("bob", null), new Post("b"));
            world.send(new Post("c"));
            world.send(Caller.HOST, new Post("d"));

            List<String> heard = new ArrayList<>();
            world.stepWith(tick -> tick.events(
                    Post.class, (sender, post) -> heard.add(sender.subject().orElse("host") + post.text)));

            assertThat(heard).containsExactly("anna", "bobb", "hostc", "hostd");
            world.send(ANN, new Post("again"));
            assertThat(world.stepWith(tick -> {}))
                    .map(event -> event.sender().subject())
                    .containsExactly(Optional.of("ann"));
        }
    }

    @Test
    void aPlayersCommandsCannotFillTheQueueWithWhatTheyEmit() {
        Limits limits = Limits.DEFAULT.with(Limit.PLAYER_REQUESTS, 1).with(Limit.QUEUED_EVENTS, 2);
        try (Entable store = Entable.open(Options.inMemory().withLimits(limits))) {
            World world = store.world("main", game);
            world.call(ANN, new Post("a"));

            refused(ErrorCode.BUSY, () -> world.call(ANN, new Post("too many")));

            assertThat(world.view().entityCount()).isOne();
            released.complete(true);
            world.call(ANN, new Hang());
            world.call(Caller.player("bob", null), new Post("b"));
            assertThat(world.stepWith(tick -> {})).hasSize(2);
            world.call(ANN, new Post("again"));
        }
    }

    @Test
    void aCommandThatNeverReturnsMakesItsWorldStuckAndHoldsUpNoStop(@TempDir Path folder) {
        CompletableFuture<Json> call;
        try (Entable store =
                Entable.open(Options.folder(folder).withLimits(Limits.DEFAULT.with(Limit.TICK_MILLIS, 500)))) {
            World world = store.world("main", game);
            call = CompletableFuture.supplyAsync(() -> world.call(ANN, new Hang()), work -> new Thread(work).start());
            entered.join();
            refused(ErrorCode.WORLD_STUCK, world::step).withMessageContaining("the command 'Hang'");
        } finally {
            released.complete(true);
        }
        assertThatExceptionOfType(RuntimeException.class)
                .isThrownBy(call::join)
                .withCauseInstanceOf(EntableException.class);
    }

    @Test
    void anEntityAsTheResultStandsForItsId() {
        Game spawning = Game.named("spawning")
                .command(Post.class, (tx, caller, post) -> tx.spawn())
                .build();
        try (Entable store = Entable.inMemory()) {
            assertThat(store.world("main", spawning).call(ANN, new Post(""))).isEqualTo(Json.of(1));
        }
    }

    @Test
    void aGameHasOneCommandOfAName() {
        refused(
                ErrorCode.INVALID_DEFINITION,
                () -> Game.named("twice")
                        .command(Post.class, (tx, caller, post) -> null)
                        .command(Post.class, (tx, caller, post) -> null));
    }
}
