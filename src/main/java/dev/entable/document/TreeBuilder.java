package dev.entable.document;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Json;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.Problem;
import dev.entable.text.Wording;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes the values that either parser reads, within the limits, and notes repeated keys. */
final class TreeBuilder {
    /** Values are written recursively, and Jackson stops at 1,000, so a raised limit ends here. */
    private static final int MAX_DEPTH = 900;

    // Estimates of heap use, with room for what callers make of the tree.
    private static final int BYTES_PER_VALUE = 52;
    private static final int BYTES_PER_CHARACTER = 4;

    private static final int BYTES_BETWEEN_REPORTS = 1 << 20;
    private static final int MAX_SHARED_TEXT_LENGTH = 32;

    private final LongConsumer room;
    private final String file;
    private final Limits limits;
    private final DocumentProblems repeats;
    private final Deque<Children> open = new ArrayDeque<>();
    private final @Nullable String[] recentTexts = new String[1024];
    private long bytes;
    private long reportedBytes;
    private long repeatedLength;
    private int line = 1;
    private int column = 1;

    /** {@code room} is told the tree's size in bytes after each megabyte, and throws if the heap cannot hold it. */
    TreeBuilder(String file, Limits limits, DocumentProblems repeats, LongConsumer room) {
        this.room = room;
        this.file = file;
        this.limits = limits.get(Limit.NESTING) > MAX_DEPTH ? limits.with(Limit.NESTING, MAX_DEPTH) : limits;
        this.repeats = repeats;
    }

    /** Says where the next key or value starts. */
    void moveTo(int line, int column) {
        this.line = line;
        this.column = column;
    }

    /** Moves to the line on which this first part of the document ends. */
    void moveToEndOf(String start) {
        moveTo(1 + (int) start.chars().filter(c -> c == '\n').count(), 0);
    }

    ParsedValue scalar(Json.Kind kind, String text, @Nullable String spelling) {
        claim(BYTES_PER_VALUE
                + (text.length() > MAX_SHARED_TEXT_LENGTH ? (long) BYTES_PER_CHARACTER * text.length() : 0));
        return new ParsedValue.Scalar(kind, shared(text), spelling == null ? null : shared(spelling), line, column);
    }

    /** Gives an earlier value again, for an alias. It is shared, but counts as if it were written out. */
    ParsedValue repeat(ParsedValue earlier) {
        long before = repeatedLength;
        countExpanded(earlier, open.size());
        claim(BYTES_PER_VALUE + 2 * BYTES_PER_CHARACTER * (repeatedLength - before));
        return earlier.at(line, column);
    }

    /** Starts an array or an object at the current position. */
    Children start() {
        checkNesting(open.size() + 1);
        open.addLast(new Children());
        return open.getLast();
    }

    void checkNesting(int depth) {
        check(Limit.NESTING, depth, "The document");
    }

    /** Counts more heap as taken by this document. */
    void claim(long more) {
        bytes += more;
        if (bytes - reportedBytes > BYTES_BETWEEN_REPORTS) {
            reportedBytes = bytes;
            room.accept(bytes);
        }
    }

    EntableException syntaxError(String detail) {
        return new EntableException(Problem.of(ErrorCode.SYNTAX_ERROR, detail).at(file, line, column));
    }

    /** Adds about the length of the value as JSON, and stops as soon as that is over the limit. */
    private void countExpanded(ParsedValue value, int depth) {
        if (value instanceof ParsedValue.Container container) {
            checkNesting(depth + 1);
            repeatedLength += 3;
            if (container.keys() != null) {
                container.keys().forEach(key -> repeatedLength += key.length() + 3);
            }
            container.values().forEach(child -> countExpanded(child, depth + 1));
        } else {
            repeatedLength += ((ParsedValue.Scalar) value).text().length() + 1;
        }
        check(Limit.BODY_BYTES, repeatedLength, "The document, with its aliases expanded,");
    }

    private void check(Limit limit, long amount, String culprit) {
        if (amount > limits.get(limit)) {
            throw new EntableException(
                    limits.exceeded(limit, culprit).problems().get(0).at(file, line, column));
        }
    }

    /** Reuses a recent equal string, since large documents repeat the same few keys and values. */
    private String shared(String text) {
        if (text.length() > MAX_SHARED_TEXT_LENGTH) {
            return text;
        }
        int slot = Math.floorMod(text.hashCode(), recentTexts.length);
        String recent = recentTexts[slot];
        if (recent != null && recent.equals(text)) {
            return recent;
        }
        recentTexts[slot] = text;
        return text;
    }

    /** The items or the members of a value whose end has not been read yet. */
    final class Children {
        private final int startLine = line;
        private final int startColumn = column;
        private final List<ParsedValue> items = new ArrayList<>();
        private final Map<String, ParsedValue> members = new LinkedHashMap<>();
        private final Set<String> merged = new HashSet<>();
        private @Nullable String key;
        private int keyLine;
        private int keyColumn;

        /** Names the member whose key is at the current position, and whose value is added next. */
        void key(String name) {
            key = shared(name);
            keyLine = line;
            keyColumn = column;
        }

        void add(ParsedValue value) {
            ParsedValue first = members.get(key);
            if (key == null) {
                items.add(value);
            } else if (first == null || merged.remove(key)) {
                members.put(key, value.at(keyLine, keyColumn));
            } else if (!repeats.isFull()) {
                String detail = "The key " + Wording.quote(key) + " is repeated; it is also on line " + first.line()
                        + ". Keep one of the two.";
                String pointer = open.stream().map(Children::step).collect(Collectors.joining());
                repeats.add(new Problem(ErrorCode.SYNTAX_ERROR, detail, pointer, file, keyLine, keyColumn));
            }
        }

        /** Adds a member from YAML's merge key, unless the object has or gets that key itself. */
        void merge(String name, ParsedValue value) {
            claim(BYTES_PER_VALUE);
            if (members.putIfAbsent(name, value) == null) {
                merged.add(name);
            }
        }

        ParsedValue array() {
            return end(null, items);
        }

        ParsedValue object() {
            return end(List.copyOf(members.keySet()), members.values());
        }

        private ParsedValue end(@Nullable List<String> keys, Collection<ParsedValue> values) {
            open.removeLast();
            claim(BYTES_PER_VALUE);
            return new ParsedValue.Container(keys, List.copyOf(values), startLine, startColumn);
        }

        private String step() {
            return key == null ? "/" + items.size() : Wording.step(key);
        }
    }
}
