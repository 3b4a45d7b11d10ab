package dev.entable.model;

import java.util.Comparator;
import java.util.Map;
import java.util.SortedMap;
import java.util.Spliterator;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The keys of a Java map as those of a JSON object. */
final class JsonKeys {
    private JsonKeys() {}

    static String text(@Nullable Object key) {
        return key instanceof Enum<?> constant ? constant.name() : String.valueOf(key);
    }

    /** Sorts a map that has no order of its own: {@code Map.of} iterates differently in each JVM. */
    static Map<?, ?> inOrder(Map<?, ?> map) {
        if (map instanceof SortedMap<?, ?> || map.entrySet().spliterator().hasCharacteristics(Spliterator.ORDERED)) {
            return map;
        }
        Map<@Nullable Object, @Nullable Object> sorted = new TreeMap<>(Comparator.comparing(JsonKeys::text));
        sorted.putAll(map);
        return sorted;
    }
}
