package dev.entable.http;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DefinitionRoutesTest extends ServedWorld {
    @Test
    void whatGetGivesCanBeCopiedOrRenamedUnderAnotherPath() {
        String health = api.get(world + "/components/Health").body();
        String tank = api.get(world + "/assemblages/Tank").body();
        String renamed = health.replaceFirst("\\{", "{'renamedFrom': 'Health',");

        api.put(world + "/components/Shield", health).is(201).has("/name", "'Shield'");
        api.put(world + "/assemblages/Twin", tank).is(201).has("/name", "'Twin'");
        api.put(world + "/components/Life", renamed).is(200).has("/name", "'Life'");
        api.put(world + "/components/Life", renamed).is(200);
        api.put(world + "/components/Life", "{'name': 'Vigour'}")
                .refused(400, "invalid_request", "renamedFrom")
                .pointsAt("/name");
    }

    @Test
    void aRefusalThatOffersForceSaysHowToGiveIt() {
        api.post(entities, "{'components': {'Health': {}}}").is(201);

        api.put(world + "/components/Health", "{}").refused(409, "would_lose_data", "?force=true");
        api.delete(world + "/components/Health").refused(409, "would_lose_data", "?force=true");
    }

    @Test
    void aComponentIsCreatedReadAndAcceptedBack() {
        Answer created = api.put(world + "/components/Mana", "{'fields': {'maxPoints': 'int'}}")
                .is(201);

        created.has("/table", "'k_mana'")
                .has("/fields/maxPoints", "{'type': 'int', 'default': 0, 'column': 'max_points'}");
        assertThat(api.get(created.header("Location")).body()).isEqualTo(created.body());
        assertThat(api.put(world + "/components/Mana", created.body()).is(200).body())
                .isEqualTo(created.body());
        assertThat(api.items(world + "/components")).contains(created.at(""));
        api.delete(world + "/components/Mana").is(204);
        api.get(world + "/components/Mana").refused(404, "unknown_component");
        api.delete(world + "/components/Helth").refused(404, "unknown_component", "Did you mean 'Health'?");
    }

    @Test
    void anAssemblageShowsWhereItsValuesComeFrom() {
        Answer created =
                api.put(world + "/assemblages/Scout", "{'extends': ['Tank'], 'components': {'Tracked': null}}");

        created.is(201)
                .has("/resolved/Position", "{'x': 0.0, 'y': 2.0}")
                .has("/origins/Position", "{'x': null, 'y': 'Tank'}");
        api.put(created.header("Location"), created.body()).is(200);
        assertThat(api.items(world + "/assemblages")).contains(created.at(""));
        api.delete(world + "/assemblages/Scout").is(204);
        api.get(world + "/assemblages/Scout").refused(404, "unknown_assemblage");
        api.delete(world + "/assemblages/Scout").refused(404, "unknown_assemblage");
    }

    @Test
    void anUnknownNameInTheBodyIs400() {
        api.put(world + "/assemblages/Scout", "{'components': {'Helth': {}}}")
                .refused(400, "unknown_component", "Did you mean 'Health'?")
                .pointsAt("/components/Helth");
        api.put(world + "/assemblages/Vehicle", "{'extends': ['Tank']}").refused(400, "cycle", "Tank");
        api.put(world + "/components/a%2Fb", "{}").refused(400, "invalid_name");
    }

    @Test
    void losingDataNeedsForce() {
        api.post(entities, "{'components': {'Misc': {'big': 5}}}");

        api.put(world + "/components/Misc", "{'fields': {'note': 'text'}}").refused(409, "would_lose_data");
        api.put(world + "/components/Misc?force=true", "{'fields': {'note': 'text'}}")
                .is(200);
        api.delete(world + "/components/Misc").refused(409, "would_lose_data");
        api.delete(world + "/components/Misc?force=yes").refused(400, "invalid_request", "true or false");
        api.delete(world + "/components/Misc?force=true").is(204);
        api.delete(world + "/assemblages/Turret").is(409);
        api.delete(world + "/assemblages/Turret?force=true").is(204);
    }

    @Test
    void theExportAppliesWithoutChange() {
        String export = api.get(world + "/definitions").is(200).body();

        api.post(world + "/definitions", export)
                .has("/created", "{'components': [], 'assemblages': []}")
                .has("/updated", "{'components': [], 'assemblages': []}");
    }

    @Test
    void aDryRunOnlyReportsWhatInferenceWouldDeclare() {
        String document = "{'assemblages': {'Mage': {'components': {'Mana': {'points': 3}}}}}";

        api.post(world + "/definitions?infer=true&dryRun=true", document)
                .has("/created", "{'components': ['Mana'], 'assemblages': ['Mage']}");
        api.get(world + "/assemblages/Mage").is(404);
        api.put(world + "/assemblages/Mage?infer=true", "{'components': {'Mana': {'points': 3}}}")
                .is(201);
        api.get(world + "/components/Mana").has("/fields/points/type", "'int'");
    }

    @Test
    void everyFaultOfADocumentIsListedWithItsLine() {
        String yaml = "components:\n  A: {fields: {x: intt}}\nassemblages:\n  B: {extends: [Nothing]}\n";

        api.post(world + "/definitions", yaml, "Content-Type", "text/yaml; charset=utf-8")
                .is(400)
                .has("/line", "2")
                .has("/errors/0/pointer", "'/components/A/fields/x'")
                .has("/errors/1/line", "4");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a b",
                "minecraft:health.max",
                "100%",
                "%41",
                "a+b",
                "why?",
                "#1",
                "back\\slash",
                "a;b=c",
                "..;",
                "...",
                "Beginner's \"Magic\"",
                "🐉 é",
                "{name}",
                "<b>",
                "*",
                "a&b",
                " x "
            })
    void anyNameWorksInAPath(String odd) {
        String encoded = Api.encode(odd);

        Answer component = api.put(world + "/components/" + encoded, "{'fields': {'n': 'int'}}")
                .is(201);
        Answer assemblage = api.put(world + "/assemblages/" + encoded, "{}").is(201);
        api.post(entities, "").is(201);
        api.put(entities + "/1/components/" + encoded, "{'n': 1}").is(201);

        assertThat(api.get(component.header("Location")).at("/name").asText()).isEqualTo(odd);
        assertThat(api.get(assemblage.header("Location")).at("/name").asText()).isEqualTo(odd);
        assertThat(api.ids(entities + "?with=" + encoded)).containsExactly(1L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a+b", "a;b=c", "mod:x", "it's", "(a)&b"})
    void aNameNeedsNoEncodingWhereAPathAllowsIt(String odd) {
        assertThat(api.put(world + "/components/" + odd, "{}")
                        .is(201)
                        .at("/name")
                        .asText())
                .isEqualTo(odd);
    }
}
