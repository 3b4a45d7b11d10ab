package dev.entable.definitions;

import dev.entable.document.CsvTable;
import dev.entable.document.DocumentProblems;
import dev.entable.document.Node;
import dev.entable.model.Assemblage;
import dev.entable.model.AssemblagePatch;
import dev.entable.model.Component;
import dev.entable.model.DefineOption;
import dev.entable.model.DefineReport;
import dev.entable.model.Definitions;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Json;
import dev.entable.model.Limits;
import dev.entable.model.Problem;
import dev.entable.text.Wording;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Definitions read from JSON, YAML or sheets, which remember where each part stood. */
public final class DefinitionDocument {
    private static final String COMPONENTS = "components";
    private static final String ASSEMBLAGES = "assemblages";
    private static final String PATCHES = "patches";
    private static final Pattern DEFINITION_POINTER = Pattern.compile("/[^/]*/[^/]*");

    private final DocumentProblems problems = new DocumentProblems();
    private final List<Component<?>> components = new ArrayList<>();
    private final List<Assemblage> assemblages = new ArrayList<>();
    private final List<AssemblagePatch> patches = new ArrayList<>();

    /** Each definition's node, by its pointer in a whole document. */
    private final Map<String, Node> sources = new HashMap<>();

    /** For each patch, by its pointer, what places a problem whose pointer is relative to that. */
    private final Map<String, UnaryOperator<Problem>> patchPlaces = new HashMap<>();

    /** The pointers of the components that were read only in part. */
    private final Set<String> damaged = new HashSet<>();

    /** The stored definitions' names. A PUT's body may be copied from one of them, and so keep its 'name' key. */
    private final Set<String> originals = new HashSet<>();

    /** Whether definitions may be missing, so that checking the others against each other would mislead. */
    private boolean incomplete;

    private DefinitionDocument() {}

    /** A document of the form {@code {components: ..., assemblages: ..., patches: ...}}. */
    public static DefinitionDocument of(Node document) {
        DefinitionDocument read = new DefinitionDocument();
        read.add(document);
        return read;
    }

    /** The body of a PUT of one component, perhaps copied from one of {@code stored}; pointers are relative to it. */
    public static DefinitionDocument ofComponent(String name, Node body, Definitions stored) {
        DefinitionDocument read = new DefinitionDocument();
        stored.components().forEach(original -> read.originals.add(original.name()));
        read.addComponent(name, body);
        return read;
    }

    /** The body of a PUT of one assemblage, perhaps copied from one of {@code stored}; pointers are relative to it. */
    public static DefinitionDocument ofAssemblage(String name, Node body, Definitions stored) {
        DefinitionDocument read = new DefinitionDocument();
        stored.assemblages().forEach(original -> read.originals.add(original.name()));
        read.addAssemblage(name, body);
        return read;
    }

    /** The body of a PATCH of one assemblage; pointers are relative to it. */
    public static DefinitionDocument ofPatch(String name, Node body) {
        DefinitionDocument read = new DefinitionDocument();
        read.addPatch(name, body);
        return read;
    }

    /** A CSV or TSV table of patches. */
    public static DefinitionDocument ofSheet(byte[] bytes, Limits limits) {
        DefinitionDocument read = new DefinitionDocument();
        read.addSheet("", bytes, limits);
        return read;
    }

    /** Files, and the definition files below folders, as one document. */
    public static DefinitionDocument ofFiles(List<Path> filesOrFolders, Limits limits) {
        List<Path> files = DefinitionFiles.list(filesOrFolders);
        if (files.isEmpty() && !filesOrFolders.isEmpty()) {
            throw new EntableException(
                    ErrorCode.FILE_ERROR,
                    "There is no .json, .yaml or .yml file in "
                            + Wording.list(
                                    filesOrFolders.stream().map(Path::toString).toList())
                            + ", and no sheet named *.assemblages.csv or *.assemblages.tsv. Check the path.");
        }
        DefinitionDocument read = new DefinitionDocument();
        files.forEach(file -> read.addFile(file.toString(), () -> Files.newInputStream(file), limits));
        return read;
    }

    /** A game's bundled files, as one document. */
    public static DefinitionDocument ofResources(List<URL> resources, Limits limits) {
        DefinitionDocument read = new DefinitionDocument();
        for (URL resource : resources) {
            String path = resource.getPath();
            read.addFile(path.substring(path.lastIndexOf('/') + 1), () -> openUncached(resource), limits);
        }
        return read;
    }

    /**
     * Hands the definitions to something that applies them, such as {@code World::define}, and reports its problems
     * and the document's own together, each with file and line. If the document has problems of its own, the target
     * gets what could be read, with {@code DRY_RUN} added, so nothing changes.
     */
    public DefineReport applyTo(BiFunction<Definitions, DefineOption[], DefineReport> target, DefineOption... options) {
        List<Problem> all = new ArrayList<>(problems.list());
        Definitions definitions = new Definitions(components, assemblages, patches);
        Throwable cause = null;
        try {
            if (all.isEmpty()) {
                return target.apply(definitions, options);
            }
            if (!incomplete) {
                DefineReport unused = target.apply(
                        definitions,
                        Stream.concat(Arrays.stream(options), Stream.of(DefineOption.DRY_RUN))
                                .distinct()
                                .toArray(DefineOption[]::new));
            }
        } catch (EntableException e) {
            cause = e.getCause();
            e.problems().stream()
                    .filter(problem -> !isFollowOn(problem))
                    .map(this::place)
                    .forEach(all::add);
        }
        all.sort(Comparator.comparing((Problem problem) -> problem.line() == 0)
                .thenComparing(Problem::file)
                .thenComparingLong(Problem::line));
        throw new EntableException(all, cause);
    }

    /**
     * As {@link #applyTo}, for a server: the target gets the whole document as YAML, which keeps the spelling of
     * scalars, to post with the options it is given, and throws problems that have pointers into that text.
     */
    public DefineReport sendTo(BiFunction<byte[], DefineOption[], DefineReport> target, DefineOption... options) {
        return applyTo((definitions, given) -> target.apply(DefinitionWriter.yaml(definitions), given), options);
    }

    /** What it defines, unchecked against any world. Throws if it could not be read. */
    public Definitions definitions() {
        problems.throwIfAny();
        return new Definitions(components, assemblages, patches);
    }

    private interface Source {
        InputStream open() throws IOException;
    }

    /** A cached connection would keep a plug-in's jar open for good. */
    private static InputStream openUncached(URL resource) throws IOException {
        URLConnection connection = resource.openConnection();
        connection.setUseCaches(false);
        return connection.getInputStream();
    }

    private void addFile(String name, Source source, Limits limits) {
        try (InputStream in = source.open()) {
            byte[] bytes = DefinitionFiles.read(in, limits);
            if (DefinitionFiles.SHEET_FILE.matcher(name).matches()) {
                addSheet(name, bytes, limits);
                return;
            }
            Node document = Node.parse(bytes, DefinitionFiles.syntax(name, bytes), name, limits, problems);
            if (!document.isBlank()) {
                add(document);
            }
        } catch (IOException e) {
            problems.add(DefinitionFiles.unreadable(name, e));
            incomplete = true;
        } catch (EntableException e) {
            e.problems().forEach(problem -> problems.add(problem.at(name, problem.line(), problem.column())));
            incomplete = true;
        }
    }

    private void add(Node document) {
        incomplete |= !problems.hasOnly(document, COMPONENTS, ASSEMBLAGES, PATCHES);
        if (document.kind() == Json.Kind.OBJECT) {
            section(document, COMPONENTS).forEach(this::addComponent);
            section(document, ASSEMBLAGES).forEach(this::addAssemblage);
            document.find(PATCHES)
                    .filter(section -> section.kind() != Json.Kind.NULL)
                    .ifPresent(this::addPatches);
        }
    }

    /** An object of patches by name, or a list of such objects and of sheets as text, which is how files are sent. */
    private void addPatches(Node section) {
        boolean isList = section.kind() == Json.Kind.ARRAY;
        for (Node item : isList ? section.items() : List.of(section)) {
            int before = problems.count();
            if (isList && item.kind() == Json.Kind.STRING) {
                problems.attempt(item, () -> CsvTable.parse(item.asText(), SheetColumns.NAME.heading()))
                        .ifPresent(table -> addPatch(new Sheet(table), item::place));
                incomplete |= problems.count() > before;
            } else {
                problems.attempt(item, item::members).orElse(Map.of()).forEach(this::addPatch);
            }
        }
    }

    private void addPatch(String name, Node body) {
        int start = Wording.step(name).length();
        new AssemblageReader(problems)
                .readPatch(name, body)
                .ifPresent(patch -> addPatch(
                        patch,
                        problem -> body.place(Problem.of(problem.code(), problem.detail())
                                .under(problem.pointer().substring(start)))));
    }

    private void addPatch(AssemblagePatch patch, UnaryOperator<Problem> place) {
        patchPlaces.put("/" + PATCHES + "/" + patches.size(), place);
        patches.add(patch);
    }

    private void addSheet(String file, byte[] bytes, Limits limits) {
        addPatch(new Sheet(CsvTable.parse(bytes, SheetColumns.NAME.heading(), limits)), problem -> {
            String[] cell = problem.pointer().split("/", -1);
            return Problem.of(problem.code(), problem.detail())
                    .at(file, Long.parseLong(cell[1]), Integer.parseInt(cell[2]));
        });
    }

    private Map<String, Node> section(Node document, String key) {
        int before = problems.count();
        Map<String, Node> members = problems.refine(Map.of(), document, key, (none, section) -> section.members());
        incomplete |= problems.count() > before;
        return members;
    }

    private void addComponent(String name, Node body) {
        String pointer = "/" + COMPONENTS + Wording.step(name);
        if (claim("Component", name, pointer, body)) {
            int before = problems.count();
            new ComponentReader(problems).read(name, body).ifPresent(components::add);
            if (problems.count() > before) {
                damaged.add(pointer);
            }
        }
    }

    private void addAssemblage(String name, Node body) {
        if (claim("Assemblage", name, "/" + ASSEMBLAGES + Wording.step(name), body)) {
            new AssemblageReader(problems).read(name, body).ifPresent(assemblages::add);
        }
    }

    /** Records where a definition stands, unless it is a repeat. */
    private boolean claim(String kind, String name, String pointer, Node body) {
        String culprit = kind + " " + Wording.quote(name);
        Node first = sources.putIfAbsent(pointer, body);
        if (first != null) {
            problems.add(body.refuse(
                    ErrorCode.INVALID_DEFINITION,
                    culprit + " is defined twice; it is also at " + first.position() + ". Keep one of the two."));
            return false;
        }
        if (body.kind() == Json.Kind.OBJECT) {
            problems.refine(name, body, "name", (same, given) -> checkName(culprit, name, given, body));
        }
        return true;
    }

    /** Accepts a 'name' key left over from a GET, in a copy or a rename. Refuses any other, which would not rename. */
    private String checkName(String culprit, String name, Node given, Node body) {
        String stated = given.asText();
        if (!stated.equals(name)
                && !originals.contains(stated)
                && !formerNames(body).contains(stated)) {
            throw given.refuse(
                    ErrorCode.INVALID_REQUEST,
                    culprit + " has the 'name' " + Wording.quote(given.asText())
                            + ". Remove that key; to rename, define the new name with 'renamedFrom'.");
        }
        return name;
    }

    private static List<String> formerNames(Node body) {
        return body.find("renamedFrom")
                .filter(names -> names.kind() != Json.Kind.NULL)
                .map(names -> List.of(names.asTexts()))
                .orElse(List.of());
    }

    /** Whether a problem may just be a consequence of an unreadable part of a component, which is already reported. */
    private boolean isFollowOn(Problem problem) {
        if (damaged.contains(definitionOf(problem.pointer()))) {
            return true;
        }
        String pointer = problem.pointer();
        int start = pointer.lastIndexOf("/" + COMPONENTS + "/");
        return problem.code() == ErrorCode.UNKNOWN_FIELD
                && start > 0
                && damaged.contains(definitionOf(pointer.substring(start)));
    }

    private Problem place(Problem problem) {
        String definition = definitionOf(problem.pointer());
        Problem bare = Problem.of(problem.code(), problem.detail());
        Node source = sources.get(definition);
        UnaryOperator<Problem> place = source == null ? patchPlaces.get(definition) : source::place;
        return place == null ? bare : place.apply(bare.under(problem.pointer().substring(definition.length())));
    }

    private static String definitionOf(String pointer) {
        Matcher start = DEFINITION_POINTER.matcher(pointer);
        return start.lookingAt() ? start.group() : "";
    }
}
