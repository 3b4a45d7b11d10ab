package dev.entable.sql;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Entable;
import dev.entable.model.ErrorCode;
import dev.entable.sql.attachment.AttachmentStore;
import dev.entable.sql.h2.H2Database;
import dev.entable.sql.h2.H2Location;
import dev.entable.sql.jdbc.Database;
import dev.entable.sql.jdbc.Session;
import dev.entable.sql.jdbc.WorldSchema;
import dev.entable.sql.postgres.PostgresDatabase;
import dev.entable.sql.postgres.PostgresLocation;
import dev.entable.sql.tables.Migrations;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A new world is made without Flyway, which must still be able to migrate it in a later release. */
class MigrationsTest {
    private static final String COLUMNS = """
            SELECT CONCAT_WS(' ', table_name, column_name, data_type, character_maximum_length, is_nullable,
              CASE WHEN column_name <> 'installed_on' THEN column_default END)
            FROM information_schema.columns WHERE LOWER(table_schema) = ? ORDER BY table_name, ordinal_position""";

    @TempDir
    Path folder;

    @Test
    void everyFileIsKnown() throws Exception {
        try (Stream<Path> files = Files.list(Path.of("db/migrations"))) {
            assertThat(files).hasSize(Migrations.LATEST);
        }
    }

    @Test
    void flywayAgreesOnH2() throws Exception {
        TestDatabase place = TestDatabase.Kind.H2.create(folder);
        flywayAgrees(place, new H2Database(H2Location.atUrl(place.url())), "WORLD_MAIN");
    }

    @Test
    void flywayAgreesOnPostgres() throws Exception {
        TestDatabase place = TestDatabase.Kind.POSTGRES.create(folder);
        flywayAgrees(place, new PostgresDatabase(PostgresLocation.atUrl(place.url()), null), "world_main");
    }

    @ParameterizedTest
    @EnumSource(TestDatabase.Kind.class)
    void aWorldOfFormat1IsListedAsItIsMigratedOnOpeningAndMendedByALoad(TestDatabase.Kind kind) {
        TestDatabase place = kind.create(folder);
        String save;
        try (Entable store = place.open()) {
            store.world("whole").step(3);
            save = TestDatabase.save(store.world("broken"));
        }
        for (String schema : List.of("world_whole", "world_broken")) {
            place.execute(
                    "ALTER TABLE " + schema + ".world DROP COLUMN speed",
                    "ALTER TABLE " + schema + ".world DROP COLUMN partial",
                    "ALTER TABLE " + schema + ".world DROP COLUMN closed",
                    // The other columns stay, as after a crash in the middle of the migration.
                    "ALTER TABLE " + schema + ".component_field DROP COLUMN merge",
                    "ALTER TABLE " + schema + ".assemblage DROP COLUMN transient",
                    "UPDATE " + schema + ".world SET format_version = 1",
                    "UPDATE " + schema + ".\"flyway_schema_history\" SET \"version\" = '1'");
        }
        place.execute("DROP TABLE world_broken.world");

        try (Entable store = place.open()) {
            assertThat(store.worlds().get(1).tick()).isEqualTo(3);
            assertThat(store.existing("whole")
                            .sql("SELECT format_version, speed FROM world")
                            .rows())
                    .containsExactly(List.of(2, 1.0));
            assertThat(store.existing("whole")
                            .sql("SELECT optional, merge, transient FROM component_field, assemblage")
                            .rows())
                    .isEmpty();
            assertThat(TestDatabase.refusal(ErrorCode.INVALID_TABLES, () -> store.existing("broken")))
                    .contains("world_broken.world is missing");
            store.load("broken", TestDatabase.stream(save));
        }
        try (Entable store = place.open()) {
            assertThat(store.openAll()).isEmpty();
        }
    }

    private void flywayAgrees(TestDatabase place, Database database, String schema) throws Exception {
        place.with(world -> {});
        try (Session session = database.connect()) {
            WorldSchema made = WorldSchema.of(session, "main");
            WorldSchema migrated = WorldSchema.of(session, "migrated");
            migrated.create();

            Migrations.apply(migrated);
            AttachmentStore.create(migrated);
            Migrations.apply(made);

            assertThat(columns(made)).hasSizeGreaterThan(70).isEqualTo(columns(migrated));
            assertThat(Migrations.check(made)).isEqualTo(Migrations.check(migrated));
        } finally {
            database.close();
        }

        Path later = Files.createDirectory(folder.resolve("later"));
        Files.writeString(later.resolve("V99__later.sql"), "ALTER TABLE world ADD COLUMN later INTEGER DEFAULT 7");
        Flyway flyway = Flyway.configure()
                .dataSource(place.url(), null, null)
                .locations("classpath:dev/entable/migrations", "filesystem:" + later)
                .schemas(schema)
                .load();
        assertThat(flyway.migrate().migrationsExecuted).isEqualTo(1);
        assertThat(place.rows("SELECT later FROM world_main.world")).containsExactly("7");
    }

    private static List<String> columns(WorldSchema schema) throws SQLException {
        return schema.session().query(COLUMNS, row -> row.getString(1), schema.name());
    }
}
