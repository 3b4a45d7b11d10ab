package dev.entable.http;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.text.Wording;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Bounds how many calls of one kind are in progress, and lets them finish when the server stops. */
final class Admission {
    /** Each call has a thread, and no machine has room for more of those. */
    private static final int MOST = 100_000;

    private final Limit limit;
    private final int places;
    private final Semaphore free;
    private volatile boolean closed;

    Admission(Limits limits, Limit limit) {
        this.limit = limit;
        places = (int) Math.min(limits.get(limit), MOST);
        free = new Semaphore(places);
    }

    int places() {
        return places;
    }

    int inProgress() {
        return places - free.availablePermits();
    }

    /** Runs the action if there is room for it. */
    void admit(Route.Action action, Call call) throws IOException {
        checkOpen();
        if (!free.tryAcquire()) {
            throw new EntableException(
                    ErrorCode.BUSY,
                    "The server is at its limit of " + Wording.number(places) + " " + limit.subject()
                            + ". Try again in a moment, or raise " + limit.option() + ".");
        }
        try {
            action.answer(call);
        } finally {
            free.release();
        }
    }

    void checkOpen() {
        if (closed) {
            throw new EntableException(ErrorCode.UNAVAILABLE, "The server is stopping. Try again when it is back.");
        }
    }

    /** Admits no more calls. */
    void close() {
        closed = true;
    }

    boolean closed() {
        return closed;
    }

    /** Waits for the calls in progress, and says whether all have ended. */
    boolean awaitIdle(Duration patience) {
        try {
            return free.tryAcquire(places, patience.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
