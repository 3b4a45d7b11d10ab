package dev.entable.runtime.game;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.world.GameProvider;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A plug-in that was compiled from sources. Its classes and resources go before those of the class path, or editing the
 * source of a class that is also there would have no effect. It holds no file open, so an old build is left to the collector.
 */
final class SourceLoader extends URLClassLoader {
    private final Path plugin;
    private final Map<String, byte[]> classes;
    private final Map<String, Path> sourceByClass;
    private final Consumer<Path> onLookup;

    /** {@code onLookup} hears of each place where a resource is looked for. */
    SourceLoader(Path plugin, Map<String, byte[]> classes, Map<String, Path> sourceByClass, Consumer<Path> onLookup)
            throws IOException {
        super(new URL[] {folderOf(plugin).toUri().toURL()}, SourceLoader.class.getClassLoader());
        this.plugin = plugin;
        this.classes = classes;
        this.sourceByClass = sourceByClass;
        this.onLookup = onLookup;
    }

    private static Path folderOf(Path path) {
        return Files.isDirectory(path) ? path : path.resolveSibling("");
    }

    List<GameProvider> providers() throws ReflectiveOperationException {
        List<GameProvider> providers = new ArrayList<>();
        for (String name : new TreeSet<>(classes.keySet())) {
            Class<?> type = loadClass(name);
            // An anonymous or local class has no canonical name, and only the code around it can make one.
            if (GameProvider.class.isAssignableFrom(type)
                    && !Modifier.isAbstract(type.getModifiers())
                    && type.getCanonicalName() != null) {
                providers.add((GameProvider) constructor(type).newInstance());
            }
        }
        return providers;
    }

    private static Constructor<?> constructor(Class<?> provider) {
        try {
            Constructor<?> constructor = provider.getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor;
        } catch (NoSuchMethodException e) {
            throw new EntableException(
                    ErrorCode.INVALID_DEFINITION,
                    "The GameProvider " + provider.getCanonicalName() + " cannot be made. Give it a"
                            + " constructor without parameters, and make it static if it is inside another class.");
        }
    }

    /** The same failure, with the line of these sources at which it was thrown, if it was. */
    EntableException located(EntableException failure) {
        EntableException located = failure;
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            located = Stream.of(cause.getStackTrace())
                    .filter(frame -> frame.getLineNumber() > 0 && classes.containsKey(frame.getClassName()))
                    .findFirst()
                    .map(frame -> at(frame, failure))
                    .orElse(located);
        }
        return located;
    }

    private EntableException at(StackTraceElement frame, EntableException failure) {
        String file = String.valueOf(sourceByClass.get(frame.getClassName()));
        return new EntableException(
                failure.problems().stream()
                        .map(problem -> problem.file().isEmpty() ? problem.at(file, frame.getLineNumber(), 0) : problem)
                        .toList(),
                failure.getCause());
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] code = classes.get(name);
        return code != null && findLoadedClass(name) == null
                ? defineClass(name, code, 0, code.length, new CodeSource(getURLs()[0], (CodeSigner[]) null))
                : super.loadClass(name, resolve);
    }

    /** A package's resources lie beside its sources, whether or not their folder is named after it. */
    @Override
    public @Nullable URL getResource(String name) {
        Set<Path> places = new LinkedHashSet<>();
        sourceByClass.forEach((type, source) -> {
            String prefix = type.substring(0, type.lastIndexOf('.') + 1).replace('.', '/');
            if (name.startsWith(prefix)) {
                places.add(source.resolveSibling(name.substring(prefix.length())));
            }
        });
        places.add(folderOf(plugin).resolve(name));
        try {
            for (Path place : places) {
                onLookup.accept(place);
                if (Files.exists(place)) {
                    return place.toUri().toURL();
                }
            }
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
        return super.getResource(name);
    }
}
