package dev.entable.cli;

import dev.entable.LoadOption;
import dev.entable.LoadReport;
import dev.entable.MergeReport;
import dev.entable.cli.backend.Backend;
import dev.entable.text.Wording;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "load",
        description = "Replace a world by a save, create it, or merge one in; all or nothing.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  entable load slot1.sql",
            "  entable load hero.sql --merge --url http://127.0.0.1:7070",
            "  entable load backup.sql.gz --world copy --url http://127.0.0.1:7070",
            "  sqlite3 game.db .dump | entable load - --dry-run"
        })
final class LoadCommand implements Runnable {
    private static final int MAX_LISTED_IDS = 20;

    @Parameters(
            paramLabel = "FILE",
            description = "A save, or a dump by SQLite, PostgreSQL or H2, plain or gzipped; - is standard input.")
    Path file = SaveCommand.STANDARD_STREAM;

    @Option(names = "--dry-run", order = 1, description = "Check and report, but change nothing.")
    boolean dryRun;

    @Option(names = "--merge", order = 2, description = "Add the save's entities to the world, under new ids.")
    boolean merge;

    @Option(names = "--keep-assemblages", order = 3, description = "Keep the world's assemblages, not the save's.")
    boolean keepAssemblages;

    @Option(
            names = "--force",
            order = 4,
            description = "Replace a closed world, or a world by a partial save, or lose values that kept assemblages"
                    + " leave no room for.")
    boolean force;

    @Mixin
    TargetOptions target = new TargetOptions();

    private final Shell shell;

    LoadCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public void run() {
        if (merge && (force || keepAssemblages)) {
            throw target.wrongUsage("--merge replaces nothing, and always keeps the world's assemblages. Leave out "
                    + (force ? "--force." : "--keep-assemblages."));
        }
        SaveArgument save = new SaveArgument(shell, file);
        String activity = dryRun ? "Checking" : "Loading";
        try (Backend backend = target.backend()) {
            if (merge) {
                String world = target.existingWorld(backend);
                MergeReport report = save.read(activity, in -> backend.merge(world, in, options()));
                print(world, report);
            } else {
                String world = target.worldAmong(backend.worldNames());
                LoadReport report = save.read(activity, in -> backend.load(world, in, options()));
                print(world, report);
            }
        }
    }

    private LoadOption[] options() {
        return Arrays.stream(LoadOption.values())
                .filter(option -> switch (option) {
                    case FORCE -> force;
                    case KEEP_ASSEMBLAGES -> keepAssemblages;
                    case DRY_RUN -> dryRun;
                })
                .toArray(LoadOption[]::new);
    }

    private void print(String world, MergeReport report) {
        int count = report.ids().size();
        shell.result((dryRun ? "Would merge " : "Merged ") + Wording.count(count, "entity", "entities") + " into world "
                + Wording.quote(world) + ".");
        report.ids().entrySet().stream()
                .limit(MAX_LISTED_IDS)
                .forEach(id -> shell.result("  " + id.getKey() + " -> " + id.getValue()));
        if (count > MAX_LISTED_IDS) {
            shell.result("  and " + Wording.number(count - MAX_LISTED_IDS) + " more, numbered on in the same order");
        }
        printRepairs(report.repairs());
    }

    private void print(String world, LoadReport report) {
        shell.result((dryRun ? "Would load" : "Loaded") + " world " + Wording.quote(world) + " at tick " + report.tick()
                + ": " + Wording.count(report.entityCount(), "entity", "entities") + ", "
                + Wording.count(report.componentCount(), "component", "components") + ", "
                + Wording.count(report.assemblageCount(), "assemblage", "assemblages") + ".");
        printRepairs(report.repairs());
    }

    private void printRepairs(List<String> repairs) {
        repairs.forEach(repair -> shell.result("  " + Wording.printable(repair, 1_000)));
    }
}
