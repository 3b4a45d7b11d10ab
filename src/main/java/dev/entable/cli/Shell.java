package dev.entable.cli;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Problem;
import dev.entable.text.Advice;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.function.Predicate;
import org.jline.terminal.spi.SystemStream;

/**
 * What a command has of the process that runs it.
 *
 * @param out takes results
 * @param err takes messages and progress
 * @param terminals whether a stream is a terminal
 */
record Shell(
        InputStream in,
        OutputStream out,
        PrintStream err,
        Map<String, String> environment,
        Predicate<SystemStream> terminals,
        StopSignal stop) {

    /** Prints a line of the result. */
    void result(String line) {
        print(line + "\n");
    }

    /** Prints a part of the result as it is. */
    void print(String text) {
        try {
            out.write(text.getBytes(StandardCharsets.UTF_8));
            out.flush();
        } catch (IOException e) {
            throw outputFailed(e);
        }
    }

    /** Prints each problem on a line that editors can jump from. */
    void report(EntableException refusal) {
        for (Problem problem : refusal.problems()) {
            err.println(Advice.forCommandLine(problem.file().isEmpty() ? "entable: " + problem : problem.toString()));
        }
    }

    static EntableException outputFailed(IOException e) {
        return new EntableException(
                ErrorCode.FILE_ERROR,
                "Standard output cannot be written: " + e.getMessage() + ". Check where it leads.",
                e);
    }
}
