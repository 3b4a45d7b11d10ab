package dev.entable.sql;

import static dev.entable.sql.TestDatabase.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.model.ErrorCode;
import dev.entable.testing.Logs;
import dev.entable.testing.PgBouncer;
import dev.entable.testing.Postgres;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The ways to a database: as several roles, through a pooler, and past a standby. */
class PostgresClusterTest {
    private static final URI FIRST = URI.create("http://127.0.0.1:1");
    private static final URI SECOND = URI.create("http://127.0.0.1:2");

    private final TestDatabase database = new TestDatabase(Postgres.shared().newDatabase());

    @Test
    void rolesThatMayCreateShareTheAddressesAndOthersCannotForgeOne() {
        try (Entable first = serve(role(true), FIRST);
                Entable second = serve(role(true), SECOND)) {
            first.world("a").step();
            second.world("b").step();

            assertThat(first.owner("b")).contains(SECOND);
            assertThat(second.owner("a")).contains(FIRST);
            String forgery = "UPDATE entable_cluster.entable_owner SET address = 'elsewhere'";
            assertThatThrownBy(() -> role(true).execute(forgery)).hasMessageContaining("Only an Entable server");
            assertThatThrownBy(() -> role(false).execute(forgery + ", pid = pg_backend_pid()"))
                    .hasMessageContaining("Only an Entable server");
        }
    }

    @Test
    void theAddressesOfAnEarlierReleaseStopNobodyAndAreSharedByTheirOwner() {
        TestDatabase owner = role(true);
        owner.execute("CREATE SCHEMA entable_cluster", """
                CREATE UNLOGGED TABLE entable_cluster.entable_owner (
                  world VARCHAR PRIMARY KEY, pid INTEGER NOT NULL, address VARCHAR)""");
        try (Entable first = serve(owner, FIRST);
                Entable second = serve(role(true), SECOND)) {
            assertThat(Logs.during(() -> second.world("early").step())).contains("as the role that owns it");
            assertThat(second.owner("a")).isEmpty();

            first.world("a");
            second.world("b");
            assertThat(first.owner("b")).contains(SECOND);
        }
    }

    @ParameterizedTest
    @CsvSource({"transaction, 0", "transaction, 1", "statement, 0"})
    void aPoolerThatSharesSessionsIsRefused(String mode, int roundRobin, @TempDir Path folder) throws Exception {
        try (PgBouncer pooler =
                new PgBouncer(Postgres.shared(), folder, "pool_mode = " + mode, "server_round_robin = " + roundRobin)) {
            TestDatabase pooled = new TestDatabase(pooler.url(database.url()));
            assertThat(refusal(ErrorCode.INVALID_REQUEST, pooled::open)).contains("pool_mode = session");

            // Now with several sessions in the pool.
            IntStream.range(0, 3)
                    .mapToObj(i -> CompletableFuture.runAsync(
                            () -> pooled.execute("SELECT pg_sleep(0.3)"), task -> new Thread(task).start()))
                    .toList()
                    .forEach(CompletableFuture::join);
            assertThat(refusal(ErrorCode.INVALID_REQUEST, pooled::open)).contains("pool_mode = session");
        }
    }

    @Test
    void aPoolerWithTheManualsSettingsWorks(@TempDir Path folder) throws Exception {
        String manual = Files.readString(Path.of("docs/deployment.md"));
        String settings = manual.split("```ini\n", 2)[1].split("```", 2)[0];
        try (PgBouncer pooler = new PgBouncer(Postgres.shared(), folder, settings)) {
            TestDatabase pooled = new TestDatabase(pooler.url(database.url()));
            pooled.with(world -> {
                world.step(2);
                refusal(ErrorCode.OWNED_ELSEWHERE, () -> pooled.with(same -> {}));
            });
            pooled.with(world -> assertThat(world.view().tick()).isEqualTo(2));
        }
    }

    @Test
    void aStandbyIsPassedOverForThePrimary() {
        database.with(world -> world.step(1));
        try (Postgres standby = Postgres.shared().startStandby()) {
            String primary = "127.0.0.1:" + Postgres.shared().port();
            String replica = "127.0.0.1:" + standby.port();

            new TestDatabase(database.url().replace(primary, replica + "," + primary)).with(world -> world.step(2));

            assertThat(database.rows("SELECT tick FROM world_main.world")).containsExactly("3");
            TestDatabase alone = new TestDatabase(database.url().replace(primary, replica));
            assertThat(refusal(ErrorCode.UNAVAILABLE, alone::open)).contains("names its primary");
        }
    }

    private TestDatabase role(boolean mayCreate) {
        String role = "role_" + UUID.randomUUID().toString().replace("-", "");
        database.execute("CREATE ROLE " + role + " LOGIN");
        if (mayCreate) {
            String name = database.rows("SELECT current_database()").get(0);
            database.execute("GRANT CREATE ON DATABASE " + name + " TO " + role);
        }
        return new TestDatabase(database.url().replace("user=entable", "user=" + role));
    }

    private static Entable serve(TestDatabase as, URI address) {
        return Entable.open(Options.database(as.url()).withAdvertised(address));
    }
}
