package dev.entable.document;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Json;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.Problem;
import dev.entable.model.Values;
import dev.entable.store.Heap;
import dev.entable.text.TextDecoder;
import dev.entable.text.Wording;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CharsetDecoder;
import java.util.AbstractList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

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

    private static final Pattern BYTE_ORDER_MARKS = Pattern.compile("^\\ufeff++");

    private final ParsedValue value;
    private final String file;
    private final @Nullable Node parent;
    private final String key;

    private Node(ParsedValue value, String file, @Nullable Node parent, String key) {
        this.value = value;
        this.file = file;
        this.parent = parent;
        this.key = key;
    }

    /** Parses one document in UTF-8, -16 or -32, within the limits on size and nesting. {@code file} may be empty. */
    public static Node parse(byte[] bytes, Syntax syntax, String file, Limits limits) {
        DocumentProblems repeats = new DocumentProblems();
        Node document = parse(bytes, syntax, file, limits, repeats);
        repeats.throwIfAny();
        return document;
    }

    /** Parses a document, only noting a repeated key and keeping its first value. */
    public static Node parse(byte[] bytes, Syntax syntax, String file, Limits limits, DocumentProblems repeats) {
        limits.check(Limit.BODY_BYTES, bytes.length, "The document");
        try (Heap.Claim claim = new Heap.Claim()) {
            // Decoding copies the text, and YAML's parser may hold one long scalar twice in four bytes a character.
            long textBytes = (syntax == Syntax.JSON ? 6L : 8L) * bytes.length;
            LongConsumer room = treeBytes -> claim.borrow(textBytes + treeBytes, "The document");
            room.accept(0);
            TreeBuilder tree = new TreeBuilder(file, limits, repeats, room);
            String text = decode(bytes, tree);
            if (syntax == Syntax.JSON) {
                JsonSyntax.read(text, tree);
            } else {
                YamlSyntax.read(text, tree);
            }
            return new Node(tree.root().orElseThrow(), file, null, "");
        }
    }

    private static String decode(byte[] bytes, TreeBuilder tree) {
        CharsetDecoder decoder = TextDecoder.forFile(bytes);
        ByteBuffer in = ByteBuffer.wrap(bytes);
        try {
            return BYTE_ORDER_MARKS.matcher(decoder.decode(in).toString()).replaceFirst("");
        } catch (CharacterCodingException e) {
            tree.moveToEndOf(new String(bytes, 0, in.position(), decoder.charset()));
            throw tree.syntaxError(TextDecoder.refusal(in.get(), decoder));
        }
    }

    public Json.Kind kind() {
        return value.kind();
    }

    /** This node's JSON pointer. */
    public String pointer() {
        return parent == null ? "" : parent.pointer() + Wording.step(key);
    }

    /** An object's members, in order. */
    public Map<String, Node> members() {
        Map<String, Node> members = new LinkedHashMap<>();
        List<String> keys = keys();
        for (int i = 0; i < keys.size(); i++) {
            members.put(keys.get(i), child(i, keys.get(i)));
        }
        return members;
    }

    /** This object, if it has no other keys than these; an unknown key is refused with a suggestion. */
    public Node allowing(String... keys) {
        List<String> known = List.of(keys);
        List<String> given = keys();
        DocumentProblems unknown = new DocumentProblems();
        for (int i = 0; i < given.size() && !unknown.isFull(); i++) {
            String name = given.get(i);
            if (!known.contains(name)) {
                String choices = known.isEmpty() ? "Remove it." : "The keys are " + Wording.list(known) + ".";
                String detail = subject() + " has the unknown key " + Wording.quote(name) + ". "
                        + Wording.suggest(name, known, choices);
                unknown.add(child(i, name).refuse(ErrorCode.INVALID_REQUEST, detail));
            }
        }
        unknown.throwIfAny();
        return this;
    }

    /** An object's member, if it is there; it may be JSON's null. */
    public Optional<Node> find(String key) {
        int index = keys().indexOf(key);
        return index < 0 ? Optional.empty() : Optional.of(child(index, key));
    }

    /** An object's member, which must be there. */
    public Node get(String key) {
        return find(key)
                .orElseThrow(() -> refuse(
                        ErrorCode.INVALID_REQUEST, subject() + " lacks the key " + Wording.quote(key) + ". Add it."));
    }

    /** An array's items. */
    public List<Node> items() {
        if (kind() != Json.Kind.ARRAY) {
            throw expected("a list");
        }
        return new AbstractList<>() {
            @Override
            public Node get(int index) {
                return child(index, Integer.toString(index));
            }

            @Override
            public int size() {
                return children().size();
            }
        };
    }

    /** A string, or a YAML scalar as it is spelled. */
    public String asText() {
        if (value instanceof ParsedValue.Scalar scalar && scalar.spelling() != null) {
            return scalar.spelling();
        }
        return scalar(Json.Kind.STRING, "text in quotes");
    }

    public boolean asBoolean() {
        return scalar(Json.Kind.BOOLEAN, "true or false").equals("true");
    }

    /** A whole number in a range. */
    public long asLong(long least, long most) {
        long number;
        try {
            number = new BigDecimal(scalar(Json.Kind.NUMBER, "a whole number")).longValueExact();
        } catch (ArithmeticException | NumberFormatException e) {
            throw outside(least, most);
        }
        if (number < least || number > most) {
            throw outside(least, most);
        }
        return number;
    }

    public double asDouble() {
        return Double.parseDouble(scalar(Json.Kind.NUMBER, "a number"));
    }

    /** This value for a field to accept; a YAML scalar keeps its spelling. */
    public Json asJson() {
        StringBuilder text = new StringBuilder();
        value.writeTo(text);
        try {
            Json json = Json.parse(text.toString());
            return value instanceof ParsedValue.Scalar scalar && scalar.spelling() != null
                    ? json.spelled(scalar.spelling())
                    : json;
        } catch (EntableException e) {
            throw locate(e);
        }
    }

    /** An object's members as field values, each from {@link #asJson()}. */
    public Values asValues() {
        Map<String, Json> values = new LinkedHashMap<>();
        members().forEach((field, member) -> values.put(field, member.asJson()));
        return Values.of(values);
    }

    /** A refusal with this node's pointer, file and line. */
    public EntableException refuse(ErrorCode code, String detail) {
        return new EntableException(place(Problem.of(code, detail)));
    }

    /**
     * Places problems whose pointers are relative to this node: each gets its full pointer, and the file and line of
     * the deepest node on its path.
     */
    public EntableException locate(EntableException refusal) {
        return new EntableException(refusal.problems().stream().map(this::place).toList(), refusal.getCause());
    }

    /** Runs a step that is about this node, and {@link #locate locates} its refusal here. */
    public <T extends @Nullable Object> T within(Supplier<T> step) {
        try {
            return step.get();
        } catch (EntableException e) {
            throw locate(e);
        }
    }

    public Problem place(Problem problem) {
        Node deepest = this;
        String[] steps = problem.pointer().split("/", -1);
        for (int i = 1; i < steps.length; i++) {
            Optional<Node> next = deepest.step(steps[i].replace("~1", "/").replace("~0", "~"));
            if (next.isEmpty()) {
                break;
            }
            deepest = next.get();
        }
        return problem.under(pointer()).at(file, deepest.value.line(), deepest.value.column());
    }

    /** Whether YAML has nothing at all here, as after {@code key:}. */
    public boolean isBlank() {
        return value instanceof ParsedValue.Scalar scalar && "".equals(scalar.spelling());
    }

    /** The file and line, as in a message. */
    public String position() {
        return (file.isEmpty() ? "line " : Wording.printable(file, 1024) + ":") + value.line();
    }

    /** The texts of a list, or the one text that stands in its place. */
    public String[] asTexts() {
        return kind() == Json.Kind.ARRAY
                ? items().stream().map(Node::asText).toArray(String[]::new)
                : new String[] {asText()};
    }

    public EntableException expected(String wanted) {
        String given = kind() == Json.Kind.ARRAY ? "a list" : "an object";
        if (value instanceof ParsedValue.Scalar scalar) {
            given = kind() == Json.Kind.STRING
                    ? "the text " + Wording.quote(scalar.text())
                    : isBlank() ? "empty" : Wording.printable(scalar.text(), 60);
        }
        return refuse(ErrorCode.INVALID_REQUEST, subject() + " is " + given + ". Give " + wanted + ".");
    }

    private EntableException outside(long least, long most) {
        String end = least >= 0 && most == Long.MAX_VALUE ? " up" : " to " + Wording.number(most);
        return expected("a whole number from " + Wording.number(least) + end);
    }

    private String subject() {
        if (parent == null) {
            return "The document";
        }
        return parent.kind() == Json.Kind.OBJECT
                ? Wording.quote(key)
                : "Item " + (Integer.parseInt(key) + 1) + " of "
                        + (parent.parent == null ? "the list" : Wording.quote(parent.key));
    }

    private Optional<Node> step(String name) {
        if (kind() == Json.Kind.ARRAY && name.matches("\\d{1,9}")) {
            int index = Integer.parseInt(name);
            return index < children().size() ? Optional.of(child(index, name)) : Optional.empty();
        }
        return kind() == Json.Kind.OBJECT ? find(name) : Optional.empty();
    }

    private String scalar(Json.Kind kind, String wanted) {
        if (value instanceof ParsedValue.Scalar scalar && scalar.kind() == kind) {
            return scalar.text();
        }
        throw expected(wanted);
    }

    private List<String> keys() {
        if (value instanceof ParsedValue.Container object && object.keys() != null) {
            return object.keys();
        }
        throw expected("an object");
    }

    private List<ParsedValue> children() {
        return ((ParsedValue.Container) value).values();
    }

    private Node child(int index, String name) {
        return new Node(children().get(index), file, this, name);
    }
}
