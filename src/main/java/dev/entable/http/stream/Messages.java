package dev.entable.http.stream;

import dev.entable.document.JsonObject;
import java.util.List;

/** What one client's stream has to say. One thread at a time uses it. */
public interface Messages extends AutoCloseable {
    /** One server-sent event. The lists in its data are worked out as they are sent. */
    record Message(String event, JsonObject data) {}

    /** All that is new since the last call, without waiting. A refusal ends the stream. */
    List<Message> next();

    @Override
    void close();
}
