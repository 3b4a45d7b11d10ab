package dev.entable.cli;

import java.io.FilterInputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.function.Supplier;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;
import org.jspecify.annotations.Nullable;

/** A bar on standard error that shows only on a terminal, and only once the work has proved to be long. */
final class Progress implements AutoCloseable {
    static final long UNKNOWN = -1;

    private static final Duration QUIET_TIME = Duration.ofMillis(500);
    private static final int WIDTH = 79;
    private static final int KIB = 1 << 10;

    /** Erases the line and writes it with wrapping off, so that a narrow terminal cuts the bar and does not scroll. */
    private static final String REDRAW = "\r\033[K\033[?7l%s\033[?7h";

    private final Shell shell;
    private final Supplier<ProgressBarBuilder> design;
    private @Nullable ProgressBar bar;
    private boolean decided;
    private long started;
    private long done;

    private Progress(Shell shell, Supplier<ProgressBarBuilder> design) {
        this.shell = shell;
        this.design = design;
    }

    static Progress ofTicks(Shell shell, long total) {
        return new Progress(
                shell, () -> new ProgressBarBuilder().setTaskName("Ticking").setInitialMax(total));
    }

    static Progress ofBytes(Shell shell, String task, long total) {
        return new Progress(
                shell,
                () -> new ProgressBarBuilder()
                        .setTaskName(task)
                        .setInitialMax(total)
                        .setUnit(" KiB", KIB));
    }

    /** Whether one of this process's streams is a terminal, which {@code System.console()} cannot tell. */
    static boolean isTerminal(SystemStream stream) {
        try {
            return !"dumb".equals(System.getenv("TERM"))
                    && TerminalProvider.load("exec").isSystemStream(stream);
        } catch (IOException e) {
            return false;
        }
    }

    synchronized void advance(long amount) {
        if (done == 0) {
            started = System.nanoTime();
        }
        done += amount;
        if (bar != null) {
            bar.stepTo(done);
        } else if (!decided && System.nanoTime() - started > QUIET_TIME.toNanos()) {
            decided = true;
            bar = shell.terminals().test(SystemStream.Error) ? show() : null;
        }
    }

    /** Counts what is read from a stream, and gives up when a stop is requested. */
    InputStream counting(InputStream source) {
        return new FilterInputStream(source) {
            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                shell.stop().check("The world is as it was.");
                int count = in.read(bytes, offset, length);
                advance(Math.max(0, count));
                return count;
            }
        };
    }

    /** Counts what is written to a stream, and gives up when a stop is requested. */
    OutputStream counting(OutputStream sink) {
        return new FilterOutputStream(sink) {
            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                shell.stop().check("The save is incomplete, and no file was replaced.");
                out.write(bytes, offset, length);
                advance(length);
            }
        };
    }

    private ProgressBar show() {
        return design.get()
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(200)
                .continuousUpdate()
                .startsFrom(done, Duration.ofNanos(System.nanoTime() - started))
                .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
                .build();
    }

    private void draw(String line) {
        shell.err().print(REDRAW.formatted(line));
        shell.err().flush();
    }

    /** Wipes the bar, so that the result takes its line. */
    @Override
    public synchronized void close() {
        decided = true;
        if (bar != null) {
            bar.close();
            draw("");
        }
    }
}
