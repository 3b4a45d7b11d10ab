package dev.entable.http.stream;

import dev.entable.http.access.CallLimiter;
import dev.entable.http.exchange.Call;
import dev.entable.http.exchange.ErrorAnswers;
import dev.entable.http.player.Player;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The streams of one kind, with their limits and the few threads that they share. */
public final class StreamPool {
    private static final long SWEEP_NANOS = EventStream.KEEP_ALIVE_NANOS / 3;

    private final Limits limits;
    private final ScheduledThreadPoolExecutor threads;
    private final Set<EventStream> streams = ConcurrentHashMap.newKeySet();
    private volatile boolean closed;

    // Guarded by this object's monitor.
    private final Map<String, Integer> byPlayer = new HashMap<>();
    private int count;
    private boolean sweeping;

    public StreamPool(String name, Limits limits) {
        this.limits = limits;
        threads = new ScheduledThreadPoolExecutor(
                Math.max(2, Runtime.getRuntime().availableProcessors()),
                work -> {
                    Thread thread = new Thread(work, "entable-" + name);
                    thread.setDaemon(true);
                    return thread;
                },
                new ThreadPoolExecutor.DiscardPolicy());
    }

    /** Answers a call with a stream, which goes on after this returns. {@code open} gets what wakes the stream. */
    public void answer(Call call, Function<Runnable, Messages> open) throws IOException {
        Player player = call.player();
        enter(player);
        EventStream stream;
        try {
            stream = new EventStream(
                    this,
                    call.reply(),
                    open,
                    refusal -> new Messages.Message(
                            "error", ErrorAnswers.describe(call, refusal).toJson()));
        } catch (IOException | RuntimeException | Error e) {
            leave(player);
            throw e;
        }
        streams.add(stream);
        var unused = stream.ended.thenRun(() -> {
            streams.remove(stream);
            leave(player);
        });
        call.reply().eventStream(() -> {
            if (call.headersOnly()) {
                stream.ended.complete(null);
            } else {
                stream.send();
            }
            return stream.ended;
        });
    }

    public synchronized int inProgress() {
        return count;
    }

    /** Admits no more streams, and ends each after its present message. */
    public void close() {
        closed = true;
        streams.forEach(EventStream::wake);
    }

    /** Waits for the streams to end, and cuts off those that do not. */
    public void stop(Duration patience) {
        CompletableFuture.allOf(streams.stream().map(stream -> stream.ended).toArray(CompletableFuture<?>[]::new))
                .completeOnTimeout(null, patience.toNanos(), TimeUnit.NANOSECONDS)
                .join();
        streams.forEach(stream -> stream.abort(new IOException("The server is stopping.")));
        threads.shutdown();
    }

    boolean closed() {
        return closed;
    }

    void schedule(Runnable work, long nanos) {
        var unused = threads.schedule(work, nanos, TimeUnit.NANOSECONDS);
    }

    private synchronized void enter(@Nullable Player player) {
        if (closed) {
            throw CallLimiter.stopping();
        }
        if (player != null) {
            checkRoom("This player", byPlayer.getOrDefault(player.key(), 0), Limit.PLAYER_STREAMS);
        }
        checkRoom("The server", count, Limit.STREAM_CLIENTS);
        count++;
        if (player != null) {
            byPlayer.merge(player.key(), 1, Integer::sum);
        }
        if (!sweeping) {
            sweeping = true;
            schedule(this::sweep, SWEEP_NANOS);
        }
    }

    private void checkRoom(String who, int open, Limit limit) {
        if (open >= limits.get(limit)) {
            throw CallLimiter.full(who, open, limit);
        }
    }

    private synchronized void leave(@Nullable Player player) {
        count--;
        if (player != null) {
            byPlayer.computeIfPresent(player.key(), (key, open) -> open == 1 ? null : open - 1);
        }
    }

    private void sweep() {
        streams.forEach(EventStream::wakeIfSilent);
        synchronized (this) {
            sweeping = count > 0;
            if (sweeping) {
                schedule(this::sweep, SWEEP_NANOS);
            }
        }
    }
}
