package dev.entable.catalog;

import static dev.entable.model.DefineOption.INFER;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.entable.model.DefineOption;
import dev.entable.model.DefineReport;
import dev.entable.model.EntityId;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.model.Values;
import dev.entable.testing.SharedData;
import dev.entable.world.View;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whole sets of templates, checked against what plain Jackson reads from their files. */
class GameDataTest {
    private static final ObjectMapper JACKSON = new ObjectMapper();
    private static final Comparator<JsonNode> BY_VALUE =
            (a, b) -> a.isNumber() && b.isNumber() ? a.decimalValue().compareTo(b.decimalValue()) : a.equals(b) ? 0 : 1;

    @AutoClose
    private final Workbench bench = new Workbench();

    @Test
    void everyRoguelikeAssemblageSpawnsWithTheFilesValues() throws IOException {
        DefineReport report = applyAndCheck(SharedData.file("roguelike.json"));

        assertThat(report.created().assemblages()).hasSize(141);
        assertThat(report.created().components()).hasSize(32);
    }

    @Test
    void everyTerasologyTemplateSpawnsWithItsInheritedValues() throws IOException {
        DefineReport report = applyAndCheck(SharedData.file("terasology.json"), INFER);

        assertThat(report.created().assemblages()).hasSize(213);
        assertThat(report.created().components()).hasSize(118);
    }

    @Test
    void aLargeAndOddSetWorksAndOneChangeResolvesOnlyWhatItTouches(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("large.json"), largeSet().toString());

        DefineReport report = applyAndCheck(file, INFER);

        assertThat(report.created().assemblages()).hasSize(1_000);
        assertThat(report.created().components()).hasSize(500);
        assertThat(bench.resolve("t0").components()).hasSize(120);
        assertThat(bench.field("mod:c0", "odd").type()).isEqualTo(FieldType.JSON);

        View before = bench.world.view();
        bench.world.define(before.assemblage("t999").withDescription("Changed."));
        assertThat(report.created().assemblages())
                .filteredOn(name -> bench.resolve(name) != before.resolve(name))
                .containsExactly("t999");
    }

    private DefineReport applyAndCheck(Path file, DefineOption... options) throws IOException {
        DefineReport report = bench.world.apply(List.of(file), options);
        List<String> names = report.created().assemblages();
        List<EntityId> ids = bench.world.write(
                tx -> names.stream().map(name -> tx.spawn(name).id()).toList());
        View reloaded = bench.reloaded().view();

        JsonNode templates = JACKSON.readTree(file.toFile()).get("assemblages");
        for (int i = 0; i < names.size(); i++) {
            Map<String, Values> actual = bench.entity(ids.get(i)).components();
            assertHolds(names.get(i), actual, inherited(templates, names.get(i)));
            assertThat(reloaded.entity(ids.get(i)).components()).isEqualTo(actual);
        }
        assertThat(reloaded.definitions()).isEqualTo(bench.world.view().definitions());
        assertThat(bench.world.apply(List.of(file), options).changed()).isFalse();
        assertThat(bench.applyExport().changed()).isFalse();
        return report;
    }

    private void assertHolds(String template, Map<String, Values> actual, Map<String, ObjectNode> expected)
            throws IOException {
        assertThat(actual.keySet()).as(template).isEqualTo(expected.keySet());
        for (String component : expected.keySet()) {
            Map<String, Object> values = actual.get(component).asMap();
            expected.get(component)
                    .fieldNames()
                    .forEachRemaining(field -> assertThat(values).containsKey(field));
            for (String field : values.keySet()) {
                JsonNode set = expected.get(component).get(field);
                boolean same = set == null
                        ? values.get(field).equals(bench.field(component, field).defaultValue())
                        : set.equals(
                                BY_VALUE,
                                JACKSON.readTree(Json.of(values.get(field)).toString()));
                assertThat(same)
                        .as("%s: %s.%s is %s", template, component, field, values.get(field))
                        .isTrue();
            }
        }
    }

    private static Map<String, ObjectNode> inherited(JsonNode templates, String name) {
        List<Map.Entry<String, ? extends JsonNode>> settings = new ArrayList<>();
        JsonNode parents = templates.get(name).path("extends");
        for (JsonNode parent : parents.isTextual() ? List.of(parents) : parents) {
            settings.addAll(inherited(templates, parent.asText()).entrySet());
        }
        settings.addAll(templates.get(name).path("components").properties());
        Map<String, ObjectNode> components = new HashMap<>();
        settings.forEach(setting -> components
                .computeIfAbsent(setting.getKey(), component -> JACKSON.createObjectNode())
                .setAll((ObjectNode) setting.getValue()));
        return components;
    }

    /** The first template has 120 components; all but every tenth extend an earlier one, or two. */
    private static ObjectNode largeSet() {
        Random random = new Random(3);
        ObjectNode document = JACKSON.createObjectNode();
        ObjectNode templates = document.putObject("assemblages");
        for (int i = 0; i < 1_000; i++) {
            ObjectNode template = templates.putObject("t" + i);
            if (i % 10 != 0) {
                template.putArray("extends").add("t" + i / 10 * 10).add("t" + random.nextInt(i / 2 + 1));
            }
            for (int c = 0; c < (i == 0 ? 120 : 3); c++) {
                ObjectNode values = template.withObjectProperty("components").putObject("mod:c" + (i * 3 + c) % 500);
                values.put("value", random.nextBoolean() ? i : i + 0.25).put("order" + random.nextInt(3), "t" + i);
                values.set(
                        "odd",
                        i % 3 == 0 ? values.numberNode(i) : values.arrayNode().add(i));
                if (i % 250 == 249 && c == 0) {
                    ObjectNode tree = values.putObject("tree");
                    IntStream.range(0, 3_000)
                            .forEach(leaf ->
                                    tree.putObject("leaf" + leaf).putArray("at").add(leaf));
                }
            }
        }
        return document;
    }
}
