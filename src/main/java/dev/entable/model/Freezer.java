package dev.entable.model;

import dev.entable.text.Unicode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Makes a {@link Frozen} copy of a value. Its text is written later, perhaps during a commit, where that must not
 * fail. So it gives up on anything doubtful, and the caller then writes the text at once.
 */
final class Freezer {
    private static final int MAX_DEPTH = 200;
    private static final int MAX_TEXT = 10_000;

    // For each kind of value: its object, and the most that its text takes.
    private static final int CONTAINER = 96;
    private static final int IMMUTABLE_RECORD = 20;
    private static final int MAP_ENTRY = 48;
    private static final int STRING = 48;
    private static final int NUMBER = 48;
    private static final int SLOT = 5;

    private long bytes;
    private int depth;
    private int deepest;
    private boolean doubtful;

    private Freezer() {}

    /** Null if the value is doubtful. */
    static @Nullable Frozen freeze(JsonShape shape, Object value) {
        Freezer freezer = new Freezer();
        Object copy = freezer.copy(shape, value);
        if (freezer.doubtful || copy == null) {
            return null;
        }
        return copy instanceof Frozen frozen ? frozen : new Frozen(shape, copy, freezer.bytes, freezer.deepest);
    }

    private @Nullable Object copy(JsonShape shape, @Nullable Object value) {
        bytes += SLOT;
        if (shape instanceof JsonShape.OfJson && (value == null || value instanceof Json)) {
            // Text gives a reader Json.NULL for null, which a shared record could not.
            doubtful |= value == null;
            return json(Json.of(value));
        }
        if (value == null || doubtful) {
            return null;
        }
        if (!shape.type().isInstance(value) || depth > MAX_DEPTH) {
            doubtful = true;
            return null;
        }
        if (shape instanceof JsonShape.OfScalar) {
            bytes += scalarBytes(value);
            return value;
        }
        Frozen known = shape.origin(value);
        if (known != null) {
            bytes += known.bytes;
            deepest = Math.max(deepest, depth + known.depth);
            return known;
        }
        return container(shape, value);
    }

    private Object container(JsonShape shape, Object value) {
        long bytesBefore = bytes;
        int deepestBefore = deepest;
        bytes += shape.immutable() ? IMMUTABLE_RECORD : CONTAINER;
        deepest = ++depth;
        Object content = content(shape, value);
        depth--;
        Object copy = shape.immutable() ? value : new Frozen(shape, content, bytes - bytesBefore, deepest - depth);
        deepest = Math.max(deepest, deepestBefore);
        return copy;
    }

    private Object content(JsonShape shape, Object value) {
        if (shape instanceof JsonShape.OfList list) {
            return list(list.element(), (List<?>) value);
        }
        if (shape instanceof JsonShape.OfSet set) {
            return list(set.element(), JsonKeys.sorted((Set<?>) value));
        }
        return shape instanceof JsonShape.OfMap map ? map(map, (Map<?, ?>) value) : members(shape, value);
    }

    private Object list(JsonShape element, List<?> list) {
        @Nullable Object[] items = list.toArray();
        if (element instanceof JsonShape.OfScalar scalar) {
            int[] numbers = scalar.type() == Integer.class ? unboxed(items) : null;
            if (numbers != null) {
                return numbers;
            }
            measureScalars(scalar.type(), items);
            return items;
        }
        for (int i = 0; i < items.length; i++) {
            items[i] = copy(element, items[i]);
        }
        return items;
    }

    /** Tile maps are long lists of ints, whose boxes would take five times the memory. Null if an item is no int. */
    private int @Nullable [] unboxed(@Nullable Object[] items) {
        int[] numbers = new int[items.length];
        long total = 0;
        for (int i = 0; i < numbers.length; i++) {
            if (!(items[i] instanceof Integer number)) {
                return null;
            }
            numbers[i] = number;
            total += Integer.BYTES + (numbers[i] > -1000 && numbers[i] < 10_000 ? 5 : 12);
        }
        bytes += total;
        return numbers;
    }

    private void measureScalars(Class<?> type, @Nullable Object[] items) {
        long total = (long) SLOT * items.length;
        for (Object item : items) {
            if (item != null) {
                doubtful |= item.getClass() != type && !type.isInstance(item);
                total += scalarBytes(item);
            }
        }
        bytes += total;
    }

    private Object map(JsonShape.OfMap shape, Map<?, ?> map) {
        Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
        JsonKeys.inOrder(map).forEach((key, value) -> {
            doubtful |= key == null;
            bytes += MAP_ENTRY;
            entries.put(copy(shape.key(), key), copy(shape.value(), value));
        });
        return entries;
    }

    private Object members(JsonShape shape, Object value) {
        NestedRecord record = NestedRecord.of(shape.type());
        List<@Nullable Object> values = record.mapping.takeApart(value);
        Map<String, @Nullable Object> members = shape.immutable() ? null : new LinkedHashMap<>();
        for (int i = 0; i < values.size(); i++) {
            NestedRecord.Member member = record.members.get(i);
            Object copy = copy(member.shape(), values.get(i));
            bytes += member.keyBytes();
            if (members != null) {
                bytes += MAP_ENTRY;
                members.put(member.key(), copy);
            }
        }
        return members == null ? value : members;
    }

    private Json json(Json json) {
        bytes += STRING + 3L * json.toString().length();
        deepest = Math.max(deepest, depth + json.depth());
        doubtful |= deepest > MAX_DEPTH;
        return json;
    }

    private long scalarBytes(Object value) {
        if (value instanceof String text) {
            doubtful |= text.length() > MAX_TEXT || Unicode.flaw(text).isPresent();
            return STRING + 2L * text.length() + textBytes(text);
        }
        if (value instanceof Enum<?> constant) {
            return textBytes(constant.name());
        }
        // Java shares these boxes.
        return value instanceof Boolean || (value instanceof Integer number && number == number.byteValue())
                ? SLOT
                : NUMBER;
    }

    /** At least the bytes of a text in JSON, with its quotes and the comma or colon after it. */
    static int textBytes(String text) {
        int bytes = 3;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            bytes += c < ' ' || c > '~' || c == '"' || c == '\\' ? 6 : 1;
        }
        return bytes;
    }
}
