package dev.entable.sql.crash;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.function.Supplier;

/** Waits for conditions, patiently enough for a slow and busy machine. */
public final class Await {
    public static final Duration PATIENCE = Duration.ofMinutes(3);

    private Await() {}

    public static void until(Supplier<String> what, Callable<Boolean> condition) throws Exception {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.call()) {
            if (System.nanoTime() > deadline) {
                throw new AssertionError("Gave up waiting until " + what.get());
            }
            Thread.sleep(20);
        }
    }

    public static void until(String what, Callable<Boolean> condition) throws Exception {
        until(() -> what, condition);
    }
}
