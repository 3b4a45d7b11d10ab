package dev.entable.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;

class PostgresTest {
    @Test
    void aServerKeepsItsDataAcrossACrash() throws IOException {
        try (Postgres server = Postgres.start()) {
            String url = server.newDatabase();
            run(server.command("psql", url, "-X", "-c", "CREATE TABLE kept AS SELECT 42 AS answer"));

            server.stop(Postgres.StopMode.IMMEDIATE);
            assertThatThrownBy(() -> DriverManager.getConnection(url)).isInstanceOf(SQLException.class);
            server.startAgain();

            assertThat(run(server.command("pg_dump", url))).contains("public.kept", "\n42\n");
        }
    }

    private static String run(List<String> command) throws IOException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.onExit().join().exitValue()).as(output).isZero();
        return output;
    }
}
