package dev.entable.cli;

import static dev.entable.cli.Invocation.entable;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.Limit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UsageTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            srve                             | Did you mean 'serve'?
            --data x tick 1                  | Options follow the command
            apply a.yaml --dryrun            | Did you mean '--dry-run'?
            apply                            | FILE_OR_FOLDER
            tick 0                           | from 1 up
            tick many                        | 'many' is not a whole number
            save a b                         | 'b' is one too many
            tick 1 --world Main              | 'Main' is not a world's name
            tick 1 --data a --db b           | Give only one
            tick 1 --data a --url localhost  | Give only one
            tick 1 --url ftp://localhost     | not a server's address
            serve --port 70000               | from 0 to 65535
            serve --commit later             | BACKGROUND
            serve --max-fields 0             | such as 250
            serve --max-save-bytes 4GB       | such as 4GiB
            completion fish                  | bash or zsh
            """)
    void wrongUsageGetsItsCauseAndStatusTwo(String arguments, String cause) {
        assertThat(entable(List.of(arguments.split(" "))).fails(2)).contains(cause, "--help");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "serve --tokn hunter2",
                "serve --tokn=hunter2",
                "serve --port --token=hunter2",
                "--token hunter2 serve",
                "serve --token a --token hunter2",
                "tick 1 --url http://me:hunter2@localhost",
                "tick 1 --url localhost --token hunter2é",
                "tick jdbc:postgresql://localhost/x?password=hunter2",
                "tick jdbc:h2:x;PASSWORD=it's+hunter2",
                "tick postgres://me:hunter2@localhost"
            })
    void noUsageErrorShowsASecret(String arguments) {
        assertThat(entable(List.of(arguments.split(" "))).fails(2)).doesNotContain("hunter2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"serve", "apply", "tick", "save", "load"})
    void eachCommandsHelpHasExamplesAndNothingFromTheEnvironment(String command) {
        Map<String, String> secrets = Map.of("ENTABLE_TOKEN", "hunter2", "ENTABLE_DB", "jdbc:h2:x;PASSWORD=hunter2");
        assertThat(new Invocation(secrets, new byte[0], command, "--help").succeeds())
                .contains("Examples:\n  entable " + command)
                .doesNotContain("hunter2")
                .isEqualTo(entable("help", command).succeeds());
    }

    @Test
    void everyOptionIsInTheManualAndInTheCompletionScript() throws IOException {
        List<String> options = Stream.of("serve", "apply", "tick", "save", "load")
                .flatMap(command -> Pattern.compile("--[a-z-]+")
                        .matcher(entable(command, "-h").succeeds())
                        .results())
                .map(match -> match.group())
                .distinct()
                .toList();
        assertThat(options)
                .containsAll(Arrays.stream(Limit.values()).map(Limit::option).toList());
        assertThat(Files.readString(Path.of("docs/cli.md")) + Files.readString(Path.of("docs/access.md")))
                .contains(options);
        assertThat(entable("completion", "zsh").succeeds()).contains(options);
    }

    @Test
    void optionsReadTheEnvironmentAndTheCommandLineWins() throws IOException {
        Path file = Files.writeString(folder.resolve("a.yaml"), "components: {A: {fields: {x: int, y: int}}}");
        Map<String, String> environment = Map.of(
                "ENTABLE_DRY_RUN",
                "true",
                "ENTABLE_FORCE",
                "0",
                "ENTABLE_WORLD",
                "tanks",
                "ENTABLE_TOKEN",
                "",
                "ENTABLE_URL",
                "not a url",
                "ENTABLE_MAX_FIELDS",
                "1");
        assertThat(new Invocation(environment, new byte[0], "apply", file, "--data", folder).fails(1))
                .contains("--max-fields");
        assertThat(new Invocation(environment, new byte[0], "apply", "--data", folder, "--max-fields=2", "--", file)
                        .succeeds())
                .contains("Dry run on world 'tanks'");
        assertThat(new Invocation(environment, new byte[0], "apply", file).fails(2))
                .contains("--url", "ENTABLE_URL");
        assertThat(new Invocation(Map.of("ENTABLE_FORCE", "perhaps"), new byte[0], "apply", file).fails(2))
                .contains("ENTABLE_FORCE is 'perhaps'");
    }
}
