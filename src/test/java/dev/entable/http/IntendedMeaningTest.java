package dev.entable.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Options;
import dev.entable.model.Component;
import dev.entable.world.Game;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A request does what its sender means by it, or is refused. */
class IntendedMeaningTest extends ServedWorld {
    private static final String[] MERGE = {"Content-Type", "application/merge-patch+json; charset=utf-8"};

    private String entity;
    private String bag;

    @BeforeEach
    void spawn() {
        api.post(world + "/definitions", """
                {'components': {'Bag': {'fields': {'all': {'type': 'json', 'default': {'gold': 1}}, 'n': 'int'}},
                 'Left': {'fields': {'n': 'int'}}, 'Right': {'fields': {'n': 'int'}}}}""").is(200);
        api.post(entities, "{'components': {'Bag': {}, 'Left': {}, 'Right': {}}}")
                .is(201);
        entity = entities + "/1";
        bag = entity + "/components/Bag";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'a': 1, 'b': {'c': 2, 'd': 3}} | {'b': {'c': 9}}     | {'a': 1, 'b': {'c': 9, 'd': 3}}
            {'a': 1, 'b': null}             | {'a': null, 'c': 2} | {'b': null, 'c': 2}
            {'a': [1, 2]}                   | {'a': [null]}       | {'a': [null]}
            [1]                             | {'a': {'b': null}}  | {'a': {}}
            {'a': 1}                        | {}                  | {'a': 1}
            {'a': 1}                        | null                | null
            """)
    void aMergePatchKeepsTheMembersThatItDoesNotName(String before, String patch, String after) {
        String values = "{'all': " + patch + "}";
        String components = "'components': {'Bag': " + values + "}";
        List<Runnable> routes = List.of(
                () -> api.patch(bag, values, MERGE).is(200),
                () -> api.patch(entity, "{" + components + "}", MERGE).is(200),
                () -> api.patch(entities + "?with=Bag", "{" + components + "}", MERGE)
                        .is(200),
                () -> api.post(
                                world + "/batch",
                                "{'operations': [{'op': 'patch', 'id': 1, " + components + "}]}",
                                MERGE)
                        .is(200));
        for (Runnable route : routes) {
            api.put(bag, "{'n': 4, 'all': " + before + "}").is(200);
            route.run();
            api.get(bag).is(200, "{'n': 4, 'all': " + after + "}");
        }
    }

    @Test
    void aMergePatchStartsFromTheDefaultAndPlainJsonStillReplaces() {
        api.delete(bag).is(204);
        api.patch(bag, "{'all': {'gems': 2}}", MERGE).has("/all", "{'gold': 1, 'gems': 2}");
        api.patch(bag, "{'all': {'keys': null}}", "Content-Type", "application/json")
                .has("/all", "{'keys': null}");
    }

    @Test
    void aComponentsEtagGuardsAChangeOfItsEntity() {
        String left = api.get(entity + "/components/Left").header("ETag");
        String batch =
                "{'operations': [{'op': 'patch', 'id': 1, 'ifMatch': " + left + ", 'components': {'Left': {'n': 1}}}]}";
        api.patch(entity, "{'label': 'other changes do not count'}", "If-Match", left)
                .is(200);

        api.post(world + "/batch", batch).is(200);

        // Right still has the values that Left had.
        api.post(world + "/batch", batch).refused(412, "stale");
        api.delete(entity, "If-Match", left).refused(412, "stale");
    }

    @Test
    void anEntitysEtagGuardsAChangeOfItsComponent() {
        String whole = api.get(entity).header("ETag");

        api.patch(bag, "{'n': 1}", "If-Match", "W/" + whole).refused(412, "stale", "weak");
        api.patch(bag, "{'n': 1}", "If-Match", whole).is(200);
        api.patch(bag, "{'n': 2}", "If-Match", whole).refused(412, "stale", "has changed");
    }

    @Test
    void aFilterInTheBodyIsRefusedRatherThanIgnored() {
        api.send("DELETE", entities + "?with=Bag", "where=Bag.n > 5")
                .refused(400, "invalid_request", "query parameters");
        api.send("GET", entities, "where=Bag.n > 5").refused(400, "invalid_request", "query parameters");

        api.send("DELETE", entities + "?with=Bag", "{}").is(200, "{'count': 1}");
    }

    @Test
    void aBlankValueChangesNoInferredType() {
        infer("{Orc: {components: {Stats: {hp: 5, title: Orc}}}, Rat: {components: {Stats: {title: , more: }}}}")
                .is(200);
        api.get(world + "/assemblages/Rat").has("/components/Stats", "{'title': '', 'more': null}");

        infer("{Bat: {components: {Stats: {hp: }}}}").refused(400, "invalid_value", "'Stats.hp'", "empty");
        infer("{A: {components: {New: {hp: 1}}}, B: {components: {New: {hp: }}}}")
                .pointsAt("/assemblages/B/components/New/hp");

        assertThat(api.get(world + "/components/Stats").at("/fields").findValuesAsText("type"))
                .containsExactly("int", "text", "json");
    }

    @Test
    void adviceNamesTheParametersOfTheRequest() {
        Answer forced = api.delete(world + "/components/Bag").refused(409, "would_lose_data", "with ?force=true");
        assertThat(forced.at("/detail").asText()).doesNotContain("--force", "DefineOption");
        api.put(world + "/assemblages/Orc", "{'components': {'New': {}}}")
                .refused(400, "unknown_component", "with ?infer=true");
    }

    private Answer infer(String assemblages) {
        return api.send(
                "POST",
                world + "/definitions?infer=true",
                "assemblages: " + assemblages,
                "Content-Type",
                "application/yaml");
    }

    record Drop(String item, int weight) {}

    record Loot(Drop best) {}

    @Test
    void everyRouteChecksAJsonValueAgainstTheGamesRecord() {
        Game game = Game.named("rpg")
                .components(Component.of(Loot.class))
                .populate(tick -> tick.spawn(new Loot(new Drop("Coin", 1))))
                .build();
        try (Api rpg = Api.start(Options.inMemory().withGame(game))) {
            rpg.post(Api.WORLDS, "{'name': 'rpg', 'game': 'rpg'}").is(201);
            String all = Api.WORLDS + "/rpg/entities";
            String values = "{'best': {'wieght': 9}}";
            String components = "'components': {'Loot': " + values + "}";
            String inside = "/components/Loot/best/wieght";

            rpg.put(all + "/1/components/Loot", values)
                    .refused(400, "invalid_value", "'weight'")
                    .pointsAt("/best/wieght");
            rpg.patch(all + "/1/components/Loot", values, MERGE).pointsAt("/best/wieght");
            rpg.post(all, "{" + components + "}").pointsAt(inside);
            rpg.patch(all + "/1", "{" + components + "}").pointsAt(inside);
            rpg.patch(all + "?with=Loot", "{" + components + "}").pointsAt(inside);
            rpg.put(Api.WORLDS + "/rpg/assemblages/Orc", "{" + components + "}").pointsAt(inside);
            rpg.post(Api.WORLDS + "/rpg/batch", "{'operations': [{'op': 'spawn', " + components + "}]}")
                    .pointsAt("/operations/0" + inside);
            rpg.get(all + "/1").has("/components/Loot/best", "{'item': 'Coin', 'weight': 1}");
        }
    }
}
