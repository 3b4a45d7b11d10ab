package dev.entable.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.Definitions;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.model.Merge;
import dev.entable.model.ResolvedAssemblage;
import dev.entable.model.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Compares resolving, also after later changes, with a resolver that shares and remembers nothing. */
class ResolvingPropertyTest {
    private static final List<String> COMPONENTS = List.of("P", "Q", "R");
    private static final List<String> FIELDS = List.of("x", "y");
    private static final List<String> KEYS = List.of("a", "b");
    private static final int ASSEMBLAGES = 6;

    private final Map<String, Assemblage> written = new LinkedHashMap<>();

    @Test
    void randomAssemblagesResolveAsTheNaiveResolverSays() {
        try (Workbench bench = new Workbench()) {
            COMPONENTS.forEach(name -> bench.world.define(Component.named(
                    name,
                    FIELDS.stream().map(field -> Field.of(field, FieldType.INT)).toList())));
            for (int seed = 0; seed < 500; seed++) {
                Random random = new Random(seed);
                List<Assemblage> changes = new ArrayList<>();
                for (int index = 0; index < ASSEMBLAGES; index++) {
                    if (seed == 0 || random.nextInt(3) == 0) {
                        changes.add(randomAssemblage(random, "A" + index, index, 0));
                    }
                }
                changes.forEach(assemblage -> written.put(assemblage.name(), assemblage));
                Collections.shuffle(changes, random);

                bench.world.define(new Definitions(List.of(), changes));

                for (String name : written.keySet()) {
                    assertThat(describe(bench.resolve(name)))
                            .as("%s at seed %d", name, seed)
                            .isEqualTo(resolve(name).describe());
                }
            }
        }
    }

    @Test
    void aFieldThatMergesTakesEveryPatchInTurnOverItsDefault() {
        Json start = Json.parse("{\"a\":{\"b\":0},\"b\":0}");
        try (Workbench bench = new Workbench()) {
            bench.world.define(Component.named(
                    "M", Field.of("j", FieldType.JSON).withMerge(true).withDefault(start)));
            for (int seed = 0; seed < 200; seed++) {
                Random random = new Random(seed);
                List<Assemblage> all = new ArrayList<>();
                List<List<Json>> patches = new ArrayList<>();
                for (int index = 0; index < ASSEMBLAGES; index++) {
                    int[] parents = index == 0
                            ? new int[0]
                            : random.ints(random.nextInt(4), 0, index).toArray();
                    List<Json> inTurn = new ArrayList<>();
                    Arrays.stream(parents).forEach(parent -> inTurn.addAll(patches.get(parent)));
                    Json own = Json.of(randomPatch(random, 0));
                    inTurn.add(own);
                    patches.add(inTurn);
                    all.add(Assemblage.named("A" + index)
                            .extending(Arrays.stream(parents)
                                    .mapToObj(parent -> "A" + parent)
                                    .toArray(String[]::new))
                            .with("M", Values.of("j", own)));
                }
                Json inline = Json.of(randomPatch(random, 0));
                List<Json> ofChild = new ArrayList<>(patches.get(ASSEMBLAGES - 1));
                ofChild.add(inline);
                all.add(Assemblage.named("Holder")
                        .withChild(Assemblage.named("child")
                                .extending("A" + (ASSEMBLAGES - 1))
                                .with("M", Values.of("j", inline))));

                bench.world.define(new Definitions(List.of(), all));

                for (int index = 0; index < ASSEMBLAGES; index++) {
                    assertMerged(bench.resolve("A" + index), start, patches.get(index), seed);
                }
                assertMerged(bench.resolve("Holder", "child"), start, ofChild, seed);
            }
        }
    }

    @Test
    void aGamesRecordJudgesAPatchByItsResult() {
        record Armour(@Merge Map<String, Integer> resists) {}
        GameRecords records = GameRecords.of(List.of(Component.of(Armour.class)));
        List<String> refused = new ArrayList<>();

        for (String value : List.of("null", "true")) {
            Values patch = Values.of("resists", Json.parse("{\"ice\":" + value + "}"));
            records.check(Assemblage.named("A").with("Armour", patch), "", (field, place, e) -> refused.add(value));
        }

        assertThat(refused).containsExactly("true");
    }

    private static void assertMerged(ResolvedAssemblage resolved, Json start, List<Json> patches, int seed) {
        assertThat(Json.of(resolved.components().get("M").asMap().get("j")).as(Object.class))
                .as("seed %d", seed)
                .isEqualTo(patches.stream().reduce(start, Json::merge).as(Object.class));
    }

    private static Map<String, Object> randomPatch(Random random, int level) {
        Map<String, Object> patch = new LinkedHashMap<>();
        for (String key : KEYS) {
            switch (random.nextInt(level < 2 ? 5 : 3)) {
                case 0 -> {}
                case 1 -> patch.put(key, null);
                case 2 -> patch.put(key, random.nextInt(3));
                default -> patch.put(key, randomPatch(random, level + 1));
            }
        }
        return patch;
    }

    /** It uses only assemblages with a lower index, so there is no cycle. */
    private static Assemblage randomAssemblage(Random random, String name, int index, int level) {
        int parents = index == 0 ? 0 : random.nextInt(level == 0 ? 4 : 2);
        Assemblage assemblage = Assemblage.named(name)
                .extending(Stream.generate(() -> "A" + random.nextInt(index))
                        .limit(parents)
                        .toArray(String[]::new));
        for (String component : COMPONENTS) {
            Values values = Values.EMPTY;
            for (String field : FIELDS) {
                values = random.nextBoolean() ? values : values.with(field, 1 + random.nextInt(99));
            }
            int choice = random.nextInt(6);
            assemblage = choice < 2
                    ? assemblage.with(component, values)
                    : choice == 2 ? assemblage.without(component) : assemblage;
        }
        for (String key : level < 2 ? KEYS : List.<String>of()) {
            int choice = random.nextInt(8);
            if (choice < 4) {
                assemblage = choice == 0
                        ? assemblage.withoutChild(key)
                        : assemblage.withChild(randomAssemblage(random, key, index, level + 1));
            }
        }
        return assemblage;
    }

    private static List<Object> describe(ResolvedAssemblage resolved) {
        Map<String, Map<String, String>> components = new HashMap<>();
        resolved.components().forEach((component, values) -> {
            Map<String, String> fields = components.computeIfAbsent(component, name -> new HashMap<>());
            FIELDS.forEach(field -> resolved.origin(component, field)
                    .ifPresentOrElse(
                            origin -> fields.put(field, values.getInt(field) + " from " + origin),
                            () -> assertThat(values.getInt(field)).isZero()));
        });
        List<Object> description =
                new ArrayList<>(List.of(resolved.assemblage().orElse(""), components, resolved.entityCount()));
        resolved.children().forEach((key, child) -> description.add(Map.of(key, describe(child))));
        return description;
    }

    private Naive resolve(String name) {
        Naive entity = new Naive();
        entity.assemblage = name;
        written.get(name).parents().forEach(parent -> entity.all.absorb(resolve(parent).all));
        entity.all.write(written.get(name), name);
        return entity;
    }

    /** One entity: all that it has, and the part that was written for it as a child. */
    private final class Naive {
        String assemblage = "";
        Sheet all = new Sheet();
        final Sheet inline = new Sheet();

        void write(Assemblage child, String origin) {
            for (String name : child.parents()) {
                if (!name.equals(assemblage)) {
                    assemblage = name;
                    all = resolve(name).all;
                    all.absorb(inline);
                }
            }
            all.write(child, origin);
            inline.write(child, origin);
        }

        void absorb(Naive later) {
            if (!later.assemblage.isEmpty() && !later.assemblage.equals(assemblage)) {
                assemblage = later.assemblage;
                all = new Sheet();
                all.absorb(inline);
            }
            all.absorb(later.all);
            inline.absorb(later.inline);
        }

        long count() {
            return 1 + all.children.values().stream().mapToLong(Naive::count).sum();
        }

        List<Object> describe() {
            List<Object> description = new ArrayList<>(List.of(assemblage, all.components, count()));
            all.children.forEach((key, child) -> description.add(Map.of(key, child.describe())));
            return description;
        }
    }

    private final class Sheet {
        final Map<String, Map<String, String>> components = new HashMap<>();
        final Map<String, Naive> children = new LinkedHashMap<>();

        void write(Assemblage source, String origin) {
            source.components()
                    .forEach((name, values) -> values.ifPresentOrElse(
                            set -> {
                                Map<String, String> fields = fields(name);
                                set.asMap().forEach((field, value) -> fields.put(field, value + " from " + origin));
                            },
                            () -> components.remove(name)));
            source.children()
                    .forEach((key, child) ->
                            child.ifPresentOrElse(own -> child(key).write(own, origin), () -> children.remove(key)));
        }

        void absorb(Sheet later) {
            later.components.forEach((name, fields) -> fields(name).putAll(fields));
            later.children.forEach((key, child) -> child(key).absorb(child));
        }

        private Map<String, String> fields(String component) {
            return components.computeIfAbsent(component, name -> new HashMap<>());
        }

        private Naive child(String key) {
            return children.computeIfAbsent(key, name -> new Naive());
        }
    }
}
