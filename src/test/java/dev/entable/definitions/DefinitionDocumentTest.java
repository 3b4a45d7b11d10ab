package dev.entable.definitions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.entable.Entable;
import dev.entable.World;
import dev.entable.document.JsonObject;
import dev.entable.document.JsonOutput;
import dev.entable.document.Node;
import dev.entable.model.DefineOption;
import dev.entable.model.DefineReport;
import dev.entable.model.Definitions;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limits;
import dev.entable.model.Problem;
import dev.entable.model.Values;
import dev.entable.world.View;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DefinitionDocumentTest {
    private static final String TANKS = """
            components:
              Position: {fields: {x: double, y: {type: double, default: .inf}}}
              Gun:
                description: Fires shells.
                fields:
                  damage: {type: int, default: 10, renamedFrom: power}
                  shell: {type: enum, values: [SOLID, SMOKE, 007]}
                  owner: {type: entity, onDestroy: destroy, description: Who fires it.}
                  code: text
                  extra: {type: json, inferred: true}
              Tracked: {}
              Weather: {singleton: true}
            assemblages:
              Vehicle: {components: {Position: {}, Tracked: {}}, children: {flag: {}}}
              Turret: {components: {Gun: {damage: 0x32, code: 007, shell: 007, extra: {b: 1.50, a: ["\\x7f\\u2028é", no]}}}}
              HoverTank:
                extends: Vehicle
                components: {Position: {x: -.inf, y: 2}, Tracked: null}
                children:
                  flag: null
                  turret: {assemblage: Turret, components: {Gun: {owner: "@parent", code: , extra: ~}}}
            """;

    private final Entable store = Entable.inMemory();
    private final World world = store.world("main");

    @TempDir
    Path folder;

    @AfterEach
    void close() {
        store.close();
    }

    @Test
    void aDocumentDefinesWhatItSaysAndItsExportChangesNothing() throws IOException {
        DefinitionDocument.of(yaml(TANKS)).applyTo(world::define);
        Values gun = world.view()
                .resolve("HoverTank")
                .children()
                .get("turret")
                .components()
                .get("Gun");
        assertThat(gun.getInt("damage")).isEqualTo(50);
        assertThat(gun.getText("shell")).isEqualTo("007");
        assertThat(world.view().resolve("HoverTank").components()).containsOnlyKeys("Position");

        Node export = written(DefinitionWriter.definitions(world.view().definitions()));
        assertThat(DefinitionDocument.of(export).applyTo(world::define).changed())
                .isFalse();
    }

    @Test
    void whatGetGivesPutAccepts() throws IOException {
        DefinitionDocument.of(yaml(TANKS)).applyTo(world::define);
        View view = world.view();
        Node gun = written(DefinitionWriter.component(view.component("Gun")));
        Node tank = written(DefinitionWriter.assemblage(view.assemblage("HoverTank"), view.resolve("HoverTank")));

        assertThat(gun.get("fields").get("damage").asJson())
                .hasToString("{\"type\":\"int\",\"default\":10,\"column\":\"damage\"}");
        assertThat(tank.get("origins").asJson())
                .hasToString("{\"Position\":{\"x\":\"HoverTank\",\"y\":\"HoverTank\"}}");
        assertThat(DefinitionDocument.ofComponent("Gun", gun, new Definitions(List.of(), List.of()))
                        .applyTo(world::define)
                        .changed())
                .isFalse();
        assertThat(DefinitionDocument.ofAssemblage("HoverTank", tank, new Definitions(List.of(), List.of()))
                        .applyTo(world::define)
                        .changed())
                .isFalse();
        assertThat(problems(DefinitionDocument.ofComponent("Cannon", gun, new Definitions(List.of(), List.of()))))
                .singleElement()
                .satisfies(problem -> assertThat(problem.pointer()).isEqualTo("/name"));
    }

    @Test
    void aServerReadsExactlyWhatWasReadHere() throws IOException {
        write("tanks.yaml", TANKS);
        write(
                "more.json",
                "{\"assemblages\": {\"Flak\": {\"components\": {\"Gun\": {\"damage\": 5, \"extra\": null}}}}}");
        DefinitionDocument document = DefinitionDocument.ofFiles(List.of(folder), Limits.DEFAULT);
        document.sendTo(this::serve);
        assertThat(document.applyTo(world::define).changed()).isFalse();

        write("more.json", "{\"assemblages\": {\"Flak\":\n{\"components\": {\"Gun\": {\"code\": 5}}}}}");
        assertThatThrownBy(() -> DefinitionDocument.ofFiles(List.of(folder), Limits.DEFAULT)
                        .sendTo(this::serve))
                .hasMessageContainingAll("more.json:2: ", "Give text in quotes");
    }

    @Test
    void everyFaultOfEveryFileIsReportedOnceWithItsLine() throws IOException {
        write("a.yaml", """
                components:
                  Position: {fields: {x: dubble, y: double}}
                  Health: {feilds: {hp: int}}
                  Tracked: {}
                  Tracked: {}
                """);
        write("deep/b.yml", """
                components:
                  Position: {}
                assemblages:
                  Tank:
                    components:
                      Position: {x: 1, y: "1,5"}
                      Health: {hp: 3}
                      Tracked:
                  Jeep: {components: {tracked: {}}}
                """);
        assertThat(problems(DefinitionDocument.ofFiles(List.of(folder), Limits.DEFAULT)))
                .map(problem -> problem.toString().replace(folder + "/", ""))
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("a.yaml:2:").contains("Did you mean 'double'?"),
                        line -> assertThat(line).startsWith("a.yaml:3:").contains("Did you mean 'fields'?"),
                        line -> assertThat(line).startsWith("a.yaml:5:").contains("also on line 4"),
                        line -> assertThat(line).startsWith("deep/b.yml:2:").contains("also at a.yaml:2"),
                        line -> assertThat(line).startsWith("deep/b.yml:6:").contains("comma"),
                        line -> assertThat(line).startsWith("deep/b.yml:8:").contains("{} for the defaults, or null"),
                        line -> assertThat(line).startsWith("deep/b.yml:9:").contains("case-sensitive"));
        assertThat(world.view().components()).isEmpty();
    }

    @Test
    void aFileThatCannotBeParsedDoesNotMakeItsComponentsUnknownElsewhere() throws IOException {
        write("a.json", "{\"components\": {\"Tracked\": {}");
        write("b.yaml", "assemblages: {Tank: {components: {Tracked: {}}}}");
        assertThat(problems(DefinitionDocument.ofFiles(List.of(folder), Limits.DEFAULT)))
                .map(Problem::code)
                .containsExactly(ErrorCode.SYNTAX_ERROR);
    }

    @Test
    void aFolderGivesEachVisibleDefinitionFileOnceAndInOrder() throws IOException {
        for (String name : List.of("b.YAML", "a/z.json", "notes.txt", ".#b.yaml", "b.yaml~", ".git/c.json")) {
            write(name, "");
        }
        Files.createSymbolicLink(folder.resolve("a/loop"), folder);
        assertThat(DefinitionFiles.list(List.of(folder, folder.resolve("./b.YAML"))))
                .containsExactly(folder.resolve("a/z.json"), folder.resolve("b.YAML"));
    }

    @Test
    void aMissingFileAndAFolderWithoutDefinitionsAreNamed() {
        assertThatThrownBy(() -> DefinitionDocument.ofFiles(List.of(folder.resolve("x.yaml")), Limits.DEFAULT))
                .hasMessageEndingWith("x.yaml' does not exist. Check the path.");
        assertThatThrownBy(() -> DefinitionDocument.ofFiles(List.of(folder), Limits.DEFAULT))
                .hasMessageStartingWith("There is no .json, .yaml or .yml file in");
    }

    @Test
    void aDamagedDocumentIsAppliedOrRefusedAndNeverCrashes() {
        Random random = new Random(7);
        List<String> pieces = List.of(
                "", "{", "}", "[", "]", ",", ":", "\n", " ", "\t", "null", "&a ", "*a", "<<: ", "!", "\"", "'", "\\",
                "\\U", "? ", "- ", "%", "|", "---\n", "5", "🐉");
        Set<Boolean> outcomes = new HashSet<>();
        for (int round = 0; round < 3_000; round++) {
            StringBuilder text = new StringBuilder(TANKS);
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                int at = random.nextInt(text.length());
                text.replace(at, at + random.nextInt(6), pieces.get(random.nextInt(pieces.size())));
            }
            try {
                outcomes.add(DefinitionDocument.of(yaml(text.toString()))
                        .applyTo(world::define, DefineOption.DRY_RUN)
                        .changed());
            } catch (EntableException e) {
                assertThat(e.code().status()).as("%s", text).isEqualTo(400);
                outcomes.add(false);
            }
        }
        assertThat(outcomes).containsExactlyInAnyOrder(true, false);
    }

    private DefineReport serve(byte[] body, DefineOption[] options) {
        return DefinitionDocument.of(Node.parse(body, Node.Syntax.YAML, "", Limits.DEFAULT))
                .applyTo(world::define, options);
    }

    private List<Problem> problems(DefinitionDocument document) {
        return catchThrowableOfType(EntableException.class, () -> document.applyTo(world::define))
                .problems();
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    private static Node yaml(String text) {
        return Node.parse(text.getBytes(StandardCharsets.UTF_8), Node.Syntax.YAML, "", Limits.DEFAULT);
    }

    private static Node written(JsonObject json) {
        return Node.parse(JsonOutput.toBytes(json), Node.Syntax.JSON, "", Limits.DEFAULT);
    }
}
