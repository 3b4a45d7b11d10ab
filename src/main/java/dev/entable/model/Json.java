package dev.entable.model;

import java.util.Map;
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

    private final String text;
    private final int depth;
    private final @Nullable String spelling;

    Json(String text, int depth, @Nullable String spelling) {
        this.text = text;
        this.depth = depth;
        this.spelling = spelling;
    }

    /**
     * Reads JSON text.
     *
     * @throws EntableException {@code INVALID_VALUE} if it is not one JSON value, or repeats a key
     */
    public static Json parse(String text) {
        return JsonMapping.parse(text);
    }

    /** The JSON for a Java value: null, a number, string, boolean, enum, id, list, map or record. */
    public static Json of(@Nullable Object value) {
        if (value instanceof Json json) {
            return json.spelling == null ? json : new Json(json.text, json.depth, null);
        }
        return value == null ? NULL : JsonMapping.write(value);
    }

    /**
     * This value as an instance of a class; {@code Object.class} gives maps, lists and exact numbers.
     *
     * @throws EntableException {@code INVALID_VALUE} if it does not fit, or is null
     */
    public <T> T as(Class<T> type) {
        Object value = JsonMapping.read(this, type);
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
        return JsonMapping.members(this);
    }

    /**
     * This scalar with the spelling that a text field takes for it, as YAML's {@code 007} is both 7 and "007".
     *
     * @hidden
     */
    public Json spelled(String asWritten) {
        return new Json(text, depth, asWritten);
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
        return switch (text.charAt(0)) {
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

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Json that && text.equals(that.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    /** The compact JSON text. */
    @Override
    public String toString() {
        return text;
    }
}
