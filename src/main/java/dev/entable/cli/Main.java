package dev.entable.cli;

import dev.entable.cli.output.Logging;
import dev.entable.cli.output.RedactingStream;
import dev.entable.store.Heap;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.util.List;

/** The {@code entable} program. */
public final class Main {
    private Main() {}

    /** Runs one command and exits with its status. */
    public static void main(String[] args) {
        RedactingStream err =
                new RedactingStream(new FileOutputStream(FileDescriptor.err), List.of(args), System.getenv());
        System.setErr(err);
        Logging.configure();
        Heap.protect();
        Shell shell = new Shell(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                err,
                System.getenv(),
                Progress::isTerminal,
                new StopSignal());
        // Standard output may carry a save, which a plug-in's println would damage.
        System.setOut(err);
        System.exit(shell.stop().guard(() -> new Program(shell).run(args)));
    }
}
