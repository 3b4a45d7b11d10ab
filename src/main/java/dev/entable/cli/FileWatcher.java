package dev.entable.cli;

import dev.entable.definitions.DefinitionFiles;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Repeats some work whenever files change. It polls: editors replace files by renaming, and mounted folders
 * send no events, and neither hides a change from a poll.
 */
final class FileWatcher {
    private static final Duration INTERVAL = Duration.ofMillis(200);
    private static final int POLLS_BETWEEN_RETRIES = 10;
    private static final Set<ErrorCode> PASSING =
            Set.of(ErrorCode.UNAVAILABLE, ErrorCode.BUSY, ErrorCode.OWNED_ELSEWHERE);

    private final Supplier<List<Path>> files;
    private final Shell shell;

    /** The last round's failure, if it may pass with no change to the files. */
    private @Nullable String outage;

    /** {@code files} is asked on each poll. */
    FileWatcher(Supplier<List<Path>> files, Shell shell) {
        this.files = files;
        this.shell = shell;
    }

    void run(Runnable work) {
        List<String> applied = state();
        attempt(work);
        shell.err().println("Watching for changes. Ctrl-C stops.");
        List<String> previous = applied;
        for (long poll = 1; !shell.stop().await(INTERVAL); poll++) {
            List<String> current = state();
            boolean due = !current.equals(applied) || (outage != null && poll % POLLS_BETWEEN_RETRIES == 0);
            // Two polls that agree show that the editor has finished writing.
            if (due && current.equals(previous)) {
                applied = current;
                attempt(work);
            }
            previous = current;
        }
    }

    private void attempt(Runnable work) {
        try {
            work.run();
            outage = null;
        } catch (EntableException e) {
            if (!Objects.equals(outage, e.getMessage())) {
                shell.report(e);
            }
            outage = PASSING.contains(e.code()) ? e.getMessage() : null;
        }
    }

    private List<String> state() {
        try {
            return files.get().stream().map(DefinitionFiles::stamp).toList();
        } catch (EntableException e) {
            return List.of(e.toString());
        }
    }
}
