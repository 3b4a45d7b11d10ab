package dev.entable.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.entable.Entable;
import dev.entable.World;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Problem;
import dev.entable.store.Imported;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What loading and opening make of rows that were edited outside Entable. */
class EditedRowsTest {
    private static final String SAVE = Saves.small();

    @Test
    void deletingAnEntityIsFinishedAndReported() {
        String save = SAVE.replaceAll("INSERT INTO entity \\(.*'Zoë'.*\n", "");

        assertThat(Saves.read(Saves.bytes(save)).repairs())
                .containsExactly(
                        "Dropped 4 rows whose entity is not in table entity.",
                        "Destroyed 1 entity that depended on a deleted entity (onDestroy: destroy).",
                        "Cleared 1 reference to a deleted entity (onDestroy: clear).");
        assertThat(Saves.reloaded(save))
                .contains("VALUES (3, NULL, 'CALM', NULL);")
                .doesNotContain("'squire', TRUE", "INTO k_purse");
        assertThat(Saves.read(Saves.bytes(Saves.reloaded(save))).repairs()).isEmpty();
    }

    @Test
    void theIdCounterIsRaisedAboveTheHighestId() {
        Imported imported =
                Saves.read(Saves.bytes(Saves.beforeCommit(SAVE, "INSERT INTO entity (entity_id) VALUES (70);")));

        assertThat(imported.snapshot().header().nextEntityId()).isEqualTo(71);
        assertThat(imported.repairs()).containsExactly("Raised next_entity_id from 4 to 71, above the highest id.");
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void rowsMayComeInAnyOrder(long seed) {
        Random random = new Random(seed);
        List<String> rows = new ArrayList<>();
        for (long id = 10; id < 20_000; id += 1 + random.nextInt(9)) {
            rows.addAll(
                    random.nextBoolean()
                            ? List.of(child(id, 1).split("(?<=;)"))
                            : List.of("INSERT INTO entity VALUES (%d, 'n%d', FALSE, 1);".formatted(id, id % 7)));
        }
        String inOrder = Saves.reloaded(Saves.beforeCommit(SAVE, String.join("", rows)));
        Collections.shuffle(rows, random);

        assertThat(Saves.reloaded(Saves.beforeCommit(SAVE, String.join("", rows))))
                .isEqualTo(inOrder);
        assertThat(inOrder).contains("'n6', FALSE, 1");
    }

    @Test
    void aLongChainFollowsItsDeletedEndAndAnIntactCycleStays() {
        StringBuilder rows = new StringBuilder(child(10, 11) + child(11, 10));
        for (int id = 100; id < 100_100; id++) {
            rows.append(child(id, id + 1));
        }

        Imported imported = Saves.read(Saves.bytes(Saves.beforeCommit(SAVE, rows.toString())));

        assertThat(imported.snapshot().storedEntityCount()).isEqualTo(5);
        assertThat(imported.repairs().get(0)).startsWith("Destroyed 100,000 entities");
    }

    @Test
    void aCycleFollowsADeletedEntityThatOneOfItDependsOn() {
        String save = Saves.edited(SAVE, "'entity', NULL, 'clear'", "'entity', NULL, 'destroy'");
        String hunter =
                "INSERT INTO entity_component_knowledge VALUES (10, 3, 10); INSERT INTO k_hunter VALUES (10, 9, 'CALM', NULL);";

        Imported imported = Saves.read(Saves.bytes(Saves.beforeCommit(save, child(10, 11) + child(11, 10) + hunter)));

        assertThat(imported.snapshot().storedEntityCount()).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
                    k_purse VALUES (3, 1, '') | Table k_purse, knowledge_id 3: The row has no link. | insert (3, 2, 3) into
                    entity_component_knowledge VALUES (3, 2, 3) | entity_id 3, component_id 2: The link has no row in k_purse | delete this link
                    entity_component_knowledge VALUES (3, 2, 1) | entity_id 3, component_id 2: Column knowledge_id is 1 | Set it to 3.
                    entity_component_knowledge VALUES (3, 9, 3) | component_id 9: Table component has no such | delete this link
                    entity_component_knowledge VALUES (1, 1, 1) | entity_id 1, component_id 1: Two rows | Delete one
                    entity (entity_id) VALUES (2) | Table entity, entity_id 2: Two rows | Delete one
                    entity (entity_id) VALUES (0) | entity_id 0: No entity can have this id | from 1 to
                    entity (debug_label) VALUES ('x') | Column entity_id is NULL | Give it a value
                    entity VALUES (9, NULL, TRUE, 5) | entity_id 9: Column assemblage_id is 5 | set it to NULL
                    entity VALUES (9, char(0), TRUE, NULL) | entity_id 9: Column debug_label has a NUL | Remove it
                    k_purse VALUES (1, 1, '') | Table k_purse, knowledge_id 1: Two rows | Delete one
                    k_purse VALUES (3, NULL, '') | knowledge_id 3: Column gold is NULL | Give it a value
                    k_hunter VALUES (1, NULL, 'ANGRI', NULL) | Table k_hunter, knowledge_id 1: | Did you mean 'ANGRY'?
                    k_hunter VALUES (1, NULL, 'CALM', '{a') | knowledge_id 1: Column plan must hold JSON | is not JSON
                    k_hunter VALUES (1, 0, 'CALM', NULL) | knowledge_id 1: Column prey is 0 | or NULL
                    k_boss VALUES (1); INSERT INTO entity_component_knowledge VALUES (1, 4, 1) | Table k_boss, knowledge_id 3: | is a singleton
                    world (format_version) VALUES (1) | Table world: It has a second row | delete the other
                    world (format_version, tick_rate) VALUES (1, 0) | Column tick_rate is 0.0 | from 0.001
                    component VALUES (1, 'A', '', 'k_a', FALSE, FALSE, FALSE, FALSE) | Table component, component_id 1: Two rows | Delete one
                    component VALUES (9, 'a/b', '', 'k_a', FALSE, FALSE, FALSE, FALSE) | Table component, component_id 9: | Use 1 to 128
                    component VALUES (9, 'A', '', 'k_a; --', FALSE, FALSE, FALSE, FALSE) | In the component and assemblage tables | k_a; --
                    component_field VALUES (9, 1, 'a', 'a', 'int', NULL, NULL, '', FALSE, FALSE, FALSE) | component_id 9, position 1: | no row of component
                    component_field VALUES (4, 1, 'a', 'a', 'blob', NULL, NULL, '', FALSE, FALSE, FALSE) | Column field_type is 'blob' | Use one of int,
                    component_enum_value VALUES (1, 'x', 1, 'A') | field_name 'x', position 1: | no enum field
                    assemblage_parent VALUES (1, 1, 7) | Column parent_id is 7 | Correct it
                    assemblage_parent VALUES (1, 1, 1) | In the component and assemblage tables | Knight
                    assemblage_value VALUES (1, 1, 'y', 'far') | Table assemblage_value, assemblage_id 1, component_id 1, field_name 'y' | Give a number
                    assemblage_value VALUES (1, 2, 'gold', '1') | Table assemblage_value | no row of assemblage_component
                    assemblage_child VALUES (1, 2, 2, 'loop', NULL, FALSE, FALSE) | child_id 2: Its parent_child_id | set it to NULL
                    assemblage_child VALUES (1, 2, NULL, 'a/b', NULL, FALSE, FALSE) | child_id 2: The child key | Use 1 to 128
                    assemblage_child VALUES (1, 2, NULL, 'squire', NULL, FALSE, FALSE) | child_id 2: Another child has the key | Rename one
                    """)
    void aRowThatBreaksTheModelIsRefusedByTableAndKey(String row, String culprit, String fix) {
        Problem problem = Saves.refusal(Saves.beforeCommit(SAVE, "INSERT INTO " + row + ";"));

        assertThat(problem.code()).isEqualTo(ErrorCode.INVALID_SAVE);
        assertThat(problem.detail()).contains(culprit, fix);
    }

    @Test
    void rowsEditedInAClosedH2DatabaseAreTheStateWhenItOpens(@TempDir Path folder) throws SQLException {
        try (Entable store = Entable.open(folder)) {
            store.load("main", new ByteArrayInputStream(Saves.bytes(SAVE)));
        }

        execute(folder, "DELETE FROM entity WHERE entity_id = 1; UPDATE k_hunter SET mood = 'SLEEPY'");
        try (Entable store = Entable.open(folder)) {
            EntableException refusal = catchThrowableOfType(EntableException.class, () -> store.existing("main"));

            assertThat(refusal).hasMessageContainingAll("Table k_hunter, knowledge_id 3", "CALM, ANGRY");
            assertThat(refusal.code()).isEqualTo(ErrorCode.INVALID_TABLES);
        }

        execute(folder, "UPDATE k_hunter SET mood = 'ANGRY'");
        try (Entable store = Entable.open(folder)) {
            World world = store.existing("main");

            assertThat(world.view().entityCount()).isEqualTo(1);
            assertThat(world.view().entity(new EntityId(3)).get("Hunter").asMap())
                    .containsEntry("mood", "ANGRY")
                    .containsEntry("prey", null);
        }
        try (Connection h2 = connect(folder);
                ResultSet left = h2.createStatement().executeQuery("SELECT * FROM k_position")) {
            assertThat(left.next()).isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            '[2,' | Column items must hold JSON
            '{}' | Give a list
            '[2,null]' | Make each member
            '[0]' | Make each member
            NULL | Column items is NULL
            """)
    void aListThatHoldsNoIdsIsRefused(String items, String reason) {
        assertThat(Saves.refusal(Saves.edited(Saves.awkward(), "'[2,2]'", items))
                        .detail())
                .contains("k_bag", reason);
    }

    @Test
    void deadMembersAndTheRowsOfATransientComponentAreDropped() {
        String save = Saves.beforeCommit(
                Saves.edited(Saves.awkward(), "'[2,2]'", "'[900, 2, 901, 2]'"), "INSERT INTO k_glow VALUES (1, 5);");

        assertThat(Saves.read(Saves.bytes(save)).repairs())
                .hasSize(2)
                .contains("Dropped 1 row of a transient component, which lives in memory only.");
        assertThat(Saves.reloaded(save)).isEqualTo(Saves.awkward());
    }

    private static String child(long id, long parent) {
        return "INSERT INTO entity (entity_id) VALUES (" + id + "); INSERT INTO entity_component_knowledge VALUES ("
                + id + ", 5, " + id + "); INSERT INTO k_child_of VALUES (" + id + ", " + parent + ");\n";
    }

    private static void execute(Path folder, String sql) throws SQLException {
        try (Connection h2 = connect(folder)) {
            h2.createStatement().execute(sql);
        }
    }

    private static Connection connect(Path folder) throws SQLException {
        return DriverManager.getConnection("jdbc:h2:" + folder.resolve("entable") + ";SCHEMA=world_main", "sa", "");
    }
}
