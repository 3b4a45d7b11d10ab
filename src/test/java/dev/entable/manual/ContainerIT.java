package dev.entable.manual;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.entable.testing.Postgres;
import dev.entable.testing.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/** Needs no Docker engine: it runs the image's command and health checks directly, with the composed environment. */
class ContainerIT {
    private static final String PASSWORD = "p&ss=w%rd ?#/@:+'\"\\$HOME";
    private static final String TOKEN = "a-long-enough-token-for-the-test";

    private static final ObjectMapper JSON = new ObjectMapper();

    @TempDir
    Path scratch;

    @Test
    void composeRefusesToStartWithoutItsSecrets() throws Exception {
        Script.Result result = compose().run("docker-compose config");
        assertThat(result.status()).isNotZero();
        assertThat(result.err()).contains("Set ENTABLE_TOKEN");
    }

    @Test
    void theImageCopiesOnlyWhatItsContextHoldsAndDoesNotRunAsRoot() throws IOException {
        List<String> context = Files.readAllLines(Path.of(".dockerignore"));
        assertThat(instructions("COPY"))
                .filteredOn(copy -> !copy.startsWith("--from"))
                .isNotEmpty()
                .allSatisfy(copy -> {
                    assertThat(Path.of(copy.split(" ")[0])).exists();
                    assertThat(context).contains("!" + copy.split(" ")[0]);
                });
        assertThat(instructions("USER")).singleElement().isNotIn("0", "root");
    }

    @Test
    void theComposedServerIsHealthyExactlyWhileItsDatabaseIs(@TempDir Path home) throws Exception {
        Programs.require("curl");
        JsonNode services = composedServices();
        try (Postgres postgres = Postgres.start()) {
            setUp(postgres, services.at("/postgres/environment"));
            Script container = new Script(home, scratch);
            instructions("ENV").forEach(pair -> container.with(pair.split("=")[0], pair.split("=")[1]));
            services.at("/entable/environment")
                    .properties()
                    .forEach(variable -> container.with(
                            variable.getKey(),
                            value(variable.getValue()).replace("postgres:5432", "127.0.0.1:" + postgres.port())));
            String ready = words(services.at("/postgres/healthcheck/test"))
                    .replace(
                            "'CMD' 'pg_isready'", Programs.require("pg_isready").toString());
            container.output(ready + " --port=" + postgres.port());

            try (Script.Running server = container.serve(command())) {
                container.with("ENTABLE_PORT", server.address().split(":")[1]);
                String health = instructions("HEALTHCHECK").get(0).split(" CMD ")[1];
                String worlds = "curl -s " + server.address() + "/api/v1/worlds";
                assertThat(container.output(health)).contains("ok");
                assertThat(container.output(worlds)).contains("unauthorized");
                assertThat(container.output(worlds + " -H 'Authorization: Bearer " + TOKEN + "'"))
                        .contains("\"main\"");

                postgres.stop(Postgres.StopMode.FAST);
                container.output("while " + health + "; do sleep 0.2; done");
                postgres.startAgain();
                container.output("until " + health + "; do sleep 0.2; done");
            }
            assertThat(home).isEmptyDirectory();
        }
    }

    /** Works on a copy, so that a .env file in the checkout has no say. */
    private Script compose() throws IOException {
        Programs.require("docker-compose");
        Files.copy(Path.of("docker-compose.yml"), scratch.resolve("docker-compose.yml"));
        return new Script(scratch, scratch).with("POSTGRES_PASSWORD", PASSWORD);
    }

    private JsonNode composedServices() throws Exception {
        String yaml = compose().with("ENTABLE_TOKEN", TOKEN).output("docker-compose config");
        return JSON.valueToTree(new Load(LoadSettings.builder().build()).loadFromString(yaml))
                .get("services");
    }

    /** Does what PostgreSQL's image does on its first start. */
    private static void setUp(Postgres postgres, JsonNode environment) throws SQLException, IOException {
        String password = value(environment.get("POSTGRES_PASSWORD"));
        assertThat(password).isEqualTo(PASSWORD);
        try (Connection connection = DriverManager.getConnection(postgres.newDatabase());
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE DATABASE " + value(environment.get("POSTGRES_DB")));
            statement.execute("ALTER ROLE " + value(environment.get("POSTGRES_USER")) + " PASSWORD '"
                    + password.replace("'", "''") + "'");
            ResultSet rules = statement.executeQuery("SHOW hba_file");
            assertThat(rules.next()).isTrue();
            Files.writeString(Path.of(rules.getString(1)), "host all all 127.0.0.1/32 scram-sha-256\n");
        }
        postgres.stop(Postgres.StopMode.FAST);
        postgres.startAgain();
    }

    private static String command() throws IOException {
        String entrypoint = words(JSON.readTree(instructions("ENTRYPOINT").get(0)));
        String copied = instructions("COPY").stream()
                .filter(copy -> copy.startsWith("--from"))
                .findFirst()
                .orElseThrow()
                .split(" ")[2];
        return entrypoint.replace("'" + copied + "'", "\"$JAR\"") + " "
                + words(JSON.readTree(instructions("CMD").get(0)));
    }

    /** Compose prints a dollar sign twice. */
    private static String value(JsonNode node) {
        return node.asText().replace("$$", "$");
    }

    private static String words(JsonNode array) {
        return array.valueStream().map(word -> "'" + word.asText() + "'").collect(Collectors.joining(" "));
    }

    private static List<String> instructions(String name) throws IOException {
        return Files.readAllLines(Path.of("Dockerfile")).stream()
                .filter(line -> line.startsWith(name + " "))
                .map(line -> line.substring(name.length() + 1))
                .toList();
    }
}
