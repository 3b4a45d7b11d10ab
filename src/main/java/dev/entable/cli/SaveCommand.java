package dev.entable.cli;

import dev.entable.cli.backend.Backend;
import dev.entable.cli.backend.PartChoice;
import dev.entable.save.SaveFile;
import dev.entable.text.Wording;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jline.terminal.spi.SystemStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "save",
        description = "Write a world, or a part, as SQL that runs in H2, PostgreSQL and SQLite.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  entable save slot1.sql",
            "  entable save backup.sql.gz --world arena --url http://127.0.0.1:7070",
            "  entable save hero.sql --where \"Player.name = 'Ann'\" --follow Bag.items",
            "  entable save - | sqlite3 game.db"
        })
final class SaveCommand implements Runnable {
    /** As a file's name, standard input or output. */
    static final Path STANDARD_STREAM = Path.of("-");

    @Parameters(
            paramLabel = "FILE",
            description =
                    "The file, gzipped if it ends in .gz, or - for standard output. Only a complete save replaces a file.")
    Path file = STANDARD_STREAM;

    @Option(
            names = "--where",
            paramLabel = "CONDITION",
            order = 1,
            description = "Save only the entities that match, with their children.")
    @Nullable
    String where;

    @Option(
            names = "--follow",
            paramLabel = "FIELD",
            split = ",",
            order = 2,
            description = "Also all that is tied to them through these fields, such as Owned.owner,Bag.items.")
    List<String> follow = new ArrayList<>();

    @Option(
            names = "--from",
            paramLabel = "SAVE",
            order = 3,
            description = "Take the part from this save, upgraded by its game, and not from a database or a server.")
    @Nullable
    Path from;

    @Mixin
    TargetOptions target = new TargetOptions();

    private final Shell shell;

    SaveCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public void run() {
        if (where != null && where.isBlank()) {
            throw target.wrongUsage("--where is empty. Give a condition, or leave it out.");
        }
        if (from != null && part() == null) {
            throw target.wrongUsage("--from takes a part out of a save. Choose the part with --where. To upgrade a"
                    + " whole save, load it as another world, and save that.");
        }
        try (Backend backend = from == null ? target.backend() : target.backendInMemory()) {
            String world = from == null ? target.existingWorld(backend) : load(from, backend);
            if (file.equals(STANDARD_STREAM)) {
                print(backend, world);
            } else {
                SaveFile.replace(file, out -> save(backend, world, out));
                String source = from == null ? "world " + Wording.quote(world) : Wording.quote(from.toString());
                shell.result("Saved " + (part() == null ? "" : "a part of ") + source + " to "
                        + Wording.quote(file.toString()) + ".");
            }
        }
    }

    private String load(Path save, Backend backend) {
        String world = TargetOptions.DEFAULT_WORLD;
        new SaveArgument(shell, save).read("Reading", in -> backend.load(world, in));
        return world;
    }

    private @Nullable PartChoice part() {
        return where == null && follow.isEmpty() ? null : new PartChoice(where, follow);
    }

    private void print(Backend backend, String world) {
        try {
            // A bar would land in the middle of a save that scrolls by.
            if (shell.terminals().test(SystemStream.Output)) {
                backend.save(world, part(), shell.out());
            } else {
                save(backend, world, shell.out());
            }
        } catch (IOException e) {
            throw Shell.outputFailed(e);
        }
    }

    private void save(Backend backend, String world, OutputStream out) throws IOException {
        try (Progress progress = Progress.ofBytes(shell, "Saving", Progress.UNKNOWN)) {
            backend.save(world, part(), progress.counting(out));
        }
    }
}
