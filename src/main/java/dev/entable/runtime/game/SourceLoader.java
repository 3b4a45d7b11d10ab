package dev.entable.runtime.game;

import dev.entable.model.Problem;
import dev.entable.world.GameProvider;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A plug-in that was compiled from sources. Its classes and resources go before those of the class path, or editing the
 * source of a class that is also there would have no effect.
 */
final class SourceLoader extends PluginLoader {
    private final Path plugin;
    private final Map<String, Path> sourceByClass;
    private final Consumer<Path> onLookup;

    /** {@code onLookup} hears of each place where a resource is looked for. */
    SourceLoader(Path plugin, Map<String, byte[]> classes, Map<String, Path> sourceByClass, Consumer<Path> onLookup)
            throws IOException {
        super(folderOf(plugin), classes);
        this.plugin = plugin;
        this.sourceByClass = sourceByClass;
        this.onLookup = onLookup;
    }

    private static Path folderOf(Path path) {
        return Files.isDirectory(path) ? path : path.resolveSibling("");
    }

    @Override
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
        if (providers.isEmpty()) {
            throw Plugin.broken(
                    plugin, "has no game. Write a class that implements " + GameProvider.class.getName() + ".");
        }
        return providers;
    }

    private Constructor<?> constructor(Class<?> provider) {
        try {
            Constructor<?> constructor = provider.getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor;
        } catch (NoSuchMethodException e) {
            throw Plugin.broken(
                    plugin,
                    "has the GameProvider " + provider.getCanonicalName() + ", which cannot be made. Give it a"
                            + " constructor without parameters, and make it static if it is inside another class.");
        }
    }

    @Override
    Problem at(Problem problem, StackTraceElement frame) {
        Path source = Objects.requireNonNull(sourceByClass.get(frame.getClassName()));
        return problem.at(source.toString(), frame.getLineNumber(), 0);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return classes.containsKey(name) && findLoadedClass(name) == null
                ? findClass(name)
                : super.loadClass(name, resolve);
    }

    /** A package's resources lie beside its sources, whether or not their folder is named after it. */
    @Override
    @Nullable
    URL locate(String name) {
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
        return super.locate(name);
    }
}
