package dev.entable.http.routes;

import dev.entable.World;
import dev.entable.document.JsonObject;
import dev.entable.document.JsonOutput;
import dev.entable.http.body.EntityWriter;
import dev.entable.http.exchange.Call;
import dev.entable.http.exchange.ProblemDocument;
import dev.entable.model.EntableException;
import dev.entable.world.Changes;
import java.io.IOException;
import java.io.OutputStream;
import java.net.StandardSocketOptions;
import java.nio.channels.NetworkChannel;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/**
 * Sends one client its changes as server-sent events. The client's own thread asks for the next changes only once it
 * has sent the last, so a slow client gets them merged, and nothing queues for one that has stopped reading.
 */
final class ChangeStream {
    /** Only a failed write shows that a client has left, so this also bounds how long it counts against the limit. */
    private static final Duration KEEP_ALIVE = Duration.ofSeconds(1);

    private static final long PACE_NANOS = TimeUnit.MILLISECONDS.toNanos(16);

    /** Caps the socket's buffer, which would otherwise grow to megabytes of messages too old to help a slow client. */
    private static final int SEND_BUFFER = 256 << 10;

    private final World.ChangeFeed feed;
    private final EntityWriter writer;
    private final Call call;
    private final OutputStream out;
    private long sentTick = -1;
    private long sentNanos = System.nanoTime();

    ChangeStream(World.ChangeFeed feed, EntityWriter writer, Call call) throws IOException {
        this.feed = feed;
        this.writer = writer;
        this.call = call;
        out = call.reply().header("Cache-Control", "no-store").header("X-Accel-Buffering", "no").stream(
                "text/event-stream");
    }

    void run(BooleanSupplier stopped) throws IOException {
        if (call.reply().connection().getTransport() instanceof NetworkChannel socket && socket.isOpen()) {
            socket.setOption(StandardSocketOptions.SO_SNDBUF, SEND_BUFFER);
        }
        // Until the first snapshot is out, a refusal is an ordinary answer with its own status.
        forward();
        if (call.headersOnly()) {
            return;
        }
        try {
            while (!stopped.getAsBoolean() && !Thread.currentThread().isInterrupted()) {
                forward();
            }
        } catch (EntableException e) {
            send("error", ProblemDocument.of(e).toJson());
        }
    }

    private void forward() throws IOException {
        Optional<Changes> next = feed.next(KEEP_ALIVE);
        long due = System.nanoTime() + PACE_NANOS;
        if (next.isPresent()) {
            send(next.get());
        }
        if (next.isEmpty() || System.nanoTime() - sentNanos > KEEP_ALIVE.toNanos()) {
            finish(": keep-alive\n\n");
        }
        for (long left = due - System.nanoTime(); left > 0; left = due - System.nanoTime()) {
            LockSupport.parkNanos(left);
        }
    }

    private void send(Changes changes) throws IOException {
        if (changes.snapshot()) {
            send("snapshot", writer.snapshot(changes));
            sentTick = changes.view().tick();
        }
        Changes rest = changes.snapshot() ? eventsOf(changes) : changes;
        if (rest.view().tick() != sentTick || writer.hasNews(rest)) {
            send("change", writer.change(rest));
            sentTick = rest.view().tick();
        }
    }

    /** A snapshot has no place for events, so they follow it in a change of their own. */
    private static Changes eventsOf(Changes changes) {
        return new Changes(
                changes.view(), false, List.of(), List.of(), List.of(), changes.events(), changes.droppedEvents());
    }

    private void send(String event, JsonObject data) throws IOException {
        out.write(("event: " + event + "\ndata: ").getBytes(StandardCharsets.UTF_8));
        JsonOutput.write(data, out);
        finish("\n\n");
    }

    private void finish(String text) throws IOException {
        out.write(text.getBytes(StandardCharsets.UTF_8));
        out.flush();
        sentNanos = System.nanoTime();
    }
}
