package dev.entable.http.exchange;

import dev.entable.document.JsonObject;
import dev.entable.document.JsonOutput;
import io.javalin.http.Context;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Function;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.io.EndPoint;

/** The answer to one request. */
public final class Reply {
    static final String JSON = "application/json";

    private final Context context;
    private final HttpServletResponse response;

    Reply(Context context) {
        this.context = context;
        response = context.res();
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
    void abort(Throwable cause) {
        connection().close(cause);
    }

    public EndPoint connection() {
        return ServletContextRequest.getServletContextRequest(context.req())
                .getServletChannel()
                .getEndPoint();
    }
}
