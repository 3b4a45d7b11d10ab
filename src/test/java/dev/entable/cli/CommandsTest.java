package dev.entable.cli;

import static dev.entable.cli.Invocation.entable;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.WorldOptions;
import dev.entable.http.Server;
import dev.entable.http.ServerOptions;
import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.Values;
import dev.entable.world.Query;
import dev.entable.world.View;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** The tools behave alike on a database and on a server. */
@ParameterizedClass
@ValueSource(strings = {"--data", "--url"})
class CommandsTest {
    private static final String GUNS = """
            components:
              Gun: {fields: {damage: int, code: text}}
            assemblages:
              Türret: {components: {Gun: {damage: 50, code: 007}}}
            """;

    private final Deque<AutoCloseable> open = new ArrayDeque<>();

    @Parameter
    String option;

    @TempDir
    Path folder;

    private List<Object> place;
    private Path guns;

    @BeforeEach
    void prepare() throws IOException {
        guns = Files.writeString(folder.resolve("guns.yaml"), GUNS);
        place = List.of(option, folder.resolve("new/data"));
        if (option.equals("--url")) {
            Entable store = Entable.open(Options.inMemory().withLimits(Limits.DEFAULT.with(Limit.REQUEST_TICKS, 20)));
            Server server = Server.bind(new ServerOptions("127.0.0.1", 0, "sesame", null, List.of()));
            open.push(store);
            open.push(server);
            place = List.of(option, server.serve(store).address(), "--token", "sesame");
        }
    }

    @AfterEach
    void close() throws Exception {
        for (AutoCloseable resource : open) {
            resource.close();
        }
    }

    @Test
    void adviceNamesTheOptionsOfTheCommand() throws IOException {
        entable("apply", guns, place).succeeds();
        Path risky = Files.writeString(
                folder.resolve("risky.yaml"),
                "{components: {Gun: {}}, assemblages: {Tank: {components: {Armour: {}}}}}");

        assertThat(entable("apply", risky, place).fails(1))
                .contains("with --force", "with --infer")
                .doesNotContain("DefineOption", "=true");
    }

    @Test
    void aWorldIsAppliedTickedSavedAndLoadedToTheSameBytes() throws IOException {
        assertThat(entable("apply", guns, place).succeeds()).isEqualTo("""
                        Created 1 component: Gun
                        Created 1 assemblage: Türret
                        World 'main': 2 created, 0 updated, 0 unchanged.
                        """);
        assertThat(entable("tick", 100, place).succeeds()).isEqualTo("Ran 100 ticks. World 'main' is at tick 100.\n");
        Path zipped = folder.resolve("slot.sql.gz");
        entable("save", zipped, place).succeeds();
        assertThat(entable("load", zipped, "--world", "copy", place).succeeds())
                .isEqualTo("Loaded world 'copy' at tick 100: 0 entities, 1 component, 1 assemblage.\n");

        try (InputStream in = new GZIPInputStream(Files.newInputStream(zipped))) {
            assertThat(in).hasContent(entable("save", "-", "-w", "copy", place).succeeds());
        }
        assertThat(entable("save", "-", place).succeeds()).contains("007", "Türret");
        assertThat(entable("tick", 1, "-w", "cpoy", place).fails(1)).contains("Did you mean 'copy'?");
    }

    @Test
    void aCharacterMovesFromASaveIntoAWorldWithTwoCommands() throws IOException {
        Path night = folder.resolve("night.sql");
        try (Entable store = Entable.inMemory()) {
            World world = store.world("main");
            world.define(Component.named("Hero", Field.of("name", FieldType.TEXT), Field.of("pet", FieldType.ENTITY)));
            world.edit(tx -> List.of("Bob", "Ann & Zoë +1")
                    .forEach(name -> tx.spawn()
                            .set(
                                    "Hero",
                                    Values.of("name", name)
                                            .with("pet", tx.spawn().id()))));
            world.save(night);
        }
        Path hero = folder.resolve("hero.sql");
        List<String> ann = List.of("--where", "Hero.name = 'Ann & Zoë +1'", "--follow", "Hero.pet,ChildOf.parent");
        entable("save", hero, "--from", night, ann).succeeds();
        assertThat(entable("load", hero, "--merge", place).fails(1)).contains("There is no world 'main'");
        entable("apply", guns, place).succeeds();

        assertThat(entable("load", hero, "--merge", "--dry-run", place).succeeds())
                .startsWith("Would merge 2 entities");
        assertThat(entable("load", hero, "--merge", place).succeeds())
                .isEqualTo("Merged 2 entities into world 'main'.\n  3 -> 1\n  4 -> 2\n");

        entable("load", night, "--merge", place).succeeds();
        entable("save", hero, ann, place).succeeds();
        assertThat(entable("load", hero, "--dry-run", place).fails(1)).contains("only a part", "with --force");
        assertThat(entable("load", hero, "--force", "--keep-assemblages", place).succeeds())
                .contains("4 entities, 2 components, 1 assemblage");
        assertThat(entable("load", hero, "--merge", "--force", place).fails(2)).contains("Leave out --force");
        assertThat(entable("save", hero, "--where", " ", place).fails(2)).contains("--where is empty");
        assertThat(entable("save", hero, "--from", night).fails(2)).contains("Choose the part with --where");
        assertThat(entable("save", "-", "--follow", "Gun.code", place).fails(1)).contains("cannot be followed");
    }

    @Test
    void refusalsAndDryRunsCreateNeitherWorldNorDatabase() throws IOException {
        Path wrong = Files.writeString(folder.resolve("wrong.yaml"), GUNS.replace("50", "lots"));
        Path broken = Files.writeString(
                folder.resolve("broken.sql"), "BEGIN;\nnonsense;\n" + "-- padding\n".repeat(1_000_000));

        assertThat(entable("apply", guns, "--dry-run", place).succeeds()).contains("Would create 1 component: Gun");
        assertThat(entable("apply", wrong, place).fails(1))
                .startsWith(wrong + ":4: ")
                .contains("Gun.damage");
        assertThat(entable("apply", folder.resolve("absent"), place).fails(1)).contains("absent' does not exist");
        assertThat(entable("load", broken, place).fails(1)).startsWith(broken + ":2: ");
        assertThat(entable("load", broken, "--dry-run", place).fails(1)).startsWith(broken + ":2: ");
        assertThat(entable("load", folder.resolve("absent"), place).fails(1)).contains("absent' does not exist");
        assertThat(entable("save", folder.resolve("slot.sql"), place).fails(1)).contains("There is no world 'main'");
        assertThat(entable("tick", 1, place).fails(1)).contains("There is no world 'main'");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("guns.yaml", "wrong.yaml", "broken.sql");
    }

    @Test
    void theOnlyWorldIsTheDefaultAndItsChangesNeedInferOrForce() throws IOException {
        entable("apply", guns, "--world", "tanks", place).succeeds();
        Path jeep = Files.writeString(
                folder.resolve("jeep.json"),
                "{\"assemblages\":\n{\"Jeep\": {\"components\": {\"Wheels\": {\"count\": 4}}}}}");
        assertThat(entable("apply", jeep, place).fails(1))
                .startsWith(jeep + ":2: ")
                .contains("'Wheels' is not defined");
        assertThat(entable("apply", jeep, "--infer", place).succeeds()).contains("Wheels", "World 'tanks': 2 created");

        Files.writeString(guns, "components: {Gun: {fields: {power: {type: int, renamedFrom: damage}}}}");
        assertThat(entable("apply", guns, place).fails(1)).contains("code", "force");
        assertThat(entable("apply", guns, "--force", "--dry-run", place).succeeds())
                .contains("Would update 1 component");
        assertThat(entable("apply", guns, "--force", place).succeeds()).contains("Updated 1 component: Gun");
        assertThat(entable("save", "-", place).succeeds())
                .containsPattern("'power'.*50")
                .doesNotContain("007");
    }

    @Test
    void aSaveFromStandardInputIsCheckedOrLoadedAndItsRepairsAreReported() {
        ByteArrayOutputStream save = new ByteArrayOutputStream();
        try (Entable store = Entable.inMemory()) {
            World bounce = store.create("bounce", WorldOptions.DEFAULT.withGame("bounce"));
            bounce.save(bounce.view(), save);
        }
        byte[] edited = save.toString(StandardCharsets.UTF_8)
                .replaceFirst("(?m)^INSERT INTO entity \\(.* VALUES \\(2, .*\n|^\\(2, .*\n", "")
                .getBytes(StandardCharsets.UTF_8);

        assertThat(new Invocation(Map.of(), edited, "load", "-", "--dry-run", place)
                        .succeeds()
                        .lines())
                .hasSize(2)
                .first()
                .asString()
                .startsWith("Would load world 'main' at tick 0: 52 entities");
        entable("tick", 1, place).fails(1);
        assertThat(new Invocation(Map.of(), edited, "load", "-", place).succeeds())
                .startsWith("Loaded")
                .hasLineCount(2);
        assertThat(entable("tick", 1, place).succeeds()).endsWith("at tick 1.\n");
    }

    @Test
    void aSignalEndsALongRunOfTicksAndSaysHowManyStay() {
        entable("apply", guns, place).succeeds();
        Invocation endless = entable("tick", Long.MAX_VALUE, place);
        endless.close();
        long stored = Long.parseLong(endless.fails(1).replaceAll("\\D", ""));
        assertThat(entable("tick", 1, place).succeeds()).endsWith("at tick " + (stored + 1) + ".\n");
    }

    @Test
    void patchesAndSheetsApplyInTheOrderOfTheirFiles() throws IOException {
        Path mods = Files.createDirectory(folder.resolve("mods"));
        Files.writeString(
                mods.resolve("a.yaml"), "patches: {Türret: {description: Old, components: {Gun: {damage: 1}}}}");
        Files.writeString(
                mods.resolve("b.assemblages.tsv"), "assemblage\tgun.damage\textends\nTürret\t2\nFlak\t3\tTürret\n");
        Files.writeString(mods.resolve("c.yaml"), """
                patches:
                  Türret: {description: null, children: {spare: {components: {Gun: {code: 1.10}}}}}
                  Flak: {extends: null, components: {Gun: {damage: null}}}
                """);
        Files.writeString(mods.resolve("prices.csv"), "not,for,us");
        Path whole = Files.writeString(folder.resolve("whole.yaml"), """
                assemblages:
                  Türret: {components: {Gun: {damage: 2, code: "007"}}, children: {spare: {components: {Gun: {code: "1.10"}}}}}
                  Flak: {components: {Gun: {}}}
                """);

        assertThat(entable("apply", mods, guns, place).succeeds()).contains("Created 2 assemblages: Türret, Flak");
        assertThat(entable("apply", whole, place).succeeds()).contains("0 updated, 2 unchanged");
        assertThat(entable("apply", mods, place).succeeds()).contains("0 updated, 2 unchanged");
    }

    @Test
    void aFaultIsShownInTheFileThatWroteIt() throws IOException {
        entable("apply", guns, place).succeeds();
        Path sheet = Files.writeString(folder.resolve("s.csv"), "Title\nassemblage,Gun.code,Gun.damage\nFlak,a,lots\n");
        Path patch = Files.writeString(folder.resolve("p.yaml"), """
                patches:
                  Flak: {components: {Gun: {code: b}}}
                  Türret:
                    components: {Gun: {damage: 1.5}}
                  Flack: {}
                """);

        assertThat(entable("apply", guns, sheet, patch, place).fails(1))
                .contains("s.csv:3: Row 3, column 3 (Gun.damage): ", "p.yaml:4: ", "p.yaml:5: ", "Did you mean 'Flak'?")
                .doesNotContain("guns.yaml");
    }

    @Test
    void savingASheetInAWatchedFolderRetunesTheLivingButNotTheHandTuned() throws IOException {
        Path night = folder.resolve("night.sql");
        try (Entable store = Entable.inMemory()) {
            World world = store.world("main");
            world.define(Component.named("Stats", Field.of("hp", FieldType.INT)));
            world.define(Assemblage.named("Goblin").with("Stats", Values.of("hp", 10)));
            world.define(Assemblage.named("Chief").extending("Goblin"));
            world.edit(tx -> {
                IntStream.range(0, 5000).forEach(i -> tx.spawn(i % 50 == 0 ? "Chief" : "Goblin"));
                tx.spawn("Goblin").set("Stats", Values.of("hp", 77));
            });
            world.save(night);
        }
        entable("load", night, place).succeeds();
        Path draft = Files.writeString(folder.resolve("draft.csv"), "assemblage;Stats.hp\nGoblin;12\n");
        assertThat(entable("apply", draft, "--propagate", "--dry-run", place).succeeds())
                .contains("Would change 5,000 living entities, and keep 1 value that differed.");

        try (Invocation watch = entable("apply", folder, "--watch", "--propagate", place)) {
            watch.awaitOutput("Watching");
            Files.copy(draft, folder.resolve("mobs.assemblages.csv"));
            watch.awaitOutput("Changed 5,000 living entities, and kept 1 value that differed.");
        }

        entable("save", night, place).succeeds();
        try (Entable store = Entable.inMemory()) {
            store.world("main").load(night);
            View view = store.world("main").view();
            assertThat(view.query(Query.all().where("Stats.hp = 12")).count()).isEqualTo(5000);
            assertThat(view.query(Query.all().where("Stats.hp = 77")).count()).isEqualTo(1);
        }
    }

    @Test
    void aWatchSurvivesErrorsAndFilesThatAreReplacedOrMissing() throws IOException {
        try (Invocation watch = entable("apply", guns, "--watch", place)) {
            watch.awaitOutput("Watching");
            Files.writeString(guns, GUNS.replace("50", "lots"));
            watch.awaitOutput("guns.yaml:4: ");
            Files.delete(guns);
            watch.awaitOutput("does not exist");
            Files.move(Files.writeString(folder.resolve("draft"), GUNS.replace("50", "60")), guns);
            watch.awaitOutput("Updated 1 assemblage: Türret");
        }
    }
}
