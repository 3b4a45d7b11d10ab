package dev.entable.cli;

import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.cli.diff.DiffFormat;
import dev.entable.cli.diff.DiffItem;
import dev.entable.cli.diff.SaveDiff;
import dev.entable.world.View;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "diff",
        description = "Print what differs between two saves, by definition, entity and field.",
        footerHeading = "%nExamples:%n",
        footer = {"  entable diff monday.sql tuesday.sql.gz", "  entable save - | entable diff slot1.sql - --json"})
final class DiffCommand implements Runnable {
    @Spec
    @SuppressWarnings("NullAway.Init")
    CommandSpec command;

    @Parameters(index = "0", paramLabel = "A", description = "The earlier save or dump; - is standard input.")
    Path first = SaveCommand.STANDARD_STREAM;

    @Parameters(index = "1", paramLabel = "B", description = "The later one.")
    Path second = SaveCommand.STANDARD_STREAM;

    @Option(names = "--json", order = 1, description = "Print one JSON document, for programs.")
    boolean json;

    private final Shell shell;
    private boolean differ;

    DiffCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public void run() {
        SaveArgument earlier = new SaveArgument(shell, first);
        SaveArgument later = new SaveArgument(shell, second);
        if (earlier.isPiped() && later.isPiped()) {
            throw new ParameterException(command.commandLine(), "Only one save can be standard input. Name a file.");
        }
        try (Entable reader = Entable.open(Options.inMemory().withLimits(LimitOptions.of(command)))) {
            View before = earlier.read("Reading", reader::read);
            View after = later.read("Reading", reader::read);
            SaveDiff.compare(before, after, this::print);
        }
        if (json) {
            shell.result(differ ? "]}" : "{\"items\":[]}");
        } else if (!differ) {
            shell.err().println("The saves do not differ.");
        }
    }

    private void print(DiffItem item) {
        shell.result(json ? (differ ? "," : "{\"items\":[\n ") + DiffFormat.json(item) : DiffFormat.text(item));
        differ = true;
    }
}
