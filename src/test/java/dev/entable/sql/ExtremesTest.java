package dev.entable.sql;

import static dev.entable.sql.TestDatabase.save;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Entable;
import dev.entable.World;
import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Values;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** What the engine accepts, a database must store: it could only refuse by failing every commit. */
@ParameterizedClass
@EnumSource(TestDatabase.Kind.class)
class ExtremesTest {
    private static final EntityId FIRST = new EntityId(1);

    private final TestDatabase database;

    ExtremesTest(TestDatabase.Kind kind, @TempDir Path folder) {
        database = kind.create(folder);
    }

    @Test
    void theWidestRowFitsWhateverTheLengthOfItsTexts() {
        List<Field> fields = IntStream.range(0, 250)
                .mapToObj(i -> Field.of("f" + i, FieldType.TEXT))
                .toList();
        isStoredAsInMemory(world -> {
            world.define(Component.named("Wide", fields));
            world.edit(tx -> tx.spawn());
            // PostgreSQL moves a text out of its row from 24 bytes up.
            for (int emoji : new int[] {5, 6, 7, 8, 600}) {
                Values values = fields.stream()
                        .map(Field::name)
                        .reduce(Values.of("f0", ""), (all, name) -> all.with(name, noise(emoji) + "abc"), (a, b) -> b);
                world.edit(tx -> tx.entity(FIRST).set("Wide", values));
            }
        });
    }

    @Test
    void theLongestNamesAndValuesFitTheKeysAndDefaults() {
        String name = noise(64);
        String huge = noise(250_000);
        isStoredAsInMemory(world -> {
            world.define(Component.named(
                    name,
                    Field.ofEnum(name, List.of(noise(20_000), "NULL", " ", "'")),
                    Field.of("text", FieldType.TEXT).withDefault(huge)));
            world.define(Assemblage.named(name)
                    .withChild(Assemblage.named(name)
                            .with(name, Values.of(name, "NULL").with("text", huge))));
            world.edit(tx -> tx.spawn(name).setLabel(huge));
        });
    }

    @Test
    void oddDefaultsAndColumnsNamedLikeOurAliasesAreStored() {
        isStoredAsInMemory(world -> {
            world.define(Component.named(
                    "Odd",
                    Field.of("t", FieldType.FLOAT).withDefault(Float.MIN_VALUE),
                    Field.of("u", FieldType.DOUBLE).withDefault(Double.MIN_VALUE),
                    Field.of("unnest", FieldType.FLOAT).withDefault(Float.MAX_VALUE),
                    Field.of("nullif", FieldType.DOUBLE).withDefault(Double.NEGATIVE_INFINITY),
                    Field.of("by", FieldType.LONG).withDefault(Long.MIN_VALUE),
                    Field.of("precision", FieldType.INT).withDefault(Integer.MIN_VALUE),
                    Field.of("exclude", FieldType.TEXT).withDefault("$$ ?; \\' {fn x} -- \r\n /* \uffff "),
                    Field.of("knowledge_id", FieldType.ENTITY)));
            world.edit(tx -> tx.spawn().set("Odd", Values.of("knowledge_id", FIRST)));
            world.edit(tx -> tx.entity(FIRST)
                    .set(
                            "Odd",
                            Values.of("t", Float.NaN)
                                    .with("u", 1)
                                    .with("unnest", 2)
                                    .with("nullif", 3)
                                    .with("by", 4)
                                    .with("precision", 5)
                                    .with("exclude", "NULL")));
            world.edit(tx -> tx.spawn().set("Odd", Values.of("by", 1)));
        });
    }

    private void isStoredAsInMemory(Consumer<World> script) {
        try (Entable memory = Entable.inMemory()) {
            World expected = memory.world("main");
            script.accept(expected);
            database.with(script);
            database.with(world -> assertThat(save(world).lines())
                    .containsExactlyElementsOf(save(expected).lines().toList()));
        }
    }

    /** Characters of four bytes each, which do not compress. */
    private static String noise(int length) {
        return new Random(length)
                .ints(length, 0x20000, 0x2a000)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }
}
