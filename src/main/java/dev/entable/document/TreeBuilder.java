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
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Assembles what either parser reads, within the limits, and notes repeated keys. */
final class TreeBuilder {
    /** Values are written recursively, and Jackson stops at 1,000, so a raised limit ends here. */
    private static final int MAX_DEPTH = 900;

    // Both leave room for whoever reads the tree.
    private static final int BYTES_PER_VALUE = 52;
    private static final int BYTES_PER_CHARACTER = 4;

    private static final int BYTES_BETWEEN_REPORTS = 1 << 20;
    private static final int MAX_SHARED_TEXT_LENGTH = 32;

    private final LongConsumer room;
    private final String file;
    private final Limits limits;
    private final DocumentProblems repeats;
    private final Deque<Open> open = new ArrayDeque<>();
    private final @Nullable String[] recentTexts = new String[1024];
    private @Nullable ParsedValue root;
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

    boolean expectsKey() {
        Open parent = open.peek();
        return parent != null && parent.isObject && parent.key == null;
    }

    void key(String key) {
        open.element().startMember(shared(key), false);
    }

    /** YAML's merge key: the value that follows gives the members that the object does not have itself. */
    void mergeKey() {
        open.element().startMember("<<", true);
    }

    ParsedValue scalar(Json.Kind kind, String text, @Nullable String spelling) {
        bytes += text.length() > MAX_SHARED_TEXT_LENGTH ? (long) BYTES_PER_CHARACTER * text.length() : 0;
        return add(
                new ParsedValue.Scalar(kind, shared(text), spelling == null ? null : shared(spelling), line, column));
    }

    /** Adds an earlier value again. It is shared, but counts as if it were written out. */
    void repeat(ParsedValue earlier) {
        repeatedLength += earlier.length() + 1;
        check(Limit.BODY_BYTES, repeatedLength, "The document, with its aliases expanded,");
        check(Limit.NESTING, (long) open.size() + earlier.depth(), "The document");
        bytes += 2 * BYTES_PER_CHARACTER * earlier.length();
        add(earlier.at(line, column));
    }

    void start(Json.Kind kind) {
        check(Limit.NESTING, open.size() + 1L, "The document");
        open.push(new Open(kind == Json.Kind.OBJECT));
    }

    ParsedValue end() {
        return add(open.pop().finish());
    }

    /** The document's value, once it is complete. */
    Optional<ParsedValue> root() {
        return Optional.ofNullable(root);
    }

    EntableException syntaxError(String detail) {
        return new EntableException(Problem.of(ErrorCode.SYNTAX_ERROR, detail).at(file, line, column));
    }

    private ParsedValue add(ParsedValue value) {
        grow();
        Open parent = open.peek();
        if (parent == null) {
            root = value;
        } else {
            parent.add(value);
        }
        return value;
    }

    private void grow() {
        bytes += BYTES_PER_VALUE;
        if (bytes - reportedBytes > BYTES_BETWEEN_REPORTS) {
            reportedBytes = bytes;
            room.accept(bytes);
        }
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

    private String pointer() {
        StringBuilder pointer = new StringBuilder();
        open.descendingIterator()
                .forEachRemaining(level ->
                        pointer.append(level.key == null ? "/" + level.items.size() : Wording.step(level.key)));
        return pointer.toString();
    }

    /** An array or an object whose end has not been read yet. */
    private final class Open {
        private final boolean isObject;
        private final int startLine = line;
        private final int startColumn = column;
        private final List<ParsedValue> items = new ArrayList<>();
        private final Map<String, ParsedValue> members = new LinkedHashMap<>();
        private final Set<String> merged = new HashSet<>();
        private @Nullable String key;
        private boolean merging;
        private int keyLine;
        private int keyColumn;

        Open(boolean isObject) {
            this.isObject = isObject;
        }

        void startMember(String name, boolean merge) {
            key = name;
            merging = merge;
            keyLine = line;
            keyColumn = column;
        }

        void add(ParsedValue value) {
            if (key == null) {
                items.add(value);
            } else if (merging) {
                boolean several = value.kind() == Json.Kind.ARRAY;
                (several ? ((ParsedValue.Container) value).values() : List.of(value)).forEach(this::merge);
            } else {
                put(key, value.at(keyLine, keyColumn));
            }
            key = null;
        }

        private void put(String name, ParsedValue value) {
            ParsedValue first = members.get(name);
            if (first == null || merged.remove(name)) {
                members.put(name, value);
            } else if (!repeats.isFull()) {
                String detail = "The key " + Wording.quote(name) + " is repeated; it is also on line " + first.line()
                        + ". Keep one of the two.";
                repeats.add(new Problem(ErrorCode.SYNTAX_ERROR, detail, pointer(), file, keyLine, keyColumn));
            }
        }

        private void merge(ParsedValue source) {
            if (!(source instanceof ParsedValue.Container object) || object.keys() == null) {
                moveTo(keyLine, keyColumn);
                throw syntaxError("The merge key '<<' takes an object or a list of objects. Give it an alias of one,"
                        + " such as *base.");
            }
            List<String> keys = object.keys();
            for (int i = 0; i < keys.size(); i++) {
                grow();
                if (members.putIfAbsent(keys.get(i), object.values().get(i)) == null) {
                    merged.add(keys.get(i));
                }
            }
        }

        ParsedValue finish() {
            List<ParsedValue> children = List.copyOf(isObject ? members.values() : items);
            long length = 2;
            int depth = 0;
            for (ParsedValue child : children) {
                length += child.length() + 1;
                depth = Math.max(depth, child.depth());
            }
            for (String name : members.keySet()) {
                length += name.length() + 3;
            }
            List<String> keys = isObject ? List.copyOf(members.keySet()) : null;
            return new ParsedValue.Container(keys, children, length, depth + 1, startLine, startColumn);
        }
    }
}
