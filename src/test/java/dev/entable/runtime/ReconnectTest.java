package dev.entable.runtime;

import static dev.entable.Fixtures.await;
import static dev.entable.Fixtures.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.CommitMode;
import dev.entable.World;
import dev.entable.WorldOptions;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limits;
import dev.entable.runtime.game.GameRegistry;
import dev.entable.sql.SqlStore;
import dev.entable.store.Store;
import dev.entable.store.WorldStore;
import dev.entable.world.Query;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A world with background commits, on an H2 database whose commits and claims fail when told to. */
class ReconnectTest {
    private final AtomicBoolean failNextCommit = new AtomicBoolean();
    private final AtomicBoolean ownedElsewhere = new AtomicBoolean();
    private Store database;
    private WorldRunner runner;
    private World world;

    @BeforeEach
    void open(@TempDir Path folder) {
        database = SqlStore.inFolder(folder, Limits.DEFAULT);
        Store store = proxy(Store.class, (self, method, arguments) -> {
            if (!method.getName().equals("claim")) {
                return method.invoke(database, arguments);
            }
            return ownedElsewhere.get()
                    ? Optional.empty()
                    : database.claim("main").map(this::failing);
        });
        StoreSettings.NewWorld plain = new StoreSettings.NewWorld(null, false, 0, 60, 0);
        StoreSettings settings = new StoreSettings(
                folder,
                null,
                null,
                CommitMode.BACKGROUND,
                Limits.DEFAULT,
                List.of(),
                List.of(),
                true,
                false,
                false,
                any -> plain);
        WorldLoader loader =
                new WorldLoader(store, new GameRegistry(List.of(), List.of(), settings.limits()), settings);
        WorldLoader.Opened opened = loader.write("main", loader.create(WorldOptions.DEFAULT), () -> {});
        runner = new WorldRunner("main", loader, opened, () -> {});
        runner.attach(opened);
        world = new OpenWorld(runner, loader);
    }

    @AfterEach
    void close() {
        try (Store closing = database) {
            runner.close();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aStepWhoseTickWasLostIsNotAcknowledgedEvenIfTheWorldIsBackAlready(int count) {
        long epoch = world.view().epoch();
        world.onTick((view, events) ->
                await(() -> runner.available() && runner.published.visible().epoch() > epoch));
        failNextCommit.set(true);
        refusal(ErrorCode.UNAVAILABLE, () -> world.step(count));
    }

    @Test
    void aFeedEndsWhileAnotherServerOwnsTheWorld() {
        World.ChangeFeed feed = world.changes(Query.all());
        assertThat(feed.next(Duration.ZERO)).isPresent();
        ownedElsewhere.set(true);
        failNextCommit.set(true);
        refusal(ErrorCode.UNAVAILABLE, () -> world.setHistory(1));
        try {
            refusal(ErrorCode.OWNED_ELSEWHERE, () -> feed.next(Duration.ofSeconds(30)));
        } finally {
            ownedElsewhere.set(false);
            await(runner::available);
        }
        World.ChangeFeed later = world.changes(Query.all());
        assertThat(later.next(Duration.ZERO)).isPresent();
        assertThat(later.next(Duration.ZERO)).isEmpty();
    }

    private WorldStore failing(WorldStore tables) {
        return proxy(WorldStore.class, (self, method, arguments) -> {
            if (method.getName().equals("commit") && failNextCommit.getAndSet(false)) {
                throw new EntableException(ErrorCode.UNAVAILABLE, "The test has failed this commit.");
            }
            return method.invoke(tables, arguments);
        });
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }
}
