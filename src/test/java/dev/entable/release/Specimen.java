package dev.entable.release;

import dev.entable.Entable;
import dev.entable.World;
import dev.entable.WorldOptions;
import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.DefineOption;
import dev.entable.model.Definitions;
import dev.entable.model.EntityId;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.model.OnDestroy;
import dev.entable.model.Values;
import dev.entable.world.Transaction;
import java.util.List;
import java.util.stream.Stream;

/** The worlds that a format's fixtures hold: one with all that can be stored, and one of each built-in game. */
final class Specimen {
    static final String ZOO = "zoo";
    static final String AWKWARD_TEXT = "it's \"so\"; -- \\n \\ \t\r\n\r é 漢 😀 \\.\nCOMMIT;";
    static final String AWKWARD_JSON = "{\"z\":[1.10,9007199254740993,null],\"a\":{\"'\":\"\\\\\"}}";
    static final String LONG_NAME = "AVeryLongName".repeat(9);

    private Specimen() {}

    static World buildZoo(Entable store) {
        World zoo = store.create(ZOO, WorldOptions.DEFAULT.withSeed(-42).withTickRate(12.5));
        zoo.define(new Definitions(components(), assemblages()));
        zoo.define(
                Definitions.of(Assemblage.named("Guessed").with("Loot", Values.of("gold", Json.parse("3")))),
                DefineOption.INFER);
        zoo.edit(Specimen::spawn);
        zoo.step(3);
        return zoo;
    }

    static void build(Entable store) {
        buildZoo(store);
        for (String game : List.of("arena", "bomberman", "bounce", "life")) {
            store.create(game, WorldOptions.DEFAULT.withGame(game).withSeed(7)).step(20);
        }
        World bounce = store.existing("bounce");
        bounce.setEnabled("bounce", false);
        bounce.define(bounce.view().definitions().assemblages().get(0).withDescription("Changed by a designer."));
    }

    private static List<Component<?>> components() {
        return List.of(
                Component.named(
                                "Every",
                                Field.of("int", FieldType.INT).withDefault(-7).withDescription("A count; it's small."),
                                Field.of("long", FieldType.LONG).withDefault(9007199254740993L),
                                Field.of("float", FieldType.FLOAT).withDefault(0.1f),
                                Field.of("double", FieldType.DOUBLE).withDefault(Double.NaN),
                                Field.of("bool", FieldType.BOOL).withDefault(true),
                                Field.of("text", FieldType.TEXT).withDefault("o'clock"),
                                Field.ofEnum("enum", List.of("SOLID", "smoke", "it's"))
                                        .withDefault("smoke"),
                                Field.of("entity", FieldType.ENTITY),
                                Field.of("json", FieldType.JSON).withDefault(Json.parse("[1]")))
                        .withDescription(AWKWARD_TEXT),
                Component.named("Owned", Field.of("by", FieldType.ENTITY).withOnDestroy(OnDestroy.DESTROY)),
                Component.named("Tag"),
                Component.named("tag"),
                Component.named("Weather", ints("wind")).withSingleton(true),
                Component.named("minecraft:health.max", ints("order", "id", "value", "Value", "knowledge_id", "xmin")),
                Component.named("Beginner's Magic", ints("größe", "魔法", "1st")),
                Component.named(LONG_NAME, ints(LONG_NAME)),
                Component.named("Unused", ints("index")),
                Component.named(
                        "Bag",
                        Field.of("items", FieldType.ENTITIES),
                        Field.of("count", FieldType.INT).withOptional(true).withDefault(7),
                        Field.of("serial", FieldType.LONG).withOptional(true),
                        Field.of("wear", FieldType.FLOAT).withOptional(true),
                        Field.of("weight", FieldType.DOUBLE).withOptional(true).withDefault(0.5),
                        Field.of("open", FieldType.BOOL).withOptional(true),
                        Field.of("note", FieldType.TEXT).withOptional(true),
                        Field.ofEnum("lock", List.of("RED", "BLUE")).withOptional(true),
                        Field.of("style", FieldType.JSON).withMerge(true)),
                Component.named("Purse", Field.of("gold", FieldType.LONG)).withAudited(true),
                Component.named("Vip").withAudited(true),
                Component.named("Glow", ints("size")).withTransient(true));
    }

    private static List<Field> ints(String... names) {
        return Stream.of(names).map(name -> Field.of(name, FieldType.INT)).toList();
    }

    private static List<Assemblage> assemblages() {
        return List.of(
                Assemblage.named("Base")
                        .with("Every", Values.of("int", 1).with("text", AWKWARD_TEXT))
                        .with("Tag", Values.EMPTY)
                        .withChild(Assemblage.named("spare")),
                Assemblage.named("Mage's Kit")
                        .withDescription("A second parent.")
                        .with("Every", Values.of("int", 2).with("json", Json.parse(AWKWARD_JSON)))
                        .with("Beginner's Magic", Values.of("魔法", 9)),
                Assemblage.named("Spark").withTransient(true).with("Glow", Values.of("size", 2)),
                Assemblage.named("Chest")
                        .with("Bag", Values.of("items", List.of("@lid")).with("count", null))
                        .withChild(Assemblage.named("lid"))
                        .withChild(Assemblage.named("shine").withTransient(true)),
                Assemblage.named("Turret").with("tag", Values.EMPTY).with("Owned", Values.EMPTY),
                Assemblage.named("Tank")
                        .extending("Base", "Mage's Kit")
                        .with("Every", Values.of("entity", "@turret"))
                        .without("Tag")
                        .withoutChild("spare")
                        .withChild(Assemblage.named("turret")
                                .extending("Turret")
                                .without("tag")
                                .with("Owned", Values.of("by", "@parent"))
                                .withChild(Assemblage.named("barrel").with("Every", Values.of("enum", "it's")))));
    }

    /** Ids 1 to 3 are the tank and its children. Ids 4 and 10 are destroyed, and so are never given again. */
    private static void spawn(Transaction transaction) {
        EntityId tank = transaction.spawn("Tank").setLabel("tank").id();
        transaction.spawn().destroy();
        transaction
                .spawn()
                .setLabel(AWKWARD_TEXT)
                .set(
                        "Every",
                        numbers(Integer.MIN_VALUE, Long.MIN_VALUE, Float.MIN_VALUE, Double.MIN_VALUE)
                                .with("bool", false)
                                .with("text", "")
                                .with("enum", "SOLID")
                                .with("entity", tank)
                                .with("json", Json.NULL));
        transaction
                .spawn()
                .setLabel("")
                .setActive(false)
                .set("Every", numbers(Integer.MAX_VALUE, Long.MAX_VALUE, Float.MAX_VALUE, Double.MAX_VALUE))
                .set("Owned", Values.of("by", tank));
        transaction
                .spawn()
                .set("Every", numbers(0, 0, Float.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY))
                .set("Weather", Values.of("wind", 3))
                .set("Tag", Values.EMPTY)
                .set(
                        "minecraft:health.max",
                        Values.of("value", 1).with("Value", 2).with("knowledge_id", 3))
                .set(LONG_NAME, Values.of(LONG_NAME, 4));
        transaction
                .spawn("Guessed")
                .set("Every", numbers(5, 6, Float.NaN, 0.1 + 0.2))
                .set("tag", Values.EMPTY);
        transaction
                .spawn()
                .set("Purse", Values.of("gold", 100))
                .set("Vip", Values.EMPTY)
                .set(
                        "Bag",
                        Values.of("items", List.of(new EntityId(8), new EntityId(5)))
                                .with("count", null)
                                .with("note", "")
                                .with("lock", "BLUE")
                                .with("open", false)
                                .with("style", Json.parse("{\"a\":1}")));
        transaction.spawn().destroy();
    }

    private static Values numbers(int anInt, long aLong, float aFloat, double aDouble) {
        return Values.of("int", anInt).with("long", aLong).with("float", aFloat).with("double", aDouble);
    }
}
