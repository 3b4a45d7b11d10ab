package dev.entable.http.stream;

import dev.entable.document.JsonPieces;
import dev.entable.http.exchange.Reply;
import dev.entable.http.stream.Messages.Message;
import dev.entable.model.EntableException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/**
 * Sends one client its messages, and has a thread only while it makes a piece of one. It asks for the next messages once
 * the socket has taken the last, so a slow client gets them merged, and nothing queues for one that has stopped reading.
 *
 * <p>A turn is {@code busy} from its scheduling until its last piece is written. So turns never overlap, and only
 * {@code busy}, {@code woken} and {@code due} need the monitor.
 */
final class EventStream {
    /** Only a failed write shows that a client has left, so this also bounds how long it counts against the limits. */
    static final long KEEP_ALIVE_NANOS = TimeUnit.MILLISECONDS.toNanos(750);

    private static final System.Logger LOG = System.getLogger("dev.entable.http.Server");
    private static final long PACE_NANOS = TimeUnit.MILLISECONDS.toNanos(16);
    private static final int PIECE_BYTES = 32 << 10;

    final CompletableFuture<@Nullable Void> ended = new CompletableFuture<>();

    private final StreamPool pool;
    private final Reply reply;
    private final Function<EntableException, Message> onRefusal;
    private final Messages messages;
    private final Deque<Message> unsent = new ArrayDeque<>();
    private final ByteArrayOutputStream piece = new ByteArrayOutputStream();
    private @Nullable JsonPieces current;
    private boolean refused;
    private volatile long sentNanos = System.nanoTime();

    private boolean busy = true;
    private boolean woken;
    private long due = System.nanoTime() + PACE_NANOS;

    /** Makes the first piece, so that a refusal up to there is an ordinary answer with its own status. */
    EventStream(
            StreamPool pool,
            Reply reply,
            Function<Runnable, Messages> open,
            Function<EntableException, Message> onRefusal)
            throws IOException {
        this.pool = pool;
        this.reply = reply;
        this.onRefusal = onRefusal;
        messages = open.apply(this::wake);
        var unused = ended.thenRun(messages::close);
        try {
            unsent.addAll(messages.next());
            fill();
        } catch (IOException | RuntimeException | Error e) {
            messages.close();
            throw e;
        }
    }

    /** Has it look for news soon. It never waits, and any thread may call it. */
    synchronized void wake() {
        woken = busy;
        if (!busy) {
            busy = true;
            pool.schedule(this::turn, due - System.nanoTime());
        }
    }

    /** Wakes it if nothing has been sent for a while. It then also learns that its world or its token has ended. */
    void wakeIfSilent() {
        if (isSilent()) {
            wake();
        }
    }

    private boolean isSilent() {
        return System.nanoTime() - sentNanos >= KEEP_ALIVE_NANOS;
    }

    private void turn() {
        synchronized (this) {
            woken = false;
            due = System.nanoTime() + PACE_NANOS;
        }
        guarded(() -> {
            try {
                unsent.addAll(messages.next());
            } catch (EntableException e) {
                unsent.add(onRefusal.apply(e));
                refused = true;
            }
            if (unsent.isEmpty() && isSilent()) {
                add(": keep-alive\n\n");
            }
        });
    }

    /** Sends the piece that is ready, and goes on once the socket has taken it. */
    void send() {
        if (piece.size() == 0) {
            rest();
            return;
        }
        ByteBuffer bytes = ByteBuffer.wrap(piece.toByteArray());
        piece.reset();
        reply.writeLater(bytes, Callback.from(this::sent, this::abort));
    }

    private void sent() {
        sentNanos = System.nanoTime();
        if (current == null && unsent.isEmpty()) {
            rest();
        } else {
            // At the back of the queue, so that a long message does not hold up other clients.
            pool.schedule(() -> guarded(() -> {}), 0);
        }
    }

    private void rest() {
        if (refused || pool.closed()) {
            ended.complete(null);
            return;
        }
        synchronized (this) {
            busy = false;
            if (woken) {
                wake();
            }
        }
    }

    private void guarded(Runnable first) {
        try {
            first.run();
            fill();
            send();
        } catch (IOException | RuntimeException | Error e) {
            LOG.log(System.Logger.Level.WARNING, "A stream failed after its answer had begun.", e);
            abort(e);
        }
    }

    private void fill() throws IOException {
        while (piece.size() < PIECE_BYTES && (current != null || !unsent.isEmpty())) {
            if (current == null) {
                Message message = unsent.removeFirst();
                add("event: " + message.event() + "\ndata: ");
                current = new JsonPieces(message.data(), piece);
            } else if (!current.step()) {
                add("\n\n");
                current = null;
            }
        }
    }

    private void add(String text) {
        piece.writeBytes(text.getBytes(StandardCharsets.UTF_8));
    }

    void abort(Throwable cause) {
        reply.abort(cause);
        ended.complete(null);
    }
}
