package dev.entable.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.Spliterator;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The keys of a Java map as those of a JSON object, and the members of a set as an array. */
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

    /** Numbers, texts, bools, enums and ids in their natural order, and anything else by its JSON. */
    @SuppressWarnings("unchecked")
    static List<@Nullable Object> sorted(Set<?> set) {
        List<@Nullable Object> members = new ArrayList<>(set);
        Class<?> first = members.isEmpty() ? null : naturalClass(members.get(0));
        if (first != null && members.stream().allMatch(member -> naturalClass(member) == first)) {
            members.sort((a, b) -> ((Comparable<Object>) Objects.requireNonNull(a)).compareTo(b));
        } else {
            members.sort(Comparator.comparing(member ->
                    member == null ? "" : JsonMapping.write(member, true).toString()));
        }
        return members;
    }

    private static @Nullable Class<?> naturalClass(@Nullable Object member) {
        if (member instanceof Enum<?> constant) {
            return constant.getDeclaringClass();
        }
        return member instanceof Comparable<?> && !NestedRecord.covers(member.getClass()) ? member.getClass() : null;
    }
}
