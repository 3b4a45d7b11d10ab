package dev.entable.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.testing.Programs;
import dev.entable.testing.Slow;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Slow
class GeneratedClientIT {
    /** The build copies it here. */
    private static final String GENERATOR = "target/tools/openapi-generator-cli.jar";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"api-spec/openapi.yaml", "src/test/resources/release/api/openapi.yaml"})
    void aGeneratedClientDefinesAnAssemblageSpawnsItTicksAndReadsItBack(String description) throws Exception {
        Path client = folder.resolve("client");
        Tools.run(List.of(
                Programs.JAVA,
                "-XX:TieredStopAtLevel=1",
                "-jar",
                GENERATOR,
                "generate",
                "--input-spec=" + description,
                "--generator-name=java",
                "--library=native",
                "--additional-properties=openApiNullable=false,useJakartaEe=true,useSingleRequestParameter=true",
                "--global-property=apis,models,supportingFiles,apiDocs=false,modelDocs=false,apiTests=false,"
                        + "modelTests=false",
                "--output=" + client));
        String classPath = compile(client.resolve("src/main/java"));

        try (SmallServer server = new SmallServer(folder)) {
            String output = Tools.run(List.of(
                    Programs.JAVA, "-cp", classPath, "Tour", server.address().toString()));
            assertThat(output.lines())
                    .containsExactly(
                            "defined Gun in k_gun, Shell from [Base]",
                            "spawned 1 from Shell",
                            "ticked to 4",
                            "read x=11.0 damage=9007199254740993 kind=SMOKE",
                            "batch named 2",
                            "listed 1 of 2, next 1",
                            "redefined nothing: true",
                            "refused with 400 unknown_assemblage");
        }
    }

    /** Compiles the client and a program that uses it, and gives their class path, which has nothing of Entable's. */
    private String compile(Path sources) throws Exception {
        Path classes = Files.createDirectory(folder.resolve("classes"));
        StringJoiner classPath = new StringJoiner(File.pathSeparator).add(classes.toString());
        for (String library : List.of(
                "com.fasterxml.jackson.annotation.JsonValue",
                "com.fasterxml.jackson.core.JsonParser",
                "com.fasterxml.jackson.databind.ObjectMapper",
                "com.fasterxml.jackson.datatype.jsr310.JavaTimeModule",
                "jakarta.annotation.Nullable")) {
            URL jar =
                    Class.forName(library).getProtectionDomain().getCodeSource().getLocation();
            classPath.add(Path.of(jar.toURI()).toString());
        }
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-nowarn", "-encoding", "UTF-8"));
        arguments.addAll(List.of("-cp", classPath.toString(), "-d", classes.toString()));
        arguments.add("src/test/resources/release/Tour.java");
        try (Stream<Path> files = Files.walk(sources)) {
            files.map(Path::toString).filter(name -> name.endsWith(".java")).forEach(arguments::add);
        }
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments.toArray(String[]::new)))
                .as(messages::toString)
                .isZero();
        return classPath.toString();
    }
}
