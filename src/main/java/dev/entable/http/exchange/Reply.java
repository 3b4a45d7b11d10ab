package dev.entable.http.exchange;

import dev.entable.document.JsonObject;
import dev.entable.document.JsonOutput;
import io.javalin.http.Context;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.NetworkChannel;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.util.Callback;

/** The answer to one request. */
public final class Reply {
    static final String JSON = "application/json";

    /** Caps a stream's buffer, which would otherwise grow to megabytes of messages too old to help a slow client. */
    private static final int SEND_BUFFER = 256 << 10;

    private final Context context;
    private final HttpServletResponse response;
    private final ServletContextRequest jetty;

    /** Kept, as Jetty reuses the request once it has ended. */
    private final EndPoint endPoint;

    Reply(Context context) {
        this.context = context;
        response = context.res();
        jetty = ServletContextRequest.getServletContextRequest(context.req());
        endPoint = jetty.getServletChannel().getEndPoint();
    }

    public int status() {
        return response.getStatus();
    }

    Reply status(int status) {
        response.setStatus(status);
        return this;
    }

    public Reply header(String name, String value) {
        response.setHeader(name, value);
        return this;
    }

    /** Answers 201 for something at this path. */
    public Reply created(String path) {
        return status(201).header("Location", path);
    }

    public void empty(int status) {
        status(status);
        response.setContentType(null);
    }

    /** Answers 304. Flushing keeps Jetty from adding Content-Length: 0, which a cache could apply to its stored copy. */
    void notModified() throws IOException {
        empty(304);
        response.flushBuffer();
    }

    public void json(JsonObject body) throws IOException {
        JsonOutput.write(body, stream(JSON));
    }

    /** Answers {@code {"items": [...]}}. */
    public <T> void items(Iterable<T> items, Function<T, Object> toJson) throws IOException {
        json(new JsonObject().put("items", JsonOutput.each(items, toJson)));
    }

    public void json(TaggedBody body) throws IOException {
        header("ETag", body.etag()).bytes(JSON, body.bytes());
    }

    public void bytes(String contentType, byte[] bytes) throws IOException {
        response.setContentLength(bytes.length);
        stream(contentType).write(bytes);
    }

    public OutputStream stream(String contentType) throws IOException {
        response.setContentType(contentType);
        return response.getOutputStream();
    }

    /** Answers with server-sent events once the route has returned, until the future that {@code start} gives is done. */
    public void eventStream(Supplier<CompletableFuture<?>> start) {
        header("Cache-Control", "no-store").header("X-Accel-Buffering", "no");
        response.setContentType("text/event-stream");
        if (connection().getTransport() instanceof NetworkChannel socket) {
            try {
                socket.setOption(StandardSocketOptions.SO_SNDBUF, SEND_BUFFER);
            } catch (IOException clientHasGone) {
                // The first write fails for the same reason, and ends the stream.
            }
        }
        context.future(start);
    }

    /** Sends a piece of a stream without waiting. The next may follow once the callback has been told. */
    public void writeLater(ByteBuffer bytes, Callback callback) {
        jetty.getServletContextResponse().write(false, bytes, callback);
    }

    /** Discards the answer written so far. Returns false if part of it has already gone to the client. */
    boolean retract() {
        if (response.isCommitted()) {
            return false;
        }
        response.resetBuffer();
        response.setContentType(null);
        for (String name : List.of("Content-Length", "Content-Disposition", "ETag", "Location")) {
            response.setHeader(name, null);
        }
        return true;
    }

    /** Cuts the connection, so that the client cannot take a part of the answer for the whole. */
    public void abort(Throwable cause) {
        connection().close(cause);
    }

    EndPoint connection() {
        return endPoint;
    }
}
