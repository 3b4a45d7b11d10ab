package dev.entable.runtime.game;

import dev.entable.definitions.DefinitionFiles;
import dev.entable.model.Limit;
import dev.entable.model.Problem;
import dev.entable.world.GameProvider;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.nio.file.Path;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The classes of one build of a plug-in. It keeps them, and the definition files that they name, in memory: the files
 * may be rewritten at any time, and if the new ones are refused, this build must go on as it was.
 */
abstract class PluginLoader extends URLClassLoader {
    private static final int MAX_KEPT_FILE_BYTES = (int) Limit.BODY_BYTES.defaultValue();

    /** The bytecode by class name. */
    final Map<String, byte[]> classes;

    /** {@code location} is the jar or the folder. */
    PluginLoader(Path location, Map<String, byte[]> classes) throws IOException {
        super(new URL[] {location.toUri().toURL()}, PluginLoader.class.getClassLoader());
        this.classes = classes;
    }

    abstract List<GameProvider> providers() throws ReflectiveOperationException;

    /** A problem at the line of a frame in one of these classes. */
    abstract Problem at(Problem problem, StackTraceElement frame);

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] code = classes.get(name);
        return code == null
                ? super.findClass(name)
                : defineClass(name, code, 0, code.length, new CodeSource(getURLs()[0], (CodeSigner[]) null));
    }

    /** Where a resource lies on disk. */
    @Nullable
    URL locate(String name) {
        return super.getResource(name);
    }

    @Override
    public @Nullable URL getResource(String name) {
        URL file = locate(name);
        if (file == null || !DefinitionFiles.DEFINITION_FILE.matcher(name).matches()) {
            return file;
        }
        try (InputStream in = open(file)) {
            byte[] content = in.readNBytes(MAX_KEPT_FILE_BYTES);
            return in.read() < 0 ? new URL(null, file.toString(), new KeptFile(file.toString(), content)) : file;
        } catch (IOException e) {
            // Whoever reads the file meets the same failure, and reports it.
            return file;
        }
    }

    @Override
    public @Nullable InputStream getResourceAsStream(String name) {
        URL file = locate(name);
        try {
            return file == null ? null : open(file);
        } catch (IOException e) {
            return null;
        }
    }

    /** The JDK's cache of open jars would answer with the content of an earlier build. */
    private static InputStream open(URL file) throws IOException {
        URLConnection connection = file.openConnection();
        connection.setUseCaches(false);
        return connection.getInputStream();
    }

    /** Gives the content that a file had. A URL that is made relative to the file inherits this, and is read as usual. */
    private static final class KeptFile extends URLStreamHandler {
        private final String address;
        private final byte[] content;

        KeptFile(String address, byte[] content) {
            this.address = address;
            this.content = content;
        }

        @Override
        protected URLConnection openConnection(URL file) throws IOException {
            if (!file.toString().equals(address)) {
                return new URL(file.toString()).openConnection();
            }
            return new URLConnection(file) {
                @Override
                public void connect() {}

                @Override
                public InputStream getInputStream() {
                    return new ByteArrayInputStream(content);
                }
            };
        }
    }
}
