package dev.entable.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EntityRoutesTest extends ServedWorld {
    @Test
    void aComponentLeftBlankInYamlIsNotRemoved() {
        String entity =
                api.post(entities, "{'components': {'Tracked': {}}}").is(201).header("Location");

        api.patch(entity, "components:\n  Tracked:\n", "Content-Type", "application/yaml")
                .refused(400, "invalid_request", "null to remove")
                .pointsAt("/components/Tracked");
        api.get(entity).has("/components", "{'Tracked': {}}");
        api.patch(entity, "components: {Tracked: null}", "Content-Type", "application/yaml")
                .is(200)
                .has("/components", "{}");
    }

    @Test
    void aSpawnOverridesItsAssemblageFieldByField() {
        Answer spawned = api.post(entities, """
                {'assemblage': 'Tank', 'label': 'mine', 'components': {'Position': {'x': 1}, 'Health': null}}""");

        spawned.is(201, """
                {'id': 1, 'label': 'mine', 'active': true, 'assemblage': 'Tank',
                 'components': {'Position': {'x': 1.0, 'y': 2.0}, 'Tracked': {}}}""");
        Answer read = api.get(spawned.header("Location"));
        assertThat(read.body()).isEqualTo(spawned.body());
        assertThat(read.header("ETag")).isEqualTo(spawned.header("ETag"));
        api.get(entities + "/1/referrers").is(200, "{'items': [{'id': 2, 'component': 'ChildOf', 'field': 'parent'}]}");
    }

    @Test
    void aSingletonThatIsTakenIsPointedAt() {
        api.put(world + "/assemblages/Town", "{'children': {'tower': {'components': {'Clock': {}}}}}");
        api.post(entities, "{'assemblage': 'Town'}").is(201);
        String clock = "'components': {'Position': {}, 'Clock': {}}";

        assertTaken(api.post(entities, "{" + clock + "}"), "/components/Clock");
        assertTaken(api.post(entities, "{'count': 2, " + clock + "}"), "/components/Clock");
        assertTaken(api.post(entities, "{'assemblage': 'Town'}"), "/assemblage");
        assertTaken(api.patch(entities + "/1", "{" + clock + "}"), "/components/Clock");
        assertTaken(api.patch(entities + "?assemblage=Town", "{" + clock + "}"), "/components/Clock");
        assertTaken(
                api.post(
                        world + "/batch",
                        "{'operations': [{'op': 'spawn'}, {'op': 'spawn', " + clock
                                + "}, {'op': 'patch', 'id': 1, 'components': {'Clock': null}}]}"),
                "/operations/1/components/Clock");
    }

    private static void assertTaken(Answer answer, String pointer) {
        answer.refused(409, "singleton_taken", "'Clock'").pointsAt(pointer).has("/line", "1");
    }

    @Test
    void aSpawnMayLeaveOutASingletonThatIsTaken() {
        api.put(world + "/assemblages/Tower", "{'components': {'Clock': {}, 'Position': {}}}");
        api.post(entities, "{'assemblage': 'Tower'}").is(201);

        api.post(entities, "{'assemblage': 'Tower'}").refused(409, "singleton_taken");
        api.post(entities, "{'assemblage': 'Tower', 'components': {'Clock': null}}")
                .is(201);
    }

    @Test
    void aCountGivesTheParentsIds() {
        api.post(entities, "{'assemblage': 'Tank', 'count': 3, 'active': false}")
                .is(201, "{'ids': [1, 3, 5]}");

        assertThat(api.ids(entities + "?active=false")).containsExactly(1L, 3L, 5L);
    }

    @Test
    void aPatchSetsAddsAndRemoves() {
        api.post(entities, "{'assemblage': 'Vehicle', 'label': 'old', 'components': {'Position': {'y': 4}}}");

        api.patch(entities + "/1", """
                {'label': null, 'active': false,
                 'components': {'Position': {'x': '5'}, 'Gun': {'target': 1}, 'Health': null, 'Misc': null}}""").is(200, """
                {'id': 1, 'label': null, 'active': false, 'assemblage': 'Vehicle', 'components': {
                 'Position': {'x': 5.0, 'y': 4.0}, 'Gun': {'damage': 10, 'shell': 'SOLID', 'target': 1}, 'Tracked': {}}}""");
    }

    @Test
    void destroyingTakesTheChildrenAlong() {
        api.post(entities, "{'assemblage': 'Tank'}");

        api.delete(entities + "/1").is(204);

        api.get(entities + "/2").refused(404, "unknown_entity");
        api.delete(entities + "/1").refused(404, "unknown_entity");
        api.patch(entities + "/1", "{}").refused(404, "unknown_entity");
        api.get(entities + "/1/referrers").refused(404, "unknown_entity");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-1", "boss", "1.0", "9007199254740992", "99999999999999999999"})
    void whatIsNoIdIs404(String id) {
        api.get(entities + "/" + id).refused(404, "unknown_entity", id);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'Helth': {}}                 | unknown_component | /components/Helth
            {'Helth': null}               | unknown_component | /components/Helth
            {'Health': 5}                 | invalid_request   | /components/Health
            {'Health': {'hpp': 1}}        | unknown_field     | /components/Health/hpp
            {'Health': {'hp': 5.5}}       | invalid_value     | /components/Health/hp
            {'Gun': {'shell': 'SMOG'}}    | invalid_value     | /components/Gun/shell
            {'Gun': {'target': 99}}       | unknown_entity    | /components/Gun/target
            {'Gun': {'target': '@boss'}}  | invalid_value     | /components/Gun/target
            """)
    void aWrongComponentIsPointedAtAndChangesNothing(String components, String code, String pointer) {
        String before = api.post(entities, "").body();
        String body = "{'label': 'changed', 'components': " + components + "}";

        api.post(entities, body).refused(400, code).pointsAt(pointer);
        api.patch(entities + "/1", body).refused(400, code).pointsAt(pointer);
        api.patch(entities + "?active=true", body).refused(400, code).pointsAt(pointer);

        assertThat(api.items(entities)).containsExactly(Answer.parse(before));
    }

    @Test
    void aBodyIsJsonUnlessItsTypeNamesYaml() {
        api.post(entities, "{'label': 'a', /* why not */}", "Content-Type", "application/x-www-form-urlencoded")
                .is(201);
        api.post(entities, "components: {Misc: {note: 007, big: 007}}\nlabel: no", "Content-Type", Api.YAML)
                .has("/label", "'no'")
                .has("/components/Misc/note", "'007'")
                .has("/components/Misc/big", "7");
        api.post(entities, "{'label': 'a',\n'label': 'b'}").is(400).has("/line", "2");
        api.post(entities, "{'label':\n\n").refused(400, "syntax_error");
        api.post(entities, "{'asemblage': 'Tank'}").refused(400, "invalid_request", "'assemblage'");
        api.post(entities, "{'assemblage': 'Tnak'}")
                .refused(400, "unknown_assemblage", "'Tank'")
                .pointsAt("/assemblage");
        api.post(entities, "{}", "Content-Encoding", "gzip").refused(400, "invalid_request", "gzip");
    }

    @Test
    void anEtagFollowsTheContentAndGuardsWrites() {
        String first = api.post(entities, "{'assemblage': 'Vehicle'}").header("ETag");
        api.post(entities, "");
        Answer known = api.get(entities + "/1", "If-None-Match", "W/" + first).is(304);
        assertThat(known.headers().map()).containsKey("etag").doesNotContainKeys("content-length", "transfer-encoding");

        String second = api.patch(entities + "/1", "{'label': 'a'}", "If-Match", "\"0\", " + first)
                .is(200)
                .header("ETag");

        api.get(entities + "/1", "If-None-Match", first).is(200);
        api.get(entities + "/1", "If-Match", first).refused(412, "stale");
        api.patch(entities + "/1", "{'label': 'b'}", "If-Match", first).refused(412, "stale");
        api.delete(entities + "/1", "If-Match", first).refused(412, "stale");
        api.delete(entities + "?label=a", "If-Match", first).refused(400, "invalid_request", "If-Match");
        api.patch(entities + "/1", "{}", "If-Match", "*").is(200).has("/label", "'a'");
        api.delete(entities + "/1", "If-Match", second).is(204);
    }

    @Test
    void anEtagDoesNotOutliveItsEpoch() {
        String before = api.post(entities, "").header("ETag");

        api.send("PUT", world + "/save", api.get(world + "/save").body()).is(200);

        api.patch(entities + "/1", "{}", "If-Match", before).refused(412, "stale");
    }

    @Test
    void oneComponentHasItsOwnValuesAndEtag() {
        api.post(entities, "");
        String health = entities + "/1/components/Health";
        api.get(health).refused(404, "missing_component");
        api.put(health, "{}", "If-Match", "*").refused(412, "stale");

        String tag =
                api.put(health, "{'max': 50}").is(201, "{'hp': 100, 'max': 50}").header("ETag");
        api.patch(entities + "/1/components/Position", "{'x': 1}").is(200, "{'x': 1.0, 'y': 0.0}");
        assertThat(api.get(health).header("ETag")).isEqualTo(tag);
        api.patch(health, "{'hp': 5}", "If-Match", tag).is(200, "{'hp': 5, 'max': 50}");
        api.put(health, "{}", "If-None-Match", "*").refused(400, "invalid_request", "If-None-Match");
        api.delete(health, "If-Match", tag).refused(412, "stale");
        api.put(health, "{'hp': 6}").is(200, "{'hp': 6, 'max': 100}");
        api.put(health, "{'hpp': 6}").refused(400, "unknown_field").pointsAt("/hpp");

        api.delete(health).is(204);
        api.delete(health).refused(404, "missing_component");
        for (String method : List.of("GET", "PUT", "PATCH", "DELETE")) {
            api.send(method, entities + "/1/components/Helth", "").refused(404, "unknown_component", "'Health'");
            api.send(method, entities + "/9/components/Health", "").refused(404, "unknown_entity");
        }
    }
}
