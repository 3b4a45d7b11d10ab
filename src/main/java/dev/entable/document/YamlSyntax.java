package dev.entable.document;

import dev.entable.model.EntableException;
import dev.entable.model.Json;
import dev.entable.text.Wording;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/**
 * Reads one YAML 1.2 document from the parser's events, so that no tag can build an object. The library's composer
 * would not do: its nodes take six times the heap of ours, an alias loses its own line, and merged members come last.
 */
final class YamlSyntax {
    private static final String CORE_TAG = "tag:yaml.org,2002:";

    /** A no-break space meant to indent or to follow a colon, which YAML would take as part of the text. */
    private static final Pattern FALSE_SPACE = Pattern.compile("(^|:)[\\u00a0\\u200b\\u202f\\ufeff]");

    private static final Pattern LEADING_TAB = Pattern.compile("(?md)(?:^|\\G(?<=\\t))\\t");

    /**
     * What makes the width of a tab matter: a line indented with a space, a block scalar, or a list item that opens a
     * nested block on its own line.
     */
    private static final Pattern NEEDS_TAB_WIDTH = Pattern.compile(
            "(?md)^\\t*+ ++[^\\n]|(^|\\s)[|>][-+\\d]{0,2}[ \\t]*+(#|$)|^\\t*+[-?:][ \\t]++([-?]\\s|(?![\\[{]).*:(\\s|$))");

    private final String text;
    private final TreeBuilder tree;
    private final Map<Anchor, ParsedValue> anchored = new HashMap<>();
    private final Deque<Optional<Anchor>> openAnchors = new ArrayDeque<>();
    private int endOfLastNumber = -2;

    private YamlSyntax(String text, TreeBuilder tree) {
        this.text = text;
        this.tree = tree;
    }

    static void read(String text, TreeBuilder tree) {
        new YamlSyntax(withoutTabs(text.replace("\r\n", "\n").replace('\r', '\n')), tree).readDocument();
    }

    /** YAML forbids indenting with tabs, but editors do it. One space for each keeps the columns of errors. */
    private static String withoutTabs(String text) {
        boolean unambiguous =
                text.indexOf('\t') >= 0 && !NEEDS_TAB_WIDTH.matcher(text).find();
        return unambiguous ? LEADING_TAB.matcher(text).replaceAll(" ") : text;
    }

    private void readDocument() {
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit(Integer.MAX_VALUE)
                // Each refill copies the scalar being read, so a small buffer would take quadratic time.
                .setBufferSize(Math.max(1024, text.length() / 16))
                .build();
        try {
            // The library's module does not export its lowlevel package.
            new ParserImpl(settings, new StreamReader(settings, text)).forEachRemaining(this::accept);
        } catch (MarkedYamlEngineException e) {
            throw explain(e);
        } catch (ReaderException e) {
            int offset = Math.max(0, text.indexOf(e.getCodePoint()));
            tree.moveTo(
                    1 + (int) text.chars().limit(offset).filter(c -> c == '\n').count(), 0);
            throw tree.syntaxError(String.format(
                    Locale.ROOT,
                    "YAML does not allow the character U+%04X. Remove it, or write it as an escape in double quotes.",
                    e.getCodePoint()));
        } catch (YamlEngineException | IllegalArgumentException e) {
            throw invalid(String.valueOf(e.getMessage()));
        }
        if (tree.root().isEmpty()) {
            tree.scalar(Json.Kind.NULL, "null", "");
        }
    }

    private void accept(Event event) {
        event.getStartMark().ifPresent(this::moveTo);
        switch (event.getEventId()) {
            case Scalar -> scalar((ScalarEvent) event);
            case Alias -> alias(((AliasEvent) event).getAlias());
            case MappingStart -> start((CollectionStartEvent) event, Json.Kind.OBJECT, "map");
            case SequenceStart -> start((CollectionStartEvent) event, Json.Kind.ARRAY, "seq");
            case MappingEnd, SequenceEnd -> remember(openAnchors.pop(), tree.end());
            default -> {}
        }
    }

    private void scalar(ScalarEvent event) {
        String written = event.getValue();
        if (event.isPlain() && FALSE_SPACE.matcher(written).find()) {
            throw tree.syntaxError(PasteMistake.INVISIBLE.message());
        }
        if (tree.expectsKey()) {
            key(event);
        } else if (tree.root().isEmpty() || !written.isEmpty()) {
            requireFirstDocument();
            ParsedValue value = value(event);
            remember(event.getAnchor(), value);
            if (value.kind() == Json.Kind.NUMBER) {
                endOfLastNumber = event.getEndMark().orElseThrow().getIndex();
            }
        }
    }

    private void key(ScalarEvent event) {
        String key = event.getValue();
        // In {x: 1,5} the comma ends the member, and 5 would become a key.
        if (event.getStartMark().orElseThrow().getIndex() == endOfLastNumber + 1
                && event.getStartMark().orElseThrow().getColumn() > 0
                && event.isPlain()
                && YamlScalar.ofPlain(key).kind() == Json.Kind.NUMBER
                && !isFollowedByColon(event)) {
            throw tree.syntaxError(YamlScalar.COMMA_IN_NUMBER);
        }
        if (event.isPlain() && key.equals("<<")) {
            tree.mergeKey();
        } else {
            remember(event.getAnchor(), new ParsedValue.Scalar(Json.Kind.STRING, key, null, 0, 0));
            tree.key(key);
        }
    }

    private static boolean isFollowedByColon(Event event) {
        Mark end = event.getEndMark().orElseThrow();
        return end.getPointer() >= end.getBuffer().length || end.getBuffer()[end.getPointer()] == ':';
    }

    private ParsedValue value(ScalarEvent event) {
        String written = event.getValue();
        String tag = event.getTag().orElse(event.isPlain() ? "" : "!");
        if (tag.equals("!") || tag.equals(CORE_TAG + "str")) {
            return tree.scalar(Json.Kind.STRING, written, null);
        }
        YamlScalar scalar = YamlScalar.ofPlain(written);
        if (tag.isEmpty()) {
            return tree.scalar(scalar.kind(), scalar.json(), written);
        }
        boolean fits = switch (scalar.kind()) {
            case NULL -> tag.equals(CORE_TAG + "null");
            case BOOLEAN -> tag.equals(CORE_TAG + "bool");
            case NUMBER -> tag.equals(CORE_TAG + "int") || tag.equals(CORE_TAG + "float");
            default -> tag.equals(CORE_TAG + "float") && !scalar.json().equals(written);
        };
        if (!fits) {
            throw unfitting(tag);
        }
        return tree.scalar(scalar.kind(), scalar.json(), null);
    }

    private void alias(Anchor name) {
        ParsedValue earlier = anchored.get(name);
        if (earlier == null) {
            throw tree.syntaxError("The alias " + Wording.quote("*" + name.getValue()) + " names no anchor that ends"
                    + " before it. Put the anchor first, or quote the text if it is no alias.");
        }
        if (!tree.expectsKey()) {
            requireFirstDocument();
            tree.repeat(earlier);
        } else if (earlier instanceof ParsedValue.Scalar key) {
            tree.key(Objects.requireNonNullElse(key.spelling(), key.text()));
        } else {
            throw complexKey();
        }
    }

    private void start(CollectionStartEvent event, Json.Kind kind, String coreTag) {
        requireFirstDocument();
        if (tree.expectsKey()) {
            throw complexKey();
        }
        String tag = event.getTag().orElse("!");
        if (!tag.equals("!") && !tag.equals(CORE_TAG + coreTag)) {
            throw unfitting(tag);
        }
        event.getAnchor().ifPresent(anchored::remove);
        openAnchors.push(event.getAnchor());
        tree.start(kind);
    }

    private void remember(Optional<Anchor> anchor, ParsedValue value) {
        anchor.ifPresent(name -> anchored.put(name, value));
    }

    private void moveTo(Mark mark) {
        tree.moveTo(mark.getLine() + 1, mark.getColumn() + 1);
    }

    private void requireFirstDocument() {
        if (tree.root().isPresent()) {
            throw tree.syntaxError("A second YAML document starts here. Join the two, or give each its own file.");
        }
    }

    private EntableException complexKey() {
        return tree.syntaxError("A list or an object cannot be a key. Use text, in quotes if it has brackets.");
    }

    private EntableException unfitting(String tag) {
        return tree.syntaxError("The tag " + Wording.quote(tag.replace(CORE_TAG, "!!"))
                + " is not supported on this value. Remove it, or quote text that starts with '!'.");
    }

    private EntableException explain(MarkedYamlEngineException e) {
        e.getProblemMark().ifPresent(this::moveTo);
        String problem = String.valueOf(e.getProblem());
        if (problem.contains("(TAB)")) {
            return tree.syntaxError("The width of this tab would decide what the YAML means. Indent with spaces.");
        }
        if (problem.contains("'@'")) {
            return tree.syntaxError("YAML text cannot start with '@'. Put it in quotes, as in \"@parent\".");
        }
        Optional<PasteMistake> mistake = Stream.of(e.getProblemMark(), e.getContextMark())
                .flatMap(Optional::stream)
                .flatMap(mark -> mistakeOn(mark).stream())
                .findFirst();
        if (mistake.isPresent()) {
            return tree.syntaxError(mistake.get().message());
        }
        return invalid(problem
                + e.getContextMark()
                        .map(mark -> ", " + e.getContext() + " that starts on line " + (mark.getLine() + 1))
                        .orElse(""));
    }

    /** Looks at the mark's line, and moves there if it holds a paste mistake. */
    private Optional<PasteMistake> mistakeOn(Mark mark) {
        Optional<PasteMistake> mistake =
                text.lines().skip(mark.getLine()).findFirst().flatMap(PasteMistake::in);
        if (mistake.isPresent()) {
            moveTo(mark);
        }
        return mistake;
    }

    private EntableException invalid(String reason) {
        return tree.syntaxError("This is not valid YAML: " + Wording.printable(reason, 300)
                + ". Check the indentation and the brackets, and quote text that has ': ' or ' #'.");
    }
}
