package dev.entable.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.testing.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the README's examples on the jar, copied alone to an empty folder. */
class ReadmeIT {
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]+))?\\)");

    @TempDir
    Path folder;

    @TempDir
    Path scratch;

    private List<CodeBlock> blocks;
    private Script script;

    @BeforeEach
    void copyTheJar() throws IOException {
        blocks = CodeBlock.readAll("../README.md");
        Files.copy(Script.jar(), Files.createDirectory(folder.resolve("target")).resolve("entable.jar"));
        script = new Script(folder, scratch);
    }

    @Test
    void theFirstScreenDefinesSpawnsTicksInspectsSavesAndLoads() throws Exception {
        Programs.require("curl");
        String serve = blocks.get(0).text().lines().findFirst().orElseThrow();
        try (Script.Running server = script.serve(serve.replace("./entable", "java -jar target/entable.jar"))) {
            String session = blocks.get(1).text().replace("127.0.0.1:7070", server.address());
            assertThat(script.output(session.replace("curl ", "curl -sS --fail-with-body ")))
                    .contains("\"Position\":{\"x\":60.0,\"y\":0.0}", "\"rows\":[[1,60.0,0.0]]");

            String get = "curl -sSf http://" + server.address();
            assertThat(script.output(get + "/api/v1/worlds/copy/save"))
                    .contains("'Rocket'")
                    .isEqualTo(Files.readString(folder.resolve("demo.sql")));
            assertThat(script.output(get + "/api/v1/worlds/bounce")).contains("\"running\":true");
            assertThat(script.output(get + "/")).contains("/inspector/main.js");
            assertThat(script.output(get + "/inspector/main.js")).contains("import ");
        }
    }

    @Test
    void theJavaExamplePrintsWhatItsCommentSays() throws Exception {
        String source = blocks.get(2).text();
        Files.writeString(folder.resolve("Drift.java"), source);
        Script.Result result = script.run("java -cp target/entable.jar Drift.java");
        assertThat(result.err()).isEmpty();
        assertThat(result.out()).startsWith("Position");
        assertThat(source).contains("// " + result.out());
        assertThat(folder.resolve("slot1.sql")).content().endsWith("COMMIT;\n");
    }

    @Test
    void everyPageIsListedAndEveryLinkLeadsSomewhere() throws IOException {
        List<Path> pages = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("docs"))) {
            files.filter(file -> file.toString().endsWith(".md")).forEach(pages::add);
        }
        Path readme = Path.of("README.md");
        assertThat(readme)
                .content()
                .contains(pages.stream().map(page -> "(" + page + ")").toList());
        pages.add(readme);
        for (Path page : pages) {
            for (MatchResult link :
                    LINK.matcher(Files.readString(page)).results().toList()) {
                Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                assertThat(target).as("%s in %s", link.group(), page).exists();
                if (link.group(2) != null) {
                    assertThat(anchors(target))
                            .as("%s in %s", link.group(), page)
                            .contains(link.group(2));
                }
            }
        }
    }

    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(line -> line.toLowerCase(Locale.ROOT)
                        .replaceAll("^#+ |[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }
}
