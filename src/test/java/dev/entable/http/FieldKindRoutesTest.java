package dev.entable.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Optional fields, lists of entities, merging fields and what is transient, on every route that has values. */
class FieldKindRoutesTest extends ServedWorld {
    static final String DEFINITIONS = """
            components:
              Door:
                fields:
                  code: {type: int, optional: true}
                  key: {type: enum, values: [RED, BLUE], optional: true}
                  note: {type: text, optional: true}
                  open: {type: bool, optional: true, default: false}
              Bag: {fields: {items: entities, style: {type: json, merge: true, default: {a: {x: 1}}}}}
              Glow: {transient: true, fields: {near: entities}}
            assemblages:
              Pack:
                components: {Bag: {items: ['@gem'], style: {b: 2}}, Door: {open: null}}
                children: {gem: {}, shine: {transient: true}}
              Spark: {transient: true, children: {tail: {}}}
            """;

    @BeforeEach
    void define() {
        api.send("POST", world + "/definitions", DEFINITIONS, "Content-Type", Api.YAML)
                .is(200);
    }

    @Test
    void definitionsAreAcceptedAsTheyAreGiven() {
        api.get(world + "/components/Door").has("/fields/code/optional", "true").has("/fields/code/default", "null");
        api.get(world + "/components/Bag")
                .has("/fields/items/type", "'entities'")
                .has("/fields/style/merge", "true");
        api.get(world + "/components/Glow").has("/transient", "true");
        api.get(world + "/assemblages/Spark").has("/transient", "true");
        api.get(world + "/assemblages/Pack")
                .has("/children/shine/transient", "true")
                .has("/resolved/Bag", "{'items': ['@gem'], 'style': {'a': {'x': 1}, 'b': 2}}")
                .has("/resolved/Door/open", "null");

        String all = api.get(world + "/definitions").body();
        api.send("POST", world + "/definitions", all).is(200).has("/updated", "{'components': [], 'assemblages': []}");
        for (String path : List.of(
                "/components/Door", "/components/Bag", "/components/Glow", "/assemblages/Pack", "/assemblages/Spark")) {
            api.send("PUT", world + path, api.get(world + path).body()).is(200);
        }
        assertThat(api.get(world + "/definitions").body()).isEqualTo(all);
    }

    @Test
    void anOptionalFieldTakesNullAndAPutRestoresItsDefault() {
        String door = entities + "/1/components/Door";
        api.post(entities, "{'components': {'Door': {'code': 0, 'note': '', 'open': null}}}")
                .has("/components/Door", "{'code': 0, 'key': null, 'note': '', 'open': null}");
        api.patch(door, "{'code': null, 'key': 'RED'}", "Content-Type", "application/merge-patch+json")
                .is(200, "{'code': null, 'key': 'RED', 'note': '', 'open': null}");
        api.put(door, "{}").is(200, "{'code': null, 'key': null, 'note': null, 'open': false}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            null   | null
            ~      | null
            ``     | null
            "null" | 'null'
            ""     | ''
            007    | '007'
            """)
    void yamlTellsNullFromText(String written, String read) {
        api.post(entities, "{'components': {'Door': {'note': 'old'}}}");
        api.send("PATCH", entities + "/1/components/Door", "note: " + written, "Content-Type", Api.YAML)
                .has("/note", read);
        api.send("POST", entities, "components:\n  Door:\n    note: " + written, "Content-Type", Api.YAML)
                .has("/components/Door/note", read);
    }

    @Test
    void aBadValueIsRefusedAtItsPlaceByEveryRoute() {
        api.post(entities, "{'components': {'Door': {}, 'Bag': {}}}");
        api.post(entities, "{'transient': true}");
        String before = api.get(entities).body();

        refusedEverywhere("Door", "code", "'null'", "invalid_value", "Give a number");
        refusedEverywhere("Door", "key", "''", "invalid_value", "Its values are");
        refusedEverywhere("Door", "open", "0", "invalid_value", "true or false");
        for (String notAList : List.of("null", "1", "'[1]'", "{}")) {
            refusedEverywhere("Bag", "items", notAList, "invalid_value", "or [] for none");
        }
        for (String member : List.of("null", "0", "1.5", "'x'", "[1]", "true", "1e99999999999")) {
            refusedEverywhere("Bag", "items", "[1, " + member + "]", "invalid_value", "each member");
        }
        refusedEverywhere("Bag", "items", "[1, 99]", "unknown_entity", "entity 99");
        refusedEverywhere("Bag", "items", "[1, 2]", "invalid_value", "entity 2, which is transient");
        refusedEverywhere("Gun", "target", "2", "invalid_value", "entity 2, which is transient");
        refusedEverywhere("ChildOf", "parent", "2", "invalid_value", "entity 2, which is transient");
        assertThat(api.get(entities).body()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"null", "'@parent'", "[1]", "[null]", "[['@parent']]", "[1e99999999999]"})
    void aListInAnAssemblageTakesOnlyNamesOfRelatives(String value) {
        api.put(world + "/assemblages/Sack", "{'components': {'Bag': {'items': " + value + "}}}")
                .refused(400, "invalid_value")
                .pointsAt("/components/Bag/items");
    }

    private void refusedEverywhere(String component, String field, String value, String code, String detail) {
        String values = "{'" + field + "': " + value + "}";
        String components = "'components': {'" + component + "': " + values + "}";
        String pointer = "/components/" + component + "/" + field;
        for (Answer answer : List.of(
                api.post(entities, "{" + components + "}"),
                api.patch(entities + "/1", "{" + components + "}"),
                api.patch(entities + "?with=Bag", "{" + components + "}"))) {
            answer.refused(400, code, detail).pointsAt(pointer);
        }
        api.post(world + "/batch", "{'operations': [{'op': 'patch', 'id': 1, " + components + "}]}")
                .refused(400, code, detail)
                .pointsAt("/operations/0" + pointer);
        String path = entities + "/1/components/" + component;
        for (Answer answer : List.of(api.put(path, values), api.patch(path, values))) {
            answer.refused(400, code, detail).pointsAt("/" + field);
        }
    }

    @Test
    void localNamesWorkInAListOfABatchOnly() {
        api.post(world + "/batch", """
                {'operations': [
                  {'op': 'spawn', 'as': 'bag', 'components': {'Bag': {'items': ['@late', '@bag', '@gone', '@late']}}},
                  {'op': 'spawn', 'as': 'late'}, {'op': 'spawn', 'as': 'gone'}, {'op': 'destroy', 'id': '@gone'}]}""").is(200);
        api.get(entities + "/1").has("/components/Bag/items", "[2, 1, 2]");
        api.get(entities + "/2/referrers").is(200, "{'items': [{'id': 1, 'component': 'Bag', 'field': 'items'}]}");

        api.post(world + "/batch", "{'operations': [{'op': 'spawn', 'components': {'Bag': {'items': [1, '@no']}}}]}")
                .refused(400, "unknown_entity", "'no'")
                .pointsAt("/operations/0/components/Bag/items/1");
        api.patch(entities + "/1", "{'components': {'Bag': {'items': [1, '@late']}}}")
                .refused(400, "invalid_value", "only a batch")
                .pointsAt("/components/Bag/items/1");
        api.put(entities + "/1/components/Bag", "{'items': ['@late']}")
                .refused(400, "invalid_value", "@late")
                .pointsAt("/items");
    }

    @ParameterizedTest
    @ValueSource(strings = {"application/json", "application/merge-patch+json"})
    void everyPatchMergesAndAPutReplaces(String type) {
        String bag = entities + "/1/components/Bag";
        String[] header = {"Content-Type", type};
        api.post(entities, "{'assemblage': 'Pack', " + style("{'a': {'y': 2}}") + "}")
                .has("/components/Bag", "{'items': [2], 'style': {'a': {'x': 1, 'y': 2}, 'b': 2}}");

        api.patch(entities + "/1", "{" + style("{'a': {'x': null}}") + "}", header);
        api.patch(entities + "?with=Bag", "{" + style("{'c': [1]}") + "}", header);
        api.post(world + "/batch", "{'operations': [{'op': 'patch', 'id': 1, " + style("{'b': null}") + "}]}", header);
        api.patch(bag, "{'style': {'d': 1.50}}", header).has("/style", "{'a': {'y': 2}, 'c': [1], 'd': 1.50}");

        api.patch(entities + "/2/components/Bag", "{'style': {'b': 1}}", header)
                .has("/style", "{'a': {'x': 1}, 'b': 1}");
        api.put(bag, "{'style': {'e': null}}").is(200, "{'items': [], 'style': {'e': null}}");
        api.patch(bag, "{'style': null}", header).has("/style", "null");
    }

    private static String style(String json) {
        return "'components': {'Bag': {'style': " + json + "}}";
    }

    @Test
    void whatIsTransientSaysSoAndIsGoneAfterALoad() {
        assertThat(api.post(entities, "{'transient': false}").at("").has("transient"))
                .isFalse();
        api.post(entities, "{'transient': true, 'components': {'ChildOf': {'parent': 1}}}")
                .is(201)
                .has("/transient", "true");
        api.post(entities, "{'assemblage': 'Spark', 'transient': false}").has("/transient", "true");
        api.post(world + "/batch", """
                {'operations': [{'op': 'patch', 'id': 1, 'components': {'Glow': {'near': ['@tank', 2]}}},
                  {'op': 'spawn', 'as': 'tank', 'assemblage': 'Tank', 'transient': true}]}""").is(200);
        assertThat(api.items(entities).findValuesAsText("transient")).hasSize(5).containsOnly("true");
        assertThat(api.ids(entities + "?where=" + Api.encode("5 in Glow.near"))).containsExactly(1L);
        api.post(entities, "{'transient': 'yes'}").is(400).pointsAt("/transient");
        api.patch(entities + "/1", "{'transient': true}").is(400).pointsAt("/transient");

        api.send("PUT", world + "/save", api.get(world + "/save").body()).is(200);
        api.get(entities).has("/total", "1").has("/items/0/components", "{}");
    }

    @Test
    void thePastKeepsNullsAndLists() {
        api.post(entities, "{'assemblage': 'Pack'}");
        api.post(world + "/ticks", "{'count': 2}");
        api.patch(entities + "/1", "{'components': {'Door': {'code': 7}}}");
        api.delete(entities + "/2");
        api.post(world + "/ticks", "");

        assertThat(api.items(entities + "/1/history"))
                .map(change -> change.get("field").asText() + " " + change.get("from") + " " + change.get("to"))
                .endsWith("code null 7", "items [2] []");
        api.get(entities + "/1?at=1").has("/components/Bag/items", "[2]").has("/components/Door/code", "null");
        api.get(entities + "/2/referrers?at=1").has("/items/0/field", "'items'");
        String where = "where=" + Api.encode("2 in Bag.items and Door.code is null");
        assertThat(api.ids(entities + "?at=1&" + where)).containsExactly(1L);
        assertThat(api.ids(entities + "?" + where)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "select=Bag,Glow",
                "select=Door&where=2%20in%20Bag.items",
                "select=&without=Glow",
                "select=Glow&where=Door.code%20is%20null"
            })
    void theStreamFollowsEachOfThem(String filter) throws Exception {
        api.post(entities, "{'assemblage': 'Pack'}");
        try (Follower follower = new Follower(api, world + "/changes?" + filter)) {
            for (Runnable change : List.<Runnable>of(
                    () -> api.patch(entities + "/1/components/Door", "{'code': 1}"),
                    () -> api.patch(entities + "/1/components/Door", "{'code': null}"),
                    () -> api.patch(entities + "/1/components/Bag", "{'style': {'b': null}}"),
                    () -> api.put(entities + "/1/components/Glow", "{'near': [3, 2]}"),
                    () -> api.post(entities, "{'assemblage': 'Spark'}"),
                    () -> api.delete(entities + "/3"),
                    () -> api.delete(entities + "/2"))) {
                follower.reach(api.items(entities + "?" + filter));
                change.run();
            }
            follower.reach(api.items(entities + "?" + filter));
            assertThat(follower.count("snapshot")).isEqualTo(1);
        }
    }

    @Test
    void theDefinitionOfChildOfIsMissingUntilItIsNeeded() {
        String bare = Api.WORLDS + "/bare";
        String childOf = bare + "/components/ChildOf";
        api.post(Api.WORLDS, "{'name': 'bare'}").is(201);
        assertThat(api.items(bare + "/components")).isEmpty();
        api.get(childOf).refused(404, "unknown_component");
        api.delete(childOf).refused(404, "unknown_component");
        api.put(childOf, "{'fields': {'parent': {'type': 'entity', 'onDestroy': 'destroy'}}}")
                .is(201);
    }

    @ParameterizedTest
    @ValueSource(strings = {"entity", "merge", "component", "selection", "batch"})
    void childOfNeedsNoDefinition(String route) throws Exception {
        String bare = Api.WORLDS + "/bare_" + route;
        String all = bare + "/entities";
        api.post(Api.WORLDS, "{'name': 'bare_" + route + "', 'history': 5}").is(201);
        api.post(all, "{'count': 2}");
        api.patch(all + "/2", "{'label': 'child', 'components': {'ChildOf': null}}")
                .is(200);
        api.get(all + "/2/components/ChildOf").refused(404, "missing_component");
        String filter = "?with=ChildOf&select=ChildOf&where=ChildOf.parent=1";
        assertThat(api.ids(all + filter)).isEmpty();

        try (Follower follower = new Follower(api, bare + "/changes" + filter)) {
            follower.next();
            String components = "'components': {'ChildOf': {'parent': 1}}";
            Answer answer = switch (route) {
                case "entity" -> api.patch(all + "/2", "{" + components + "}");
                case "merge" ->
                    api.patch(all + "/2", "{" + components + "}", "Content-Type", "application/merge-patch+json");
                case "component" -> api.patch(all + "/2/components/ChildOf", "{'parent': 1}");
                case "selection" -> api.patch(all + "?label=child", "{" + components + "}");
                default -> api.post(bare + "/batch", "{'operations': [{'op': 'patch', 'id': 2, " + components + "}]}");
            };
            answer.is(200);
            assertThat(api.ids(all + filter)).containsExactly(2L);
            follower.reach(api.items(all + filter));
        }
        api.get(bare + "/components/ChildOf").has("/entityCount", "1");
        api.get(all + "/2/history").is(200);
        api.delete(all + "/1");
        assertThat(api.ids(all)).isEmpty();
    }
}
