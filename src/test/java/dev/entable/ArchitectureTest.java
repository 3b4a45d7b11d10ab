package dev.entable;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.entable.store.Heap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the code to docs/architecture.md. */
class ArchitectureTest {
    private static final String ROOT = "dev.entable";
    private static final Path PAGE = Path.of("docs/architecture.md");
    private static final Pattern QUOTED = Pattern.compile("`([\\w.]+)`");

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .importUrl(Entable.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void eachPackageUsesOnlyWhatTheTableAllows() throws IOException {
        Map<String, Set<String>> mayUse = table();

        assertThat(PRODUCT.stream().map(ArchitectureTest::part).distinct())
                .containsExactlyInAnyOrderElementsOf(mayUse.keySet());
        assertThat(PRODUCT.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> use.getTargetClass().getPackageName().startsWith(ROOT))
                        .filter(use -> !use.getOriginClass().isEquivalentTo(Entable.class)
                                || !part(use.getTargetClass()).equals("runtime"))
                        .filter(use -> !mayUse.get(part(use.getOriginClass())).contains(part(use.getTargetClass())))
                        .map(use -> use.getOriginClass().getName() + " uses "
                                + use.getTargetClass().getName())
                        .distinct())
                .isEmpty();
    }

    @Test
    void packagesFormNoCircle() {
        slices().matching("dev.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(equivalentTo(Entable.class), resideInAPackage("dev.entable.runtime"))
                .check(PRODUCT);
    }

    @Test
    void theRootPackageHoldsOnlyApi() {
        assertThat(written().filter(type -> type.getPackageName().equals(ROOT)))
                .isNotEmpty()
                .allMatch(type -> type.getModifiers().contains(JavaModifier.PUBLIC));
    }

    @Test
    void packagesStaySmall() {
        Map<String, Long> sizes = written().collect(groupingBy(JavaClass::getPackageName, counting()));
        sizes.keySet().removeAll(Set.of("dev.entable.model", "dev.entable.world", "dev.entable.sql.select"));

        assertThat(sizes).allSatisfy((name, size) -> assertThat(size).as(name).isLessThanOrEqualTo(22));
    }

    @Test
    void noTwoClassesOutsideTheGamesShareAName() {
        assertThat(written().filter(type -> !part(type).equals("games")).map(JavaClass::getSimpleName))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(strings = {"architecture.md", "contributing.md"})
    void theClassesThatAPageNamesWithTheirPackageExist(String page) throws IOException {
        assertThat(quoted(Files.readString(PAGE.resolveSibling(page)))
                        .filter(name -> name.matches("([a-z]+\\.)+[A-Z]\\w+")))
                .isNotEmpty()
                .allMatch(name -> PRODUCT.contain(ROOT + "." + name));
    }

    @ParameterizedTest
    @CsvSource({
        "org.flywaydb.., dev.entable.sql..",
        "java.sql.., dev.entable.sql..",
        "io.javalin.., dev.entable.http..",
        "org.eclipse.jetty.., dev.entable.http..",
        "picocli.., dev.entable.cli.."
    })
    void eachLibraryStaysInItsOwnPackage(String library, String home) {
        noClasses()
                .that()
                .resideOutsideOfPackage(home)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(PRODUCT);
    }

    @Test
    void nothingForcesACollectionOrMeasuresTheWholeHeap() {
        noClasses()
                .should()
                .callMethod(System.class, "gc")
                .orShould()
                .callMethod(Runtime.class, "gc")
                .orShould()
                .callMethod(Runtime.class, "freeMemory")
                .check(PRODUCT);
    }

    @Test
    void onlyTheProgramTakesTheHeapForItsOwn() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.entable.cli")
                .should()
                .callMethod(Heap.class, "protect")
                .check(PRODUCT);
    }

    /** For each package of the table, those that it may use, itself included. */
    private static Map<String, Set<String>> table() throws IOException {
        Map<String, Set<String>> mayUse = new HashMap<>();
        Files.readAllLines(PAGE).stream()
                .dropWhile(line -> !line.equals("| package | holds | may use |"))
                .skip(2)
                .takeWhile(line -> line.startsWith("|"))
                .map(line -> line.split("\\|"))
                .forEach(cells -> mayUse.put(
                        quoted(cells[1]).findFirst().orElseThrow(),
                        quoted(cells[1] + cells[3])
                                .flatMap(name ->
                                        name.equals("API") ? Stream.of(ROOT, "model", "world") : Stream.of(name))
                                .collect(toSet())));
        return mayUse;
    }

    private static Stream<String> quoted(String text) {
        return QUOTED.matcher(text).results().map(match -> match.group(1));
    }

    /** One class for each file. */
    private static Stream<JavaClass> written() {
        return PRODUCT.stream()
                .filter(type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"));
    }

    private static String part(JavaClass type) {
        return type.getPackageName().replaceFirst("^dev\\.entable\\.(\\w+).*", "$1");
    }
}
