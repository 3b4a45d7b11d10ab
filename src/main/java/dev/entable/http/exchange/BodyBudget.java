package dev.entable.http.exchange;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Bounds the total size of the large bodies in progress, since many that are each within the limit could fill the heap. */
public final class BodyBudget {
    /** A parsed body takes up to about this many times its size. */
    private static final int EXPANSION = 32;

    private static final int WAIT_SECONDS = 10;

    private final int kibibytes =
            (int) Math.min(Runtime.getRuntime().maxMemory() / EXPANSION / 1024, Integer.MAX_VALUE);
    private final Semaphore free = new Semaphore(kibibytes, true);

    /** Waits for room, and returns the share to {@link #release}. A body larger than the budget takes all of it. */
    int reserve(long bytes) {
        int share = (int) Math.min(bytes / 1024, kibibytes);
        try {
            if (free.tryAcquire(share, WAIT_SECONDS, TimeUnit.SECONDS)) {
                return share;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw new EntableException(
                ErrorCode.BUSY, "The server's memory is taken by other large requests. Try again in a moment.");
    }

    void release(int share) {
        free.release(share);
    }
}
