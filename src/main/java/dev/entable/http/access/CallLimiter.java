package dev.entable.http.access;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.entable.http.exchange.Call;
import dev.entable.http.exchange.Route;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.text.Wording;
import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/**
 * Bounds how many calls of one kind are in progress, and lets them finish when the server stops. Writes that wait for a slow world could take every place. So the world with the most waiting writes is left out of the count, except for a new write to that same world.
 */
public final class CallLimiter {
    /** Caps a raised limit, because each call in progress takes a thread. */
    private static final int MAX_PLACES = 100_000;

    private final Limit limit;
    private final int places;
    private final Set<Call> calls = new HashSet<>();
    private volatile boolean closed;

    public CallLimiter(Limits limits, Limit limit) {
        this.limit = limit;
        places = (int) Math.min(limits.get(limit), MAX_PLACES);
    }

    /** The most calls that can be in progress: one world's queue, and as many others. */
    public int capacity() {
        return 2 * places;
    }

    public synchronized int inProgress() {
        return calls.size();
    }

    /** Runs the action if there is room for it. */
    public void admit(Route.Action action, Call call) throws IOException {
        enter(call);
        try {
            action.answer(call);
        } finally {
            leave(call);
        }
    }

    public void checkOpen() {
        if (closed) {
            throw stopping();
        }
    }

    public static EntableException stopping() {
        return new EntableException(ErrorCode.UNAVAILABLE, "The server is stopping. Try again when it is back.");
    }

    /** The refusal for a call that finds all the places of a limit taken. */
    public static EntableException full(String who, long places, Limit limit) {
        return new EntableException(
                ErrorCode.BUSY,
                who + " is at its limit of " + Wording.number(places) + " " + limit.subject()
                        + ". Try again in a moment, or raise " + limit.option() + ".");
    }

    /** Admits no more calls. */
    public void close() {
        closed = true;
    }

    /** Waits for the calls in progress, and says whether all have ended. */
    public synchronized boolean awaitIdle(Duration patience) {
        long deadline = System.nanoTime() + patience.toNanos();
        try {
            while (!calls.isEmpty() && deadline - System.nanoTime() > 0) {
                TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return calls.isEmpty();
    }

    private synchronized void enter(Call call) {
        checkOpen();
        if (calls.size() >= places && calls.size() - longestQueueBeside(call) >= places) {
            throw full("The server", places, limit);
        }
        calls.add(call);
    }

    private synchronized void leave(Call call) {
        calls.remove(call);
        notifyAll();
    }

    private long longestQueueBeside(Call newcomer) {
        Map<String, Long> queues = calls.stream()
                .filter(call -> call.body().received())
                .flatMap(call -> call.changedWorld().stream())
                .collect(groupingBy(Function.identity(), counting()));
        newcomer.changedWorld().ifPresent(queues::remove);
        return Math.min(places, queues.values().stream().reduce(0L, Math::max));
    }
}
