package dev.entable.json;

import dev.entable.model.DefineOption;
import dev.entable.model.DefineReport;
import dev.entable.model.Definitions;
import dev.entable.model.Limits;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;

/** Definitions read from JSON or YAML, which remember where each part stood. */
public final class DefinitionDocument {
    private DefinitionDocument() {}

    /** A document of the form {@code {components: ..., assemblages: ...}}. */
    public static DefinitionDocument of(Node document) {
        throw new UnsupportedOperationException();
    }

    /** The body of a PUT of one component; pointers are relative to that body. */
    public static DefinitionDocument ofComponent(String name, Node body) {
        throw new UnsupportedOperationException();
    }

    /** The body of a PUT of one assemblage; pointers are relative to that body. */
    public static DefinitionDocument ofAssemblage(String name, Node body) {
        throw new UnsupportedOperationException();
    }

    /** Files, and the .json, .yaml and .yml files below folders, as one document. */
    public static DefinitionDocument ofFiles(List<Path> filesOrFolders, Limits limits) {
        throw new UnsupportedOperationException();
    }

    /** The files that {@link #ofFiles} would read, in order. */
    public static List<Path> listFiles(List<Path> filesOrFolders) {
        throw new UnsupportedOperationException();
    }

    /** A game's bundled files, as one document. */
    public static DefinitionDocument ofResources(List<URL> resources, Limits limits) {
        throw new UnsupportedOperationException();
    }

    /**
     * Hands the definitions to something that applies them, such as {@code World::define}, and reports its problems
     * and the document's own together, each with file and line. If the document has problems of its own, the target
     * gets what could be read, with {@code DRY_RUN} added, so nothing changes.
     */
    public DefineReport applyTo(BiFunction<Definitions, DefineOption[], DefineReport> target, DefineOption... options) {
        throw new UnsupportedOperationException();
    }

    /**
     * As {@link #applyTo}, for a server: the target gets the whole document as JSON text, to post with the options it
     * is given, and throws problems that have pointers into that text.
     */
    public DefineReport sendTo(BiFunction<byte[], DefineOption[], DefineReport> target, DefineOption... options) {
        throw new UnsupportedOperationException();
    }
}
