package dev.entable;

import static dev.entable.Fixtures.await;
import static dev.entable.Fixtures.refusal;
import static dev.entable.Fixtures.spawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import dev.entable.Fixtures.Position;
import dev.entable.model.Component;
import dev.entable.model.ErrorCode;
import dev.entable.model.Transient;
import dev.entable.testing.Postgres;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An open world whose tables are changed into something that it can neither write nor read again. */
class CutOffWorldTest {
    @TempDir
    Path folder;

    private String url;
    private Entable store;
    private World world;
    private Path save;
    private long epoch;

    @AfterEach
    void close() {
        if (store != null) {
            store.close();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"h2", "postgres"})
    void itCanBeDeleted(String database) throws Exception {
        cutOff(database);

        store.delete("main");

        assertThat(store.worldNames()).isEmpty();
        assertThat(store.healthy()).isTrue();
        assertThat(refusal(ErrorCode.UNAVAILABLE, world::view)).hasMessageContaining("deleted");
        assertThat(store.world("main").view().entityCount()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"h2", "postgres"})
    void aLoadThroughTheStoreReplacesIt(String database) throws Exception {
        cutOff(database);

        try (InputStream in = Files.newInputStream(save)) {
            store.load("main", in);
        }

        assertReplaced();
    }

    @ParameterizedTest
    @ValueSource(strings = {"h2", "postgres"})
    void itsOwnLoadStartsANewEpochEvenIfTheOldOneIsNoLongerStored(String database) throws Exception {
        cutOff(database);
        execute("ALTER TABLE world_main.world DROP COLUMN epoch");

        world.load(save);

        assertReplaced();
    }

    @ParameterizedTest
    @ValueSource(strings = {"h2", "postgres"})
    void itSaysWhatToDoAndComesBackOnceItsTablesAreMended(String database) throws Exception {
        cutOff(database);
        await(() -> refusal(ErrorCode.UNAVAILABLE, world::view).getMessage().contains("load a save over it"));

        execute("ALTER TABLE world_main.k_position RENAME COLUMN z TO x");

        await(store::healthy);
        assertThat(world.view().entityCount()).isEqualTo(2);
    }

    @Transient
    record Sound(AutoCloseable clip) {}

    @Test
    void aWorldThatVanishesDuringAWriteClosesItsObjectsOnceAndAfterIt() {
        url = Postgres.shared().newDatabase();
        store = Entable.open(Options.database(url));
        world = store.world(
                "main", Fixtures.game().components(Component.of(Sound.class)).build());
        List<String> order = new CopyOnWriteArrayList<>();
        Sound sound = new Sound(() -> order.add("closed"));
        spawn(world, sound);

        refusal(
                ErrorCode.UNAVAILABLE,
                () -> world.edit(tx -> {
                    assertDoesNotThrow(() -> execute("""
                            DROP SCHEMA world_main CASCADE;
                            SELECT pg_terminate_backend(pid) FROM pg_stat_activity
                            WHERE datname = current_database() AND pid <> pg_backend_pid()"""));
                    await(() -> String.valueOf(catchThrowable(world::view)).contains("deleted"));
                    tx.spawn(sound);
                    order.add("written");
                }));

        assertThat(order).containsExactly("written", "closed");
    }

    private void cutOff(String database) throws SQLException {
        url = database.equals("h2")
                ? "jdbc:h2:" + folder.resolve("data") + ";USER=sa"
                : Postgres.shared().newDatabase();
        store = Entable.open(Options.database(url));
        world = store.world("main", Fixtures.game().build());
        spawn(world, new Position(1, 1));
        save = folder.resolve("save.sql");
        world.save(save);
        world.load(save);
        spawn(world, new Position(2, 2));
        epoch = world.view().epoch();
        execute("ALTER TABLE world_main.k_position RENAME COLUMN x TO z");
        refusal(ErrorCode.UNAVAILABLE, () -> spawn(world, new Position(3, 3)));
    }

    private void assertReplaced() throws Exception {
        assertThat(Fixtures.save(world)).isEqualTo(Files.readString(save));
        assertThat(world.view().epoch()).isGreaterThan(epoch);
        assertThat(store.healthy()).isTrue();
        spawn(world, new Position(4, 4));
        assertThat(world.sql("SELECT x FROM k_position").rows()).hasSize(2);
    }

    private void execute(String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
