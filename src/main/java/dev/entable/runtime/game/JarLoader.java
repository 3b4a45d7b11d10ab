package dev.entable.runtime.game;

import dev.entable.model.Problem;
import dev.entable.world.GameProvider;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;

/** A plug-in in a jar, whose service file names its games. */
final class JarLoader extends PluginLoader {
    private static final String SERVICE_FILE = "META-INF/services/" + GameProvider.class.getName();
    private static final String CLASS_FILE = ".class";

    private final Path jar;
    private final Manifest manifest;

    private JarLoader(Path jar, Map<String, byte[]> classes, Manifest manifest) throws IOException {
        super(jar, classes);
        this.jar = jar;
        this.manifest = manifest;
    }

    static JarLoader read(Path jar) {
        try (JarFile zip = new JarFile(jar.toFile(), true, JarFile.OPEN_READ, Runtime.version())) {
            if (zip.getEntry(SERVICE_FILE) == null) {
                throw Plugin.broken(jar, "has no " + SERVICE_FILE + ". Add that file, naming your GameProvider class.");
            }
            Map<String, byte[]> classes = new HashMap<>();
            for (JarEntry entry : zip.versionedStream().toList()) {
                String name = entry.getName();
                if (name.endsWith(CLASS_FILE)) {
                    try (InputStream in = zip.getInputStream(entry)) {
                        String path = name.substring(0, name.length() - CLASS_FILE.length());
                        classes.put(path.replace('/', '.'), in.readAllBytes());
                    }
                }
            }
            return new JarLoader(jar, classes, Objects.requireNonNullElseGet(zip.getManifest(), Manifest::new));
        } catch (IOException e) {
            throw Plugin.broken(
                    jar,
                    "is not a readable jar (" + e.getMessage() + "). Build it again, or give a source file that ends"
                            + " in .java.");
        }
    }

    @Override
    List<GameProvider> providers() {
        List<GameProvider> providers = ServiceLoader.load(GameProvider.class, this).stream()
                .filter(provider -> equals(provider.type().getClassLoader()))
                .map(ServiceLoader.Provider::get)
                .toList();
        if (providers.isEmpty()) {
            throw Plugin.broken(
                    jar, "has no game of its own. Name your GameProvider class in its " + SERVICE_FILE + ".");
        }
        return providers;
    }

    @Override
    Problem at(Problem problem, StackTraceElement frame) {
        return problem.at(String.valueOf(frame.getFileName()), frame.getLineNumber(), 0);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        String home = name.substring(0, Math.max(name.lastIndexOf('.'), 0));
        if (classes.containsKey(name) && !home.isEmpty() && getDefinedPackage(home) == null) {
            definePackage(home, manifest, getURLs()[0]);
        }
        return super.findClass(name);
    }
}
