package dev.entable.document;

import dev.entable.model.EntableException;
import dev.entable.text.Wording;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.ComposerException;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** Reads one YAML 1.2 document, and explains its syntax errors. */
final class YamlSyntax {
    private static final Pattern LEADING_TAB = Pattern.compile("(?md)(?:^|\\G(?<=\\t))\\t");

    /**
     * What makes the width of a tab matter: a line indented with a space, a block scalar, or a list item that opens a
     * nested block on its own line.
     */
    private static final Pattern NEEDS_TAB_WIDTH = Pattern.compile(
            "(?md)^\\t*+ ++[^\\n]|(^|\\s)[|>][-+\\d]{0,2}[ \\t]*+(#|$)|^\\t*+[-?:][ \\t]++([-?]\\s|(?![\\[{]).*:(\\s|$))");

    private final String text;
    private final TreeBuilder tree;

    private YamlSyntax(String text, TreeBuilder tree) {
        this.text = text;
        this.tree = tree;
    }

    static ParsedValue read(String text, TreeBuilder tree) {
        return new YamlSyntax(withoutTabs(text.replace("\r\n", "\n").replace('\r', '\n')), tree).readDocument();
    }

    /** YAML forbids indenting with tabs, but editors do it. One space for each keeps the columns of errors. */
    private static String withoutTabs(String text) {
        boolean unambiguous =
                text.indexOf('\t') >= 0 && !NEEDS_TAB_WIDTH.matcher(text).find();
        return unambiguous ? LEADING_TAB.matcher(text).replaceAll(" ") : text;
    }

    private ParsedValue readDocument() {
        LoadSettings settings = LoadSettings.builder()
                .setSchema(new CoreSchema())
                // The tree has its own limits on size and aliases, and its own message for such keys.
                .setCodePointLimit(Integer.MAX_VALUE)
                .setMaxAliasesForCollections(Integer.MAX_VALUE)
                .setAllowNonScalarKeys(true)
                // Each refill copies the scalar being read, so a small buffer would take quadratic time.
                .setBufferSize(Math.max(1024, text.length() / 16))
                .build();
        try {
            return new YamlComposer(settings, text, tree).document();
        } catch (ComposerException e) {
            e.getProblemMark().ifPresent(this::moveTo);
            throw tree.syntaxError(YamlComposer.unknownAlias(e.getProblem().replace("found undefined alias ", "")));
        } catch (MarkedYamlEngineException e) {
            throw explain(e);
        } catch (ReaderException e) {
            tree.moveToEndOf(text.substring(0, Math.max(0, text.indexOf(e.getCodePoint()))));
            throw tree.syntaxError(String.format(
                    Locale.ROOT,
                    "YAML does not allow the character U+%04X. Remove it, or write it as an escape in double quotes.",
                    e.getCodePoint()));
        } catch (YamlEngineException | IllegalArgumentException e) {
            throw invalid(String.valueOf(e.getMessage()));
        }
    }

    private void moveTo(Mark mark) {
        tree.moveTo(mark.getLine() + 1, mark.getColumn() + 1);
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

    /** Looks for a paste mistake on the mark's line, and reports that line if there is one. */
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
