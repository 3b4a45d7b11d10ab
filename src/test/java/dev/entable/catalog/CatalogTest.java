package dev.entable.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.EntableException;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.Values;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@link Catalog#of} makes of definitions that were edited in the tables or in a save. */
class CatalogTest {
    private static final Component<Values> GUN =
            Component.named("Gun", Field.of("damage", FieldType.INT), Field.of("range", FieldType.INT));
    private static final StoredComponent STORED_GUN = gun(1, "k_gun", "damage", "range");

    @ParameterizedTest
    @ValueSource(strings = {"", "entity", "K_GUN", "k_gun; DROP TABLE entity", "k_gün", "k_gun\n", "k_a.b", "k_a_pkey"})
    void anUnsafeTableNameIsRefused(String table) {
        assertRefused(List.of(gun(1, table, "damage", "range")), List.of(), "not safe in SQL");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "order", "xmin", "knowledge_id", "1st", "a b", "a\"", "Damage"})
    void anUnsafeColumnNameIsRefused(String column) {
        assertRefused(List.of(gun(1, "k_gun", column, "range")), List.of(), "not safe in SQL");
    }

    @Test
    void namesOver63BytesAreRefused() {
        assertRefused(List.of(gun(1, "k_" + "a".repeat(62), "damage", "range")), List.of(), "not safe in SQL");
        assertRefused(List.of(gun(1, "k_gun", "a".repeat(64), "range")), List.of(), "not safe in SQL");
    }

    @Test
    void repeatedIdsAndNamesAreRefused() {
        StoredAssemblage tank = new StoredAssemblage(1, Assemblage.named("Tank"), false);

        assertRefused(List.of(STORED_GUN, STORED_GUN), List.of(), "the id 1", "the name 'Gun'", "the table 'k_gun'");
        assertRefused(List.of(gun(1, "k_gun", "a", "a")), List.of(), "shares the column 'a'");
        assertRefused(List.of(gun(0, "k_gun", "a")), List.of(), "has the id 0", "one column");
        assertRefused(List.of(), List.of(tank, tank), "the id 1", "the name 'Tank'");
    }

    @Test
    void anAssemblageThatCannotBeSpawnedIsRefused() {
        Assemblage tank = Assemblage.named("Tank");

        assertRefused(tank.extending("Tank"), "Tank -> Tank");
        assertRefused(tank.extending("Vehicle"), "'Vehicle' is not defined");
        assertRefused(tank.with("Armour", Values.EMPTY), "'Armour' is not defined");
        assertRefused(tank.with(GUN, Values.of("damage", "high")), "cannot hold \"high\"");
        assertRefused(tank.withChild(Assemblage.named("turret")), "need the component 'ChildOf'");
    }

    @Test
    void theLimitsHoldForStoredDefinitions() {
        assertThatThrownBy(() -> Catalog.of(List.of(STORED_GUN), List.of(), Limits.DEFAULT.with(Limit.FIELDS, 1)))
                .hasMessageContaining("Limit.FIELDS");
    }

    @Test
    void namesThatWereChosenByHandAreKept() {
        Catalog catalog = Catalog.of(List.of(gun(7, "k_weapon", "hurt", "far")), List.of(), Limits.DEFAULT);

        assertThat(catalog.findComponent(7).orElseThrow().table()).isEqualTo("k_weapon");
        assertThat(catalog.component("Gun").columns()).containsExactly("hurt", "far");
    }

    private static StoredComponent gun(int id, String table, String... columns) {
        return new StoredComponent(id, GUN, table, List.of(columns), false);
    }

    private static void assertRefused(Assemblage assemblage, String reason) {
        assertRefused(List.of(STORED_GUN), List.of(new StoredAssemblage(1, assemblage, false)), reason);
    }

    private static void assertRefused(
            List<StoredComponent> components, List<StoredAssemblage> assemblages, String... reasons) {
        assertThatThrownBy(() -> Catalog.of(components, assemblages, Limits.DEFAULT))
                .isInstanceOf(EntableException.class)
                .hasMessageContainingAll(reasons);
    }
}
