package dev.entable.store;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.text.Wording;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;

/** Refuses work that would plainly not fit in memory, before it starts to hurt. */
public final class Heap {
    /** Smaller amounts are not worth a look at the heap. */
    private static final long NOTICEABLE = 1 << 20;

    private Heap() {}

    /** Throws {@code OVER_LIMIT} unless {@code bytes} more would leave a fifth of the heap free. */
    public static void require(long bytes, String culprit) {
        if (bytes < NOTICEABLE || fits(bytes) || bytes < usable() / 2 - survivors()) {
            return;
        }
        if (bytes < usable()) {
            // What looks used may be garbage, and only a collection tells.
            System.gc();
            if (fits(bytes)) {
                return;
            }
        }
        throw exhausted(culprit);
    }

    /** Throws {@code OVER_LIMIT} if additions that were each too small to notice have left less than a fifth free. */
    public static void requireSlack(String culprit) {
        if (!fits(0) && survivors() > usable() / 4 * 3) {
            require(NOTICEABLE, culprit);
        }
    }

    /** Throws {@code OVER_LIMIT} if {@code bytes} would not leave a fifth free even of an empty heap. */
    public static void requireWhenEmpty(long bytes, String culprit) {
        if (bytes >= NOTICEABLE && bytes >= usable()) {
            throw exhausted(culprit);
        }
    }

    /** The refusal for a culprit, such as "The save", that does not fit. */
    public static EntableException exhausted(String culprit) {
        return new EntableException(
                ErrorCode.OVER_LIMIT,
                culprit + " does not fit in the heap of "
                        + Wording.number(Runtime.getRuntime().maxMemory() >> 20)
                        + " MB. Make it smaller, or give Java more memory with -Xmx.");
    }

    private static boolean fits(long bytes) {
        Runtime runtime = Runtime.getRuntime();
        return bytes < usable() - (runtime.totalMemory() - runtime.freeMemory());
    }

    /** What has outlived a collection. While that is little, a heap that looks full is full of garbage. */
    private static long survivors() {
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool ->
                        pool.getType() == MemoryType.HEAP && !pool.getName().contains("Eden"))
                .mapToLong(pool -> pool.getUsage().getUsed())
                .sum();
    }

    private static long usable() {
        return Runtime.getRuntime().maxMemory() / 5 * 4;
    }
}
