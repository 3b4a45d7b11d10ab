package dev.entable.store;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.text.Wording;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/**
 * The whole policy on memory. It adds up estimates of what Entable itself holds and never measures the heap, so its
 * answers depend neither on garbage nor on other code.
 *
 * <p>The worlds may keep half of the usable heap. The rest is for work in progress, the largest of which is a second
 * copy of a world: a tick that writes every value, or reading the tables again. Nothing is refused until
 * {@link #protect} is called, which only the {@code entable} program does: a library's heap is its host's.
 */
public final class Heap {
    private static final long MAX = Runtime.getRuntime().maxMemory();

    /** What is left beside the libraries, H2's cache, and the tenth that a collector needs. */
    private static final long USABLE = Math.max(MAX - (32 << 20), MAX / 2) / 10 * 9;

    /** How much work may allocate between two claims. */
    public static final long STEP = USABLE / 64;

    private static final List<LongSupplier> STORES = new CopyOnWriteArrayList<>();
    private static final AtomicLong KEPT = new AtomicLong();
    private static final AtomicLong BORROWED = new AtomicLong();
    private static volatile boolean protecting;

    private Heap() {}

    /** Memory that one thread's work holds until it is closed. Each call replaces the amount of the one before. */
    public static final class Claim implements AutoCloseable {
        private long kept;
        private long borrowed;

        /** Claims what the work will add to the worlds, or throws {@code OVER_LIMIT}. */
        public void keep(long bytes, String culprit) {
            long all = KEPT.addAndGet(Math.max(bytes, 0) - kept);
            kept = Math.max(bytes, 0);
            if (protecting && bytes > 0 && worlds() + all > USABLE / 2) {
                throw refusal(culprit, ", of which all worlds together may take " + megabytes(USABLE / 2));
            }
        }

        /** Claims what the work needs until it ends, or throws {@code OVER_LIMIT}. Small work is never refused. */
        public void borrow(long bytes, String culprit) {
            long all = BORROWED.addAndGet(bytes - borrowed);
            borrowed = bytes;
            if (protecting && bytes > STEP && worlds() + KEPT.get() + all > USABLE) {
                throw exhausted(culprit);
            }
        }

        @Override
        public void close() {
            if (kept != 0 || borrowed != 0) {
                keep(0, "");
                borrow(0, "");
            }
        }
    }

    /** Declares that the heap is Entable's alone. */
    public static void protect() {
        protecting = true;
    }

    /** Whether claims can be refused, and so are worth working out. */
    public static boolean isProtected() {
        return protecting;
    }

    /** Counts the bytes of a store's open worlds from now on. */
    public static void count(LongSupplier worlds) {
        if (protecting) {
            STORES.add(worlds);
        }
    }

    /** Throws {@code OVER_LIMIT} unless that much could be borrowed now. */
    public static void require(long bytes, String culprit) {
        if (bytes > STEP) {
            try (Claim claim = new Claim()) {
                claim.borrow(bytes, culprit);
            }
        }
    }

    /** What all histories of a store may hold: an eighth of the heap, or what two copies of its worlds leave. */
    public static long forHistory(long worldBytes) {
        return Math.max(0, Math.min(MAX / 8, USABLE - 2 * worldBytes));
    }

    /** What all indexes may hold. They count against nothing else, because the collector may take them at any time. */
    public static long forIndexes() {
        return MAX / 8;
    }

    /** What a journal may hold for one frame, and what the versions that wait for the disk may hold. */
    public static long forJournal() {
        return Math.min(USABLE / 8, 256 << 20);
    }

    /** The refusal for a culprit, such as "The save", that does not fit. */
    public static EntableException exhausted(String culprit) {
        return refusal(culprit, "");
    }

    private static EntableException refusal(String culprit, String remark) {
        return new EntableException(
                ErrorCode.OVER_LIMIT,
                culprit + " does not fit in the heap of " + megabytes(MAX) + remark
                        + ". Make it smaller, or give Java more memory with -Xmx.");
    }

    private static String megabytes(long bytes) {
        return Wording.number(bytes >> 20) + " MB";
    }

    private static long worlds() {
        return STORES.stream().mapToLong(LongSupplier::getAsLong).sum();
    }
}
