package dev.entable.http.exchange;

import dev.entable.document.JsonObject;
import dev.entable.document.JsonOutput;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The whole answer to a write. It is made inside that write, so that it can be stored in the same commit. */
public final class Answer {
    public static final Answer EMPTY = new Answer(204, null, null, "");

    private final int status;
    private final @Nullable String location;
    private final @Nullable String etag;
    private final String json;

    private Answer(int status, @Nullable String location, @Nullable String etag, String json) {
        this.status = status;
        this.location = location;
        this.etag = etag;
        this.json = json;
    }

    public static Answer of(JsonObject body) {
        return new Answer(200, null, null, new String(JsonOutput.toBytes(body), StandardCharsets.UTF_8));
    }

    public static Answer of(TaggedBody body) {
        return new Answer(200, null, body.etag(), new String(body.bytes(), StandardCharsets.UTF_8));
    }

    /** The same as a 201 for something at this path. */
    public Answer created(String path) {
        return new Answer(201, path, etag, json);
    }

    /** The status, Location and ETag, a line each, and then the body. Databases hold this, so it cannot change. */
    String toText() {
        return String.join(
                "\n",
                String.valueOf(status),
                Objects.requireNonNullElse(location, ""),
                Objects.requireNonNullElse(etag, ""),
                json);
    }

    static Answer fromText(String text) {
        String[] parts = text.split("\n", 4);
        return new Answer(
                Integer.parseInt(parts[0]),
                parts[1].isEmpty() ? null : parts[1],
                parts[2].isEmpty() ? null : parts[2],
                parts[3]);
    }

    void sendTo(Reply reply) throws IOException {
        if (location != null) {
            reply.header("Location", location);
        }
        if (etag != null) {
            reply.header("ETag", etag);
        }
        if (json.isEmpty()) {
            reply.empty(status);
        } else {
            reply.status(status).bytes(Reply.JSON, json.getBytes(StandardCharsets.UTF_8));
        }
    }
}
