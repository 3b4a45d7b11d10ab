package dev.entable.cli;

import dev.entable.cli.backend.Backend;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limit;
import dev.entable.text.Wording;
import java.time.Duration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "tick",
        description = "Run ticks as fast as they go.",
        footerHeading = "%nExamples:%n",
        footer = {"  entable tick 600 --world bounce", "  entable tick 1 --url http://127.0.0.1:7070"})
final class TickCommand implements Runnable {
    /** Ticks go in slices of about this long, between which the bar moves and Ctrl-C takes effect. */
    private static final Duration SLICE = Duration.ofMillis(250);

    @Parameters(paramLabel = "N", description = "How many ticks to run.")
    long count;

    @Mixin
    TargetOptions target = new TargetOptions();

    private final Shell shell;

    TickCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public void run() {
        if (count < 1) {
            throw target.wrongUsage("N is " + count + ". Give a number of ticks from 1 up.");
        }
        try (Backend backend = target.backend()) {
            String world = target.existingWorld(backend);
            long tick = tick(backend, world);
            shell.result("Ran " + Wording.count(count, "tick", "ticks") + ". World " + Wording.quote(world)
                    + " is at tick " + tick + ".");
        }
    }

    private long tick(Backend backend, String world) {
        long most = Math.min(target.limits().get(Limit.REQUEST_TICKS), Integer.MAX_VALUE);
        long slice = 1;
        long tick = 0;
        try (Progress progress = Progress.ofTicks(shell, count)) {
            for (long left = count; left > 0; ) {
                shell.stop().check("The " + Wording.count(count - left, "tick", "ticks") + " run so far are stored.");
                slice = Math.min(slice, Math.min(left, most));
                long started = System.nanoTime();
                long before = tick;
                try {
                    tick = backend.tick(world, (int) slice);
                } catch (EntableException e) {
                    // A server may allow fewer ticks a request than we do.
                    if (e.code() != ErrorCode.OVER_LIMIT || slice == 1) {
                        throw e;
                    }
                    most = slice / 2;
                    continue;
                }
                if (slice > 1 && tick - before < slice) {
                    throw new EntableException(
                            ErrorCode.UNAVAILABLE,
                            "Another client paused world " + Wording.quote(world) + " at tick " + tick
                                    + ", before all ticks had run. Those so far are stored; run the rest again.");
                }
                left -= slice;
                progress.advance(slice);
                slice = System.nanoTime() - started < SLICE.toNanos() ? slice * 2 : Math.max(1, slice * 3 / 4);
            }
        }
        return tick;
    }
}
