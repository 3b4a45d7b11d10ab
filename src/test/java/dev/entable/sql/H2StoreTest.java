package dev.entable.sql;

import static dev.entable.sql.TestDatabase.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.model.Component;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.sql.crash.Await;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.List;
import java.util.stream.Stream;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class H2StoreTest {
    @TempDir
    Path folder;

    @Test
    void aFolderMayHaveAnAwkwardNameAndGetsOneFile() throws IOException {
        Path awkward = folder.resolve("my saves;INIT=x %20 ~ 'a' mem:b/new");
        try (Entable store = Entable.open(awkward)) {
            store.world("main").step(2);
            refusal(ErrorCode.INVALID_SQL, () -> store.world("main").sql("SELECT 1 / (tick - 2) FROM nothing"));
        }
        try (Entable store = Entable.open(awkward);
                Stream<Path> files = Files.list(awkward)) {
            assertThat(store.existing("main").status().tick()).isEqualTo(2);
            assertThat(files).containsExactly(awkward.resolve("entable.mv.db"));
        }
    }

    @Test
    void aDatabaseOpensOnlyOnceAtATime() {
        try (Entable store = Entable.open(folder)) {
            assertThat(refusal(ErrorCode.OWNED_ELSEWHERE, () -> Entable.open(folder)))
                    .contains("entable.mv.db");
            store.world("main").step();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 1_000})
    void whatIsNoFolderOrNoDatabaseIsRefusedAndLeftAlone(int lines) throws IOException {
        String text = "These are my notes.\n".repeat(lines);
        Path file = Files.writeString(folder.resolve("entable.mv.db"), text);

        assertThat(refusal(ErrorCode.FILE_ERROR, () -> Entable.open(file))).contains("it is a file");
        assertThat(refusal(ErrorCode.UNAVAILABLE, () -> Entable.open(folder))).contains("damaged or cut off");
        assertThat(file).hasContent(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"jdbc:h2:mem:", "jdbc:h2:mem:named;DATABASE_TO_LOWER=TRUE;write_delay=9"})
    void aDatabaseInMemoryLastsAsLongAsItsStore(String url) {
        try (Entable store = Entable.open(Options.database(url))) {
            store.world("main").define(Component.named("Tag"));
            store.world("main").step(2);
            assertThat(store.world("main").sql("SELECT tick FROM world").rows()).containsExactly(List.of(2L));
        }
        try (Entable store = Entable.open(Options.database(url))) {
            assertThat(store.worldNames()).isEmpty();
        }
    }

    @Test
    void worldsGoOnAfterTheDatabaseClosedItself() throws Exception {
        try (Entable store = Entable.open(folder)) {
            World world = store.world("main");
            World idle = store.world("idle");
            world.step(3);
            try (Connection other = DriverManager.getConnection("jdbc:h2:" + folder.resolve("entable"), "sa", "")) {
                // This is what H2 does when a statement runs out of memory.
                ((SessionLocal) other.unwrap(JdbcConnection.class).getSession())
                        .getDatabase()
                        .shutdownImmediately();
            }
            refusal(ErrorCode.UNAVAILABLE, world::step);
            Await.until("the world has reconnected", () -> steps(world));
            Await.until("the idle world has noticed and reconnected", () -> steps(idle));
            assertThat(world.status().committedTick()).isEqualTo(4);
            assertThat(idle.sql("SELECT tick FROM world").rows()).containsExactly(List.of(1L));
        }
    }

    @Test
    void aHostProgramsOwnCommitsReachTheFile() throws Exception {
        Path copy = Files.createDirectory(folder.resolve("copy"));
        try (Entable store = Entable.open(folder)) {
            store.world("main").step();
            try (Connection host = DriverManager.getConnection("jdbc:h2:" + folder.resolve("entable"), "sa", "");
                    Statement statement = host.createStatement()) {
                statement.execute("CREATE TABLE score (points INT); INSERT INTO score VALUES (7)");
                Files.copy(folder.resolve("entable.mv.db"), copy.resolve("entable.mv.db"));
            }
        }
        try (Connection crashed = DriverManager.getConnection("jdbc:h2:" + copy.resolve("entable"), "sa", "");
                Statement statement = crashed.createStatement()) {
            assertThat(statement.executeQuery("SELECT points FROM score").next())
                    .isTrue();
        }
    }

    private static boolean steps(World world) {
        try {
            world.step();
            return true;
        } catch (EntableException e) {
            assertThat(e.code()).isEqualTo(ErrorCode.UNAVAILABLE);
            return false;
        }
    }
}
