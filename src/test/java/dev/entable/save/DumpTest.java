package dev.entable.save;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Entable;
import dev.entable.LoadReport;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.model.Actor;
import dev.entable.model.AuditQuery;
import dev.entable.model.Component;
import dev.entable.model.DefineOption;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.Values;
import dev.entable.testing.Postgres;
import dev.entable.testing.SharedData;
import dev.entable.world.Query;
import dev.entable.world.View;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DumpTest {
    private static final String AWKWARD = Saves.awkward();

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(Tool.class)
    void aSaveRunsUnchangedAndItsDumpLoadsToTheSameWorld(Tool tool) throws Exception {
        String dump = tool.dumpAfter(AWKWARD, folder);

        assertThat(Saves.reloaded(dump)).isEqualTo(AWKWARD);
        assertThat(Saves.reloaded(dump.replace("\n", "\r\n")))
                .as("as written on Windows")
                .isEqualTo(AWKWARD);
    }

    @ParameterizedTest
    @EnumSource(names = {"SQLITE", "PG_DUMP", "H2"})
    void editsMadeInTheToolAreFinishedOnLoad(Tool tool) throws Exception {
        String edits = """
                UPDATE k_hunter SET mood = 'ANGRY', plan = '{"go": [1, 2]}';
                DELETE FROM entity WHERE entity_id = 1;
                INSERT INTO entity (entity_id) VALUES (40);
                INSERT INTO entity_component_knowledge VALUES (40, 1, 40);
                INSERT INTO k_position (knowledge_id) VALUES (40);
                CREATE INDEX by_x ON k_position (x);
                CREATE VIEW rich AS SELECT * FROM k_purse WHERE gold > 5;
                ANALYZE;
                """;
        byte[] dump = Saves.bytes(tool.dumpAfter(Saves.small() + edits, folder));

        try (Entable store = Entable.inMemory()) {
            LoadReport report = store.load("main", new ByteArrayInputStream(dump));
            View view = store.world("main").view();

            assertThat(report.repairs()).hasSize(4);
            assertThat(view.query(Query.all()))
                    .extracting(entity -> entity.id().value())
                    .containsExactly(3L, 40L);
            assertThat(view.entity(new EntityId(3)).get("Hunter"))
                    .isEqualTo(
                            Values.of("prey", null).with("mood", "ANGRY").with("plan", Json.parse("{\"go\":[1,2]}")));
            assertThat(view.entity(new EntityId(40)).get("Position"))
                    .isEqualTo(Values.of("x", 0.0).with("y", 2.5));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"SQLITE", "PG_DUMP", "H2"})
    void aSaveWithGroupedRowsRunsToo(Tool tool) throws Exception {
        try (Entable store = Entable.inMemory()) {
            World world = store.world("main");
            Saves.fillAwkwardly(world);
            world.edit(
                    tx -> IntStream.range(0, SaveWriter.MAX_UNGROUPED_ENTITIES).forEach(i -> tx.spawn()));
            String save = Saves.of(world);

            assertThat(save).contains(",\n(999, NULL, TRUE, NULL);\nINSERT INTO entity (");
            assertThat(Saves.reloaded(tool.dumpAfter(save, folder))).isEqualTo(save);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"SQLITE", "PG_DUMP", "H2"})
    void aCutDumpIsRefusedUnlessNothingIsLost(Tool tool) throws Exception {
        String save = Saves.small();
        byte[] dump = Saves.bytes(tool.dumpAfter(save, folder));

        for (int length = 0; length < dump.length; length++) {
            if (dump[length] == '\n' || dump[length] == ';' || length % 13 == 0) {
                try {
                    assertThat(Saves.reloaded(Arrays.copyOf(dump, length)))
                            .as("cut at %d", length)
                            .isEqualTo(save);
                } catch (EntableException e) {
                    assertThat(e.code()).isEqualTo(ErrorCode.INVALID_SAVE);
                }
            }
        }
    }

    @Test
    void aRealGamesTemplatesSurviveSqlite() throws Exception {
        try (Entable store = Entable.inMemory()) {
            World world = store.world("main");
            world.apply(List.of(SharedData.file("terasology.json")), DefineOption.INFER);
            world.edit(tx -> tx.definitions().assemblages().forEach(tx::spawn));
            String save = Saves.of(world);

            assertThat(world.view().entityCount()).isEqualTo(213);
            assertThat(Saves.reloaded(Tool.SQLITE.dumpAfter(save, folder))).isEqualTo(save);
        }
    }

    @Test
    void aDumpOfAnOpenWorldOnPostgresLoads() throws Exception {
        String url = Postgres.shared().newDatabase();
        try (Entable store = Entable.open(Options.database(url))) {
            Saves.fillAwkwardly(store.world("main"));

            assertThat(Saves.reloaded(Tool.PG_DUMP.pgDump(url, "--create"))).isEqualTo(AWKWARD);
            assertThat(Saves.reloaded(Tool.PG_DUMP.pgDump(url, "--data-only", "--disable-triggers")))
                    .isEqualTo(AWKWARD);
            assertThat(Saves.reloaded(Tool.PG_DUMP_INSERTS.pgDump(url))).isEqualTo(AWKWARD);

            store.world("other");

            assertThat(Saves.reloaded(Tool.PG_DUMP_COLUMN_INSERTS.pgDump(url, "--schema=world_main")))
                    .isEqualTo(AWKWARD);
            assertThat(Saves.refusal(Tool.PG_DUMP.pgDump(url)).detail())
                    .contains("'world_main' and 'world_other'", "--schema");
        }
    }

    /** Written by pg_dump 18.6 with --create --clean --if-exists --statistics, from the small save once it was loaded. */
    @Test
    void aDumpByPostgres18LoadsWhicheverVersionIsInstalled() throws Exception {
        try (InputStream dump = DumpTest.class.getResourceAsStream("pg_dump-18.sql.gz")) {
            assertThat(Saves.reloaded(dump.readAllBytes())).isEqualTo(Saves.small());
        }
    }

    @Test
    void aScriptOfAWorldOnH2Loads() throws Exception {
        try (Entable store = Entable.open(folder)) {
            Saves.fillAwkwardly(store.world("main"));
        }
        try (Connection h2 = connect()) {
            assertThat(Saves.reloaded(Tool.H2.script(h2, "", folder))).isEqualTo(AWKWARD);
        }
        try (Entable store = Entable.open(folder)) {
            store.world("other");
        }
        try (Connection h2 = connect()) {
            assertThat(Saves.reloaded(Tool.H2_SIMPLE.script(h2, "SCHEMA world_main", folder)))
                    .isEqualTo(AWKWARD);
            assertThat(Saves.refusal(Tool.H2.script(h2, "", folder)).detail()).contains("a save is one world");
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"PG_DUMP", "PG_DUMP_COLUMN_INSERTS", "H2"})
    void aDumpWithAnAuditAndAnswersOfAnyLengthLoadsWithoutThem(Tool tool) throws Exception {
        String url = tool == Tool.H2
                ? "jdbc:h2:" + folder.resolve("entable") + ";USER=sa"
                : Postgres.shared().newDatabase();
        String text = "'\\.\t\n\u00e9\\N);";
        String save;
        try (Entable store = Entable.open(Options.database(url))) {
            World world = store.world("main");
            world.define(
                    Component.named("Note", Field.of("text", FieldType.TEXT)).withAudited(true));
            new Actor(text, text)
                    .run(() -> world.writeOnce("key", "", tx -> {
                        tx.spawn().set("Note", Values.of("text", text));
                        return text.repeat(10_000);
                    }));
            save = Saves.of(world);
        }
        String dump;
        try (Connection connection = DriverManager.getConnection(url)) {
            dump = tool == Tool.H2 ? tool.script(connection, "", folder) : tool.pgDump(url, "--schema=world_main");
        }
        Limits small = Limits.DEFAULT.with(Limit.BODY_BYTES, 10_000).with(Limit.VALUE_BYTES, 1_000);
        try (Entable store =
                Entable.open(Options.database("jdbc:h2:mem:" + tool).withLimits(small))) {
            store.load("copy", new ByteArrayInputStream(Saves.bytes(dump)));
            World copy = store.world("copy");

            assertThat(dump).containsIgnoringCase("entable_audit_by_actor").hasSizeGreaterThan(100_000);
            assertThat(Saves.of(copy)).isEqualTo(save);
            assertThat(copy.audit(AuditQuery.ALL))
                    .singleElement()
                    .matches(entry -> entry.actor().isEmpty());
        }
    }

    private Connection connect() throws SQLException {
        return DriverManager.getConnection("jdbc:h2:" + folder.resolve("entable"), "sa", "");
    }
}
