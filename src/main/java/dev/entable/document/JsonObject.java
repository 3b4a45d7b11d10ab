package dev.entable.document;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An object to write as JSON, with its members in the order given. {@link JsonOutput} says what a value may be. */
public final class JsonObject {
    final Map<String, @Nullable Object> members = new LinkedHashMap<>();

    public JsonObject put(String key, @Nullable Object value) {
        members.put(key, value);
        return this;
    }

    public JsonObject putIf(boolean wanted, String key, @Nullable Object value) {
        return wanted ? put(key, value) : this;
    }
}
