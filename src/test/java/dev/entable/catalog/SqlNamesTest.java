package dev.entable.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.Component;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.world.ComponentStatus;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SqlNamesTest {
    @AutoClose
    private final Workbench bench = new Workbench();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            BombLayer            | k_bomb_layer           | bomb_layer
            addsFeature          | k_adds_feature         | adds_feature
            AI                   | k_ai                   | ai
            HTTPServer           | k_http_server          | http_server
            Position2D           | k_position2d           | position2d
            Vec3Path             | k_vec3_path            | vec3_path
            weight_lbs           | k_weight_lbs           | weight_lbs
            minecraft:health.max | k_minecraft_health_max | minecraft_health_max
            Beginner's Magic     | k_beginner_s_magic     | beginner_s_magic
            x); DROP TABLE y     | k_x_drop_table_y       | x_drop_table_y
            GrößeÉté             | k_grosse_ete           | grosse_ete
            Łódź                 | k_lodz                 | lodz
            体力                 | k_component            | field
            2d                   | k_2d                   | _2d
            id                   | k_id                   | id
            order                | k_order                | order_
            Value                | k_value                | value_
            xmin                 | k_xmin                 | xmin_
            knowledgeId          | k_knowledge_id         | knowledge_id_
            GunPkey              | k_gun_pkey_            | gun_pkey
            """)
    void aNameBecomesSnakeCaseAndChangesNoFurtherThanItMust(String name, String table, String column) {
        bench.world.define(Component.named(name, Field.of(name, FieldType.INT)));

        assertThat(stored(name).table()).isEqualTo(table);
        assertThat(stored(name).columns()).containsExactly(column);
    }

    @Test
    void clashingNamesAreNumberedAndAnExactNameKeepsItsColumn() {
        bench.apply("components: {C: {fields: {X: int, x: int, x_2: int, order: int, order_: int, 力: int, 速: int}}}");

        assertThat(stored("C").columns()).containsExactly("x_3", "x", "x_2", "order_2", "order_", "field", "field_2");
    }

    @Test
    void longNamesAreCutTo63BytesAndStayApart() {
        String stem = "a".repeat(100);
        bench.world.define(Component.named(stem + "x"), Component.named(stem + "y"));

        assertThat(stored(stem + "x").table()).isEqualTo("k_" + "a".repeat(61));
        assertThat(stored(stem + "y").table()).isEqualTo("k_" + "a".repeat(59) + "_2");
    }

    @Test
    void namesChangeOnlyOnARename() {
        bench.apply("components: {Gun: {fields: {Range: int, RANGE: int}}, GUN: {}}");
        bench.apply("components: {Gun: {fields: {range: int, RANGE: long}}, gun: {}}");

        assertThat(stored("Gun").table()).isEqualTo("k_gun");
        assertThat(stored("Gun").columns()).containsExactly("range", "range_2");
        assertThat(stored("gun").table()).isEqualTo("k_gun_3");

        bench.apply("components: {Cannon: {renamedFrom: Gun, fields: {reach: {type: long, renamedFrom: RANGE}}}}");

        assertThat(stored("Cannon").table()).isEqualTo("k_cannon");
        assertThat(stored("Cannon").columns()).containsExactly("reach");
        assertThat(stored("GUN").table()).isEqualTo("k_gun_2");
    }

    @Test
    void anyNamesGetDistinctSafeSqlNames() {
        List<String> pieces =
                List.of("a", "A", "_", "2", "_2", "é", "名", " ", "_pkey", "ﬁ", "İ", "😀", "x".repeat(28), "in");
        Random random = new Random(1);
        List<String> names = Stream.generate(() -> random.ints(1 + random.nextInt(4), 0, pieces.size())
                        .mapToObj(pieces::get)
                        .collect(Collectors.joining()))
                .limit(5_000)
                .distinct()
                .toList();

        for (SqlNames kind : SqlNames.values()) {
            Collection<String> assigned = kind.assign(names, Map.of()).values();
            assertThat(new HashSet<>(assigned)).hasSameSizeAs(names).allMatch(kind::isSafe);
        }
    }

    private ComponentStatus stored(String component) {
        return bench.world.view().component(component);
    }
}
