package dev.entable.runtime.game;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Problem;
import dev.entable.text.TextDecoder;
import dev.entable.text.Wording;
import dev.entable.world.Game;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Compiles a plug-in's sources, in memory. Loading this class needs a JDK. */
final class SourceCompiler {
    private static final int MAX_FILES = 2_000;
    private static final int MAX_MEBIBYTES = 16;
    private static final List<String> OPTIONS = List.of("-proc:none", "-g", "-Xmaxerrs", "20");

    private SourceCompiler() {}

    static SourceLoader compile(Path plugin, List<Path> files, Consumer<Path> onLookup)
            throws IOException, URISyntaxException {
        List<Source> sources = read(plugin, files);
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
        StringWriter crash = new StringWriter();
        try (StandardJavaFileManager disk =
                compiler.getStandardFileManager(messages, Locale.ROOT, StandardCharsets.UTF_8)) {
            disk.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath());
            // Otherwise sources that lie on the class path would be compiled too.
            disk.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            Output output = new Output(disk);
            if (compiler.getTask(crash, output, messages, OPTIONS, null, sources)
                    .call()) {
                return new SourceLoader(plugin, output.classes, output.sourceByClass, onLookup);
            }
        }
        List<Problem> errors = messages.getDiagnostics().stream()
                .filter(message -> message.getKind() == Diagnostic.Kind.ERROR)
                .map(error -> problem(plugin, error))
                .distinct()
                .toList();
        throw errors.isEmpty()
                ? Plugin.broken(plugin, "made the compiler fail. Try javac on it: " + oneLine(crash.toString()))
                : new EntableException(errors, null);
    }

    /** The program's class path, and what a module path or another class loader may hold instead. */
    private static List<Path> classPath() throws URISyntaxException {
        List<Path> path = new ArrayList<>();
        for (Class<?> library : List.of(Game.class, Nullable.class)) {
            path.add(Path.of(
                    library.getProtectionDomain().getCodeSource().getLocation().toURI()));
        }
        for (String entry : System.getProperty("java.class.path", "").split(File.pathSeparator, -1)) {
            if (!entry.isEmpty()) {
                path.add(Path.of(entry));
            }
        }
        return path;
    }

    private static Problem problem(Path plugin, Diagnostic<? extends JavaFileObject> error) {
        Path file = error.getSource() instanceof Source source ? source.file : plugin;
        return Problem.of(ErrorCode.INVALID_DEFINITION, oneLine(error.getMessage(Locale.ROOT)))
                .at(file.toString(), Math.max(error.getLineNumber(), 0), 0);
    }

    private static String oneLine(String message) {
        return Wording.printable(
                message.lines().map(line -> line.strip().replaceAll(" +", " ")).collect(Collectors.joining("; ")),
                1_000);
    }

    private static List<Source> read(Path plugin, List<Path> files) throws IOException {
        List<Source> sources = new ArrayList<>();
        int room = MAX_MEBIBYTES << 20;
        for (Path file : files) {
            try (InputStream in = Files.newInputStream(file)) {
                byte[] bytes = in.readNBytes(room + 1);
                room -= bytes.length;
                if (room < 0 || files.size() > MAX_FILES) {
                    throw Plugin.broken(
                            plugin,
                            "has more than " + Wording.number(MAX_FILES) + " source files or " + MAX_MEBIBYTES
                                    + " MiB of them. Give only the game's folder, or build a jar.");
                }
                sources.add(new Source(file, decode(file, bytes)));
            }
        }
        return sources;
    }

    private static String decode(Path file, byte[] bytes) {
        CharsetDecoder decoder = TextDecoder.forFile(bytes);
        ByteBuffer in = ByteBuffer.wrap(bytes);
        try {
            return decoder.decode(in).toString().replaceFirst("^\uFEFF+", "");
        } catch (CharacterCodingException e) {
            String before = new String(bytes, 0, in.position(), decoder.charset());
            throw new EntableException(Problem.of(ErrorCode.INVALID_DEFINITION, TextDecoder.refusal(in.get(), decoder))
                    .at(file.toString(), (before + " ").lines().count(), 0));
        }
    }

    private static final class Source extends SimpleJavaFileObject {
        final Path file;
        private final String text;

        Source(Path file, String text) {
            super(file.toUri(), Kind.SOURCE);
            this.file = file;
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }
    }

    private static final class Output extends ForwardingJavaFileManager<JavaFileManager> {
        final Map<String, byte[]> classes = new HashMap<>();
        final Map<String, Path> sourceByClass = new TreeMap<>();

        Output(JavaFileManager disk) {
            super(disk);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String name, JavaFileObject.Kind kind, FileObject source) {
            sourceByClass.put(name, ((Source) source).file);
            return new SimpleJavaFileObject(source.toUri(), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            classes.put(name, toByteArray());
                        }
                    };
                }
            };
        }
    }
}
