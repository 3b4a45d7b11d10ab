package dev.entable.sql;

import static dev.entable.sql.TestDatabase.refusal;
import static dev.entable.sql.TestDatabase.save;
import static dev.entable.sql.TestDatabase.stream;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.entable.Entable;
import dev.entable.World;
import dev.entable.WorldStatus;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Values;
import dev.entable.sql.tables.Migrations;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.Transaction;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** What both databases do alike. */
@ParameterizedClass
@EnumSource(TestDatabase.Kind.class)
class StoreTest {
    record Position(double x, double y) {}

    record Health(int hp) {}

    private static final Component<Position> POSITION = Component.of(Position.class);
    private static final Component<Health> HEALTH = Component.of(Health.class);
    private static final EntityId FIRST = new EntityId(1);

    private final TestDatabase database;

    StoreTest(TestDatabase.Kind kind, @TempDir Path folder) {
        database = kind.create(folder);
    }

    @Test
    void aScriptGivesTheSameSavesAsWithoutADatabaseHoweverOftenTheWorldIsReopened() {
        long seed = Long.getLong("entable.seed", 1);
        RandomScript stored = new RandomScript(seed);
        RandomScript resident = new RandomScript(seed);
        try (Entable memory = Entable.inMemory()) {
            World expected = memory.world("main");
            for (int round = 0; round < 12; round++) {
                boolean reload = round % 4 == 3;
                try (Entable store = database.open()) {
                    World world = store.world("main");
                    assertThat(save(world)).isEqualTo(save(expected));
                    if (reload) {
                        store.load("main", stream(save(expected)));
                    }
                    for (int step = 0; step < 12; step++) {
                        stored.step(world);
                        resident.step(expected);
                    }
                }
                expected.edit(StoreTest::dropTransientState);
            }
            database.with(world -> assertThat(save(world)).isEqualTo(save(expected)));
            assertThat(database.runTimeTables()).hasSameSizeAs(expected.view().components());
        }
    }

    @Test
    void aSqlToolReadsAndEditsTheTablesWithoutQuotes() {
        populate();
        assertThat(database.rows("""
                SELECT e.debug_label, c.debug_label, p.x FROM world_main.entity e
                JOIN world_main.entity_component_knowledge l ON l.entity_id = e.entity_id
                JOIN world_main.component c ON c.component_id = l.component_id AND c.debug_label = 'Position'
                JOIN world_main.k_position p ON p.knowledge_id = l.knowledge_id WHERE e.entity_id = 1""")).containsExactly("hero Position 1.5");

        database.execute("UPDATE world_main.k_position SET x = 7", "DELETE FROM world_main.entity WHERE entity_id = 2");

        database.with(
                world -> assertThat(world.view().entity(FIRST).get(POSITION)).isEqualTo(new Position(7, 2)));
        assertThat(database.rows("SELECT knowledge_id FROM world_main.k_position"))
                .containsExactly("1");
    }

    @Test
    void anInsertFromASqlToolGetsTheCurrentDefaults() {
        Field speed = Field.of("speed", FieldType.FLOAT);
        Field motto = Field.of("motto", FieldType.TEXT).withDefault("it's {d ?} \\");
        database.with(world -> {
            world.define(Component.named("Ship", speed.withDefault(1), motto));
            world.define(Component.named("Ship", speed.withDefault(0.1f), motto));
        });

        database.execute(
                "INSERT INTO world_main.entity (entity_id) VALUES (1)",
                "INSERT INTO world_main.entity_component_knowledge VALUES (1, 1, 1)",
                "INSERT INTO world_main.k_ship (knowledge_id) VALUES (1)");

        database.with(world -> assertThat(world.view().entity(FIRST).get("Ship"))
                .isEqualTo(Values.of("speed", 0.1f).with("motto", motto.defaultValue())));
    }

    @Test
    void aCommitWritesOnlyTheRowsThatChangedAcrossManyBatches() {
        database.with(world -> {
            world.define(POSITION, HEALTH);
            world.edit(tx -> IntStream.range(0, 24_000).forEach(i -> tx.spawn(new Position(i, 0))));
            long before = world.status().totals().rowsWritten();
            world.stepWith(tick -> tick.update(POSITION, p -> p.x() % 2 == 0 ? new Position(p.x(), p.x() + 1) : p));
            assertThat(world.status().totals().rowsWritten() - before).isEqualTo(12_000 + 1);
            world.stepWith(tick -> tick.update(POSITION, p -> p.x() % 6 == 1 ? new Position(p.x(), p.x() + 1) : p));
            assertThat(world.status().totals().rowsWritten() - before).isEqualTo(16_000 + 2);
        });
        assertThat(database.rows("SELECT COUNT(*) FROM world_main.k_position WHERE y = knowledge_id"))
                .containsExactly("16000");
    }

    @Test
    void componentsCanSwapTheirTables() {
        populate();
        database.with(world -> {
            world.setHistory(10);
            world.step();
            world.step();
            world.define(Component.named("Spare", POSITION.fields()).renamedFrom("Position"));
            world.define(Component.named("Position", HEALTH.fields()).renamedFrom("Health"));
            world.define(Component.named("Health", POSITION.fields()).renamedFrom("Spare"));
            assertThat(world.sql("SELECT hp FROM k_position").rows()).containsExactly(List.of(10));
            // One commit now takes both tables back to each other's names.
            world.rewind(1);
        });
        assertThat(database.rows("SELECT hp FROM world_main.k_health")).containsExactly("10");
        assertThat(database.runTimeTables()).containsExactly("world_main.k_health", "world_main.k_position");
    }

    @Test
    void worldsShareADatabaseAndLeaveOtherSchemasAlone() {
        database.execute("CREATE SCHEMA world_atlas", "CREATE TABLE world_atlas.city (id INTEGER)");
        try (Entable store = database.open()) {
            store.world("a").define(POSITION);
            store.world("a_2").define(HEALTH);
            store.world("a_2").step(3);
            store.delete("a");
            assertThat(refusal(ErrorCode.INVALID_TABLES, () -> store.world("atlas")))
                    .contains("world_atlas");
        }
        try (Entable store = database.open()) {
            assertThat(store.worlds())
                    .extracting(WorldStatus::name, WorldStatus::tick)
                    .containsExactly(tuple("a_2", 3L));
        }
        assertThat(database.runTimeTables()).containsExactly("world_a_2.k_health");
        assertThat(database.rows("SELECT COUNT(*) FROM world_atlas.city")).containsExactly("0");
    }

    @Test
    void aLoadKeepsUsersTablesAndTheShapeThatTheMigrationsGave() {
        String save = populate();
        String shape = """
                SELECT table_name, column_name, data_type, is_nullable FROM information_schema.columns
                WHERE LOWER(table_schema) = 'world_main' ORDER BY table_name, ordinal_position""";
        database.execute("CREATE TABLE world_main.k_health_backup AS SELECT * FROM world_main.k_health");
        List<String> before = database.rows(shape);

        try (Entable store = database.open()) {
            store.world("main").define(Component.named("Extra"));
            store.load("main", stream(save));
        }

        assertThat(database.rows(shape)).isEqualTo(before);
        assertThat(database.rows("SELECT hp FROM world_main.k_health_backup")).containsExactly("10");
    }

    @Test
    void brokenTablesAreRefusedByNameAndMendedByALoad() {
        String save = populate();
        Map<String, String> culprits = Map.of(
                "DROP TABLE world_main.k_health", "world_main.k_health is missing",
                "DROP TABLE world_main.component", "world_main.component is missing",
                "DELETE FROM world_main.world", "world has no row",
                "ALTER TABLE world_main.entity DROP COLUMN active", "entity.active is missing",
                "ALTER TABLE world_main.k_health ADD COLUMN mana INTEGER", "k_health.mana is not part",
                "ALTER TABLE world_main.k_health ALTER COLUMN hp SET DATA TYPE REAL", "back to INTEGER",
                "DELETE FROM world_main.entity_component_knowledge", "entity_component_knowledge");
        culprits.forEach((edit, culprit) -> {
            database.execute(edit);
            try (Entable store = database.open()) {
                assertThat(refusal(ErrorCode.INVALID_TABLES, () -> store.existing("main")))
                        .contains(culprit);
                store.load("main", stream(save));
            }
            database.with(world -> assertThat(save(world)).isEqualTo(save));
        });
    }

    @Test
    void aBrokenWorldCanBeDeleted() {
        populate();
        database.execute("DROP TABLE world_main.world", "DROP TABLE world_main.entable_pending");
        try (Entable store = database.open()) {
            store.delete("main");
            assertThat(store.worldNames()).isEmpty();
        }
        assertThat(database.runTimeTables()).isEmpty();
    }

    @Test
    void openingFinishesASwitchThatCommittedAndSweepsUpTheRest() {
        populate();
        database.execute(
                "CREATE TABLE world_main.entable_new_1 AS SELECT knowledge_id, hp + 1 AS hp FROM world_main.k_health",
                "CREATE TABLE world_main.entable_new_3 (knowledge_id BIGINT)",
                "CREATE TABLE world_main.k_dropped (knowledge_id BIGINT)",
                "INSERT INTO world_main.entable_pending VALUES"
                        + " ('k_health', 'entable_new_1'), ('k_position', 'entable_new_2'), ('k_dropped', NULL)",
                "CREATE SCHEMA entable_tmp_gone",
                "CREATE TABLE entable_tmp_gone.entity (entity_id BIGINT)");

        database.with(world -> {
            assertThat(world.view().entity(FIRST).get(HEALTH)).isEqualTo(new Health(11));
            assertThat(world.view().entity(FIRST).get(POSITION)).isEqualTo(new Position(1.5, 2));
        });

        assertThat(database.runTimeTables()).containsExactly("world_main.k_health", "world_main.k_position");
        assertThat(database.rows("SELECT * FROM world_main.entable_pending")).isEmpty();
    }

    @Test
    void aSchemaOfANewerReleaseIsNotTouched() {
        String save = populate();
        String history = "world_main.\"flyway_schema_history\"";
        assertThat(database.rows("SELECT MAX(\"version\") FROM " + history)).containsExactly("" + Migrations.LATEST);
        database.execute("UPDATE " + history + " SET \"version\" = '99'");
        try (Entable store = database.open()) {
            assertThat(refusal(ErrorCode.NEWER_VERSION, () -> store.existing("main")))
                    .contains("version 99");
            refusal(ErrorCode.NEWER_VERSION, () -> store.load("main", stream(save)));
        }
    }

    @Test
    void anInterruptedCallerHarmsNothing() {
        populate();
        Thread.currentThread().interrupt();
        try (Entable store = database.open()) {
            store.existing("main").edit(tx -> tx.entity(FIRST).set(new Health(3)));
            store.world("other").define(HEALTH);
            assertThat(store.worlds()).hasSize(2);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(database.rows("SELECT hp FROM world_main.k_health")).containsExactly("3");
    }

    private static void dropTransientState(Transaction tx) {
        for (Entity entity : tx.query(Query.all().includingInactive())) {
            tx.definitions().components().stream()
                    .filter(Component::isTransient)
                    .forEach(component -> entity.remove(component.name()));
            if (entity.isTransient()) {
                entity.destroy();
            }
        }
    }

    private String populate() {
        try (Entable store = database.open()) {
            World world = store.world("main");
            world.define(POSITION, HEALTH);
            world.edit(tx -> {
                tx.spawn(new Position(1.5, 2), new Health(10)).setLabel("hero");
                tx.spawn(new Position(3, 4));
            });
            return save(world);
        }
    }
}
