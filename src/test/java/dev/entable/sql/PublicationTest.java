package dev.entable.sql;

import static dev.entable.sql.TestDatabase.save;
import static dev.entable.sql.TestDatabase.stream;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.model.Component;
import dev.entable.sql.crash.Await;
import dev.entable.testing.Logs;
import dev.entable.testing.Postgres;
import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Statement;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Worlds in a database that publishes its tables for logical replication. */
class PublicationTest {
    record Gold(long coins) {}

    private static final String PUBLISH = "CREATE PUBLICATION everything FOR ALL TABLES";
    private static final String AS_RELEASED = "ALTER TABLE world_main.world REPLICA IDENTITY DEFAULT";

    private final TestDatabase database = new TestDatabase(Postgres.shared().newDatabase());

    @Test
    void allThatAWorldDoesWorksOnceEveryTableIsPublished() {
        Options options = Options.database(database.url()).withAdvertised(URI.create("http://127.0.0.1:1"));
        String save;
        try (Entable store = Entable.open(options)) {
            World loaded = store.world("loaded");
            store.load("loaded", stream(save(loaded)));
            World before = store.world("before");
            database.execute(PUBLISH);
            loaded.step();
            before.step();

            World world = store.world("main");
            RandomScript script = new RandomScript(3);
            IntStream.range(0, 40).forEach(step -> script.step(world));
            store.load("main", stream(save(world)));
            world.step();
            save = save(world);
            store.delete("before");
        }
        try (Entable store = Entable.open(options)) {
            assertThat(save(store.existing("main"))).isEqualTo(save);
        }
        assertThat(database.rows("""
                        SELECT c.oid::regclass FROM pg_publication_tables
                        JOIN pg_class c ON c.oid = (schemaname || '.' || tablename)::regclass
                        WHERE relreplident <> 'f'
                          AND NOT EXISTS (SELECT FROM pg_index WHERE indrelid = c.oid AND indisprimary)""")).isEmpty();
    }

    @Test
    void theWorldOfAnEarlierReleaseIsMendedWhenItOpens() {
        database.with(World::step);
        database.execute(
                AS_RELEASED,
                "DROP TABLE world_main.entable_pending",
                "ALTER TABLE world_main.world DROP speed, DROP partial, DROP closed",
                "ALTER TABLE world_main.component DROP transient",
                "ALTER TABLE world_main.component_field DROP optional, DROP merge",
                "ALTER TABLE world_main.assemblage DROP transient",
                "ALTER TABLE world_main.assemblage_child DROP transient",
                "UPDATE world_main.world SET format_version = 1",
                "UPDATE world_main.flyway_schema_history SET version = '1'",
                PUBLISH);

        database.with(world -> {
            world.define(Component.of(Gold.class));
            world.step();
        });

        assertThat(database.rows("SELECT tick FROM world_main.world")).containsExactly("2");
    }

    @Test
    void aReaderPutsOffTheMendingAndNotTheOpening() throws Exception {
        database.with(World::step);
        database.execute(AS_RELEASED);
        try (Connection reader = database.connect();
                Statement statement = reader.createStatement()) {
            reader.setAutoCommit(false);
            statement.execute("SELECT * FROM world_main.world");
            assertThat(Logs.during(() -> database.with(World::step))).contains("world_main.world", "replica identity");
        }
        assertThat(database.rows("SELECT tick FROM world_main.world")).containsExactly("2");
    }

    @Test
    void aSubscriberFollowsTicksAndLoads(@TempDir Path folder) throws Exception {
        try (Postgres publisher = Postgres.startPublisher()) {
            TestDatabase source = new TestDatabase(publisher.newDatabase());
            TestDatabase copy = new TestDatabase(publisher.newDatabase());
            try (Entable store = source.open()) {
                World world = store.world("main");
                world.define(Component.of(Gold.class));
                world.edit(tx -> tx.spawn(new Gold(1)));
                String earlier = save(world);
                Path dump = folder.resolve("schema.sql");
                run(publisher.command("pg_dump", source.url(), "--schema-only", "--file=" + dump));
                run(publisher.command("psql", copy.url(), "--quiet", "--file=" + dump));
                source.execute(PUBLISH, "SELECT pg_create_logical_replication_slot('copy', 'pgoutput')");
                copy.execute(
                        "CREATE SUBSCRIPTION copy CONNECTION '%s' PUBLICATION everything WITH (create_slot = false)"
                                .formatted(source.url().substring("jdbc:".length())));
                Await.until(
                        "the first copy is made",
                        () -> copy.rows("SELECT 1 FROM pg_subscription_rel WHERE srsubstate NOT IN ('s', 'r')")
                                .isEmpty());

                world.step(5);
                world.edit(tx -> tx.spawn(new Gold(2)));
                store.load("main", stream(earlier));
                world.step(7);
            }
            Await.until(
                    "the subscriber has the last tick",
                    () -> copy.rows("SELECT tick FROM world_main.world").equals(List.of("7")));
            assertThat(copy.rows("SELECT coins FROM world_main.k_gold")).containsExactly("1");
        }
    }

    private static void run(List<String> command) throws Exception {
        assertThat(new ProcessBuilder(command)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .waitFor())
                .isZero();
    }
}
