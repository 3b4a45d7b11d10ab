package dev.entable.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.Assemblage;
import dev.entable.model.Definitions;
import dev.entable.model.Json;
import dev.entable.model.ResolvedAssemblage;
import dev.entable.model.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The page works out an assemblage's children by itself, and must come to what the server would spawn. */
class ChildResolvingTest extends InspectorFixture {
    private static final int SEEDS = Integer.getInteger("seeds", 100);
    private static final int ASSEMBLAGES = 5;

    /** JavaScript would put a key of digits first, and take the other for an object's prototype. */
    private static final List<String> KEYS = List.of("__proto__", "1");

    private static final String DESCRIBE_ALL = """
            const modules = ['assemblages/template.js', 'session.js', 'json.js'];
            return Promise.all(modules.map((file) => import(`/inspector/${file}`))).then(async (imported) => {
              const [{ Template }, { Session }, { entries, stringify }] = imported;
              const session = new Session('main', AbortSignal.abort());
              await session.reloadComponents();
              const { items } = await session.read(['assemblages']);
              const describe = (template, path, assemblage) => {
                const { assemblage: made = assemblage, transient, resolved, origins, keys } = template.entity(path);
                const values = entries(resolved).flatMap(([name, fields]) => [name, ...entries(fields).map(
                  ([field, value]) => `${field} ${stringify(value)} ${origins[name][field] ?? ''}`)]);
                const children = keys.flatMap((key) => [key, describe(template, [...path, 'children', key], '')]);
                return [`${made} ${transient}`, ...values, ...children, 'end'].join('\\n');
              };
              const library = new Map(items.map((item) => [item.name, item]));
              return arguments[0].map((name) => describe(new Template(session, name, library), [], name));
            });
            """;

    @Test
    void randomAssemblagesResolveAsOnTheServer() {
        define("""
                components:
                  Tag: {}
                  Plain: {fields: {big: {type: long, default: 7}, ratio: {type: float, optional: true}, whole: json}}
                  Merging: {fields: {bonus: {type: json, merge: true, default: {z: 1.50}}}}
                """);
        List<Assemblage> all = new ArrayList<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            Family family = new Family(new Random(seed), "seed" + seed + ":");
            for (int index = 0; index < ASSEMBLAGES; index++) {
                all.add(family.assemblage(family.prefix() + index, index, 0));
            }
        }
        world.define(new Definitions(List.of(), all));

        assertResolvedAsOnTheServer();
    }

    @Test
    void aPatchThatComesTwiceCountsInItsLaterPlace() {
        define("""
                components: {Merging: {fields: {bonus: {type: json, merge: true}}}}
                assemblages:
                  A1: {components: {Merging: {bonus: {fire: 1}}}}
                  A2: {extends: A1, components: {Merging: {bonus: {ice: 1}}}}
                  A3: {children: {last: {assemblage: A2, components: {Merging: {bonus: {fire: 1}}}}}}
                """);

        assertResolvedAsOnTheServer();
    }

    private void assertResolvedAsOnTheServer() {
        List<String> names = world.view().definitions().assemblages().stream()
                .map(Assemblage::name)
                .toList();
        openPage("/");
        List<?> shown = (List<?>) browser.script(DESCRIBE_ALL, names);

        for (int index = 0; index < names.size(); index++) {
            String name = names.get(index);
            assertThat(shown.get(index))
                    .as(name)
                    .isEqualTo(describe(world.view().resolve(name)));
        }
    }

    private static String describe(ResolvedAssemblage entity) {
        List<String> lines = new ArrayList<>(List.of(entity.assemblage().orElse("") + " " + entity.isTransient()));
        entity.components().forEach((name, values) -> {
            lines.add(name);
            values.asMap()
                    .forEach((field, value) -> lines.add(field + " " + Json.of(value) + " "
                            + entity.origin(name, field).orElse("")));
        });
        entity.children().forEach((key, child) -> lines.addAll(List.of(key, describe(child))));
        lines.add("end");
        return String.join("\n", lines);
    }

    /** Each of its assemblages uses only those with a lower index, so there is no cycle. */
    private record Family(Random random, String prefix) {
        Assemblage assemblage(String name, int index, int level) {
            int parents = index == 0 ? 0 : random.nextInt(level == 0 ? 4 : 2);
            Assemblage assemblage = Assemblage.named(name)
                    .withTransient(random.nextInt(12) == 0)
                    .extending(Stream.generate(() -> prefix + random.nextInt(index))
                            .limit(parents)
                            .toArray(String[]::new));
            for (String component : shuffled(List.of("Tag", "Plain", "Merging"))) {
                int choice = random.nextInt(6);
                if (choice < 3) {
                    assemblage =
                            choice == 0 ? assemblage.without(component) : assemblage.with(component, values(component));
                }
            }
            for (String key : level < 2 ? shuffled(KEYS) : List.<String>of()) {
                int choice = random.nextInt(8);
                if (choice < 4) {
                    assemblage = choice == 0
                            ? assemblage.withoutChild(key)
                            : assemblage.withChild(assemblage(key, index, level + 1));
                }
            }
            return assemblage;
        }

        private Values values(String component) {
            Values values = Values.EMPTY;
            if (component.equals("Plain")) {
                values = random.nextBoolean() ? values : values.with("big", random.nextLong());
                values = random.nextBoolean() ? values : values.with("ratio", random.nextBoolean() ? null : 0.1f);
                return random.nextBoolean() ? values : values.with("whole", Json.of(json(0)));
            }
            return component.equals("Merging") ? values.with("bonus", Json.of(json(0))) : values;
        }

        private Object json(int level) {
            if (level == 2 || random.nextInt(6) < 1 + 3 * level) {
                return List.of(Json.parse("null"), 1, List.of()).get(random.nextInt(3));
            }
            Map<String, Object> members = new LinkedHashMap<>();
            shuffled(KEYS).stream().limit(random.nextInt(3)).forEach(key -> members.put(key, json(level + 1)));
            return members;
        }

        private List<String> shuffled(List<String> names) {
            List<String> copy = new ArrayList<>(names);
            Collections.shuffle(copy, random);
            return copy;
        }
    }
}
