package dev.entable.http;

import static dev.entable.http.Town.HOST;
import static dev.entable.http.Town.PATH;
import static dev.entable.http.Town.bearer;
import static org.assertj.core.api.Assertions.assertThat;

import com.auth0.jwt.JWT;
import com.auth0.jwt.algorithms.Algorithm;
import dev.entable.CommitMode;
import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.testing.Postgres;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerAccessTest {
    @Test
    void everyRouteStatesWhoMayCallItAndLetsInNobodyElse() {
        List<String> forPlayers = new ArrayList<>();
        try (Town town = new Town()) {
            Spec.MODEL
                    .getPaths()
                    .forEach((template, item) -> item.readOperationsMap().forEach((method, operation) -> {
                        String id = operation.getOperationId();
                        assertThat(operation.getExtensions()).as(id).containsKey("x-access");
                        List<?> access = (List<?>) operation.getExtensions().get("x-access");
                        String path = template.replace("{world}", "town")
                                .replace("{id}", "1")
                                .replaceAll("\\{\\w+}", "Buy");
                        // HEAD takes the way of GET, and ends a stream at once.
                        checkAccess(town, method.name().replace("GET", "HEAD"), path, access);
                        if (access.contains("player")) {
                            forPlayers.add(id);
                        }
                    }));
        }
        assertThat(forPlayers).containsExactlyInAnyOrder("followView", "sendEvent", "callCommand");
    }

    private static void checkAccess(Town town, String method, String path, List<?> access) {
        // The full token comes last, and may have deleted or closed the world.
        town.api.delete(PATH, HOST);
        town.api.store.world("town", Town.GAME);
        for (String who : List.of("anyone", "player", "read", "full")) {
            String[] headers = switch (who) {
                case "player" -> bearer(town.token("ann"));
                case "read" -> Town.READER;
                case "full" -> HOST;
                default -> new String[0];
            };
            var status = assertThat(town.api.send(method, path, "", headers).status())
                    .as(method + " " + path + " for " + who);
            if (access.contains(who) || access.contains("anyone")) {
                status.isNotIn(401, 403);
            } else {
                status.isEqualTo(who.equals("anyone") ? 401 : 403);
            }
        }
    }

    @Test
    void aTokenThatWasAlteredOrSignedOtherwiseIsRefused() {
        try (Town town = new Town()) {
            String[] ann = town.token("ann").split("\\.");
            String[] bob = town.token("bob").split("\\.");
            String claims = new String(Base64.getUrlDecoder().decode(ann[1]), StandardCharsets.UTF_8);
            Stream.of(
                            ann[0] + "." + bob[1] + "." + ann[2],
                            ann[0] + "." + ann[1] + ".",
                            ann[0] + "." + ann[1],
                            JWT.create().withPayload(claims).sign(Algorithm.none()),
                            JWT.create().withPayload(claims).sign(Algorithm.HMAC256(Town.SECRET)),
                            JWT.create().withPayload(claims).sign(Algorithm.HMAC256("reader")),
                            ann[0] + "." + encoded("{\"exp\": 1e18}") + "." + ann[2],
                            encoded("null") + "." + encoded("null") + "." + ann[2],
                            "..")
                    .forEach(token -> town.buy(token, 1).refused(401, "unauthorized", "wrong"));
            town.buy(String.join(".", ann), 1).has("/result/left", "99");
        }
    }

    private static String encoded(String json) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(json.getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void aTokenExpiresAndEndsItsView() throws Exception {
        try (Town town = new Town()) {
            String token = town.token("ann", "'expiresIn': 3, " + Town.GRANT);
            try (Follower view = town.view(token)) {
                assertThat(view.next().event()).isEqualTo("snapshot");
                assertThat(view.next().data().get("detail").asText()).contains("expired");
                assertThat(view.line()).isEmpty();
                assertThat(view.line()).isNull();
            }
            Answer late = town.buy(token, 1).refused(401, "unauthorized", "expired");
            assertThat(late.header("WWW-Authenticate")).isEqualTo("Bearer");
            assertThat(Instant.parse(
                            town.issue("{\"subject\": \"a\"}").at("/expiresAt").asText()))
                    .isBetween(Instant.now().plusSeconds(3_000), Instant.now().plus(Duration.ofHours(1)));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aTokenLastsThroughAllButTheEndOfItsWorld(CommitMode mode, @TempDir Path folder) {
        Options options = Options.folder(folder).withCommitMode(mode);
        String token;
        try (Town town = new Town(options)) {
            token = town.token("ann");
            town.world.setHistory(5);
            town.world.step(2);
            town.world.rewind(1);
            town.buy(token, 1).is(200);
        }
        try (Town town = new Town(options)) {
            String save = town.api.get(PATH + "/save", HOST).body();
            town.api.send("PUT", PATH + "/save", save, HOST).is(200);
            town.api.post(PATH + "/close", "", HOST).is(200);
            town.buy(token, 1).refused(409, "world_closed", "Try again later");
            town.api.send("PUT", PATH + "/save?force=true", save, HOST).is(200);
            town.buy(token, 1).has("/result/left", "98");

            town.api
                    .post(Api.WORLDS, "{'name': 'copy', 'forkOf': 'town'}", HOST)
                    .is(201);
            town.api.post(Api.WORLDS + "/copy/commands/Buy", "", bearer(token)).refused(403, "forbidden", "'town'");
            for (Runnable comeback : List.<Runnable>of(
                    () -> town.api.post(Api.WORLDS, "{'name': 'town', 'forkOf': 'copy'}", HOST),
                    () -> town.api.send("PUT", PATH + "/save", save, HOST),
                    () -> town.api.store.world("town", Town.GAME))) {
                town.api.delete(PATH, HOST).is(204);
                assertThat(town.buy(token, 1)
                                .refused(401, "unauthorized", "deleted")
                                .body())
                        .doesNotContain("copy");
                comeback.run();
                town.buy(token, 1).refused(401, "unauthorized", "deleted");
                town.move(token, 1).is(401);
                town.api.get(PATH + "/view", bearer(token)).is(401);
                token = town.token("ann");
                town.buy(token, 1).is(200);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"x' or Account.name = 'ann", "\" ? @me :subject $0 \\", "é\n😀"})
    void aSubjectStaysAValue(String subject) throws Exception {
        try (Town town = new Town()) {
            String token = town.token(subject);
            town.buy(token, 1).refused(422, "command_refused", "Who are you?");
            town.world.edit(tx -> tx.spawn(new Town.Account(subject), new Town.Wallet(7)));
            town.buy(token, 1).has("/result/left", "6");
            try (Follower view = town.view(token)) {
                view.reach(Answer.json("[{'id': 3, 'active': true, 'components': {'Wallet': {'gold': 6}}}]"));
            }
        }
    }

    @Test
    void aNameInQuotesIsText() {
        try (Town town = new Town()) {
            town.world.edit(tx -> tx.spawn(new Town.Account("it's :subject @me"), new Town.Wallet(7)));
            Answer issued = town.issue("""
                    {"subject": "ann", "me": "Account.name = 'it''s :subject @me'", "call": ["Buy"]}""");
            town.buy(issued.at("/token").asText(), 1).has("/result/left", "6");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'subject': ''                                              | invalid_request   | /subject        | empty
            'subject': 'a', 'expiresIn': 86401                         | invalid_request   | /expiresIn      | 86
            'subject': 'a', 'sees': []                                 | invalid_request   | /sees           | see
            'subject': 'a', 'me': 'id = @me'                           | invalid_where     | /me             | :subject
            'subject': 'a', 'me': 'Acount.name = :subject'             | unknown_component | /me             | Account
            'subject': 'a', 'me': 'Wallet.gold = :subject'             | invalid_value     | /me             | Wallet.gold
            'subject': 'a', 'see': [{'where': 'id = 1'}]               | invalid_request   | /see/0          | select
            'subject': 'a', 'see': [{'where': ' ', 'select': []}]      | invalid_request   | /see/0/where    | empty
            'subject': 'a', 'see': [{'where': 'id = @me', 'select': []}] | invalid_request | /see/0/where    | no 'me'
            'subject': 'a', 'see': [{'where': 'id = ?', 'select': []}] | invalid_where     | /see/0/where    | ?
            'subject': 'a', 'see': [{'select': ['Wallet', 'Walet']}]   | unknown_component | /see/0/select/1 | Wallet
            """)
    void aWrongRequestForATokenIsRefusedAtItsPlace(String members, String code, String pointer, String detail) {
        try (Town town = new Town()) {
            town.issue(Api.quoted("{" + members + "}"))
                    .refused(400, code, detail)
                    .pointsAt(pointer);
        }
    }

    @Test
    void aTokenHasLimitsAndNeedsALongSecret() {
        try (Town town = new Town();
                Api open = Api.start();
                Api weak = new Api(
                        Entable.inMemory(), Server.bind(new ServerOptions("127.0.0.1", 0, "short", null, List.of())))) {
            String rules = "{'select': []},".repeat(10);
            town.token("ann", "'see': [" + rules + "]");
            town.issue(Api.quoted("{'subject': 'a', 'see': [" + rules + "{'select': []}]}"))
                    .refused(413, "over_limit", "10 rules");
            town.issue(Api.quoted("{'subject': '" + "a".repeat(201) + "'}")).refused(400, "invalid_request", "200");
            town.issue(Api.quoted("{'subject': 'a', 'send': ['" + "a".repeat(6_000) + "']}"))
                    .refused(413, "over_limit", "8,000");
            weak.store.world("main");
            for (Api api : List.of(open, weak)) {
                api.post(Api.W + "/tokens", "{'subject': 'a'}", bearer("short")).refused(403, "forbidden", "32");
            }
        }
    }

    @Test
    void aServerThatDoesNotOwnTheWorldNamesTheOwner() {
        Options database = Options.database(Postgres.shared().newDatabase());
        try (Api other = new Api(Entable.open(database.withGame(Town.GAME)), Town.bind())) {
            String token;
            try (Town town = new Town(database)) {
                token = town.token("ann");
                Map.of("GET", "/view", "POST", "/commands/Buy")
                        .forEach((method, path) -> other.send(method, PATH + path, "", bearer(token))
                                .refused(421, "owned_elsewhere")
                                .has("/owner", "'" + town.api.server.address() + "'"));
                other.post(PATH + "/events", "{'type': 'Move'}", bearer(token)).is(421);
                other.get(PATH + "/changes", HOST).is(307);
            }
            Api.await(
                    "the takeover",
                    () -> other.post(PATH + "/commands/Buy", "", bearer(token)).status() == 200);
        }
    }
}
