package dev.entable;

import static dev.entable.Fixtures.await;
import static dev.entable.Fixtures.game;
import static dev.entable.Fixtures.ids;
import static dev.entable.Fixtures.inMemory;
import static dev.entable.Fixtures.refusal;
import static dev.entable.Fixtures.spawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.entable.Fixtures.Follows;
import dev.entable.Fixtures.Position;
import dev.entable.Fixtures.Push;
import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.world.Game;
import dev.entable.world.Query;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** A game's own mistakes leave the world whole and working. */
class MishapTest {
    @Test
    void aRefusedSpawnThatIsCaughtLeavesNoEntity() {
        World world = inMemory(game().assemblages(Assemblage.named("Tank").withChild(Assemblage.named("turret"))));
        Follows nobody = new Follows(new EntityId(99));
        world.edit(tx -> {
            refusal(ErrorCode.UNKNOWN_ENTITY, () -> tx.spawn(new Position(1, 2), nobody));
            assertThat(ids(tx.query(Query.all()))).isEmpty();
            refusal(ErrorCode.UNKNOWN_ENTITY, () -> tx.spawn("Tank", nobody));
        });
        assertThat(world.view().entityCount()).isZero();
    }

    @Test
    void aNullLabelOrAssemblageDoesNotMatchEverything() {
        World world = inMemory(game());
        spawn(world, new Position(0, 0));
        assertThatNullPointerException().isThrownBy(() -> world.view().labelled(null));
        assertThatNullPointerException().isThrownBy(() -> Query.all().from(null));
    }

    @Test
    void aListenerThatThrowsAnErrorDoesNotStopTheClock() {
        try (Entable store = Entable.inMemory()) {
            World world = store.world("main");
            world.onTick((view, events) -> {
                throw new Error("As Kotlin's unfinished code throws.");
            });
            world.run();
            await(() -> world.view().tick() >= 3);
        }
    }

    @Test
    void aListenerThatThrowsOnOneEventHearsTheOthers() {
        World world = inMemory(game());
        List<Push> heard = new ArrayList<>();
        world.on(Push.class, push -> {
            heard.add(push);
            throw new IllegalStateException("Not now.");
        });
        world.send(new Push(1));
        world.send(new Push(2));
        world.step();
        assertThat(heard).containsExactly(new Push(1), new Push(2));
    }

    @Test
    void anUpdateThatReturnsNullIsToldSo() {
        World world = inMemory(game());
        spawn(world, new Position(0, 0), new Follows(null));
        for (Component<?> component : List.of(Fixtures.POSITION, Fixtures.FOLLOWS)) {
            assertThatNullPointerException()
                    .isThrownBy(() -> world.edit(tx -> tx.update(component, old -> null)))
                    .withMessageContaining("update returned null");
        }
    }

    @Test
    void aGameThatWasRefusedIsNotUsedLater() {
        Entable store = Entable.inMemory();
        Game first = game().build();
        Game broken = game().version(2)
                .upgrade(2, upgrade -> upgrade.deleteComponent("Missing"))
                .build();
        World world = store.world("main", first);
        refusal(ErrorCode.UPGRADE_FAILED, () -> store.world("main", broken));
        assertThat(store.games()).contains(first).doesNotContain(broken);
        assertThat(store.fork("copy", world.view()).status().game()).contains("test");
    }

    @Test
    void aWriteCanAskForAnOpenWorldWhileTheStoreWaitsToClose() {
        Entable store = Entable.inMemory();
        Game game = game().build();
        World world = store.world("main", game);
        Thread closer = new Thread(store::close);
        closer.setDaemon(true);
        assertThat(CompletableFuture.supplyAsync(() -> world.write(tx -> {
                    closer.start();
                    await(() -> closer.getState() == Thread.State.TIMED_WAITING);
                    return store.world("main") == world && store.world("main", game) == world;
                })))
                .succeedsWithin(Duration.ofSeconds(30))
                .isEqualTo(true);
    }
}
