package dev.entable.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.cli.CommandSurface;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The guards fail on what breaks a user, and pass on what does not. */
class ComparisonTest {
    private static final String JAVA = """
            package dev.entable;
            public final class Shop implements Cloneable {
                public enum Size { SMALL, LARGE }
                public interface GameProvider { int game(); }
                public interface Till { int total(); }
                public @interface Sale { int off() default 1; }
                public Shop(int floors) {}
                public static java.util.List<String> wares(String... kinds) { return null; }
                public Object find(@org.jspecify.annotations.Nullable String name) { return name; }
                void sweep() {}
            }""";

    private static final String REST = """
            paths:
              /pets:
                parameters: [{name: limit, in: query, schema: {type: integer, maximum: 100, default: 10}}]
                post:
                  operationId: addPet
                  summary: Adds one
                  requestBody: {content: {application/json: {schema: {$ref: '#/NewPet'}}}}
                  responses:
                    '201':
                      headers: {Location: {schema: {type: string}}}
                      content: {application/json: {schema: {$ref: '#/Pet'}}}
            NewPet:
              required: [name]
              properties: {name: {minLength: 1}, kind: {enum: [cat, dog]}, owner: {type: string, nullable: true}}
            Pet:
              required: [id, young]
              properties: {id: {type: integer, format: int64}, young: {items: {$ref: '#/Pet'}}, age: {}}
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SMALL, LARGE            | SMALL, HUGE, LARGE                       |
            void sweep() {}         | public void open() {}                    |
            void sweep() {}         | public Shop() {} public record Aisle() {}|
            int total();            | int total(); int count();                |
            int game();             | int game(); default void more() {}       |
            int off() default 1;    | int off() default 1; int on() default 0; |
            Cloneable               | Cloneable, java.io.Serializable          |
            SMALL, LARGE            | SMALL                                    | LARGE
            public Object find      | Object find                              | find
            public Object find      | public String find                       | find
            public interface Till   | interface Till                           | Till
            public static java      | public java                              | wares
            List<String>            | List<Integer>                            | wares
            String...               | String[]                                 | varargs
            int floors              | long floors                              | new(int)
            int floors)             | int floors) throws Exception             | new(int)
            int game();             | int game(); void more();                 | GameProvider
            int off() default 1;    | int off() default 1; int on();           | Sale
            default 1               | default 2                                | defaults
            implements Cloneable    | ''                                       | Cloneable
            @org.jspecify.annotations.Nullable | ''                            | takes null
            public Object           | public @org.jspecify.annotations.Nullable Object | find
            """)
    void aChangeToJava(String from, String to, String broken) throws Exception {
        assertBreaks(Surface.JAVA.breaks(compiled(JAVA), compiled(changed(JAVA, from, to))), broken);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Adds one                | Adds a pet                                    |
            paths:                  | "paths:\\n  /toys: {get: {}}"                 |
            parameters: [           | parameters: [{name: sort, in: query},         |
            maximum: 100            | maximum: 200                                  |
            [cat, dog]              | [cat, dog, eel]                               |
            required: [name]        | required: []                                  |
            kind:                   | colour: {type: string}, kind:                 |
            [id, young]             | [id, young, age]                              |
            age: {}                 | age: {type: integer}, weight: {}              |
            /pets:                  | /animals:                                     | /pets post is gone
            post:                   | put:                                          | /pets post is gone
            addPet                  | newPet                                        | operationId
            name: limit             | name: most                                    | query limit is gone
            in: query               | in: query, required: true                     | limit required
            parameters: [           | parameters: [{name: key, in: query, required: true}, | key required
            maximum: 100            | maximum: 50                                   | maximum
            default: 10             | default: 20                                   | default
            requestBody: {          | requestBody: {required: true,                 | requestBody required
            required: [name]        | required: [name, kind]                        | required
            minLength: 1            | minLength: 2                                  | minLength
            minLength: 1            | minLength: 1, pattern: x                      | pattern
            [cat, dog]              | [cat]                                         | enum
            nullable: true          | nullable: false                               | owner nullable
            kind:                   | sort:                                         | kind is gone
            '201'                   | '200'                                         | 201 is gone
            Location                | Place                                         | Location is gone
            [id, young]             | [id]                                          | required
            format: int64           | format: int64, nullable: true                 | id nullable
            integer, format: int64  | string                                        | id type
            age: {}                 | years: {}                                     | age is gone
            """)
    void aChangeToRest(String from, String to, String broken) {
        assertBreaks(Surface.REST.breaks(REST, changed(REST, from, to.replace("\\n", "\n"))), broken);
    }

    @Test
    void aCommandMayGainAnOptionButNotLoseChangeOrRequireOne() {
        OptionSpec.Builder port = OptionSpec.builder("--port").type(int.class);
        OptionSpec.Builder host = OptionSpec.builder("--host").type(String.class);
        String released = command(port);
        assertBreaks(Surface.COMMAND_LINE.breaks(released, command(port, host)), null);
        assertBreaks(Surface.COMMAND_LINE.breaks(released, command(host)), "--port");
        assertBreaks(Surface.COMMAND_LINE.breaks(released, command(OptionSpec.builder("--port"))), "takes a value");
        assertBreaks(Surface.COMMAND_LINE.breaks(released, command(port, host.required(true))), "needs []");
    }

    @Test
    void aMigrationMayBeAddedButNotEditedOrRemoved() throws Exception {
        Path first = Files.writeString(folder.resolve("V1__first.sql"), "CREATE TABLE a (x INTEGER);");
        String released = Surface.checksums(folder);
        Files.writeString(folder.resolve("V2__second.sql"), "CREATE TABLE b (x INTEGER);");
        assertBreaks(Surface.MIGRATIONS.breaks(released, Surface.checksums(folder)), null);
        Files.writeString(first, "CREATE TABLE a (y INTEGER);");
        assertBreaks(Surface.MIGRATIONS.breaks(released, Surface.checksums(folder)), "V1__first.sql");
        Files.delete(first);
        assertBreaks(Surface.MIGRATIONS.breaks(released, Surface.checksums(folder)), "V1__first.sql");
    }

    private static void assertBreaks(List<String> breaks, @Nullable String broken) {
        if (broken == null) {
            assertThat(breaks).isEmpty();
        } else {
            assertThat(breaks).anySatisfy(line -> assertThat(line).contains(broken));
        }
    }

    private static String changed(String text, String from, String to) {
        assertThat(text).containsOnlyOnce(from);
        return text.replace(from, to + " ");
    }

    private static String command(OptionSpec.Builder... options) {
        CommandSpec command = CommandSpec.create().name("serve");
        Stream.of(options).forEach(option -> command.addOption(option.build()));
        return Surface.lines(CommandSurface.of(command));
    }

    private String compiled(String source) throws Exception {
        Path classes = Files.createTempDirectory(folder, "classes");
        Path file = Files.writeString(classes.resolve("Shop.java"), source);
        Path jspecify = Path.of(Nullable.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-cp", "" + jspecify, "-d", "" + classes, "" + file))
                .isZero();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {classes.toUri().toURL()}, Nullable.class.getClassLoader())) {
            return Surface.lines(JavaSurface.of(classes, loader, HiddenApi.NONE));
        }
    }
}
