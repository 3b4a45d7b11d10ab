package dev.entable.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.Json;
import dev.entable.testing.Tier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** Sends seeded mixtures of the language's words wherever an expression may stand. */
class ExpressionFuzzTest extends ServedWorld {
    private static final List<String> FIELDS = words("""
            Health.hp Position.x Gun.shell Gun.target Misc.big Misc.real Misc.single Misc.flag Misc.note Misc.extra
            Kit.items Kit.code Kit.tag ChildOf.parent""");
    private static final List<String> VALUES = words("""
            id label active assemblage has(Gun) Misc.extra.a Misc.extra.a[0] Misc.extra.a[1] Misc.extra.a[2] Misc.extra.b
            @1 @2 @99 @9007199254740991 0 1 -1 2.5 1e308 1e-400 9223372036854775807 -9223372036854775808 1e99999 true
            '' 'SMOKE' '%a_' 'NaN' '\\' '😀' null ?""");
    private static final List<String> FORMS = List.of(
            "$ = $",
            "$ != $",
            "$ < $",
            "$ >= $",
            "$ between $ and $",
            "$ not between $ and $",
            "$ in ($, $)",
            "$ in $",
            "$ not in $",
            "$ like $",
            "$ is null",
            "not $",
            "$ and $",
            "$ or $",
            "($)",
            "$ + $",
            "$ - $",
            "$ * $",
            "$ / $",
            "$ % $",
            "-$",
            "abs($)",
            "round($)",
            "sqrt($)",
            "least($, $)",
            "coalesce($, $)",
            "Gun.target->$",
            "@1->$",
            "$->$",
            "distance(Position, $)",
            "distance(Position, $, $) < $",
            "$, $ desc");
    private static final String DEBRIS = "()[].,'\"@?->%\\ \0e9";

    private final Random random = new Random(Long.getLong("entable.seed", 1));

    @Test
    void noExpressionGetsA500() {
        api.put(world + "/components/Kit", """
                        {'fields': {'items': 'entities', 'code': {'type': 'int', 'optional': true},
                                    'tag': {'type': 'text', 'optional': true}}}""").is(201);
        api.post(entities, "{'assemblage': 'Tank', 'count': 2}").is(201);
        String odd = """
                {'label': 'a', 'components': {'Gun': {'target': 1}, 'Kit': {'items': [1, 2], 'code': null},
                 'Misc': {'big': 9223372036854775807, 'real': 'NaN', 'single': 'Infinity',
                          'extra': {'a': [1e9999999999, 'x', 2], 'b': null}}}}""";
        Set<Integer> statuses = new TreeSet<>();
        for (int round = 0; round < 100 * Tier.rounds("entable.seeds", 8, 60); round++) {
            if (round % 50 == 0) {
                api.patch(entities + "/1", odd).is(200);
            }
            String text = mutated(expression(random.nextInt(4)));
            Answer answer = send(text);
            assertThat(answer.status()).as("%s: %s", text, answer.body()).isLessThan(500);
            statuses.add(answer.status());
        }
        assertThat(statuses).contains(200, 400, 412);
    }

    private Answer send(String text) {
        Json set = Json.of(Map.of("set", Map.of(pick(FIELDS), text)));
        return switch (random.nextInt(5)) {
            case 0 -> api.get(entities + "?where=" + Api.encode(text));
            case 1 -> api.get(entities + "?limit=2&orderBy=" + Api.encode(text));
            case 2 ->
                api.send("PATCH", entities + "/1", Json.of(Map.of("if", text)).toString());
            case 3 -> api.send("PATCH", entities + "/1", set.toString());
            default -> api.send("PATCH", entities + "?with=Misc&dryRun=true", set.toString());
        };
    }

    private String expression(int depth) {
        if (depth == 0) {
            return pick(random.nextBoolean() ? FIELDS : VALUES);
        }
        List<String> parts = new ArrayList<>(List.of(pick(FORMS).split("\\$", -1)));
        StringBuilder text = new StringBuilder(parts.remove(0));
        parts.forEach(part -> text.append(expression(random.nextInt(depth))).append(part));
        return text.toString();
    }

    private String mutated(String text) {
        int at = random.nextInt(text.length());
        if (Character.isSurrogate(text.charAt(at))) {
            return text;
        }
        return switch (random.nextInt(10)) {
            case 0 -> text.substring(0, at);
            case 1 -> text.substring(0, at) + DEBRIS.charAt(random.nextInt(DEBRIS.length())) + text.substring(at);
            default -> text;
        };
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static List<String> words(String text) {
        return List.of(text.split("\\s+"));
    }
}
