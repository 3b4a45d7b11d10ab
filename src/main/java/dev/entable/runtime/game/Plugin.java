package dev.entable.runtime.game;

import dev.entable.definitions.DefinitionFiles;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Problem;
import dev.entable.store.WorldRefusals;
import dev.entable.text.LazyLogger;
import dev.entable.text.Wording;
import dev.entable.world.Game;
import dev.entable.world.GameProvider;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One build of a jar, a source file or a folder of sources: its games, and the state of the files that they came from. */
public final class Plugin implements AutoCloseable {
    private static final System.Logger LOG = new LazyLogger(Plugin.class);

    /** A plug-in is no module, so a project's descriptor is left out. */
    private static final Pattern SOURCE_FILE = Pattern.compile("(?s).*(?<!\\bmodule-info)\\.java");

    private final Path path;
    private final PluginLoader loader;
    private final List<Game> games = new ArrayList<>();

    /** Each file as it was just before this build read it. */
    private final Map<Path, String> stamps = new ConcurrentHashMap<>();

    /** Where any build has looked for resources. That includes refused builds, which a change there may mend. */
    private final Set<Path> resources;

    Plugin(Path path) {
        this(path, ConcurrentHashMap.newKeySet());
    }

    private Plugin(Path path, Set<Path> resources) {
        this.path = path;
        this.resources = resources;
        loader = load();
        try {
            for (GameProvider provider : loader.providers()) {
                games.add(Objects.requireNonNull(provider.game(), "game() returned null"));
            }
        } catch (Throwable e) {
            close();
            throw e instanceof EntableException refusal && placeOf(e) == null
                    ? refusal
                    : located(unloadable(culprit(path), e));
        }
    }

    private PluginLoader load() {
        if (!Files.isRegularFile(path) && !Files.isDirectory(path)) {
            throw broken(path, "is not a file or a folder. Give the path of the game's jar or of its sources.");
        }
        List<Path> code = code();
        code.forEach(this::stamp);
        if (!Files.isDirectory(path) && !SOURCE_FILE.matcher(path.toString()).matches()) {
            return JarLoader.read(path);
        }
        if (code.isEmpty()) {
            throw broken(path, "is a folder without .java files. Give the folder of the game's sources, or its jar.");
        }
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw broken(path, "is source code, and this Java has no compiler. Run on a JDK, or build a jar.");
        }
        try {
            return SourceCompiler.compile(path, code, resource -> {
                stamp(resource);
                resources.add(resource);
            });
        } catch (IOException | URISyntaxException e) {
            throw broken(path, "cannot be read: " + WorldRefusals.describe(e) + ". Check its files' permissions.");
        }
    }

    private List<Path> code() {
        return Files.isDirectory(path) ? DefinitionFiles.list(List.of(path), SOURCE_FILE) : List.of(path);
    }

    private void stamp(Path file) {
        stamps.computeIfAbsent(file, DefinitionFiles::stamp);
    }

    public Path path() {
        return path;
    }

    public List<Game> games() {
        return games;
    }

    /** The files that a new build may read. */
    List<Path> files() {
        return Stream.concat(
                        code().stream(),
                        resources.stream().filter(Files::exists).sorted())
                .toList();
    }

    /** A new build, or this one if its files have not changed. */
    Plugin rebuilt() {
        boolean same = stamps.keySet().containsAll(code())
                && stamps.entrySet().stream()
                        .allMatch(file -> file.getValue().equals(DefinitionFiles.stamp(file.getKey())));
        return same ? this : new Plugin(path, resources);
    }

    /** The same failure, with the line of this plug-in at which it was thrown, if it was. */
    public EntableException located(EntableException failure) {
        StackTraceElement frame = placeOf(failure);
        return frame == null
                ? failure
                : new EntableException(
                        failure.problems().stream()
                                .map(problem -> problem.file().isEmpty() ? loader.at(problem, frame) : problem)
                                .toList(),
                        failure.getCause());
    }

    private @Nullable StackTraceElement placeOf(Throwable failure) {
        StackTraceElement deepest = null;
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            deepest = Stream.of(cause.getStackTrace())
                    .filter(frame -> frame.getLineNumber() > 0 && loader.classes.containsKey(frame.getClassName()))
                    .findFirst()
                    .orElse(deepest);
        }
        return deepest;
    }

    /** For a {@link GameProvider} that has thrown. */
    static EntableException unloadable(String culprit, Throwable failure) {
        Throwable cause = failure;
        while (!(cause instanceof EntableException) && cause.getCause() != null) {
            cause = cause.getCause();
        }
        String fix = cause instanceof LinkageError || cause instanceof ClassNotFoundException
                ? ". Mend the game, and pack every class that it needs, apart from Entable's."
                : ". Mend the game.";
        return new EntableException(
                ErrorCode.INVALID_DEFINITION,
                culprit + " has a game that cannot be loaded: " + WorldRefusals.describe(cause)
                        + (cause instanceof EntableException ? "" : fix),
                failure);
    }

    static EntableException broken(Path plugin, String reasonAndFix) {
        return new EntableException(Problem.of(ErrorCode.INVALID_DEFINITION, culprit(plugin) + " " + reasonAndFix));
    }

    private static String culprit(Path plugin) {
        return "Plug-in " + Wording.quote(plugin.toString());
    }

    @Override
    public void close() {
        try {
            loader.close();
        } catch (IOException e) {
            LOG.log(System.Logger.Level.WARNING, "A plug-in could not be closed.", e);
        }
    }
}
