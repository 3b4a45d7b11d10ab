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
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/**
 * One build of a jar, a source file or a folder of sources. Only sources are ever built again: the JVM reads a jar bit
 * by bit for as long as its code runs, so a jar that is overwritten takes the running build with it.
 */
public final class Plugin implements AutoCloseable {
    private static final System.Logger LOG = new LazyLogger(Plugin.class);
    private static final String SERVICE_FILE = "META-INF/services/" + GameProvider.class.getName();

    /** A plug-in is no module, so a project's descriptor is left out. */
    private static final Pattern SOURCE_FILE = Pattern.compile("(?s).*(?<!\\bmodule-info)\\.java");

    private final Path path;
    private final URLClassLoader loader;
    private List<Game> games = List.of();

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
        if (!Files.isRegularFile(path) && !Files.isDirectory(path)) {
            throw broken(path, "is not a file or a folder. Give the path of the game's jar or of its sources.");
        }
        loader = Files.isDirectory(path) || SOURCE_FILE.matcher(path.toString()).matches() ? compile() : openJar();
    }

    private URLClassLoader openJar() {
        try (ZipFile zip = new ZipFile(path.toFile())) {
            if (zip.getEntry(SERVICE_FILE) == null) {
                throw broken(path, "has no " + SERVICE_FILE + ". Add that file, naming your GameProvider class.");
            }
            return new URLClassLoader(new URL[] {path.toUri().toURL()}, Plugin.class.getClassLoader());
        } catch (IOException e) {
            throw broken(
                    path,
                    "is not a readable jar (" + e.getMessage() + "). Build it again, or give a source file that ends"
                            + " in .java.");
        }
    }

    private SourceLoader compile() {
        List<Path> code = code();
        code.forEach(this::stamp);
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

    /** Runs the plug-in's own code for the first time. */
    void makeGames() {
        try {
            games = providers().stream().map(Plugin::gameOf).toList();
        } catch (Throwable e) {
            throw located(unloadable(culprit(path), e));
        }
        if (games.isEmpty()) {
            throw broken(
                    path,
                    reloadable()
                            ? "has no game. Write a class that implements " + GameProvider.class.getName() + "."
                            : "has no game of its own. Name your GameProvider class in its " + SERVICE_FILE + ".");
        }
    }

    private List<GameProvider> providers() throws ReflectiveOperationException {
        return loader instanceof SourceLoader sources
                ? sources.providers()
                : ServiceLoader.load(GameProvider.class, loader).stream()
                        .filter(provider -> loader.equals(provider.type().getClassLoader()))
                        .map(ServiceLoader.Provider::get)
                        .toList();
    }

    static Game gameOf(GameProvider provider) {
        return Objects.requireNonNull(provider.game(), "game() returned null");
    }

    List<Game> games() {
        return games;
    }

    boolean reloadable() {
        return loader instanceof SourceLoader;
    }

    /** The files that a new build may read. */
    Stream<Path> files() {
        return Stream.concat(
                code().stream(), resources.stream().filter(Files::exists).sorted());
    }

    /** A new build, whose games are not made yet, or this one if it is a jar or its files have not changed. */
    public Plugin rebuilt() {
        return reloadable() && changed() ? new Plugin(path, resources) : this;
    }

    private boolean changed() {
        return !stamps.keySet().containsAll(code())
                || !stamps.keySet().stream()
                        .allMatch(file -> DefinitionFiles.stamp(file).equals(stamps.get(file)));
    }

    /** The same failure, with the line of this plug-in's sources at which it was thrown, if it was. */
    public EntableException located(EntableException failure) {
        return loader instanceof SourceLoader sources ? sources.located(failure) : failure;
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
