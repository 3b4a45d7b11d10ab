package dev.entable.engine.storage;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * Makes rows with equal texts share one object while a world is read, as the spawns of a template did before it was
 * stored. The table of short texts is emptied when it is full, because it would take as much memory as they do.
 */
public final class SharedTexts {
    private static final int SHORT = 256;
    private static final int MAX_SHORT = 1 << 15;

    private final Map<String, Object> shortValues = new HashMap<>();
    private final Map<String, Object> longValues = new HashMap<>();

    /** The value that an equal text got, or else a new one from {@code read}. */
    public Object valueOf(String text, Function<String, Object> read) {
        Object value = among(text).get(text);
        if (value == null) {
            if (shortValues.size() >= MAX_SHORT) {
                shortValues.clear();
            }
            Object fresh = read.apply(text);
            // By the value's own text, which for JSON is another string, and may be spelled in another way.
            value = among(fresh.toString()).computeIfAbsent(fresh.toString(), key -> fresh);
        }
        return value;
    }

    private Map<String, Object> among(String text) {
        return text.length() < SHORT ? shortValues : longValues;
    }
}
