package dev.entable.model;

import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A JSON value, kept as compact text with its keys in order and its numbers' digits as written. */
public final class Json {
    /** JSON's {@code null}. */
    public static final Json NULL = new Json("null", 0, null);

    /** The six kinds of JSON value. */
    public enum Kind {
        NULL,
        BOOLEAN,
        NUMBER,
        STRING,
        ARRAY,
        OBJECT
    }

    /** The Java value that this was made from, if its text was left for later, until {@link #keepTextOnly}. */
    @Nullable
    Frozen frozen;

    private final @Nullable Object held;
    private final int depth;
    private final @Nullable String spelling;

    // Both are filled in on demand. Threads that race to do so store equal things.
    private @Nullable String text;

    /** What the text was parsed to, for each type that asked. No budget counts these, so the collector may take them. */
    private @Nullable SoftReference<List<Frozen>> parsed;

    Json(String text, int depth, @Nullable String spelling) {
        this(text, depth, spelling, null);
    }

    private Json(String text, int depth, @Nullable String spelling, @Nullable Object held) {
        this.held = held;
        this.text = text;
        this.depth = depth;
        this.spelling = spelling;
        frozen = null;
    }

    Json(Frozen frozen) {
        this.frozen = frozen;
        depth = frozen.depth;
        spelling = null;
        held = null;
    }

    /** The stand-in for any object in a transient component: the name of its class, equal only for the same object. */
    static Json holding(@Nullable Object object) {
        return object == null ? NULL : new Json('"' + object.getClass().getName() + '"', 0, null, object);
    }

    /**
     * Reads JSON text.
     *
     * @throws EntableException {@code INVALID_VALUE} if it is not one JSON value, or repeats a key
     */
    public static Json parse(String text) {
        return JsonText.parse(text);
    }

    /** The JSON for a Java value: null, a number, string, boolean, enum, id, list, map or record. */
    public static Json of(@Nullable Object value) {
        if (value instanceof Json json) {
            return json.spelling == null && json.held == null ? json : new Json(json.toString(), json.depth, null);
        }
        return value == null ? NULL : JsonMapping.write(value, false);
    }

    /**
     * This value as an instance of a class; {@code Object.class} gives maps, lists and exact numbers.
     *
     * @throws EntableException {@code INVALID_VALUE} if it does not fit, or is null
     */
    public <T> T as(Class<T> type) {
        Object value =
                type == String.class && kind() == Kind.STRING ? JsonText.content(this) : JsonMapping.read(this, type);
        if (value == null) {
            throw new EntableException(
                    ErrorCode.INVALID_VALUE, "null cannot be read as " + type.getSimpleName() + ". Give a value.");
        }
        return type.cast(value);
    }

    /**
     * An object's members, in order.
     *
     * @throws EntableException {@code INVALID_VALUE} if this is not an object
     */
    public Map<String, Json> members() {
        return JsonText.members(this);
    }

    /**
     * The part that some keys ({@code String}) and indexes ({@code Integer}) lead to; null if there is none.
     *
     * @hidden
     */
    public @Nullable Json at(List<?> path) {
        return JsonText.at(this, path);
    }

    /** This value with a merge patch applied, as RFC 7396 has it: objects merge, and a null member removes its key. */
    public Json merge(Json patch) {
        if (patch.kind() != Kind.OBJECT) {
            return patch;
        }
        Map<String, Json> members = new LinkedHashMap<>(kind() == Kind.OBJECT ? members() : Map.of());
        patch.members().forEach((key, value) -> {
            if (value.kind() == Kind.NULL) {
                members.remove(key);
            } else {
                members.put(key, members.getOrDefault(key, NULL).merge(value));
            }
        });
        return of(members);
    }

    /**
     * The object that this stands for in a transient component, if any.
     *
     * @hidden
     */
    public @Nullable Object held() {
        return held;
    }

    /**
     * This scalar with the spelling that a text field takes for it, as YAML's {@code 007} is both 7 and "007".
     *
     * @hidden
     */
    public Json spelled(String asWritten) {
        return new Json(toString(), depth, asWritten);
    }

    /**
     * What a text field takes for this value: a string's content, or what {@link #spelled} was given.
     *
     * @hidden
     */
    public Optional<String> spelling() {
        return kind() == Kind.STRING && spelling == null
                ? Optional.of(as(String.class))
                : Optional.ofNullable(spelling);
    }

    public Kind kind() {
        return switch (toString().charAt(0)) {
            case 'n' -> Kind.NULL;
            case 't', 'f' -> Kind.BOOLEAN;
            case '"' -> Kind.STRING;
            case '[' -> Kind.ARRAY;
            case '{' -> Kind.OBJECT;
            default -> Kind.NUMBER;
        };
    }

    /**
     * How many arrays and objects lie inside each other at the deepest point; 0 for a scalar.
     *
     * @hidden
     */
    public int depth() {
        return depth;
    }

    /**
     * For a value that a record holds as Java objects, at least their heap and the bytes of the text together; else 0.
     *
     * @hidden
     */
    public long objectBytes() {
        Frozen value = frozen;
        return value == null ? 0 : value.bytes;
    }

    /** This value as a Java type, if it is at hand without parsing. */
    @Nullable
    Frozen frozenAs(JsonShape shape) {
        Frozen value = frozen;
        return value != null && value.hasShape(shape) ? value : parsedAs(shape);
    }

    private @Nullable Frozen parsedAs(JsonShape shape) {
        List<Frozen> all = parsed();
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).hasShape(shape)) {
                return all.get(i);
            }
        }
        return null;
    }

    void remember(Frozen value) {
        List<Frozen> all = new ArrayList<>(parsed());
        all.add(value);
        parsed = new SoftReference<>(List.copyOf(all));
    }

    private List<Frozen> parsed() {
        SoftReference<List<Frozen>> reference = parsed;
        List<Frozen> all = reference == null ? null : reference.get();
        return all == null ? List.of() : all;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Json that
                        && depth == that.depth
                        && held == that.held
                        && toString().equals(that.toString()));
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** The compact JSON text. */
    @Override
    public String toString() {
        String known = text;
        return known != null ? known : writeText();
    }

    /** Under the lock, so that a thread which finds the Java value gone finds the text. */
    private synchronized String writeText() {
        if (text == null) {
            text = JsonMapping.write(Objects.requireNonNull(frozen), false).toString();
        }
        return text;
    }

    synchronized void keepTextOnly() {
        text = writeText();
        frozen = null;
        parsed = null;
    }
}
