package dev.entable.sql;

import static dev.entable.sql.TestDatabase.refusal;
import static dev.entable.sql.TestDatabase.save;
import static dev.entable.sql.TestDatabase.stream;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.WorldStatus;
import dev.entable.model.Component;
import dev.entable.model.Definitions;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.Values;
import dev.entable.sql.crash.Await;
import dev.entable.sql.jdbc.Database;
import dev.entable.sql.jdbc.Session;
import dev.entable.sql.postgres.PostgresDatabase;
import dev.entable.sql.postgres.PostgresLocation;
import dev.entable.testing.Postgres;
import dev.entable.testing.Slow;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Statement;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PostgresStoreTest {
    record Gold(long coins) {}

    private static final Component<Gold> GOLD = Component.of(Gold.class);
    private static final EntityId FIRST = new EntityId(1);

    private final TestDatabase database = new TestDatabase(Postgres.shared().newDatabase());

    @Test
    void outsideEditsOfAnOpenWorldAreRefused() {
        List<String> edits = List.of(
                "UPDATE world_main.k_gold SET coins = 9",
                "INSERT INTO world_main.entity (entity_id) VALUES (9)",
                "DELETE FROM world_main.component_field",
                "TRUNCATE world_main.world");
        Runnable checkGuard = () -> edits.forEach(edit -> assertThatThrownBy(() -> database.execute(edit))
                .hasMessageContaining("cannot be edited while Entable has its world open. Make the change through"));
        try (Entable store = database.open()) {
            World world = fund(store.world("main"));
            checkGuard.run();
            store.load("main", stream(save(world)));
            checkGuard.run();
        }
        database.execute("DROP FUNCTION world_main.entable_guard CASCADE");
        database.with(world -> checkGuard.run());
    }

    @Test
    void openingWaitsForAnEditThatIsUnderWay() throws Exception {
        database.with(PostgresStoreTest::fund);
        try (Connection editor = database.connect();
                Statement statement = editor.createStatement();
                Entable store = database.open()) {
            editor.setAutoCommit(false);
            statement.execute("UPDATE world_main.k_gold SET coins = 9");
            CompletableFuture<World> opening = CompletableFuture.supplyAsync(() -> store.existing("main"));
            Await.until(
                    "opening waits",
                    () -> !database.rows("SELECT pid FROM pg_locks WHERE NOT granted")
                            .isEmpty());
            editor.commit();
            assertThat(opening.join().view().entity(FIRST).get(GOLD)).isEqualTo(new Gold(9));
        }
    }

    @Test
    void aWorldHasOneOwnerWhoseAddressOthersKnowWhileItLives() {
        URI address = URI.create("http://127.0.0.1:1/" + "longer-than-a-name/".repeat(5));
        try (Entable other = database.open()) {
            try (Entable owner = Entable.open(Options.database(database.url()).withAdvertised(address))) {
                fund(owner.world("main"));
                refusal(ErrorCode.OWNED_ELSEWHERE, () -> other.existing("main"));
                refusal(ErrorCode.OWNED_ELSEWHERE, () -> other.delete("main"));
                assertThat(other.owner("main")).contains(address);
                assertThat(owner.owner("main")).isEmpty();
                assertThat(other.worlds()).extracting(WorldStatus::entityCount).containsExactly(1L);
            }
            assertThat(other.owner("main")).isEmpty();
            assertThat(other.existing("main").view().entityCount()).isOne();
        }
    }

    @Test
    void aDumpOfAnOpenWorldRestoresNativelyAndAlsoLoads(@TempDir Path folder) throws Exception {
        TestDatabase restored = new TestDatabase(Postgres.shared().newDatabase());
        Path dump = folder.resolve("dump.sql");
        try (Entable store = database.open()) {
            World world = store.world("main");
            RandomScript script = new RandomScript(2);
            IntStream.range(0, 30).forEach(step -> script.step(world));

            run("pg_dump", database, "--schema=world_main", "--file=" + dump);
            run("psql", restored, "--set=ON_ERROR_STOP=1", "--single-transaction", "--file=" + dump);

            restored.with(copy -> {
                assertThat(save(copy)).isEqualTo(save(world));
                script.step(copy);
            });
            store.world("loaded").load(dump);
            assertThat(save(store.world("loaded"))).isEqualTo(save(world));
        }
    }

    @Test
    void longTextIsNotRewrittenWhenItsNeighbourChanges() {
        String story = new Random(1)
                .ints(50_000, 'a', 'z')
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
        database.with(world -> {
            world.define(Component.named("Book", Field.of("page", FieldType.INT), Field.of("story", FieldType.TEXT)));
            world.edit(tx -> {
                tx.spawn().set("Book", Values.of("story", story));
                tx.spawn().set("Book", Values.EMPTY);
            });
            String toast = database.rows("SELECT reltoastrelid::regclass FROM pg_class WHERE relname = 'k_book'")
                    .get(0);
            List<String> stored = database.rows("SELECT DISTINCT chunk_id FROM " + toast);

            world.edit(tx -> {
                tx.entity(FIRST).patch("Book", Values.of("page", 2));
                tx.entity(new EntityId(2))
                        .patch("Book", Values.of("story", "short").with("page", 3));
            });

            assertThat(database.rows("SELECT DISTINCT chunk_id FROM " + toast))
                    .hasSize(1)
                    .isEqualTo(stored);
        });
        assertThat(database.rows("SELECT page, LENGTH(story) FROM world_main.k_book ORDER BY 1"))
                .containsExactly("2 50000", "3 5");
    }

    @Test
    @Slow
    void twoThousandComponentsWorkOnDefaultSettings() {
        List<Component<?>> components = IntStream.range(0, 2_000)
                .<Component<?>>mapToObj(i -> Component.named("C" + i, Field.of("text", FieldType.TEXT)))
                .toList();
        String save;
        try (Entable store = database.open()) {
            World world = store.world("main");
            world.define(new Definitions(components, List.of()));
            world.edit(tx -> components.forEach(tx.spawn()::add));
            world.edit(tx -> components.forEach(each -> tx.entity(FIRST).patch(each, Values.of("text", each.name()))));
            save = save(world);
            store.load("main", stream(save));
        }
        try (Entable store = database.open()) {
            assertThat(save(store.existing("main"))).isEqualTo(save);
            store.delete("main");
        }
        assertThat(database.runTimeTables()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"TEXT", "JSON"})
    void theWidestComponentThatCanBeAllowedAlwaysFitsARow(FieldType type) {
        Options options = Options.database(database.url());
        assertThat(refusal(
                        ErrorCode.INVALID_REQUEST,
                        () -> Entable.open(options.withLimits(Limits.DEFAULT.with(Limit.FIELDS, 337)))))
                .contains("Limit.FIELDS in Options.withLimits is 337", "Give 336 or less");
        Options widest = options.withLimits(Limits.DEFAULT.with(Limit.FIELDS, 336));
        List<Field> fields =
                IntStream.range(0, 336).mapToObj(i -> Field.of("f" + i, type)).toList();
        String save;
        try (Entable store = Entable.open(widest)) {
            World world = store.world("main");
            world.define(Component.named("Wide", fields));
            world.edit(tx -> tx.spawn().set("Wide", Values.EMPTY));
            // 23 bytes are the most that stay in the row as they are; a repetitive text shrinks to about as many.
            for (int length : new int[] {23, 24, 25, 1_000}) {
                for (int letters : new int[] {1, 26}) {
                    Values row = wideRow(fields, length, letters);
                    world.edit(tx -> {
                        tx.spawn().set("Wide", row);
                        tx.entity(FIRST).set("Wide", row);
                    });
                }
            }
            save = save(world);
            store.load("main", stream(save));
        }
        try (Entable store = Entable.open(widest)) {
            assertThat(save(store.existing("main"))).isEqualTo(save);
        }
    }

    @Test
    void theDatabasesOwnTimeoutsDoNotApplyToAWorldsWriter() throws Exception {
        String timeouts = "FROM pg_settings WHERE name ~ '^(statement|transaction|idle_\\w*session)_timeout$'";
        String name = database.rows("SELECT current_database()").get(0);
        database.rows("SELECT name " + timeouts)
                .forEach(timeout -> database.execute("ALTER DATABASE " + name + " SET " + timeout + " = '1h'"));
        Database postgres = new PostgresDatabase(PostgresLocation.atUrl(database.url()), null);
        try (Session writer = postgres.connect()) {
            assertThat(postgres.claim(writer, "main")).isTrue();
            assertThat(writer.query("SELECT setting " + timeouts, row -> row.getString(1)))
                    .hasSizeGreaterThanOrEqualTo(3)
                    .containsOnly("0");
        }
    }

    @Test
    void aDatabaseThatCannotHoldAllTextIsRefused() {
        database.execute("CREATE DATABASE latin TEMPLATE template0 ENCODING 'LATIN1'");
        TestDatabase latin = new TestDatabase(database.url().replaceFirst("test_\\d+", "latin"));
        assertThat(refusal(ErrorCode.INVALID_REQUEST, latin::open)).contains("LATIN1");
    }

    /** Values that are stored as texts of one length. The first json value stays null, which lengthens the header. */
    private static Values wideRow(List<Field> fields, int length, int letters) {
        String text = new Random(length)
                .ints(length, 'a', 'a' + letters)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
        boolean json = fields.get(0).type() == FieldType.JSON;
        Object value = json ? Json.parse('"' + text.substring(2) + '"') : text;
        Values row = Values.EMPTY;
        for (Field field : fields.subList(json ? 1 : 0, fields.size())) {
            row = row.with(field.name(), value);
        }
        return row;
    }

    private static World fund(World world) {
        world.define(GOLD);
        world.edit(tx -> tx.spawn(new Gold(5)));
        return world;
    }

    private static void run(String program, TestDatabase on, String... arguments) throws Exception {
        Process process = new ProcessBuilder(Postgres.shared().command(program, on.url(), arguments))
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
    }
}
