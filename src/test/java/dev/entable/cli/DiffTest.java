package dev.entable.cli;

import static dev.entable.cli.Invocation.entable;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.entable.Entable;
import dev.entable.World;
import dev.entable.WorldOptions;
import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Values;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiffTest {
    private static final Field HP = Field.of("hp", FieldType.DOUBLE);
    private static final Field PERKS = Field.of("perks", FieldType.JSON);
    private static final Component<Values> STATS = Component.named("Stats", HP, PERKS);
    private static final Component<Values> BAG = Component.named("Bag", Field.of("items", FieldType.ENTITIES));

    private final Entable store = Entable.inMemory();
    private final World world = store.create("main", WorldOptions.DEFAULT.withSeed(1));

    @TempDir
    Path folder;

    @AfterEach
    void close() {
        store.close();
    }

    @Test
    void oneChangedEntityAmongTenThousandPrintsOne() throws IOException {
        world.define(STATS);
        world.edit(tx -> {
            for (int i = 0; i < 10_000; i++) {
                tx.spawn().set(STATS, Values.of("hp", i % 7 == 0 ? Double.NaN : i));
            }
        });
        Path before = save(world, "a.sql");
        world.edit(tx -> tx.entity(new EntityId(5_000)).patch(STATS, Values.of("hp", 1)));
        Path after = save(world, "b.sql.gz");

        assertThat(entable("diff", before, after).succeeds())
                .isEqualTo("~ entity 5000\n    ~ Stats.hp: 4999.0 -> 1.0\n");
        ObjectMapper json = new ObjectMapper();
        assertThat(json.readTree(entable("diff", before, after, "--json").succeeds()))
                .isEqualTo(json.readTree("""
                        {"items": [{"kind": "entity", "id": 5000, "change": "changed", "values":
                          [{"path": ["components", "Stats", "hp"], "from": 4999.0, "to": 1.0}]}]}"""));
    }

    @Test
    void settingsDefinitionsAndEntitiesAreEachCompared() throws IOException {
        world.define(STATS, BAG);
        world.define(Assemblage.named("Orc").with(STATS, Values.of("hp", 5)));
        world.edit(tx -> {
            tx.spawn("Orc").patch(STATS, Values.of("perks", Map.of("rage", 1)));
            tx.spawn().setLabel("gone");
        });
        Path before = save(world, "a.sql");
        world.define(Component.named("Stats", PERKS, HP), Component.named("Tag"));
        world.define(Assemblage.named("Orc").with(STATS, Values.of("hp", 6)));
        world.edit(tx -> {
            tx.entity(new EntityId(2)).destroy();
            EntityId born = tx.spawn().setLabel("a\n+ entity \u001b[2J\u009b").id();
            tx.entity(new EntityId(1))
                    .patch(STATS, Values.of("perks", Map.of("rage", 2)))
                    .set(BAG, Values.of("items", List.of(born)))
                    .setActive(false);
        });
        Path after = save(world, "b.sql");

        assertThat(entable("diff", before, after).succeeds()).isEqualTo("""
                ~ world
                    ~ nextEntityId: 3 -> 4
                ~ component Stats
                    ~ fields: ["hp","perks"] -> ["perks","hp"]
                + component Tag
                    + fields: {}
                ~ assemblage Orc
                    ~ Stats.hp: 5.0 -> 6.0
                ~ entity 1
                    ~ active: true -> false
                    ~ Stats.perks.rage: 1 -> 2
                    + Bag: {"items":[3]}
                - entity 2 'gone'
                    - label: "gone"
                + entity 3 'a%1$s000a+ entity %1$s001b[2J%1$s009b'
                    + label: "a\\n+ entity %1$s001B[2J%1$s009b"
                """.formatted("\\" + "u"));
        assertThat(new ObjectMapper()
                        .readTree(entable("diff", before, after, "--json").succeeds())
                        .at("/items/6/label")
                        .asText())
                .isEqualTo("a\n+ entity \u001b[2J\u009b");
    }

    @Test
    void theIdsOfDefinitionsDoNotCount() {
        World other = store.create("other", WorldOptions.DEFAULT.withSeed(1));
        world.define(STATS, BAG);
        other.define(BAG, STATS);
        List.of(world, other)
                .forEach(each -> each.edit(tx -> tx.spawn().add(STATS).add(BAG)));
        Path first = save(world, "a.sql");
        Path second = save(other, "b.sql");

        assertThat(entable("diff", first, second).succeeds()).isEmpty();
        assertThat(entable("diff", first, second, "--json").succeeds()).isEqualTo("{\"items\":[]}\n");
    }

    @Test
    void aSaveIsReadWithoutItsGameAndAFaultNamesItsFile() throws IOException {
        Path bounce = save(store.create("bounce", WorldOptions.DEFAULT.withGame("bounce")), "a.sql");
        Path newer = Files.writeString(
                folder.resolve("b.sql"), Files.readString(bounce).replaceFirst("'bounce', \\d+", "'bounce', 99"));
        Path broken = Files.writeString(folder.resolve("c.sql"), "BEGIN;\nnonsense;");

        assertThat(entable("diff", bounce, newer).succeeds()).matches("~ world\n    ~ gameVersion: \\d+ -> 99\n");
        assertThat(entable("diff", bounce, broken).fails(1)).startsWith(broken + ":2: ");
        assertThat(entable("diff", "-", "-").fails(2)).contains("Only one save");
    }

    private Path save(World source, String name) {
        source.save(folder.resolve(name));
        return folder.resolve(name);
    }
}
