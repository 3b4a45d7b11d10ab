package dev.entable.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Options;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import java.net.http.HttpRequest;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Run it for longer, or from another seed, with {@code -Dfuzz.rounds} and {@code -Dfuzz.seed}. */
class FuzzTest {
    private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 1500);
    private static final long SEED = Long.getLong("fuzz.seed", 1);
    private static final Pattern TOKEN = Pattern.compile("'[^']*'|[\\w.@-]+|\\s+|.");

    private static final List<String> REQUESTS = List.of(
            "POST /entities {'assemblage': 'Tank', 'label': 'a', 'active': true, 'count': 2, 'components': {'Health': null}}",
            "PATCH /entities/1 {'components': {'Misc': {'big': 1, 'real': 2.5, 'single': 1, 'flag': true, 'note': 'n',"
                    + " 'extra': {'a': [1, null]}}}}",
            "PATCH /entities?with=Position {'label': null, 'components': {'Gun': {'shell': 'SMOKE', 'target': 1}}}",
            "PUT /entities/1/components/Gun {'damage': 5, 'shell': 'SOLID', 'target': null}",
            "POST /batch {'operations': [{'op': 'patch', 'id': 1, 'ifMatch': '*', 'components': {'Gun': {'target': '@a'}}},"
                    + " {'op': 'spawn', 'as': 'a', 'assemblage': 'Tank'}, {'op': 'destroy', 'id': '@a'}]}",
            "PUT /components/Gun?force=true {'description': 'd', 'singleton': false, 'fields': {'damage': {'type': 'long',"
                    + " 'default': 1, 'renamedFrom': 'power'}, 'shell': {'type': 'enum', 'values': ['SOLID', 'SMOKE']},"
                    + " 'target': {'type': 'entity', 'onDestroy': 'destroy'}}}",
            "PUT /assemblages/Tank?infer=true {'extends': ['Vehicle'], 'components': {'Gun': {'target': '@turret'},"
                    + " 'New': {'n': 1}}, 'children': {'turret': {'assemblage': 'Turret', 'children': {}}}}",
            "POST /definitions {'components': {'A': {'fields': {'x': 'int'}}}, 'assemblages': {'B': {'components': {'A': {'x': 1}}}}}",
            "PATCH /entities/1 {'components': {'Door': {'code': null, 'key': 'RED', 'note': 'n', 'open': true},"
                    + " 'Bag': {'items': [1, 2], 'style': {'a': {'b': null}}}, 'Glow': {'near': [2]}}}",
            "PUT /entities/1/components/Bag {'items': [2, 1], 'style': {'a': 1}}",
            "POST /batch {'operations': [{'op': 'spawn', 'as': 'a', 'transient': true, 'components': {'Bag': {'items':"
                    + " ['@b', 1, '@a']}, 'ChildOf': {'parent': 1}}}, {'op': 'spawn', 'as': 'b'}, {'op': 'destroy', 'id': '@b'}]}",
            "PUT /components/Bag?force=true {'transient': false, 'fields': {'items': {'type': 'entities', 'default': []},"
                    + " 'style': {'type': 'json', 'merge': true}, 'size': {'type': 'int', 'optional': true, 'default': 1}}}",
            "PUT /assemblages/Sack {'transient': true, 'components': {'Bag': {'items': ['@a'], 'style': {'a': null}},"
                    + " 'Door': {'code': null}}, 'children': {'a': {'transient': true, 'assemblage': 'Turret'}}}",
            "POST /events {'type': 'Honk', 'data': {'a': 1}}",
            "POST /ticks {'count': 2}",
            "POST /rewind {'tick': 0}",
            "PATCH ? {'running': false, 'tickRate': 30, 'history': 5}");

    private static final String YAML = """
            components:
              Base: &base {fields: {x: double, tag: {type: text, default: 007}}}
              Copy: *base
            assemblages:
              Thing:
                description: |
                  Two
                  lines
                extends:
                  - Vehicle
                components: {Copy: {x: .inf, tag: !!str no}, Tracked: ~}
            """;

    private static final String WHERE = "Health.hp < Health.max and ( Gun.shell in ( 'SOLID' , 'SMOKE' ) or not"
            + " \"Misc\".flag = true ) and Gun.target is not null or Misc.note >= 'a' and Position.x <> -1.5e3"
            + " or 1 in Bag.items and Gun.target not in Glow.near or Door.code > Health.hp or Door.key in ( 'RED' )";

    private static final List<String> VALUES = List.of(
            "null",
            "true",
            "0",
            "-1",
            "-0.0",
            "1.5",
            "1e999",
            "1e-999",
            "1e99999999999",
            "2147483648",
            "9223372036854775808",
            "9".repeat(400),
            "[]",
            "{}",
            "[null]",
            "[[1]]",
            "{'': {}}",
            "''",
            "' '",
            "'@'",
            "'@a'",
            "'@parent'",
            "'NaN'",
            "'5'",
            "'\\u0000'",
            "'\\ud800'",
            "'a\\udc00'",
            "'🐉'",
            "'a/b~'",
            "'..'",
            "'Tank'",
            "'ChildOf'",
            "'Clock'",
            "'json'",
            "'entity'",
            "'entities'",
            "[1, 99]",
            "Bag.items",
            "Bag.style",
            "Door.key",
            "Door.open",
            "Door.note",
            "ChildOf.parent",
            "'" + "x".repeat(300) + "'",
            "[".repeat(70) + "]".repeat(70),
            "Misc.extra",
            "Misc.single",
            "Gun.target",
            "Tracked.x");

    private static final List<String> DEBRIS = List.of(
            "{", "}", "[", "]", "(", ")", ",", ":", "'", "\"", "\\", "\n", "\t", "\0", "\uFEFF", "/*", "//", "#", "- ",
            "? ", "&a ", "*a", "*base", "<<: ", "!!int ", "!x ", "---\n", "%", "|", "not ", " in ", " is ", ".", "=");

    private final Random random = new Random(SEED);
    private final Api api = Api.start(Options.inMemory()
            .withLimits(Limits.DEFAULT.with(Limit.REQUEST_ENTITIES, 100).with(Limit.REQUEST_TICKS, 100)));

    @AfterEach
    void stop() {
        api.close();
    }

    @Test
    void noBodyGetsA500() {
        Set<Integer> statuses = new HashSet<>();
        for (int round = 0; round < ROUNDS; round++) {
            if (round % 100 == 0) {
                api.delete(Api.W);
                api.addWorld("main");
                populate();
            }
            String[] request = (round % 8 == 0 ? "POST /definitions " + YAML : pick(REQUESTS)).split(" ", 3);
            String type = round % 4 == 0 ? Api.YAML : "application/json";
            byte[] body = Api.quoted(mutate(request[2])).getBytes(StandardCharsets.UTF_8);
            if (random.nextInt(20) == 0 && body.length > 0) {
                body[random.nextInt(body.length)] = (byte) random.nextInt();
            }
            Answer answer = api.send(
                    request[0], Api.W + request[1], HttpRequest.BodyPublishers.ofByteArray(body), "Content-Type", type);
            statuses.add(survived(answer, request[1] + " " + new String(body, StandardCharsets.UTF_8)));
        }
        assertThat(statuses).contains(200, 201, 400, 413);
    }

    @Test
    void noWhereGetsA500() {
        populate();
        Set<Integer> statuses = new HashSet<>();
        for (int round = 0; round < ROUNDS / 3; round++) {
            String where = mutate(WHERE);
            statuses.add(survived(api.get(Api.W + "/entities?where=" + Api.encode(where)), where));
        }
        for (String deep : List.of("(".repeat(15_000), "not ".repeat(8_000), "Gun.damage=1 or ".repeat(2_000))) {
            survived(api.get(Api.W + "/entities?where=" + Api.encode(deep + "Gun.damage=1")), deep);
        }
        assertThat(statuses).contains(200, 400);
    }

    private void populate() {
        api.send("POST", Api.W + "/definitions", FieldKindRoutesTest.DEFINITIONS, "Content-Type", Api.YAML)
                .is(200);
        api.post(Api.W + "/entities", """
                {'assemblage': 'Tank', 'components':
                  {'Misc': {}, 'Gun': {'target': 1}, 'Door': {}, 'Bag': {'items': [2]}, 'Glow': {}}}""").is(201);
    }

    private static int survived(Answer answer, String input) {
        assertThat(answer.status())
                .as("Seed %d: %s gave %s", SEED, input, answer.body())
                .isLessThan(500);
        assertThat(answer.body()).as(input).doesNotContain("Exception");
        return answer.status();
    }

    /** Mostly swaps one word for another, which keeps the syntax whole and so reaches the checks behind it. */
    private String mutate(String text) {
        List<String> tokens = new ArrayList<>(
                TOKEN.matcher(text).results().map(token -> token.group()).toList());
        int[] words = IntStream.range(0, tokens.size())
                .filter(i -> tokens.get(i).matches("'.*|[\\w-].*"))
                .toArray();
        do {
            int word = words[random.nextInt(words.length)];
            int any = random.nextInt(tokens.size());
            switch (random.nextInt(8)) {
                case 0 -> tokens.set(any, "");
                case 1 -> tokens.set(any, tokens.get(any) + pick(DEBRIS));
                case 2 -> tokens.set(word, tokens.get(words[random.nextInt(words.length)]));
                default -> tokens.set(word, pick(VALUES));
            }
        } while (random.nextInt(4) == 0);
        return String.join("", tokens);
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
