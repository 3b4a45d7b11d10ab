package dev.entable.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.testing.Postgres;
import dev.entable.testing.Programs;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.h2.util.ParserUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the list of reserved words against the three real databases. */
class ReservedWordsTest {
    private static final List<String> COMMON_NAMES =
            List.of("name", "class", "level", "range", "type", "position", "time", "text", "oid", "rowid", "count");

    @TempDir
    static Path folder;

    @Test
    void aWordIsChangedExactlyIfSomeDatabaseCannotUseItAsAColumn() throws Exception {
        try (Connection h2 = DriverManager.getConnection("jdbc:h2:mem:");
                Connection postgres =
                        DriverManager.getConnection(Postgres.shared().newDatabase())) {
            Set<String> words = keywords(h2, postgres);
            Map<String, String> columns = SqlNames.COLUMNS.assign(List.copyOf(words), Map.of());
            Set<String> tried = new TreeSet<>(words);
            tried.addAll(columns.values());

            Set<String> unusable = new TreeSet<>(unusableInSqlite(tried));
            tried.stream()
                    .filter(word -> !works(h2, word) || !works(postgres, word))
                    .forEach(unusable::add);

            assertThat(words).hasSizeGreaterThan(450);
            assertThat(unusable)
                    .doesNotContainAnyElementsOf(columns.values())
                    .doesNotContainAnyElementsOf(COMMON_NAMES);
            assertThat(words.stream().filter(word -> !word.equals(columns.get(word))))
                    .containsExactlyInAnyOrderElementsOf(unusable);
        }
    }

    @Test
    void noTableTakesTheNameThatPostgresGivesToAnIndex() throws SQLException {
        String stem = "a".repeat(56);
        List<String> names =
                List.of("Gun", "GunPkey", stem + "bb", stem + "cc", stem + "Pkey", stem.substring(1) + "Pkey1");
        Map<String, String> tables = SqlNames.TABLES.assign(names, Map.of());
        try (Connection postgres = DriverManager.getConnection(Postgres.shared().newDatabase());
                Statement statement = postgres.createStatement()) {
            for (String name : names) {
                statement.execute("CREATE TABLE " + tables.get(name) + " (knowledge_id BIGINT PRIMARY KEY)");
            }

            assertThat(column(postgres, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"))
                    .containsExactlyInAnyOrderElementsOf(tables.values());
        }
    }

    private static Set<String> keywords(Connection h2, Connection postgres) throws Exception {
        List<String> words = new ArrayList<>(COMMON_NAMES);
        // Our own column, and the words that H2 treats as keywords in some places without reporting them.
        words.addAll(List.of(
                "knowledge_id", "top", "both", "groups", "ilike", "leading", "over", "partition", "regexp", "rows"));
        words.addAll(List.of(h2.getMetaData().getSQLKeywords().split(",")));
        Arrays.stream(ParserUtil.class.getFields())
                .map(constant -> constant.getName())
                .forEach(words::add);
        words.addAll(column(postgres, "SELECT word FROM pg_get_keywords()"));
        words.addAll(column(postgres, "SELECT DISTINCT attname FROM pg_attribute WHERE attnum < 0"));
        words.addAll(sqlite("SELECT candidate FROM completion('') WHERE phase = 1;"));
        return words.stream().map(word -> word.toLowerCase(Locale.ROOT)).collect(Collectors.toCollection(TreeSet::new));
    }

    /** Statements whose last gives 42 only if the word means the column everywhere. */
    private static List<String> statements(String word) {
        return Stream.of(
                        "DROP TABLE IF EXISTS t",
                        "CREATE TEMPORARY TABLE t (knowledge_id BIGINT, # BIGINT NOT NULL)",
                        "INSERT INTO t (#, knowledge_id) VALUES (20, 1)",
                        "UPDATE t SET # = # + 1 WHERE # = 20",
                        "SELECT # + t.# FROM t WHERE # IN (SELECT # FROM t) GROUP BY # ORDER BY #")
                .map(statement -> statement.replace("#", word))
                .toList();
    }

    private static boolean works(Connection database, String word) {
        List<String> statements = statements(word);
        try (Statement statement = database.createStatement()) {
            statement.execute(String.join(";", statements.subList(0, statements.size() - 1)));
            return column(database, statements.get(statements.size() - 1)).equals(List.of("42"));
        } catch (SQLException refused) {
            return false;
        }
    }

    private static List<String> unusableInSqlite(Set<String> words) throws Exception {
        String script = words.stream()
                .map(word ->
                        String.join(";\n", statements(word)).replaceFirst("SELECT ", "SELECT '" + word + "', ") + ";\n")
                .collect(Collectors.joining());
        Set<String> answers = new HashSet<>(sqlite(script));
        return words.stream().filter(word -> !answers.contains(word + "|42")).toList();
    }

    private static List<String> sqlite(String script) throws Exception {
        Process sqlite = new ProcessBuilder(Programs.require("sqlite3").toString(), ":memory:")
                .redirectInput(
                        Files.writeString(folder.resolve("script.sql"), script).toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        List<String> lines = sqlite.inputReader(StandardCharsets.UTF_8).lines().toList();
        sqlite.waitFor();
        return lines;
    }

    private static List<String> column(Connection database, String select) throws SQLException {
        List<String> values = new ArrayList<>();
        try (Statement statement = database.createStatement();
                ResultSet rows = statement.executeQuery(select)) {
            while (rows.next()) {
                values.add(rows.getString(1));
            }
        }
        return values;
    }
}
