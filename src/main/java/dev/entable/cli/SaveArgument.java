package dev.entable.cli;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Problem;
import dev.entable.text.Wording;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;

/** A save that a command reads: a file, or standard input. */
record SaveArgument(Shell shell, Path file) {
    boolean isPiped() {
        return file.equals(SaveCommand.STANDARD_STREAM);
    }

    /** Hands the save to a reader under a progress bar, and puts the file's name to what is wrong in it. */
    <T> T read(String activity, Function<InputStream, T> reader) {
        try (InputStream in = isPiped() ? shell.in() : open()) {
            long size = !isPiped() && Files.isRegularFile(file) ? Files.size(file) : Progress.UNKNOWN;
            try (Progress progress = Progress.ofBytes(shell, activity, size)) {
                return reader.apply(progress.counting(in));
            } catch (EntableException e) {
                throw new EntableException(
                        e.problems().stream().map(this::place).toList(), e.getCause());
            }
        } catch (IOException e) {
            throw unreadable("cannot be read: " + Wording.printable(String.valueOf(e.getMessage()), 300)
                    + ". Check its permissions.");
        }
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

    private Problem place(Problem problem) {
        boolean inSave = problem.line() > 0 || problem.code() == ErrorCode.INVALID_SAVE;
        return inSave && !isPiped() ? problem.at(file.toString(), problem.line(), problem.column()) : problem;
    }

    private EntableException unreadable(String reason) {
        return new EntableException(ErrorCode.FILE_ERROR, Wording.quote(file.toString()) + " " + reason);
    }
}
