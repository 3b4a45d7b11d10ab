package dev.entable;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.entable.store.Heap;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the table of packages in docs/architecture.md. */
class ArchitectureTest {
    private static final String ROOT = "";
    private static final Map<String, Set<String>> MAY_USE = Map.ofEntries(
            Map.entry("text", Set.of()),
            Map.entry("model", Set.of("text")),
            Map.entry("world", Set.of("text", "model")),
            Map.entry("catalog", Set.of("text", "model")),
            Map.entry("where", Set.of("text", "model", "catalog")),
            Map.entry("store", Set.of("text", "model", "catalog")),
            Map.entry("engine", Set.of("text", "model", "world", "catalog", "where", "store")),
            Map.entry("sql", Set.of("text", "model", "catalog", "store")),
            Map.entry("save", Set.of("text", "model", "catalog", "store")),
            Map.entry("json", Set.of("text", "model", "world", "store")),
            Map.entry(ROOT, Set.of("text", "model", "world", "catalog", "store", "engine", "sql", "save", "json")),
            Map.entry("http", Set.of("text", "model", "world", ROOT, "store", "json")),
            Map.entry("cli", Set.of("text", "model", "world", ROOT, "store", "json", "save", "http")),
            Map.entry("games", Set.of("model", "world")));

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .importUrl(Entable.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void eachPackageUsesOnlyThoseBelowIt() {
        assertThat(PRODUCT.stream().map(ArchitectureTest::part).distinct())
                .containsExactlyInAnyOrderElementsOf(MAY_USE.keySet());
        assertThat(PRODUCT.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> use.getTargetClass().getPackageName().startsWith("dev.entable"))
                        .filter(use -> !part(use.getOriginClass()).equals(part(use.getTargetClass())))
                        .filter(use -> !MAY_USE.get(part(use.getOriginClass())).contains(part(use.getTargetClass())))
                        .map(use -> use.getOriginClass().getName() + " uses "
                                + use.getTargetClass().getName())
                        .distinct())
                .isEmpty();
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("dev.entable.(*)..").should().beFreeOfCycles().check(PRODUCT);
    }

    @ParameterizedTest
    @CsvSource({
        "org.jooq.., dev.entable.sql..",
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

    private static String part(JavaClass type) {
        return type.getPackageName().replaceFirst("^dev\\.entable\\.?(\\w*).*", "$1");
    }
}
