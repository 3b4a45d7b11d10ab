package dev.entable.cli;

import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.cli.backend.Backend;
import dev.entable.definitions.DefinitionDocument;
import dev.entable.definitions.DefinitionFiles;
import dev.entable.model.DefineOption;
import dev.entable.model.DefineReport;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.text.Wording;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "apply",
        description = "Apply JSON, YAML and CSV definitions to a world, all or nothing.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  entable apply components.yaml monsters/",
            "  entable apply prefabs.json --infer --dry-run",
            "  entable apply definitions/ --watch --url http://127.0.0.1:7070"
        })
final class ApplyCommand implements Runnable {
    @Parameters(
            paramLabel = "FILE_OR_FOLDER",
            arity = "1..*",
            description = "Files, and folders of .json, .yaml, .yml, .assemblages.csv and .assemblages.tsv files,"
                    + " read as one document.")
    List<Path> paths = new ArrayList<>();

    @Option(
            names = "--infer",
            order = 1,
            description = "Declare the components and fields that assemblages use and nobody declared.")
    boolean infer;

    @Option(names = "--force", order = 2, description = "Go ahead where stored values would be lost.")
    boolean force;

    @Option(
            names = "--propagate",
            order = 2,
            description = "Carry changed templates to the living entities that still have the old values.")
    boolean propagate;

    @Option(names = "--dry-run", order = 3, description = "Check and report, but change nothing.")
    boolean dryRun;

    @Option(names = "--watch", order = 4, description = "Apply again whenever a file changes, until Ctrl-C.")
    boolean watch;

    @Mixin
    TargetOptions target = new TargetOptions();

    private final Shell shell;

    ApplyCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public void run() {
        if (watch) {
            new FileWatcher(() -> DefinitionFiles.list(paths), shell).run(this::applyOnce);
        } else {
            applyOnce();
        }
    }

    /** The database is open for one round only, so a watch leaves it free for other commands. */
    private void applyOnce() {
        try (Backend backend = target.backend()) {
            DefinitionDocument document = DefinitionDocument.ofFiles(paths, target.limits());
            List<String> worlds = backend.worldNames();
            String world = target.worldAmong(worlds);
            print(
                    world,
                    worlds.contains(world)
                            ? backend.apply(world, document, options())
                            : applyToNew(backend, world, document));
        }
    }

    /** Tries the document on an empty world in memory first, so that a refusal creates nothing. */
    private DefineReport applyToNew(Backend backend, String world, DefinitionDocument document) {
        try (Entable scratch = Entable.open(Options.inMemory().withLimits(target.limits()))) {
            DefineReport rehearsal = document.applyTo(scratch.world(world)::define, options());
            if (dryRun) {
                return rehearsal;
            }
        }
        backend.create(world);
        try {
            return backend.apply(world, document, options());
        } catch (EntableException e) {
            // A server's limits may be lower than ours. After a failure, by contrast, the change may have been made.
            if (e.code() != ErrorCode.UNAVAILABLE) {
                backend.delete(world);
            }
            throw e;
        }
    }

    private DefineOption[] options() {
        Map<DefineOption, Boolean> given = Map.of(
                DefineOption.INFER,
                infer,
                DefineOption.FORCE,
                force,
                DefineOption.DRY_RUN,
                dryRun,
                DefineOption.PROPAGATE,
                propagate);
        return Arrays.stream(DefineOption.values())
                .filter(option -> given.getOrDefault(option, false))
                .toArray(DefineOption[]::new);
    }

    private void print(String world, DefineReport report) {
        print(dryRun ? "Would create" : "Created", report.created());
        print(dryRun ? "Would update" : "Updated", report.updated());
        report.propagated()
                .ifPresent(counts -> shell.result((dryRun ? "Would change " : "Changed ")
                        + Wording.count(counts.entities(), "living entity", "living entities")
                        + (dryRun ? ", and keep " : ", and kept ")
                        + Wording.count(counts.kept(), "value that differed", "values that differed") + "."));
        report.warnings().forEach(warning -> shell.result(Wording.printable(warning, 1_000)));
        shell.result((dryRun ? "Dry run on world " : "World ") + Wording.quote(world) + ": " + size(report.created())
                + " created, " + size(report.updated()) + " updated, " + size(report.unchanged()) + " unchanged.");
    }

    private void print(String verb, DefineReport.Group group) {
        print(verb, group.components(), "component");
        print(verb, group.assemblages(), "assemblage");
    }

    private void print(String verb, List<String> names, String kind) {
        if (!names.isEmpty()) {
            shell.result(verb + " " + Wording.count(names.size(), kind, kind + "s") + ": " + Wording.list(names));
        }
    }

    private static String size(DefineReport.Group group) {
        return Wording.number(
                (long) group.components().size() + group.assemblages().size());
    }
}
