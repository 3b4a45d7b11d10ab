package dev.entable.cli;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.IntSupplier;

/** Ctrl-C or SIGTERM as something that a command looks for, since interrupting a thread would close an H2 database. */
final class StopSignal {
    /** A command may be stuck in a read. Ending it there is safe, as every change is all or nothing. */
    private static final Duration GRACE = Duration.ofSeconds(2);

    private final CompletableFuture<Boolean> requested = new CompletableFuture<>();
    private volatile boolean patient;

    /** Runs a command so that a signal lets it finish, and the process then ends with the command's own status. */
    int guard(IntSupplier command) {
        CompletableFuture<Integer> status = new CompletableFuture<>();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> finish(status), "entable-stop"));
        int result = Program.FAILED;
        try {
            result = command.getAsInt();
        } finally {
            status.complete(result);
        }
        return result;
    }

    private void finish(CompletableFuture<Integer> status) {
        if (!status.isDone()) {
            request();
            if (!patient) {
                status.orTimeout(GRACE.toMillis(), TimeUnit.MILLISECONDS);
            }
            Runtime.getRuntime().halt(status.exceptionally(timeout -> abandon()).join());
        }
    }

    private static int abandon() {
        System.err.println(
                "\nentable: Stopped by a signal before the outcome was known. A change in progress is made wholly or not at all; look at the world to see which.");
        return Program.FAILED;
    }

    /** Has the process wait for this command however long it takes to finish. */
    void waitForCommand() {
        patient = true;
    }

    void request() {
        requested.complete(true);
    }

    /** Refuses to go on once a stop is requested, saying what that leaves. */
    void check(String outcome) {
        if (requested.isDone()) {
            throw new EntableException(ErrorCode.UNAVAILABLE, "Stopped by a signal. " + outcome);
        }
    }

    void await() {
        requested.join();
    }

    /** Does some work on another thread, and waits until it ends or a stop is requested, whichever comes first. */
    void awaitDuring(Runnable work) {
        CompletableFuture<Void> done = CompletableFuture.runAsync(work, task -> {
            Thread thread = new Thread(task, "entable-watch");
            thread.setDaemon(true);
            thread.start();
        });
        CompletableFuture.anyOf(requested, done).join();
    }

    /** Waits for a request, and says whether one came in time. */
    boolean await(Duration timeout) {
        CompletableFuture<Boolean> timer = new CompletableFuture<>();
        return requested
                .applyToEither(timer.completeOnTimeout(false, timeout.toMillis(), TimeUnit.MILLISECONDS), came -> came)
                .join();
    }
}
