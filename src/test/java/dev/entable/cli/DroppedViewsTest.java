package dev.entable.cli;

import static dev.entable.cli.Invocation.entable;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.testing.Postgres;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DroppedViewsTest {
    @TempDir
    Path folder;

    @Test
    void dryRunsNameTheViewsThatWouldGoBothDirectlyAndThroughAServer() throws Exception {
        List<String> direct = List.of("--db", Postgres.shared().newDatabase());
        Path narrow = Files.writeString(folder.resolve("narrow.yaml"), "components: {Purse: {fields: {gems: int}}}");
        Path wide = Files.writeString(
                folder.resolve("wide.yaml"), "components: {Purse: {fields: {gems: int, coins: int}}}");
        Path save = folder.resolve("narrow.sql");
        entable("apply", narrow, direct).succeeds();
        entable("save", save, direct).succeeds();
        entable("apply", wide, direct).succeeds();
        try (Connection connection = DriverManager.getConnection(direct.get(1));
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE VIEW rich AS SELECT coins FROM world_main.k_purse");
        }

        assertNamed(narrow, save, direct);
        try (Invocation server = entable("serve", "--port", 0, direct)) {
            assertNamed(narrow, save, List.of("--url", server.address()));
        }
    }

    private static void assertNamed(Path definitions, Path save, List<String> place) {
        String warning = "world_main.k_purse.coins also drops view rich.";
        assertThat(entable("apply", definitions, "--dry-run", place).succeeds()).contains(warning);
        assertThat(entable("load", save, "--dry-run", place).succeeds()).contains(warning);
    }
}
