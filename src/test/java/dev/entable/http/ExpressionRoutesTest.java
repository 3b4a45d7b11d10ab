package dev.entable.http;

import static dev.entable.http.Api.encode;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Ordering, {@code extends}, {@code set}, {@code if} and dry runs. */
class ExpressionRoutesTest extends ServedWorld {
    /** Two vehicles, and a tank with its turret. */
    @BeforeEach
    void spawn() {
        api.post(entities, "{'assemblage': 'Vehicle', 'label': 'b', 'components': {'Health': {'hp': 10}}}");
        api.post(entities, "{'assemblage': 'Vehicle', 'label': 'a', 'components': {'Health': {'hp': 30}}}");
        api.post(entities, "{'assemblage': 'Tank', 'components': {'Health': {'hp': 10}}}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            orderBy=Health.hp+desc                  | [2, 1, 3, 4]
            orderBy=Health.hp,id+desc               | [3, 1, 2, 4]
            orderBy=label&with=Health               | [2, 1, 3]
            orderBy=Health.hp+desc&offset=1&limit=2 | [1, 3]
            orderBy=id&offset=9                     | []
            orderBy=&extends=                       | [1, 2, 3, 4]
            extends=Vehicle                         | [1, 2, 3]
            extends=Tank                            | [3]
            extends=Vehicle&assemblage=Tank         | [3]
            extends=Tank&assemblage=Vehicle         | []
            """)
    void listsAreOrderedAndFiltered(String query, String ids) {
        assertThat(api.ids(entities + "?" + query)).hasToString(ids);
    }

    @Test
    void anOrderedPageHasNoNextAndTheCountCanBeSkipped() {
        api.get(entities + "?orderBy=label&limit=1").has("/total", "4").has("/next", "null");
        api.get(entities + "?total=false&limit=1").has("/total", "-1").has("/next", "1");
        api.get(entities + "?extends=Vehicle").has("/total", "3");
        api.get(entities + "?extends=Tank").has("/total", "1");

        api.get(entities + "?offset=1").refused(400, "invalid_request", "needs 'orderBy'");
        api.get(entities + "?orderBy=id&after=1").refused(400, "invalid_request", "Use 'offset'");
        api.get(entities + "?orderBy=id&offset=100001").refused(400, "invalid_request", "100,000");
        api.get(entities + "?orderBy=1").refused(400, "invalid_where", "In 'orderBy', at column 1");
        api.get(entities + "?extends=Vehicel").refused(400, "unknown_assemblage", "Did you mean 'Vehicle'?");
        api.delete(entities + "?extends=").refused(400, "invalid_request", "'extends' is empty");
    }

    @Test
    void rightSidesReadTheEntityAsItWas() {
        api.patch(entities + "/1", "{'set': {'Health.hp': 'Health.max', 'Health.max': 'Health.hp'}}")
                .has("/components/Health", "{'hp': 100, 'max': 10}");
        api.patch(entities + "/1", "{'components': {'Health': {'max': 7}}, 'set': {'Health.hp': 'Health.max'}}")
                .has("/components/Health", "{'hp': 10, 'max': 7}");
        api.patch(entities + "/1", "{'components': {'Gun': {}}, 'set': {'Gun.damage': 'coalesce(Gun.damage, 0) + 1'}}")
                .has("/components/Gun/damage", "1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'set': {'Gun.damage': '1'}                                        | missing_component | /set/Gun.damage | adds none
            'set': {'Health.hp': 'Gun.damage'}                                | invalid_value     | /set/Health.hp  | absent
            'set': {'Health.hp': 'Health.hp +'}                               | invalid_where     | /set/Health.hp  | column 12
            'set': {'Health.hp': 5}                                           | invalid_request   | /set/Health.hp  | an expression in quotes
            'set': {'Health': {'hp': '5'}}                                    | invalid_request   | /set/Health     | "Wallet.gold": "Wallet
            'set': {'Health.hp': '?'}                                         | invalid_where     | /set/Health.hp  | was given 0 values
            'set': {'Health.hp': '1', 'Health .hp': '2'}                      | invalid_request   | /set/Health .hp | twice
            'set': {'Health.hp': '1'}, 'components': {'Health': {'hp': 2}}    | invalid_request   | /set/Health.hp  | both
            'set': {'Health.hp': '1'}, 'components': {'Health': null}         | invalid_request   | /set/Health.hp  | both
            'set': {'Gun.target': '@99'}, 'components': {'Gun': {}}           | unknown_entity    | /set/Gun.target | does not exist
            'set': {'Health.hq': '1'}, 'if': 'id = 9'                         | unknown_field     | /set/Health.hq  | Did you mean
            'if': 'Health.hp'                                                 | invalid_where     | /if             | column 10
            """)
    void aRefusedPatchPointsAtItsCause(String keys, String code, String pointer, String reason) {
        String before = api.get(entities + "/1").body();
        api.patch(entities + "/1", "{'label': 'changed', " + keys + "}")
                .refused(400, code, reason)
                .pointsAt(pointer);
        assertThat(api.get(entities + "/1").body()).isEqualTo(before);
    }

    @Test
    void ofManySpendersAtOnceOnlyThoseWhoCanPaySucceed() {
        String spend = "{'if': 'Health.hp >= 4', 'set': {'Health.hp': 'Health.hp - 4'}}";
        List<Integer> statuses = IntStream.range(0, 16)
                .parallel()
                .mapToObj(i -> api.patch(entities + "/2", spend).status())
                .toList();

        assertThat(statuses)
                .containsOnly(200, 412)
                .filteredOn(status -> status == 200)
                .hasSize(7);
        api.patch(entities + "/2", spend)
                .refused(412, "condition_failed", "'Health.hp >= 4' is false for entity 2")
                .pointsAt("/if");
        assertThat(hitPoints()).containsExactly(10, 2, 10);
    }

    @Test
    void aBatchTestsEachConditionAtItsTurnAndDestroysLast() {
        String take = "{'op': 'patch', 'id': 1, 'if': 'Health.hp >= 10', 'set': {'Health.hp': 'Health.hp - 10'}}";
        String give = "{'op': 'patch', 'id': 2, 'set': {'Health.hp': 'Health.hp + 10 + @1->Health.hp'}}";

        batch(give, take, take).refused(412, "condition_failed").pointsAt("/operations/2/if");
        batch("{'op': 'destroy', 'id': 1, 'if': 'Health.hp = 10'}", take)
                .refused(412, "condition_failed")
                .pointsAt("/operations/0/if");
        assertThat(hitPoints()).containsExactly(10, 30, 10);

        batch("{'op': 'destroy', 'id': 1, 'if': 'Health.hp = 0'}", take, give).is(200);
        assertThat(hitPoints()).containsExactly(40, 10);
    }

    @Test
    void aBulkPatchReadsOtherEntitiesAsTheyWereBeforeIt() {
        IntStream.rangeClosed(1, 3)
                .forEach(id -> api.patch(
                        entities + "/" + id, "{'components': {'Gun': {'target': %d}}}".formatted((id + 1) % 3 + 1)));

        api.patch(
                        entities + "?where=" + encode("Gun.target->Health.hp < 50"),
                        "{'set': {'Health.hp': 'Gun.target->Health.hp + 100'}}")
                .is(200, "{'count': 3}");
        assertThat(hitPoints()).containsExactly(110, 110, 130);
    }

    @Test
    void oneEntityThatCannotBeSetRefusesABulkPatch() {
        api.patch(entities + "?with=Health", "{'set': {'Health.hp': '60 / (Health.hp - 30)'}}")
                .refused(400, "invalid_value", "For entity 2");
        api.patch(entities + "?label=nobody", "{'set': {'Helth.hp': '1'}}").refused(400, "unknown_component");
        api.patch(entities + "?with=Health", "{'if': 'active'}").refused(400, "invalid_request", "'where'");
        assertThat(hitPoints()).containsExactly(10, 30, 10);
    }

    @Test
    void aDryRunCountsAndRefusesButChangesNothing() {
        api.patch(entities + "?extends=Vehicle&dryRun=true", "{'set': {'Health.hp': '1'}}")
                .is(200, "{'count': 3}");
        api.patch(entities + "?with=Health&dryRun=true", "{'components': {'Clock': {}}}")
                .refused(409, "singleton_taken");
        api.delete(entities + "?with=Health&dryRun=true").is(200, "{'count': 3}");
        assertThat(hitPoints()).containsExactly(10, 30, 10);
    }

    @Test
    void aTextLiteralStaysText() {
        api.send("PATCH", entities + "/1", """
                        {"components": {"Misc": {}}, "set": {"Misc.note": "'@2->label '' or ?; --'"}}""");
        assertThat(api.get(entities + "/1").at("/components/Misc/note").asText())
                .isEqualTo("@2->label ' or ?; --");
    }

    private Answer batch(String... operations) {
        return api.post(world + "/batch", "{'operations': [" + String.join(", ", operations) + "]}");
    }

    private List<Integer> hitPoints() {
        return api.items(entities + "?with=Health").findValues("hp").stream()
                .map(hp -> hp.asInt())
                .toList();
    }
}
