package dev.entable.cli;

import dev.entable.cli.backend.Backend;
import dev.entable.save.SaveFile;
import dev.entable.text.Wording;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.jline.terminal.spi.SystemStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "save",
        description = "Write a world as SQL that runs in H2, PostgreSQL and SQLite.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  entable save slot1.sql",
            "  entable save backup.sql.gz --world arena --url http://127.0.0.1:7070",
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

    @Mixin
    TargetOptions target = new TargetOptions();

    private final Shell shell;

    SaveCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public void run() {
        try (Backend backend = target.backend()) {
            String world = target.existingWorld(backend);
            if (file.equals(STANDARD_STREAM)) {
                print(backend, world);
            } else {
                SaveFile.replace(file, out -> save(backend, world, out));
                shell.result("Saved world " + Wording.quote(world) + " to " + Wording.quote(file.toString()) + ".");
            }
        }
    }

    private void print(Backend backend, String world) {
        try {
            // A bar would land in the middle of a save that scrolls by.
            if (shell.terminals().test(SystemStream.Output)) {
                backend.save(world, shell.out());
            } else {
                save(backend, world, shell.out());
            }
        } catch (IOException e) {
            throw Shell.outputFailed(e);
        }
    }

    private void save(Backend backend, String world, OutputStream out) throws IOException {
        try (Progress progress = Progress.ofBytes(shell, "Saving", Progress.UNKNOWN)) {
            backend.save(world, progress.counting(out));
        }
    }
}
