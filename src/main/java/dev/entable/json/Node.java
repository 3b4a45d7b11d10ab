package dev.entable.json;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Json;
import dev.entable.model.Limits;
import dev.entable.model.Values;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A parsed JSON or YAML value that knows where it stands, so that every refusal can point at it. Each accessor that
 * expects a kind refuses another with {@code INVALID_REQUEST}, naming the key and what was expected.
 */
public final class Node {
    /** The syntax of a document. */
    public enum Syntax {
        JSON,
        YAML
    }

    /** Parses one document in UTF-8 or UTF-16, within the limits on size and nesting. {@code file} may be empty. */
    public static Node parse(byte[] bytes, Syntax syntax, String file, Limits limits) {
        throw new UnsupportedOperationException();
    }

    public Json.Kind kind() {
        throw new UnsupportedOperationException();
    }

    /** This node's JSON pointer. */
    public String pointer() {
        throw new UnsupportedOperationException();
    }

    /** An object's members, in order. */
    public Map<String, Node> members() {
        throw new UnsupportedOperationException();
    }

    /** This object, if it has no other keys than these; an unknown key is refused with a suggestion. */
    public Node allowing(String... keys) {
        throw new UnsupportedOperationException();
    }

    /** An object's member, if it is there; it may be JSON's null. */
    public Optional<Node> find(String key) {
        throw new UnsupportedOperationException();
    }

    /** An object's member, which must be there. */
    public Node get(String key) {
        throw new UnsupportedOperationException();
    }

    /** An array's items. */
    public List<Node> items() {
        throw new UnsupportedOperationException();
    }

    /** A string, or a YAML scalar as it is spelled. */
    public String asText() {
        throw new UnsupportedOperationException();
    }

    public boolean asBoolean() {
        throw new UnsupportedOperationException();
    }

    /** A whole number in a range. */
    public long asLong(long least, long most) {
        throw new UnsupportedOperationException();
    }

    public double asDouble() {
        throw new UnsupportedOperationException();
    }

    /** This value for a field to accept; a YAML scalar keeps its spelling. */
    public Json asJson() {
        throw new UnsupportedOperationException();
    }

    /** An object's members as field values, each from {@link #asJson()}. */
    public Values asValues() {
        throw new UnsupportedOperationException();
    }

    /** A refusal with this node's pointer, file and line. */
    public EntableException refuse(ErrorCode code, String detail) {
        throw new UnsupportedOperationException();
    }

    /**
     * Places problems whose pointers are relative to this node: each gets its full pointer, and the file and line of
     * the deepest node on its path.
     */
    public EntableException locate(EntableException refusal) {
        throw new UnsupportedOperationException();
    }
}
