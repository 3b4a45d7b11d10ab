package dev.entable.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AssemblagePatchRoutesTest extends ServedWorld {
    private Answer patch(String assemblage, String body) {
        return api.patch(world + "/assemblages/" + assemblage, body);
    }

    private Answer define(String body) {
        return api.post(world + "/definitions", body);
    }

    @Test
    void aPatchChangesOnlyWhatItNames() {
        patch("Tank", "{'description': 'Slow', 'components': {'Position': {'x': 1}, 'Tracked': null}}")
                .is(200)
                .has("/components", "{'Position': {'x': 1.0, 'y': 2.0}, 'Tracked': null}")
                .has("/extends", "['Vehicle']");
        patch("Tank", "{'children': {'turret': {'components': {'Gun': {'shell': 'SMOKE'}}}}}")
                .has("/description", "'Slow'")
                .has("/children/turret", "{'assemblage': 'Turret', 'components': {'Gun': {'shell': 'SMOKE'}}}");

        String removals = "{'description': null, 'extends': null, 'components': {'Position': {'y': null}},"
                + " 'children': {'turret': null}}";
        patch("Tank", removals).is(200);
        api.get(world + "/definitions")
                .has("/assemblages/Tank", "{'components': {'Position': {'x': 1.0}, 'Tracked': null}}");
    }

    @Test
    void nullIsAValueWhereAFieldHoldsItAndObjectsCombineWhereItMerges() {
        define("""
                {'components': {'Ward': {'fields': {'cap': {'type': 'int', 'optional': true}, 'plain': 'json',
                   'resist': {'type': 'json', 'merge': true, 'default': {'ice': 1}}}}},
                 'assemblages': {'Mage': {
                   'components': {'Ward': {'cap': 5, 'plain': {'a': 1}, 'resist': {'fire': {'low': 1}}}}}}}""").is(200);

        patch(
                        "Mage",
                        "{'components': {'Ward': {'cap': null, 'plain': {'b': 2}, 'resist': {'fire': {'high': 2}, 'ice': null}}}}")
                .has("/resolved/Ward", "{'cap': null, 'plain': {'b': 2}, 'resist': {'fire': {'low': 1, 'high': 2}}}")
                .has("/origins/Ward/cap", "'Mage'");
    }

    @Test
    void anAssemblageStaysTransientUntilAPatchSaysOtherwise() {
        define("{'patches': [{'Tank': {'transient': true}}, 'assemblage,Health.hp\\nTank,5']}")
                .is(200);
        assertThat(api.store.world(name).view().assemblage("Tank").isTransient())
                .isTrue();

        define("{'patches': {'Tank': {'transient': false}}}").is(200);
        assertThat(api.store.world(name).view().assemblage("Tank").isTransient())
                .isFalse();
    }

    @Test
    void restatingOrRemovingWhatIsNotThereChangesNothing() {
        define("""
                {'patches': {'Tank': {'components': {'Position': {'y': 2}, 'Gun': null, 'Health': {'hp': null}},
                  'children': {'wing': null}}}}""").has("/unchanged/assemblages", "['Tank']").has("/updated/assemblages", "[]");
    }

    @Test
    void aPatchSeesTheRestOfItsDocument() {
        define("""
                {'patches': {'Turret': {'components': {'Cannon': {'range': 3}}}, 'Jeep': {'extends': 'Vehicle'}},
                 'assemblages': {'Jeep': {'description': 'Fast'}},
                 'components': {'Cannon': {'renamedFrom': 'Gun',
                   'fields': {'power': {'type': 'int', 'renamedFrom': 'damage'}, 'range': 'int'}}}}""").has("/created/assemblages", "['Jeep']").has("/updated/assemblages", "['Turret']");

        api.get(world + "/definitions")
                .has("/assemblages/Turret/components", "{'Cannon': {'power': 50, 'range': 3}}")
                .has("/assemblages/Jeep", "{'description': 'Fast', 'extends': ['Vehicle'], 'components': {}}");
    }

    @Test
    void aRefusalPointsAtItsCauseAndChangesNothing() {
        String before = api.get(world + "/definitions").body();

        patch("Tnak", "{}").refused(404, "unknown_assemblage", "'Tank'");
        patch("Tank", "{'components': {'Health': {'hq': null}}}")
                .refused(400, "unknown_field")
                .pointsAt("/components/Health/hq");
        patch("Tank", "{'components': {'Helth': null}}").refused(400, "unknown_component");
        patch("Tank", "{'components': null}").refused(400, "invalid_request").pointsAt("/components");
        patch("Vehicle", "{'extends': ['Tank']}").refused(400, "cycle");
        define("{'components': {'Mana': {}}, 'patches': {'Tank': {'description': 'x'}, 'Jeep': {}}}")
                .refused(400, "unknown_assemblage")
                .pointsAt("/patches/Jeep");
        define("""
                {'assemblages': {'Jeep': {'components': {'Health': {'hp': 'x'}}}},
                 'patches': {'Jeep': {'components': {'Health': {'max': 'y'}}}}}""")
                .has("/errors/0/pointer", "'/assemblages/Jeep/components/Health/hp'")
                .has("/errors/1/pointer", "'/patches/Jeep/components/Health/max'");

        assertThat(api.get(world + "/definitions").body()).isEqualTo(before);
    }

    @Test
    void takingASettingAwayDoesNotWidenAnInferredField() {
        patch("Tank?infer=true", "{'components': {'Fuel': {'litres': 5}}}").is(200);
        patch("Tank?infer=true", "{'components': {'Fuel': {'litres': null}}}").has("/components/Fuel", "{}");

        api.get(world + "/components/Fuel").has("/fields/litres/type", "'int'");
    }

    @Test
    void patchesAtTheSameMomentAreAllKept() {
        IntStream.range(0, 12)
                .parallel()
                .forEach(
                        i -> patch("Turret", "{'children': {'c" + i + "': {}}}").is(200));

        assertThat(api.get(world + "/assemblages/Turret").at("/children")).hasSize(12);
    }

    @Test
    void everyWayOfDefiningPropagatesAndItsAnswerCanBeSentBack() {
        define("{'components': {'Hide': {'fields': {'thick': {'type': 'int', 'default': 1}}}},"
                        + " 'assemblages': {'Yak': {'components': {'Hide': {}}}}}")
                .is(200);
        api.post(entities, "{'assemblage': 'Yak', 'count': 2}").is(201);
        api.post(entities, "{'assemblage': 'Yak', 'components': {'Hide': {'thick': 50}}}")
                .is(201);
        String counts = "{'entities': 2, 'kept': 1}";
        String hide = world + "/components/Hide";
        String yak = world + "/assemblages/Yak";

        Answer component = api.put(hide + "?propagate=true", "{'fields': {'thick': {'type': 'int', 'default': 2}}}")
                .has("/propagated", counts);
        api.put(hide, component.body()).is(200);
        Answer assemblage = api.put(yak + "?propagate=true", "{'components': {'Hide': {'thick': 3}}}")
                .has("/propagated", counts);
        api.put(yak, assemblage.body()).is(200);
        patch("Yak?propagate=true", "{'components': {'Hide': {'thick': 4}}}").has("/propagated", counts);
        api.post(world + "/definitions?propagate=true", "{'patches': {'Yak': {'components': {'Hide': {'thick': 5}}}}}")
                .has("/propagated", counts);

        assertThat(patch("Yak", "{'components': {'Hide': {'thick': 6}}}").body())
                .doesNotContain("propagated");
        api.get(entities + "?where=Hide.thick=5").has("/total", "2");
    }
}
