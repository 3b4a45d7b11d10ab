package dev.entable.sql;

import static dev.entable.sql.TestDatabase.refusal;
import static dev.entable.sql.TestDatabase.save;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Entable;
import dev.entable.World;
import dev.entable.model.Component;
import dev.entable.model.Definitions;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.stream.IntStream;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.mvstore.MVStore;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Many tables and many rows on H2, judged by counts and results and not by time. */
class H2ScalingTest {
    record Note(String text, int number) {}

    private TestDatabase database;

    @BeforeEach
    void create(@TempDir Path folder) {
        database = TestDatabase.Kind.H2.create(folder);
    }

    @Test
    void theFileIsNotWrittenForEachNewTable() throws SQLException {
        try (Entable store = database.open();
                Connection tool = database.connect()) {
            World world = store.world("main");
            long before = file(tool).getCurrentVersion();

            world.define(parts(60));

            assertThat(file(tool).getCurrentVersion() - before).isBetween(1L, 20L);
        }
    }

    @Test
    void longTablesWithGapsLongTextsAndAHiddenColumnOpenWhole() {
        String before;
        try (Entable store = database.open()) {
            World world = store.world("main");
            world.define(Component.of(Note.class));
            world.edit(tx -> IntStream.range(0, 21_000)
                    .forEach(i -> tx.spawn(new Note(i / 100 == 50 ? "long".repeat(2_000) + i : "n" + i, i))));
            world.edit(tx -> tx.query(Component.of(Note.class)).forEach(entity -> {
                if (entity.id().value() % 7 == 0) {
                    entity.destroy();
                }
            }));
            before = save(world);
        }
        database.execute("ALTER TABLE world_main.k_note ADD COLUMN hidden INTEGER INVISIBLE FIRST");

        database.with(world -> assertThat(save(world)).isEqualTo(before));

        database.execute("UPDATE world_main.entity_component_knowledge SET knowledge_id = 1 WHERE entity_id = 5000");
        assertThat(refusal(ErrorCode.INVALID_TABLES, () -> database.with(world -> {})))
                .contains("entity_id 5000", "always equals entity_id");
    }

    private static Definitions parts(int count) {
        return Definitions.of(IntStream.range(0, count)
                .mapToObj(i -> Component.named("Part" + i, Field.of("x", FieldType.INT)))
                .toArray(Component[]::new));
    }

    private static MVStore file(Connection tool) {
        return ((SessionLocal) ((JdbcConnection) tool).getSession())
                .getDatabase()
                .getStore()
                .getMvStore();
    }
}
