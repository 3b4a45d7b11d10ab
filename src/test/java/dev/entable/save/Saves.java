package dev.entable.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.entable.Entable;
import dev.entable.World;
import dev.entable.engine.EntityImport;
import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.model.Limits;
import dev.entable.model.Problem;
import dev.entable.model.Values;
import dev.entable.save.read.SaveReader;
import dev.entable.store.Imported;
import dev.entable.world.Entity;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/** The worlds and the shorthand that the tests of saves share. */
final class Saves {
    static final List<String> TEXTS = List.of(
            "",
            "it's; -- not /* a */ comment",
            "back\\slash \\n \\N \\. \\u0041 \\r \\012 and one last \\",
            "cr\r lf\n crlf\r\n lfcr\n\r twice\r\r\n\r\n tab\t bell\007",
            "\nCOMMIT;\n.quit\n\\q\ngo\n/\n\n",
            "é ß 世界 😀 \uFFFD \uFEFF \u2028 $$ \"quoted\" `x` [y] :name ? {fn}",
            "NULL",
            "007");

    private static final long[] LONGS = {Long.MIN_VALUE, Long.MAX_VALUE, 9_007_199_254_740_993L, -1, 0};
    private static final int[] INTS = {Integer.MIN_VALUE, Integer.MAX_VALUE, 0};
    private static final float[] FLOATS = {
        Float.NaN,
        Float.POSITIVE_INFINITY,
        Float.NEGATIVE_INFINITY,
        Float.MIN_VALUE,
        Float.MAX_VALUE,
        0.1f,
        -16_777_216f,
        0
    };
    private static final double[] DOUBLES = {
        Double.NaN,
        Double.POSITIVE_INFINITY,
        Double.NEGATIVE_INFINITY,
        Double.MIN_VALUE,
        -Double.MAX_VALUE,
        1e-300,
        0.1 + 0.2,
        1e22
    };
    private static final List<String> JSON =
            List.of("null", "{\"b\":1.50,\"a\":[1e400,\"it's\\n😀\"]}", "\"null\"", "12345678901234567890123", "true");

    private Saves() {}

    /** Three entities: 1 is a knight with gold, 2 its squire, who dies with it, and 3 a dragon that hunts 1. */
    static String small() {
        try (Entable store = Entable.inMemory()) {
            World world = store.world("main");
            world.define(
                    Component.named(
                            "Position",
                            Field.of("x", FieldType.DOUBLE),
                            Field.of("y", FieldType.DOUBLE).withDefault(2.5)),
                    Component.named("Purse", Field.of("gold", FieldType.INT), Field.of("note", FieldType.TEXT)),
                    Component.named(
                            "Hunter",
                            Field.of("prey", FieldType.ENTITY),
                            Field.ofEnum("mood", List.of("CALM", "ANGRY")),
                            Field.of("plan", FieldType.JSON)),
                    Component.named("Boss").withSingleton(true));
            world.define(Assemblage.named("Knight")
                    .with("Position", Values.of("x", 1.5))
                    .withChild(Assemblage.named("squire").with("Position", Values.EMPTY)));
            world.edit(tx -> {
                Entity knight = tx.spawn("Knight")
                        .setLabel("Zoë")
                        .set("Purse", Values.of("gold", 10).with("note", "two\nlines"));
                tx.spawn()
                        .setLabel("dragon")
                        .set("Hunter", Values.of("prey", knight.id()))
                        .set("Boss", Values.EMPTY);
            });
            return of(world);
        }
    }

    /** Every field type at its extremes, in values, defaults and assemblages, under reserved and clashing names. */
    static void fillAwkwardly(World world) {
        world.define(
                everything("Everything", -1),
                everything("order", 0),
                everything("Order", 3),
                everything("Beginner's Magic", 2),
                optional("Maybe", -1),
                optional("Likely", 1),
                Component.named(
                        "Bag",
                        Field.of("items", FieldType.ENTITIES),
                        Field.of("merge", FieldType.JSON).withMerge(true)),
                Component.named("Glow", Field.of("level", FieldType.INT)).withTransient(true),
                Component.named("mod:Clock", Field.of("世界", FieldType.LONG)).withSingleton(true),
                Component.named("Tag").withDescription(TEXTS.get(3)));
        List<Assemblage> assemblages = new ArrayList<>();
        for (int i = 0; i < TEXTS.size(); i++) {
            assemblages.add(Assemblage.named("Kind " + i)
                    .with("Everything", values(i))
                    .with(i % 2 == 0 ? "Maybe" : "Likely", values(i).with("text", i == 1 ? null : TEXTS.get(i)))
                    .with(i % 2 == 0 ? "Likely" : "Maybe", Values.of("order", null))
                    .with("Glow", Values.of("level", i))
                    .with("Tag", Values.EMPTY)
                    .withDescription(TEXTS.get(i)));
        }
        assemblages.add(Assemblage.named("Tank")
                .extending("Kind 1", "Kind 0")
                .without("Tag")
                .with("Order", Values.of("references", "@turret"))
                .withChild(Assemblage.named("turret")
                        .extending("Kind 3")
                        .without("Tag")
                        .withChild(Assemblage.named("barrel").with("order", Values.of("references", "@parent"))))
                .with(
                        "Bag",
                        Values.of("items", List.of("@turret", "@parent", "@turret"))
                                .with("merge", Json.parse("{\"a\":null}")))
                .withChild(Assemblage.named("flag")));
        assemblages.add(Assemblage.named("Spark").withTransient(true));
        assemblages.add(
                Assemblage.named("Torch").withChild(Assemblage.named("flame").withTransient(true)));
        assemblages.add(Assemblage.named("Wreck").extending("Tank").withoutChild("flag"));
        world.define(assemblages.toArray(Assemblage[]::new));
        world.edit(tx -> {
            EntityId tank = tx.spawn("Tank").id();
            tx.spawn("Wreck").setActive(false).set("mod:Clock", Values.of("世界", 12));
            for (int i = 0; i < TEXTS.size(); i++) {
                tx.spawn("Kind " + i)
                        .setLabel(TEXTS.get(i))
                        .set("Beginner's Magic", values(i + 1).with("references", tank));
            }
            tx.spawn().destroy();
        });
        world.setTickRate(29.97);
        world.step(3);
    }

    private static Component<Values> everything(String name, int defaults) {
        List<Field> fields = Stream.of(
                        Field.of("order", FieldType.INT),
                        Field.of("knowledge_id", FieldType.LONG),
                        Field.of("value", FieldType.FLOAT),
                        Field.of("Value", FieldType.DOUBLE),
                        Field.of("index", FieldType.BOOL),
                        Field.of("text", FieldType.TEXT),
                        Field.ofEnum("key", List.of("it's", "1", "NULL")),
                        Field.of("xmin", FieldType.JSON))
                .map(field -> defaults < 0
                        ? field
                        : field.withDefault(values(defaults).asMap().get(field.name())))
                .collect(Collectors.toCollection(ArrayList::new));
        fields.add(Field.of("references", FieldType.ENTITY));
        return Component.named(name, fields);
    }

    private static Component<Values> optional(String name, int defaults) {
        return Component.named(
                name,
                everything(name, defaults).fields().stream()
                        .map(field -> field.type() == FieldType.JSON || field.type() == FieldType.ENTITY
                                ? field
                                : field.withOptional(true).withDefault(defaults < 0 ? null : field.defaultValue()))
                        .toList());
    }

    private static Values values(int i) {
        return Values.of("order", INTS[i % INTS.length])
                .with("knowledge_id", LONGS[i % LONGS.length])
                .with("value", FLOATS[i % FLOATS.length])
                .with("Value", DOUBLES[i % DOUBLES.length])
                .with("index", i % 2 == 0)
                .with("text", TEXTS.get(i % TEXTS.size()))
                .with("key", List.of("it's", "1", "NULL").get(i % 3))
                .with("xmin", Json.parse(JSON.get(i % JSON.size())));
    }

    static String awkward() {
        try (Entable store = Entable.inMemory()) {
            fillAwkwardly(store.world("main"));
            return of(store.world("main"));
        }
    }

    static String of(World world) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        world.save(world.view(), out);
        return out.toString(StandardCharsets.UTF_8);
    }

    /** What a fresh world saves after it has loaded this. */
    static String reloaded(byte[] save) {
        try (Entable store = Entable.inMemory()) {
            store.load("copy", new ByteArrayInputStream(save));
            return of(store.world("copy"));
        }
    }

    static String reloaded(String save) {
        return reloaded(bytes(save));
    }

    static Imported read(byte[] save) {
        return SaveReader.read(new ByteArrayInputStream(save), Limits.DEFAULT, EntityImport.STORED);
    }

    static Problem refusal(byte[] save) {
        EntableException refusal = catchThrowableOfType(EntableException.class, () -> read(save));
        assertThat(refusal).as("the refusal of %d bytes", save.length).isNotNull();
        return refusal.problems().get(0);
    }

    static Problem refusal(String save) {
        return refusal(bytes(save));
    }

    static String edited(String save, String from, String to) {
        assertThat(save).contains(from);
        return save.replace(from, to);
    }

    static String beforeCommit(String save, String statements) {
        return save.substring(0, save.lastIndexOf("COMMIT;")) + statements + "\nCOMMIT;\n";
    }

    static long lineOf(String save, String part) {
        return 1
                + save.substring(0, save.lastIndexOf(part))
                        .chars()
                        .filter(c -> c == '\n')
                        .count();
    }

    static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    static byte[] gzip(byte[] plain) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
            out.write(plain);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }
}
