package dev.entable.sql;

import dev.entable.World;
import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.DefineOption;
import dev.entable.model.Definitions;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.model.Values;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.Transaction;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Seeded changes of every kind that reaches the tables, with the values that databases most like to alter. */
final class RandomScript {
    private static final List<String> COMPONENTS = List.of("Order", "order", "OrderPkey", "mod:Key.value", "Entity");
    private static final List<String> FIELDS =
            List.of("value", "xmin", "id", "Year", "year", "knowledgeId", "u", "t", "é", "merge");
    private static final List<Object> DOUBLES = List.of(
            0.0, 0.1, Double.NaN, Double.NEGATIVE_INFINITY, Double.MIN_VALUE, Double.MAX_VALUE, 1e-300, 2e23, -1.0 / 3);
    private static final List<Object> FLOATS =
            List.of(0f, 0.1f, Float.NaN, Float.POSITIVE_INFINITY, Float.MIN_VALUE, Float.MAX_VALUE, 16_777_216f);
    private static final List<Object> TEXTS = List.of(
            "",
            " a ",
            "NULL",
            "it's; \\ \"?\" {d '1'} $$ --",
            "a\r\nb\tc",
            "😀\u2028é",
            "{1,2}",
            "long ".repeat(20_000));
    private static final List<String> JSONS = List.of(
            "null",
            "{\"b\":null,\"c\":{\"d\":1}}",
            "{\"b\":1.50,\"a\":[1e400]}",
            "\"\\u0000\"",
            "[" + "1,".repeat(300) + "0]");

    private final Random random;

    RandomScript(long seed) {
        random = new Random(seed);
    }

    void step(World world) {
        List<Component<?>> defined = world.view().definitions().components().stream()
                .filter(component -> COMPONENTS.contains(component.name()))
                .toList();
        switch (defined.isEmpty() ? 0 : random.nextInt(12)) {
            case 0, 1 -> world.define(Definitions.of(component(pick(COMPONENTS))), DefineOption.FORCE);
            case 2 -> rename(world, pick(defined));
            case 3 -> defineAssemblages(world, pick(defined));
            case 4 -> world.configure(null, 1.0 + random.nextInt(100), random.nextInt(3));
            case 5 -> world.step(2);
            default -> world.edit(tx -> IntStream.range(0, 12).forEach(i -> edit(tx, pick(defined))));
        }
    }

    /** A field keeps its type, so that any two shapes of a component convert into each other. */
    private Component<Values> component(String name) {
        List<Field> fields = new ArrayList<>();
        for (int i = 0; i < FIELDS.size(); i++) {
            FieldType type = FieldType.values()[i];
            Field field = type == FieldType.ENUM
                    ? Field.ofEnum(FIELDS.get(i), List.of("A", "b's"))
                    : Field.of(FIELDS.get(i), type);
            boolean names = type == FieldType.ENTITY || type == FieldType.ENTITIES;
            field = type == FieldType.JSON
                    ? field.withMerge(random.nextBoolean())
                    : field.withOptional(!names && random.nextBoolean());
            if (random.nextInt(3) > 0) {
                fields.add(names || random.nextInt(3) == 0 ? field : field.withDefault(value(type)));
            }
        }
        return Component.named(name, random.nextInt(6) == 0 ? List.of() : fields)
                .withTransient(random.nextInt(6) == 0);
    }

    private void rename(World world, Component<?> component) {
        String name = pick(COMPONENTS);
        if (world.view().components().stream()
                .noneMatch(other -> other.definition().name().equals(name))) {
            world.define(Component.named(name, component.fields())
                    .withTransient(component.isTransient())
                    .renamedFrom(component.name()));
        } else {
            world.deleteComponent(name, DefineOption.FORCE);
        }
    }

    private void defineAssemblages(World world, Component<?> component) {
        Assemblage base = Assemblage.named("Base").with(component.name(), values(component, List.of()));
        Assemblage tank = Assemblage.named("Tank")
                .extending("Base")
                .withDescription((String) pick(TEXTS))
                .withChild(Assemblage.named("smoke").extending("Base").withTransient(true));
        world.define(new Definitions(List.of(), List.of(base, tank)), DefineOption.FORCE);
        world.edit(tx -> tx.spawn("Tank"));
    }

    private void edit(Transaction tx, Component<?> component) {
        List<Entity> all = new ArrayList<>();
        tx.query(Query.all().includingInactive()).forEach(all::add);
        all.removeIf(Entity::isTransient);
        if (random.nextInt(6) == 0) {
            tx.spawnTransient().set(component.name(), values(component, List.of()));
        }
        Entity entity = all.isEmpty() || random.nextInt(5) == 0 ? tx.spawn() : pick(all);
        switch (random.nextInt(10)) {
            case 0 -> entity.destroy();
            case 1 -> entity.remove(component.name());
            case 2 -> entity.setLabel(random.nextBoolean() ? null : (String) pick(TEXTS.subList(0, 7)));
            case 3 -> entity.setActive(random.nextBoolean());
            default -> entity.patch(component.name(), values(component, all));
        }
    }

    private Values values(Component<?> component, List<Entity> targets) {
        Values values = Values.EMPTY;
        for (Field field : component.fields()) {
            if (random.nextInt(3) == 0) {
                values = values.with(field.name(), value(field, targets));
            }
        }
        return values;
    }

    private Object value(Field field, List<Entity> targets) {
        if (field.type() == FieldType.ENTITY && !targets.isEmpty()) {
            return pick(targets).id();
        }
        if (field.type() == FieldType.ENTITIES && !targets.isEmpty()) {
            return IntStream.range(0, random.nextInt(4))
                    .mapToObj(i -> pick(targets).id())
                    .toList();
        }
        return field.optional() && random.nextInt(3) == 0 ? null : value(field.type());
    }

    private Object value(FieldType type) {
        return switch (type) {
            case INT -> pick(List.of(Integer.MIN_VALUE, 0, random.nextInt()));
            case LONG -> pick(List.of(Long.MIN_VALUE, 0L, 9_007_199_254_740_993L));
            case FLOAT -> random.nextBoolean() ? pick(FLOATS) : Float.valueOf(Float.intBitsToFloat(random.nextInt()));
            case DOUBLE ->
                random.nextBoolean() ? pick(DOUBLES) : Double.valueOf(Double.longBitsToDouble(random.nextLong()));
            case BOOL -> random.nextBoolean();
            case TEXT -> pick(TEXTS);
            case ENUM -> pick(List.of("A", "b's"));
            case ENTITIES -> List.of();
            case JSON -> Json.parse(pick(JSONS));
            case ENTITY -> null;
        };
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
