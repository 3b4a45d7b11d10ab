package dev.entable.sql.select;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;

import dev.entable.World;
import dev.entable.model.Component;
import dev.entable.model.DefineOption;
import dev.entable.model.Definitions;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.SqlResult;
import dev.entable.model.Values;
import dev.entable.testing.Programs;
import dev.entable.testing.Slow;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SelectLimitsTest {
    /** Counts 4 to the power of 30 rows. */
    private static final String ENDLESS = IntStream.range(0, 30)
            .mapToObj(i -> "entity e" + i)
            .collect(Collectors.joining(" CROSS JOIN ", "SELECT count(*) FROM ", ""));

    private static final Component<Values> NOTE = Component.named("Note", Field.of("text", FieldType.TEXT));

    @AutoClose
    private static Zoo zoo;

    @BeforeAll
    static void open(@TempDir Path folder) {
        zoo = new Zoo(
                folder,
                Limits.DEFAULT
                        .with(Limit.SELECT_MILLIS, 600_000)
                        .with(Limit.SELECT_ROWS, 16)
                        .with(Limit.BODY_BYTES, 10_000));
    }

    @Test
    void rowsBeyondTheLimitAreCutOffAndReported() {
        for (World world : zoo.worlds()) {
            SqlResult exact = world.sql("SELECT 1 FROM entity a, entity b");
            SqlResult more = world.sql("SELECT 1 FROM entity a, entity b UNION ALL SELECT 2");
            assertThat(List.of(exact, more))
                    .extracting(result -> result.rows().size(), SqlResult::truncated)
                    .containsExactly(tuple(16, false), tuple(16, true));
        }
    }

    @Test
    void bytesBeyondTheLimitAreCutOffAtAWholeRow() {
        for (World world : zoo.worlds()) {
            SqlResult result = world.sql("SELECT repeat('x', 4000) FROM entity");
            assertThat(result.rows()).hasSize(2);
            assertThat(result.truncated()).isTrue();
            assertThat(refusal(world, "SELECT repeat('x', 9000), repeat('y', 9000)")
                            .code())
                    .isEqualTo(ErrorCode.OVER_LIMIT);
        }
    }

    @Test
    void aTextAggregateStopsAtItsLimit() {
        for (World world : zoo.worlds()) {
            String query =
                    "SELECT length(string_agg(repeat('x', 10000), '')) FROM entity a, entity b, entity c, entity d";
            assertThat(world.sql(query).rows()).hasToString("[[2560000]]");
            assertThat(refusal(world, query + ", entity e")).hasMessageContaining("needs more memory");
        }
    }

    @Test
    void aSlowQueryEndsAtTheTimeLimit(@TempDir Path folder) {
        try (Zoo hasty = new Zoo(folder, Limits.DEFAULT.with(Limit.SELECT_MILLIS, 200))) {
            for (World world : hasty.worlds()) {
                EntableException refusal = refusal(world, ENDLESS);
                assertThat(refusal).hasMessageContaining("Limit.SELECT_MILLIS");
                assertThat(refusal.code()).isEqualTo(ErrorCode.OVER_LIMIT);
            }
        }
    }

    @Test
    void everydayJoinsDoNotCompareEveryRowWithEveryOther(@TempDir Path folder) {
        try (Zoo large = new Zoo(folder, Limits.DEFAULT.with(Limit.SELECT_MILLIS, 60_000))) {
            for (World world : large.worlds()) {
                world.edit(tx -> IntStream.range(0, 50_000)
                        .forEach(i -> tx.spawn(new Zoo.Animal(Zoo.Kind.CAT, 4, i, 0, i, true, ""))));
                String count = "SELECT count(*) FROM k_animal a ";
                assertThat(
                                List.of(
                                        "LEFT JOIN entity_component_knowledge USING (knowledge_id)",
                                        "FULL JOIN entity e ON e.entity_id = a.serial",
                                        "LEFT JOIN (SELECT legs, max(weight) weight FROM k_animal GROUP BY legs) m USING (legs, weight)"))
                        .map(join -> world.sql(count + join).rows().get(0).get(0))
                        .containsExactly(50_003L, 50_008L, 50_003L);
            }
        }
    }

    @Test
    void aPatternWithManyWildcardsDoesNotBacktrack() {
        for (World world : zoo.worlds()) {
            assertThat(world.sql("SELECT repeat('a', 10000) LIKE '" + "%a".repeat(40) + "%b'")
                            .rows())
                    .hasToString("[[false]]");
        }
    }

    @Test
    void whatAPlannerWouldChokeOnIsRefusedBeforehand() {
        String doubling = IntStream.range(1, 8)
                .mapToObj(i -> ", q" + i + " AS (SELECT " + "n + ".repeat(30) + "n AS n FROM q" + (i - 1) + ")")
                .collect(Collectors.joining("", "WITH q0 AS (SELECT legs AS n FROM k_animal)", " SELECT * FROM q7"));
        Map<String, String> refusals = Map.of(
                "SELECT " + "(".repeat(20_000) + "1" + ")".repeat(20_000),
                "nests more than 100",
                "SELECT " + "1 + ".repeat(10_000) + "1",
                "nests more than 100",
                "SELECT " + "NOT ".repeat(10_000) + "TRUE",
                "nests more than 100",
                "SELECT " + "round(".repeat(40) + "1.5" + ")".repeat(40),
                "too complex",
                "SELECT * FROM " + "(SELECT * FROM ".repeat(9) + "entity" + ")".repeat(9),
                "nests more than 8 subqueries",
                "SELECT 1" + " UNION SELECT 1".repeat(64),
                "more than 64 tables",
                "SELECT 1" + ", 1".repeat(1_000),
                "more than 1,000 columns",
                "SELECT 1" + " ".repeat(70_000),
                "more than 65,536 characters",
                "SELECT TRUE" + " OR FALSE".repeat(501),
                "more than 500 ANDs and ORs",
                doubling,
                "too complex");
        refusals.forEach((query, message) ->
                assertThat(refusal(zoo.worlds().get(0), query)).hasMessageContaining(message));
    }

    @Test
    void theDeepestQueriesThatAreAllowedRun() {
        String joins = "entity";
        for (int depth = 0; depth < 8; depth++) {
            joins = "(SELECT a.entity_id FROM " + joins + " a JOIN entity b ON a.entity_id = b.entity_id"
                    + " JOIN entity c ON c.entity_id = b.entity_id)";
        }
        for (World world : zoo.worlds()) {
            assertThat(world.sql("SELECT count(*) FROM " + joins + " t").rows()).hasToString("[[4]]");
            assertThat(world.sql("SELECT " + "abs(".repeat(90) + "legs" + ")".repeat(90) + " FROM k_animal")
                            .rows())
                    .hasSize(3);
            assertThat(world.sql("SELECT " + "(SELECT ".repeat(8) + "motto" + ")".repeat(8) + " FROM k_animal")
                            .rows())
                    .hasSize(3);
        }
    }

    @Test
    void aRunningQueryHoldsUpNeitherTicksNorADefinitionChange() throws Exception {
        for (World world : zoo.worlds("busy")) {
            world.define(NOTE);
            world.edit(tx -> IntStream.range(0, 4).forEach(i -> tx.spawn().add(NOTE)));
            CompletableFuture<EntableException> query =
                    CompletableFuture.supplyAsync(() -> refusal(world, ENDLESS + " CROSS JOIN k_note"));
            world.step(20);
            assertThat(query).isNotDone();
            for (int round = 0; !query.isDone(); round++) {
                world.define(
                        Definitions.of(Component.named("Note", Field.of("f" + round, FieldType.INT))),
                        DefineOption.FORCE);
            }
            assertThat(query.get(1, MINUTES).code()).isEqualTo(ErrorCode.BUSY);
        }
    }

    @Test
    void allTablesAndTheTickComeFromOneCommit() {
        for (World world : zoo.worlds("growing")) {
            world.define(NOTE);
            CompletableFuture<Void> ticks = CompletableFuture.runAsync(() -> IntStream.range(0, 150)
                    .forEach(i -> world.stepWith(tick -> tick.spawn().add(NOTE))));
            do {
                SqlResult result = world.sql(
                        "SELECT (SELECT count(*) FROM entity), (SELECT count(*) FROM k_note), tick FROM world");
                assertThat(result.rows().get(0)).containsOnly(result.tick());
            } while (!ticks.isDone());
            ticks.join();
        }
    }

    @Test
    @Slow
    void greedyQueriesLeaveH2OpenInASmallHeap(@TempDir Path folder) throws Exception {
        Path output = folder.resolve("output");
        Process process = new ProcessBuilder(
                        Programs.JAVA,
                        "-Xmx128m",
                        "-XX:+UseG1GC",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-cp",
                        System.getProperty("java.class.path"),
                        GreedyQueries.class.getName(),
                        folder.toString())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            assertThat(process.waitFor(5, MINUTES)).isTrue();
        } finally {
            process.destroyForcibly();
        }
        assertThat(process.exitValue()).as(Files.readString(output)).isZero();
        assertThat(Files.readAllLines(output))
                .filteredOn(line -> line.startsWith("OVER_LIMIT, then [[3000]]: The query needs more memory"))
                .as(Files.readString(output))
                .hasSameSizeAs(GreedyQueries.QUERIES);
    }

    private static EntableException refusal(World world, String query) {
        return catchThrowableOfType(EntableException.class, () -> world.sql(query));
    }
}
