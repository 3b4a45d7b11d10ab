package dev.entable.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.cli.output.RedactingStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One run of the program in this process, on a thread of its own. */
final class Invocation implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private final StopSignal stop = new StopSignal();
    private final CompletableFuture<Integer> status;

    Invocation(Map<String, String> environment, byte[] input, Object... arguments) {
        List<String> words = words(arguments);
        Shell shell = new Shell(
                new ByteArrayInputStream(input),
                out,
                new RedactingStream(err, words, environment),
                environment,
                stream -> false,
                stop);
        status = CompletableFuture.supplyAsync(
                () -> new Program(shell).run(words.toArray(String[]::new)), task -> new Thread(task).start());
    }

    /** Starts the program; a list among the arguments stands for its items. */
    static Invocation entable(Object... arguments) {
        return new Invocation(Map.of(), new byte[0], arguments);
    }

    static List<String> words(Object... arguments) {
        return Arrays.stream(arguments)
                .flatMap(argument -> argument instanceof List<?> list ? list.stream() : Stream.of(argument))
                .map(Object::toString)
                .toList();
    }

    static void await(Supplier<String> text, String expected, BooleanSupplier hopeless) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!text.get().contains(expected) && !hopeless.getAsBoolean() && System.nanoTime() < deadline) {
            LockSupport.parkNanos(20_000_000);
        }
        assertThat(text.get()).contains(expected);
    }

    /** Waits for success, and gives standard output. */
    String succeeds() {
        assertThat(status()).as(this::err).isEqualTo(Program.DONE);
        return out();
    }

    /** Waits for this status and no result, and gives standard error. */
    String fails(int expected) {
        assertThat(status()).as(this::err).isEqualTo(expected);
        assertThat(out()).isEmpty();
        assertThat(err()).doesNotContain("Exception", "\tat ");
        return err();
    }

    void awaitOutput(String expected) {
        await(() -> out() + err(), expected, status::isDone);
    }

    /** The address that {@code serve} prints. */
    String address() {
        awaitOutput("listening on http");
        return out().substring(out().indexOf("http")).strip();
    }

    String out() {
        return out.toString(StandardCharsets.UTF_8);
    }

    String err() {
        return err.toString(StandardCharsets.UTF_8);
    }

    private int status() {
        return status.orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
    }

    /** Acts as Ctrl-C, and waits for the end. */
    @Override
    public void close() {
        stop.request();
        status();
    }
}
