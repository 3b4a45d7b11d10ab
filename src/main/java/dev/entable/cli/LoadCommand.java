package dev.entable.cli;

import dev.entable.LoadReport;
import dev.entable.cli.backend.Backend;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Problem;
import dev.entable.text.Wording;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "load",
        description = "Replace a world by a save, or create it, all or nothing.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  entable load slot1.sql",
            "  entable load backup.sql.gz --world copy --url http://127.0.0.1:7070",
            "  sqlite3 game.db .dump | entable load - --dry-run"
        })
final class LoadCommand implements Runnable {
    @Parameters(
            paramLabel = "FILE",
            description = "A save, or a dump by SQLite, PostgreSQL or H2, plain or gzipped; - is standard input.")
    Path file = SaveCommand.STANDARD_STREAM;

    @Option(names = "--dry-run", order = 1, description = "Check and report, but change nothing.")
    boolean dryRun;

    @Mixin
    TargetOptions target = new TargetOptions();

    private final Shell shell;

    LoadCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public void run() {
        try (Backend backend = target.backend();
                InputStream in = isPiped() ? shell.in() : open()) {
            String world = target.worldAmong(backend.worldNames());
            print(world, load(backend, world, in));
        } catch (IOException e) {
            throw unreadable("cannot be read: " + Wording.printable(String.valueOf(e.getMessage()), 300)
                    + ". Check its permissions.");
        }
    }

    private boolean isPiped() {
        return file.equals(SaveCommand.STANDARD_STREAM);
    }

    private InputStream open() throws IOException {
        if (Files.notExists(file)) {
            throw unreadable("does not exist. Check the path.");
        }
        if (Files.isDirectory(file)) {
            throw unreadable("is a folder. Name a save's file.");
        }
        // Unlike a channel's stream, this one also works on a named pipe.
        return new FileInputStream(file.toFile());
    }

    private LoadReport load(Backend backend, String world, InputStream in) throws IOException {
        long size = !isPiped() && Files.isRegularFile(file) ? Files.size(file) : Progress.UNKNOWN;
        try (Progress progress = Progress.ofBytes(shell, dryRun ? "Checking" : "Loading", size)) {
            return backend.load(world, progress.counting(in), dryRun);
        } catch (EntableException e) {
            throw new EntableException(e.problems().stream().map(this::place).toList(), e.getCause());
        }
    }

    private Problem place(Problem problem) {
        boolean inSave = problem.line() > 0 || problem.code() == ErrorCode.INVALID_SAVE;
        return inSave && !isPiped() ? problem.at(file.toString(), problem.line(), problem.column()) : problem;
    }

    private void print(String world, LoadReport report) {
        shell.result((dryRun ? "Would load" : "Loaded") + " world " + Wording.quote(world) + " at tick " + report.tick()
                + ": " + Wording.count(report.entityCount(), "entity", "entities") + ", "
                + Wording.count(report.componentCount(), "component", "components") + ", "
                + Wording.count(report.assemblageCount(), "assemblage", "assemblages") + ".");
        report.repairs().forEach(repair -> shell.result("  " + Wording.printable(repair, 1_000)));
    }

    private EntableException unreadable(String reason) {
        return new EntableException(ErrorCode.FILE_ERROR, Wording.quote(file.toString()) + " " + reason);
    }
}
