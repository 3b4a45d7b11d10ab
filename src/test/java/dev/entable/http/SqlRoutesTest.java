package dev.entable.http;

import static dev.entable.http.Api.W;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Options;
import dev.entable.model.Json;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.testing.Postgres;
import dev.entable.testing.Tier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqlRoutesTest {
    private static final String SQL = W + "/sql";
    private static final String WRITE = SQL + "?write=true";

    private static final Map<String, List<String>> COLUMNS = Map.of(
            "k_misc", List.of("big", "real", "single", "flag", "note", "extra"),
            "k_gun", List.of("damage", "shell", "target", "knowledge_id"),
            "k_child_of", List.of("parent"));
    private static final List<String> VALUES =
            List.of(("0|1|2|-7|0.5|2147483648|9223372036854775807|1e39|NULL|TRUE|''|'7'"
                            + "|'NaN'|'SMOKE'|'[1]'|'{'|'é\\'|?|?|knowledge_id|(SELECT max(hp) FROM k_health)|count(*)"
                            + "|(SELECT hp FROM k_health)|row_number() OVER (ORDER BY knowledge_id)")
                    .split("\\|"));
    private static final List<String> PARAMETERS =
            List.of("1", "-3", "1e400", "0.25", "null", "true", "\"x'\"", "\"\\u0000\"", "[1]", "{}", "9".repeat(50));
    private static final List<String> STRAYS = List.of(
            "(", ")", ";", ",", "'", "\"", "--", "/*", ".", "SET", "FROM", "WHERE", "AS", "WITH", "entity", "*");

    @TempDir
    Path folder;

    @Test
    void aWriteMustBeAskedForAndAnswersItsCount() {
        Limits limits = Limits.DEFAULT.with(Limit.REQUEST_ENTITIES, 2);
        try (Api api = Api.start(Options.folder(folder).withLimits(limits))) {
            api.post(W + "/entities", "{'assemblage': 'Vehicle', 'count': 2}").is(201);
            api.post(W + "/ticks", "{'count': 3}").is(200);
            String update = "UPDATE k_health SET hp = hp - 10";

            api.post(SQL, update).refused(400, "invalid_sql", "?write=true");
            api.post(WRITE, "SELECT 1").refused(400, "invalid_sql", "without ?write=true");
            api.post(WRITE + "&dryRun=true", update).is(200).has("/count", "2");
            api.post(WRITE, " {'sql': '" + update + " WHERE knowledge_id = ?', 'params': [2]}")
                    .has("/tick", "3")
                    .has("/count", "1");
            api.post(SQL, "{'sql': 'SELECT hp, ? FROM k_health ORDER BY hp', 'params': ['a']}")
                    .has("/rows", "[[90, 'a'], [100, 'a']]");

            api.post(SQL, "{'sql': 'SELECT 1', 'param': []}").refused(400, "invalid_request", "params");
            api.post(SQL, "{'sql': ").refused(400, "syntax_error");
            api.post(W + "/entities", "{'assemblage': 'Vehicle'}").is(201);
            api.post(WRITE, update).refused(413, "over_limit", "--max-request-entities");
        }
    }

    @Test
    void aWriteRunsOnceForItsKeyAndIsAudited() {
        try (Api api = Api.start(Options.folder(folder))) {
            api.put(W + "/components/Wallet", "{'audited': true, 'fields': {'gold': 'long'}}")
                    .is(201);
            api.post(W + "/entities", "{'components': {'Wallet': {'gold': 5}}}").is(201);
            String[] headers = {"Idempotency-Key", "gift", "Entable-Actor", "gm"};
            String gift = "UPDATE k_wallet SET gold = gold + 100";

            api.post(WRITE, gift, headers).has("/count", "1");
            Answer repeat = api.post(WRITE, gift, headers).has("/count", "1");

            assertThat(repeat.header("Idempotent-Replayed")).isEqualTo("true");
            api.post(WRITE, gift + "0", headers).refused(422, "key_reused");
            api.post(SQL, "SELECT actor, old_value, new_value FROM entable_audit ORDER BY audit_id", headers)
                    .has("/rows", "[[null, null, '5'], ['gm', '5', '105']]");
            api.post(WRITE, "DELETE FROM entable_audit").refused(400, "invalid_sql", "entable_audit");
            api.post(WRITE, "UPDATE entable_audit SET actor = NULL").refused(400, "invalid_sql", "entable_audit");
        }
    }

    @Test
    void noStatementGivesA500AndARefusedOneChangesNothing() {
        try (Api api = populated(Options.folder(folder))) {
            Random random = new Random(Long.getLong("entable.seed", 1));
            int accepted = 0;
            String before = api.get(W + "/save").body();
            for (int round = Tier.rounds("entable.fuzz", 200, 600); round > 0; round--) {
                String body = statement(random);
                Answer answer = api.send("POST", WRITE, body);
                assertThat(answer.status()).as(body + answer.body()).isIn(200, 400);
                String after = api.get(W + "/save").body();
                if (answer.status() == 200) {
                    accepted++;
                    before = after;
                }
                assertThat(after).as(body).isEqualTo(before);
            }
            assertThat(accepted).isGreaterThan(10);
        }
    }

    @Test
    void bothDatabasesMakeTheSameChanges() {
        try (Api postgres = populated(Options.database(Postgres.shared().newDatabase()));
                Api h2 = populated(Options.folder(folder))) {
            Random random = new Random(Long.getLong("entable.seed", 2));
            for (int round = Tier.rounds("entable.fuzz", 100, 400); round > 0; round--) {
                String body = statement(random);
                Answer first = postgres.send("POST", WRITE + "&dryRun=true", body);
                Answer second = h2.send("POST", WRITE + "&dryRun=true", body);
                assertThat(first.status()).as(body + first.body()).isIn(200, 400);
                // Where arithmetic fails depends on the database: on its doubles, and on what its planner leaves out.
                if (Stream.of(first, second).noneMatch(SqlRoutesTest::failedInTheDatabase)) {
                    assertThat(postgres.send("POST", WRITE, body).status())
                            .as(body + first.body() + second.body())
                            .isEqualTo(h2.send("POST", WRITE, body).status());
                    assertThat(postgres.get(W + "/entities").body())
                            .as(body)
                            .isEqualTo(h2.get(W + "/entities").body());
                }
            }
        }
    }

    private static boolean failedInTheDatabase(Answer answer) {
        return answer.at("/code").asText().equals("invalid_sql")
                && answer.at("/line").isMissingNode();
    }

    private static Api populated(Options options) {
        Api api = Api.start(options);
        api.post(W + "/entities", "{'assemblage': 'Tank', 'count': 20, 'components': {'Misc': {}}}")
                .is(201);
        return api;
    }

    private static String statement(Random random) {
        String table = pick(random, COLUMNS.keySet().stream().sorted().toList());
        List<String> columns = COLUMNS.get(table);
        String sql = random.nextInt(20) == 0
                ? "DELETE FROM " + table + " WHERE knowledge_id = " + random.nextInt(40) + " AND "
                : "UPDATE " + table + " SET " + pick(random, columns) + " = " + value(random, columns) + " WHERE ";
        sql += random.nextInt(3) == 0 ? value(random, columns) + " < " + value(random, columns) : "TRUE";
        List<String> words = new ArrayList<>(List.of(sql.split(" ")));
        if (random.nextInt(5) == 0) {
            words.set(random.nextInt(words.size()), random.nextBoolean() ? "" : pick(random, STRAYS));
        }
        String parameters = words.stream()
                .filter(word -> word.contains("?"))
                .map(word -> pick(random, PARAMETERS))
                .collect(Collectors.joining(","));
        return "{\"sql\":" + Json.of(String.join(" ", words)) + ",\"params\":[" + parameters + "]}";
    }

    private static String value(Random random, List<String> columns) {
        return switch (random.nextInt(8)) {
            case 0 ->
                value(random, columns) + pick(random, List.of(" + ", " * ", " / ", " % ")) + value(random, columns);
            case 1 -> "coalesce(" + value(random, columns) + ", " + value(random, columns) + ")";
            case 2, 3 -> pick(random, columns);
            default -> pick(random, VALUES);
        };
    }

    private static String pick(Random random, List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
