package dev.entable.sql.select;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import dev.entable.World;
import dev.entable.model.Component;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.Problem;
import dev.entable.model.SqlResult;
import dev.entable.model.Values;
import dev.entable.store.Table;
import dev.entable.store.rows.Layout;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class SelectTest {
    @AutoClose
    private static Zoo zoo;

    @BeforeAll
    static void open(@TempDir Path folder) {
        zoo = new Zoo(folder, Limits.DEFAULT.with(Limit.SELECT_MILLIS, 120_000));
        zoo.worlds("other");
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("answers")
    void bothDatabasesGiveTheSameAnswer(String query, String rows) {
        assertThat(zoo.worlds())
                .allSatisfy(world -> assertThat(world.sql(query).rows()).hasToString(rows));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("refusals")
    void aRefusalNamesCulpritAndFix(String query, String message) {
        assertThat(zoo.worlds()).allSatisfy(world -> {
            EntableException refusal = catchThrowableOfType(EntableException.class, () -> world.sql(query));
            assertThat(refusal).hasMessageContaining(message);
            assertThat(refusal.code()).isEqualTo(ErrorCode.INVALID_SQL);
            assertThat(world.sql("SELECT count(*) FROM entity").rows()).hasToString("[[4]]");
        });
    }

    @Test
    void valuesComeBackInTheirJavaTypes() {
        for (World world : zoo.worlds()) {
            SqlResult result =
                    world.sql("SELECT *, CAST(serial AS numeric) * 10, NULL FROM k_animal ORDER BY 1 LIMIT 1");
            assertThat(result.rows().get(0))
                    .containsExactly(
                            1L,
                            "CAT",
                            4,
                            9007199254740993L,
                            0.1f,
                            2.5,
                            true,
                            "it's \\ {0}; --",
                            new BigDecimal("90071992547409930"),
                            null);
            assertThat(result.tick()).isEqualTo(2);
            assertThat(result.truncated()).isFalse();
        }
    }

    @Test
    void columnNamesAreInLowerCaseUnlessQuoted() {
        for (World world : zoo.worlds()) {
            assertThat(world.sql(
                                    "SELECT LEGS, legs AS Feet, legs \"My \"\"Legs\"\"\", ABS(legs), legs + 1, legs FROM K_ANIMAL")
                            .columns())
                    .containsExactly("legs", "feet", "My \"Legs\"", "abs", "column5", "legs");
        }
    }

    @Test
    void moreQueriesThanCanRunAtOnceTakeTurns() {
        ExecutorService clients = Executors.newCachedThreadPool();
        try {
            for (World world : zoo.worlds()) {
                List<Future<SqlResult>> answers = IntStream.range(0, 16)
                        .mapToObj(i -> clients.submit(() -> world.sql("SELECT count(*) FROM entity")))
                        .toList();
                assertThat(answers)
                        .allSatisfy(answer -> assertThat(answer.get().rows()).hasToString("[[4]]"));
            }
        } finally {
            clients.shutdown();
        }
    }

    @Test
    void everyFixedTableCanBeRead() {
        for (Table table : Layout.fixedTables()) {
            assertThat(zoo.worlds())
                    .allSatisfy(world -> assertThat(
                                    world.sql("SELECT * FROM " + table.name()).columns())
                            .isEqualTo(table.columns().stream()
                                    .map(Table.TableColumn::name)
                                    .toList()));
        }
    }

    @Test
    void aFaultIsReportedWithItsLineAndColumn() {
        EntableException refusal = catchThrowableOfType(
                EntableException.class, () -> zoo.worlds().get(0).sql("SELECT legs,\n  wieght\nFROM k_animal"));
        assertThat(refusal.problems())
                .extracting(Problem::line, Problem::column)
                .containsExactly(tuple(2L, 3));
    }

    @Test
    void theManualListsEveryFunctionAndItsExamplesRun() throws IOException {
        String manual = Files.readString(Path.of("docs/sql.md"));
        Stream.of(Functions.NAMES, Aggregates.NAMES, Windows.NAMES)
                .flatMap(List::stream)
                .forEach(name -> assertThat(manual).containsPattern("`" + name + "[`(]"));
        List<String> examples = Pattern.compile("(?s)```sql\n(.*?)```")
                .matcher(manual)
                .results()
                .map(match -> match.group(1))
                .toList();
        assertThat(examples).isNotEmpty();
        for (World world : zoo.worlds("manual")) {
            world.define(Component.named("Position", Field.of("x", FieldType.DOUBLE), Field.of("y", FieldType.DOUBLE)));
            world.edit(tx -> tx.spawn().set("Position", Values.of("x", 150)));
            examples.forEach(
                    example -> assertThat(world.sql(example).rows()).as(example).isNotEmpty());
        }
    }

    @Test
    void aMutatedQueryIsRefusedOrAnsweredAlikeOnBothDatabases() throws IOException {
        List<String> queries =
                answers().map(arguments -> (String) arguments.get()[0]).toList();
        List<String> words =
                queries.stream().flatMap(query -> words(query).stream()).toList();
        Random random = new Random(Long.getLong("seed", 1));
        assertSoftly(softly -> {
            for (int round = 0; round < Integer.getInteger("rounds", 400); round++) {
                List<String> mutated = new ArrayList<>(words(queries.get(random.nextInt(queries.size()))));
                mutated.set(random.nextInt(mutated.size()), words.get(random.nextInt(words.size())));
                String query = String.join(" ", mutated);
                List<String> outcomes =
                        zoo.worlds().stream().map(world -> shape(world, query)).toList();
                softly.assertThat(outcomes.get(0)).as(query).isEqualTo(outcomes.get(1));
            }
        });
    }

    /** The columns and the number of rows, since a mutation may take away the order. */
    private static String shape(World world, String query) {
        try {
            SqlResult result = world.sql(query);
            return result.columns() + " " + result.rows().size();
        } catch (EntableException refusal) {
            return refusal.code() + " " + refusal.getMessage();
        }
    }

    private static List<String> words(String query) {
        return Pattern.compile("'(?:[^']|'')*'|[\\w.]+|[<>=|:!]+|\\S")
                .matcher(query)
                .results()
                .map(match -> match.group())
                .toList();
    }

    static Stream<Arguments> answers() throws IOException {
        return cases("answers.txt");
    }

    static Stream<Arguments> refusals() throws IOException {
        return cases("refusals.txt");
    }

    /** Each case is a line with the query and an indented line with what is expected. */
    private static Stream<Arguments> cases(String resource) throws IOException {
        try (InputStream in = SelectTest.class.getResourceAsStream(resource)) {
            List<String> lines = new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .toList();
            return IntStream.range(0, lines.size() / 2)
                    .mapToObj(i ->
                            Arguments.of(lines.get(2 * i), lines.get(2 * i + 1).strip()));
        }
    }
}
