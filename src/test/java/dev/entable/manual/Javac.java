package dev.entable.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;

/** Compiles one source file against the classes under test. */
final class Javac {
    private Javac() {}

    /** Returns the folder of the classes. */
    static Path compile(Path folder, String className, String source) throws IOException {
        Path classes = Files.createTempDirectory(folder, "classes");
        Path file =
                Files.writeString(Files.createTempDirectory(folder, "source").resolve(className + ".java"), source);
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        String classPath = System.getProperty("java.class.path");
        int status = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        messages,
                        messages,
                        "-proc:none",
                        "-encoding",
                        "UTF-8",
                        "-cp",
                        classPath,
                        "-d",
                        classes.toString(),
                        file.toString());
        assertThat(status).as(messages.toString(StandardCharsets.UTF_8)).isZero();
        return classes;
    }
}
