package dev.entable.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.testing.Programs;
import dev.entable.testing.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows the tutorial: writes its files, runs its commands with real Maven, and compares what they print. */
class TutorialIT {
    private static final String ARTIFACT = "dev/entable/entable";

    @TempDir
    Path scratch;

    /** JUnit would remove them too, but with a warning for each. */
    @AfterEach
    void removeLinks() throws IOException {
        try (Stream<Path> files = Files.walk(scratch)) {
            for (Path link : files.filter(Files::isSymbolicLink).toList()) {
                Files.delete(link);
            }
        }
    }

    @Test
    void theOneFileGameIsRewoundMendedAndUpgradedWhileItIsServed(@TempDir Path project) throws Exception {
        Iterator<CodeBlock> blocks = CodeBlock.readAll("tutorial.md").iterator();
        serveOneFile(new Script(project, scratch), project, blocks);

        assertThat(project.toFile().list()).containsExactlyInAnyOrder("Tanks.java", "entable-data", "first.sql");
    }

    @Test
    @Slow
    void theTankGameGoesOnEmbeddedAndAsAJar(@TempDir Path checkout, @TempDir Path project) throws Exception {
        Programs.require("mvn");
        String mavenOptions = mavenOptions(scratch);
        Iterator<CodeBlock> blocks = CodeBlock.readAll("tutorial.md").iterator();
        Script script = new Script(project, scratch).with("MAVEN_OPTS", mavenOptions);
        CodeBlock install = serveOneFile(script, project, blocks);
        install(new Script(checkout, scratch).with("MAVEN_OPTS", mavenOptions), checkout, install);
        while (blocks.hasNext()) {
            follow(script, project, blocks.next(), blocks);
        }
        assertThat(project.resolve("target/lib").toFile().list())
                .anyMatch(jar -> jar.startsWith("entable-"))
                .noneMatch(jar -> jar.matches("(javalin|jetty|micrometer|picocli|logback|log4j|slf4j|jul-to).*"));
    }

    @Test
    void theMovementSystemTakesAtMostFiveLines() throws IOException {
        Matcher system = Pattern.compile("(?ms)^    static void move\\(.*?^    }$")
                .matcher(Files.readString(Path.of("docs/tutorial.md")));
        assertThat(system.find()).isTrue();
        assertThat(system.group().lines()).hasSizeLessThanOrEqualTo(5);
    }

    /** Follows the part in which the server runs. Returns the block after it, which is for the checkout. */
    private static CodeBlock serveOneFile(Script script, Path project, Iterator<CodeBlock> blocks) throws Exception {
        Programs.require("curl");
        assertThat(blocks.next().text()).as("The script sees to this").startsWith("export PATH=");
        follow(script, project, blocks.next(), blocks);
        try (Script.Running server = script.serve(blocks.next().text())) {
            CodeBlock first = blocks.next();
            String address = first.text().lines().findFirst().orElseThrow();
            assertThat(address).startsWith("W=localhost:7070/");
            script.with("W", address.replace("W=localhost:7070", server.address()));
            check(script, first.text().substring(address.length()), blocks.next());
            CodeBlock block = blocks.next();
            for (; !block.language().equals("shell"); block = blocks.next()) {
                if (block.language().equals("log")) {
                    server.awaitLog(block.text());
                } else {
                    follow(script, project, block, blocks);
                }
            }
            assertThat(server.log().lines())
                    .as("A reload logs one line, and one for an upgrade")
                    .filteredOn(line -> !line.startsWith("Watching"))
                    .isNotEmpty()
                    .allMatch(line -> line.contains("INFO Reloaded") || line.contains("Upgraded the game"));
            return block;
        }
    }

    /** Writes a file, or runs commands whose output is the next block. */
    private static void follow(Script script, Path project, CodeBlock block, Iterator<CodeBlock> rest)
            throws Exception {
        if (block.file().isEmpty()) {
            check(script, block.text(), rest.next());
        } else {
            write(project.resolve(block.file()), block);
        }
    }

    /** Runs the command that installs the library, which the README gives too, in a copy of this checkout. */
    private static void install(Script script, Path checkout, CodeBlock commands) throws Exception {
        String command = commands.text().lines().findFirst().orElseThrow();
        assertThat(Path.of("README.md")).content().contains("`" + command.replace(" -q", "") + "`");
        script.with("SOURCE", Path.of("").toAbsolutePath().toString())
                .output("cp -R \"$SOURCE\"/{.mvn,api-spec,db,entable,pom.xml,src} .");

        script.output(commands.text());

        assertThat(checkout.resolve("target"))
                .isDirectoryContaining("glob:**/entable.jar")
                .as("No test has run, and no test's tool was fetched")
                .isDirectoryNotContaining("glob:**/{surefire-reports,failsafe-reports,tools}");
    }

    private static void check(Script script, String commands, CodeBlock expected) throws Exception {
        Script.Result result = script.run(commands);
        assertThat(result.status()).as("%s%s", commands, result).isZero();
        assertThat(withoutColours(result.out()))
                .as(commands)
                .isEqualTo(expected.text().strip());
        if (commands.contains("java -cp")) {
            assertThat(withoutColours(result.err()))
                    .as("The library logs nothing")
                    .isEmpty();
        }
    }

    /** Some builds of Maven reset the terminal's colours even when they are quiet. */
    private static String withoutColours(String output) {
        return output.replaceAll("\\e\\[\\d*m", "").strip();
    }

    private static void write(Path file, CodeBlock block) throws IOException {
        Files.createDirectories(file.getParent());
        if (!block.language().equals("diff")) {
            Files.writeString(file, block.text());
            return;
        }
        String source = Files.readString(file);
        assertThat(source).contains(side(block, "-"));
        Files.writeString(file, source.replace(side(block, "-"), side(block, "+")));
    }

    private static String side(CodeBlock diff, String sign) {
        return diff.text()
                .lines()
                .filter(line -> line.startsWith(sign))
                .map(line -> line.substring(1) + "\n")
                .collect(Collectors.joining());
    }

    /**
     * Gives Maven a repository without Entable. All else in it is a link to the user's repository, so that little is
     * downloaded and no Entable is left there.
     */
    private static String mavenOptions(Path scratch) throws Exception {
        Path h2 = Path.of(org.h2.Driver.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        Path shared = h2.resolve("../../../../..").normalize();
        Path own = scratch.resolve("repository");
        linkAllBut(Path.of(ARTIFACT), shared, own);
        return Objects.requireNonNullElse(System.getenv("MAVEN_OPTS"), "") + " -Dmaven.repo.local=" + own;
    }

    private static void linkAllBut(Path excluded, Path from, Path to) throws IOException {
        Files.createDirectories(to);
        String first = excluded.getName(0).toString();
        for (String name : Objects.requireNonNullElse(from.toFile().list(), new String[0])) {
            if (!name.equals(first)) {
                Files.createSymbolicLink(to.resolve(name), from.resolve(name));
            }
        }
        if (excluded.getNameCount() > 1) {
            linkAllBut(excluded.subpath(1, excluded.getNameCount()), from.resolve(first), to.resolve(first));
        }
    }
}
