package dev.entable.document;

import dev.entable.model.Json;
import dev.entable.text.Wording;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.comments.CommentLine;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/**
 * Has the library compose a document's nodes, within the limits on nesting and heap, and turns them into values. No
 * constructor runs, so no tag can build an object.
 */
final class YamlComposer extends Composer {
    /** The library's node, with its marks and lists of comments. */
    private static final int BYTES_PER_NODE = 320;

    /** A no-break space meant to indent or to follow a colon, which YAML would take as part of the text. */
    private static final Pattern FALSE_SPACE = Pattern.compile("(^|:)[\\u00a0\\u200b\\u202f\\ufeff]");

    /** A lone {@code !}, which makes a scalar text. */
    private static final Tag BARE_TAG = new Tag("!");

    private final TreeBuilder tree;
    private final Map<Node, ParsedValue> anchored = new HashMap<>();
    private int depth;
    private int endOfLastNumber = -2;

    YamlComposer(LoadSettings settings, String text, TreeBuilder tree) {
        super(settings, new ParserImpl(settings, new StreamReader(settings, text)));
        this.tree = tree;
    }

    static String unknownAlias(String name) {
        return "The alias " + Wording.quote("*" + name) + " names no anchor that ends before it. Put the anchor"
                + " first, or quote the text if it is no alias.";
    }

    /** The first document, after which only empty ones may follow. */
    ParsedValue document() {
        ParsedValue root = hasNext() ? value(next()) : tree.scalar(Json.Kind.NULL, "null", "");
        while (hasNext()) {
            // Step over the start, the content and the end of each further document, composing nothing.
            parser.next();
            Event content = parser.next();
            if (!(content instanceof ScalarEvent scalar && scalar.getValue().isEmpty())) {
                moveTo(content.getStartMark());
                throw tree.syntaxError("A second YAML document starts here. Join the two, or give each its own file.");
            }
            parser.next();
        }
        return root;
    }

    @Override
    protected Node composeScalarNode(Optional<Anchor> anchor, List<CommentLine> comments) {
        ScalarEvent event = (ScalarEvent) parser.peekEvent();
        if (event.isPlain() && FALSE_SPACE.matcher(event.getValue()).find()) {
            moveTo(event.getStartMark());
            throw tree.syntaxError(PasteMistake.INVISIBLE.message());
        }
        tree.claim(BYTES_PER_NODE);
        Node node = super.composeScalarNode(anchor, comments);
        event.getTag().filter("!"::equals).ifPresent(bare -> node.setTag(BARE_TAG));
        return node;
    }

    @Override
    protected SequenceNode composeSequenceNode(Optional<Anchor> anchor) {
        return nested(() -> super.composeSequenceNode(anchor));
    }

    @Override
    protected Node composeMappingNode(Optional<Anchor> anchor) {
        return nested(() -> super.composeMappingNode(anchor));
    }

    /** Leaves merge keys to {@link #merge}: the library puts merged members last, and the order of fields matters. */
    @Override
    protected void composeMappingChildren(List<NodeTuple> children, MappingNode node) {
        super.composeMappingChildren(children, node);
        node.setHasMergeTag(false);
    }

    private <T> T nested(Supplier<T> composing) {
        moveTo(parser.peekEvent().getStartMark());
        tree.checkNesting(++depth);
        tree.claim(BYTES_PER_NODE);
        T node = composing.get();
        depth--;
        return node;
    }

    private ParsedValue value(Node node) {
        ParsedValue earlier = anchored.get(node);
        if (earlier != null) {
            return tree.repeat(earlier);
        }
        moveTo(node.getStartMark());
        if (node.isRecursive()) {
            throw tree.syntaxError(unknownAlias(node.getAnchor().orElseThrow().getValue()));
        }
        ParsedValue value = node instanceof ScalarNode scalar
                ? scalar(scalar)
                : node instanceof SequenceNode list ? array(list) : object((MappingNode) node);
        node.getAnchor().ifPresent(anchor -> anchored.put(node, value));
        return value;
    }

    private ParsedValue scalar(ScalarNode node) {
        String written = node.getValue();
        Tag tag = node.getTag();
        if (node.isResolved() ? !node.isPlain() || tag.equals(BARE_TAG) : tag.equals(Tag.STR)) {
            return tree.scalar(Json.Kind.STRING, written, null);
        }
        YamlScalar scalar = YamlScalar.ofPlain(written);
        requireTag(
                node,
                switch (scalar.kind()) {
                    case NULL -> tag.equals(Tag.NULL);
                    case BOOLEAN -> tag.equals(Tag.BOOL);
                    case NUMBER -> tag.equals(Tag.INT) || tag.equals(Tag.FLOAT);
                    default -> tag.equals(Tag.FLOAT) && !scalar.json().equals(written);
                });
        if (scalar.kind() == Json.Kind.NUMBER) {
            endOfLastNumber = node.getEndMark().orElseThrow().getIndex();
        }
        return tree.scalar(scalar.kind(), scalar.json(), node.isResolved() ? written : null);
    }

    private ParsedValue array(SequenceNode node) {
        requireTag(node, node.getTag().equals(Tag.SEQ));
        TreeBuilder.Children items = tree.start();
        node.getValue().forEach(item -> items.add(value(item)));
        return items.array();
    }

    private ParsedValue object(MappingNode node) {
        requireTag(node, node.getTag().equals(Tag.MAP));
        TreeBuilder.Children members = tree.start();
        for (NodeTuple member : node.getValue()) {
            members.key(key(member.getKeyNode()));
            ParsedValue value = value(member.getValueNode());
            if (member.getKeyNode().getTag().equals(Tag.MERGE)) {
                moveTo(member.getKeyNode().getStartMark());
                boolean several = value.kind() == Json.Kind.ARRAY;
                (several ? ((ParsedValue.Container) value).values() : List.of(value))
                        .forEach(source -> merge(source, members));
            } else {
                members.add(value);
            }
        }
        return members.object();
    }

    private String key(Node node) {
        moveTo(node.getStartMark());
        if (!(node instanceof ScalarNode key)) {
            throw tree.syntaxError("A list or an object cannot be a key. Use text, in quotes if it has brackets.");
        }
        // In {x: 1,5} the comma ends the member, and 5 would become a key.
        Mark start = key.getStartMark().orElseThrow();
        if (start.getIndex() == endOfLastNumber + 1
                && start.getColumn() > 0
                && key.isPlain()
                && YamlScalar.ofPlain(key.getValue()).kind() == Json.Kind.NUMBER
                && !isBeforeColon(key.getEndMark().orElseThrow())) {
            throw tree.syntaxError(YamlScalar.COMMA_IN_NUMBER);
        }
        // A key with an anchor is text wherever an alias repeats it.
        key.getAnchor()
                .ifPresent(anchor -> anchored.putIfAbsent(key, tree.scalar(Json.Kind.STRING, key.getValue(), null)));
        return key.getValue();
    }

    private static boolean isBeforeColon(Mark end) {
        return end.getPointer() >= end.getBuffer().length || end.getBuffer()[end.getPointer()] == ':';
    }

    private void merge(ParsedValue source, TreeBuilder.Children members) {
        if (!(source instanceof ParsedValue.Container object) || object.keys() == null) {
            throw tree.syntaxError("The merge key '<<' takes an object or a list of objects. Give it an alias of one,"
                    + " such as *base.");
        }
        List<String> keys = object.keys();
        for (int i = 0; i < keys.size(); i++) {
            members.merge(keys.get(i), object.values().get(i));
        }
    }

    private void requireTag(Node node, boolean fits) {
        if (!node.isResolved() && !fits) {
            throw tree.syntaxError(
                    "The tag " + Wording.quote(node.getTag().getValue().replace(Tag.PREFIX, "!!"))
                            + " is not supported on this value. Remove it, or quote text that starts with '!'.");
        }
    }

    private void moveTo(Optional<Mark> place) {
        place.ifPresent(mark -> tree.moveTo(mark.getLine() + 1, mark.getColumn() + 1));
    }
}
