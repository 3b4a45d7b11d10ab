package dev.entable.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.DefineOption;
import dev.entable.model.Definitions;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.model.Limit;
import dev.entable.model.Transient;
import dev.entable.model.Values;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which stored values survive a change of their field's type. */
class ConversionTest {
    @AutoClose
    private final Workbench bench = new Workbench();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            INT    | -5                    | LONG   | -5
            INT    | 16777216              | FLOAT  | 16777216
            INT    | 5                     | TEXT   | "5"
            INT    | 5                     | JSON   | 5
            LONG   | 2147483647            | INT    | 2147483647
            LONG   | 9007199254740992      | DOUBLE | 9007199254740992
            LONG   | 9007199254740993      | JSON   | 9007199254740993
            FLOAT  | 0.1                   | DOUBLE | 0.10000000149011612
            FLOAT  | 0.1                   | TEXT   | "0.1"
            DOUBLE | 5.0                   | INT    | 5
            DOUBLE | 0.5                   | FLOAT  | 0.5
            DOUBLE | "NaN"                 | FLOAT  | "NaN"
            DOUBLE | "-Infinity"           | JSON   | "-Infinity"
            DOUBLE | 1e-300                | TEXT   | "1.0E-300"
            BOOL   | true                  | TEXT   | "true"
            TEXT   | "12"                  | INT    | 12
            TEXT   | "0.1"                 | DOUBLE | 0.1
            TEXT   | "true"                | BOOL   | true
            TEXT   | "B"                   | ENUM   | "B"
            TEXT   | "[1]"                 | JSON   | "[1]"
            ENUM   | "B"                   | TEXT   | "B"
            JSON   | 5.0                   | LONG   | 5
            JSON   | 0.1                   | FLOAT  | 0.1
            JSON   | "a"                   | TEXT   | "a"
            JSON   | null                  | ENTITY | null
            ENTITY | null                  | JSON   | null
            ENTITY | null                  | ENTITIES | []
            JSON   | null                  | ENTITIES | []
            TEXT   | ""                    | ENTITIES | []
            ENTITIES | []                  | ENTITY | null
            ENTITIES | []                  | JSON   | []
            ENTITIES | []                  | TEXT   | "[]"
            """)
    void aValueThatConvertsExactlyIsKept(FieldType from, String value, FieldType to, String expected) {
        EntityId id = store(from, value);

        bench.world.define(component(to));

        Object converted = component(to).accept("f", Json.parse(expected));
        assertThat(bench.value(id, "C", "f")).isEqualTo(converted);
        assertThat(bench.value(bench.spawn("A"), "C", "f")).isEqualTo(converted);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            INT    | 16777217              | FLOAT
            INT    | 1                     | BOOL
            INT    | 99                    | ENTITY
            LONG   | 2147483648            | INT
            LONG   | 9007199254740993      | DOUBLE
            LONG   | 9223372036854775807   | DOUBLE
            DOUBLE | 5.5                   | LONG
            DOUBLE | 9223372036854775808   | LONG
            DOUBLE | 0.1                   | FLOAT
            DOUBLE | 1e300                 | FLOAT
            DOUBLE | "NaN"                 | INT
            BOOL   | true                  | INT
            TEXT   | ""                    | INT
            TEXT   | "007"                 | INT
            TEXT   | "1e999"               | DOUBLE
            TEXT   | "Z"                   | ENUM
            TEXT   | "@parent"             | ENTITY
            JSON   | [1]                   | TEXT
            JSON   | null                  | TEXT
            JSON   | 9007199254740993      | DOUBLE
            ENTITY | null                  | LONG
            ENTITIES | []                  | INT
            INT    | 1                     | ENTITIES
            JSON   | {"a": 1}              | ENTITIES
            JSON   | [99]                  | ENTITIES
            """)
    void anyOtherValueNeedsForceAndTakesTheDefault(FieldType from, String value, FieldType to) {
        EntityId id = store(from, value);

        EntableException refusal = bench.refusal(() -> bench.world.define(component(to)));
        bench.world.define(Definitions.of(component(to)), DefineOption.FORCE);

        assertThat(refusal.code()).isEqualTo(ErrorCode.WOULD_LOSE_DATA);
        assertThat(refusal).hasMessageContaining("1 entity and 1 assemblage (A)");
        assertThat(bench.value(id, "C", "f")).isEqualTo(bench.field("C", "f").defaultValue());
        assertThat(bench.resolve("A").origin("C", "f")).isEmpty();
    }

    @Test
    void theIdOfALiveEntityBecomesAReferenceAndBack() {
        bench.world.define(component(FieldType.LONG));
        EntityId id = bench.spawn("C", Values.of("f", 1));

        bench.world.define(component(FieldType.ENTITY));
        assertThat(bench.entity(id).referrers()).hasSize(1);

        bench.world.define(component(FieldType.INT));
        assertThat(bench.value(id, "C", "f")).isEqualTo(1);
    }

    @Test
    void textThatWouldOutgrowTheLimitAsJsonIsNotConverted() {
        try (Workbench narrow = new Workbench(Limit.VALUE_BYTES, 5)) {
            narrow.world.define(component(FieldType.TEXT));
            narrow.spawn("C", Values.of("f", "12345"));

            assertThat(narrow.refusal(() -> narrow.world.define(component(FieldType.JSON)))
                            .code())
                    .isEqualTo(ErrorCode.WOULD_LOSE_DATA);
        }
    }

    @Test
    void forceTakesOutOnlyTheMembersThatAreNoLiveEntities() {
        bench.world.define(component(FieldType.JSON));
        EntityId id = bench.spawn("C", Values.of("f", Json.parse("[1, 99, null, 0, [1], 1]")));

        bench.refusal(() -> bench.world.define(component(FieldType.ENTITIES)));
        bench.world.define(Definitions.of(component(FieldType.ENTITIES)), DefineOption.FORCE);

        assertThat(bench.value(id, "C", "f")).isEqualTo(List.of(id, id));
    }

    @Test
    void nullNeedsForceToLeaveAnOptionalField() {
        EntityId zero = store(FieldType.INT, "0");
        bench.apply("components: {C: {fields: {f: {type: long, optional: true}}}}");
        EntityId none = bench.spawn("C", Values.EMPTY);
        assertThat(bench.value(zero, "C", "f")).isEqualTo(0L);
        assertThat(bench.value(none, "C", "f")).isNull();

        String required = "components: {C: {fields: {f: {type: long, default: 7}}}}";
        assertThat(bench.refusal(required)).hasMessageContainingAll("not optional", "1 entity");
        bench.apply(required, DefineOption.FORCE);

        assertThat(bench.value(zero, "C", "f")).isEqualTo(0L);
        assertThat(bench.value(none, "C", "f")).isEqualTo(7L);
    }

    @Test
    void onlyAValueThatIsStoredLosesATransientEntity() {
        bench.world.define(component(FieldType.ENTITY).withTransient(true));
        EntityId spark = bench.world.write(tx -> tx.spawnTransient().id());
        bench.world.edit(tx -> tx.entity(spark).set("C", Values.of("f", spark)));
        EntityId stored = bench.spawn("C", Values.of("f", spark));
        bench.world.define(component(FieldType.ENTITIES).withTransient(true));

        assertThat(bench.refusal(() -> bench.world.define(component(FieldType.ENTITIES))))
                .hasMessageContainingAll("no longer transient", "1 entity");
        bench.world.define(Definitions.of(component(FieldType.ENTITIES)), DefineOption.FORCE);

        assertThat(bench.value(spark, "C", "f")).isEqualTo(List.of(spark));
        assertThat(bench.value(stored, "C", "f")).isEqualTo(List.of());
        assertThat(bench.refusal(
                        () -> bench.world.define(component(FieldType.ENTITIES).withTransient(true))))
                .hasMessageContaining("out of the tables");
    }

    @Test
    void anObjectIsNotStoredAsTheNameOfItsClass() {
        @Transient
        record C(Thread f) {}
        bench.world.define(Component.of(C.class));
        EntityId id =
                bench.world.write(tx -> tx.spawn(new C(Thread.currentThread())).id());

        bench.refusal(() -> bench.world.define(component(FieldType.JSON)));
        bench.world.define(Definitions.of(component(FieldType.JSON)), DefineOption.FORCE);

        assertThat(bench.value(id, "C", "f")).isEqualTo(Json.NULL);
    }

    private EntityId store(FieldType type, String value) {
        bench.world.define(component(type));
        bench.world.define(Assemblage.named("A").with("C", Values.of("f", Json.parse(value))));
        return bench.spawn("A");
    }

    private static Component<Values> component(FieldType type) {
        return Component.named(
                "C", type == FieldType.ENUM ? Field.ofEnum("f", List.of("A", "B")) : Field.of("f", type));
    }
}
