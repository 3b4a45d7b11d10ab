package dev.entable.engine.storage;

import dev.entable.model.Json;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Estimates the heap that the texts, or other objects, of one column take. One that its rows share counts once. */
public final class TextBytes {
    /** A string and its array, without the characters. */
    public static final int OVERHEAD = 48;

    private static final int JSON = 32;
    private static final int BOX = 16;

    /** An id in a list, with its place there. Its text is shorter. */
    private static final int MEMBER = 28;

    /** From about this size on, G1 may leave as much again unused in the array's region. */
    private static final int HUGE = 256 << 10;

    private TextBytes() {}

    static long of(@Nullable Object[] column) {
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Object previous = null;
        long bytes = 0;
        for (Object value : column) {
            if (value != null && value != previous && seen.add(value)) {
                bytes += ofValue(value);
            }
            previous = value;
        }
        return bytes;
    }

    /** At least the characters of a value as text, found without writing the text of a Java value. */
    public static long length(@Nullable Object value) {
        if (value instanceof Json json) {
            return json.objectBytes() > 0 ? json.objectBytes() : json.toString().length();
        }
        if (value instanceof List<?> ids) {
            return (long) MEMBER * ids.size();
        }
        return value instanceof String text ? text.length() : 0;
    }

    private static long ofValue(Object value) {
        if (value instanceof Json json) {
            return of(json);
        }
        return value instanceof String text ? of(text) : value instanceof List<?> ? OVERHEAD + length(value) : BOX;
    }

    private static long of(Json json) {
        return JSON + (json.objectBytes() > 0 ? OVERHEAD + json.objectBytes() : of(json.toString()));
    }

    /** A string takes one byte for each character, or two if any is beyond Latin-1. */
    private static long of(String text) {
        int all = 0;
        for (int i = 0; i < text.length(); i++) {
            all |= text.charAt(i);
        }
        long bytes = (all > 0xff ? 2L : 1L) * text.length();
        return OVERHEAD + (bytes < HUGE ? bytes : 2 * bytes);
    }
}
