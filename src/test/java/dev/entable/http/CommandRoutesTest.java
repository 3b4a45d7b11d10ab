package dev.entable.http;

import static dev.entable.http.Town.HOST;
import static dev.entable.http.Town.PATH;
import static dev.entable.http.Town.bearer;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Options;
import dev.entable.model.EntityId;
import dev.entable.testing.Logs;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CommandRoutesTest {
    private static final String KEY = "Idempotency-Key";

    @Test
    void aCommandAnswersAndOnlyOneThatSucceedsChangesOrEmits() {
        try (Town town = new Town()) {
            String ann = town.token("ann");
            town.world.step(2);

            town.buy(ann, 30).is(200, "{'tick': 2, 'result': {'left': 70}}");
            town.buy(ann, 71).refused(422, "command_refused", "Not enough gold.");
            town.buy(ann, -1).refused(422, "command_refused", "Nothing is that cheap.");
            town.buy(Town.SECRET, 1).refused(422, "command_refused", "Who are you?");

            assertThat(town.world
                            .view()
                            .entity(new EntityId(1))
                            .get(Town.WALLET)
                            .gold())
                    .isEqualTo(70);
            assertThat(town.world.stepWith(tick -> {}))
                    .map(String::valueOf)
                    .containsExactly("Bought {\"buyer\":1} at tick 3");
        }
    }

    @ParameterizedTest
    @EnumSource
    void aCommandThatThrowsFailsAloneAndTellsOnlyTheLog(Town.Fault fault) {
        try (Town town = new Town()) {
            String ann = town.token("ann");
            String before = town.api.get(PATH + "/save", HOST).body();

            String log = Logs.during(() -> assertThat(town.api
                            .post(PATH + "/commands/Break", "{'fault': '" + fault + "'}", bearer(ann))
                            .refused(500, "command_failed", "'Break'")
                            .body())
                    .doesNotContain("Hidden", "Wallet", "Town", "Exception", "java"));

            assertThat(log).contains("Caused by");
            assertThat(town.api.get(PATH + "/save", HOST).body()).isEqualTo(before);
            assertThat(town.world.stepWith(tick -> {})).isEmpty();
            town.world.run();
            town.api.post(PATH + "/commands/Break", "{}", HOST).is(500);
            town.api.get(PATH, HOST).has("/running", "true");
            town.buy(ann, 1).is(200);
        }
    }

    @Test
    void aWrongCallIsRefusedWithWhatTheCallerMayKnow() {
        try (Town town = new Town()) {
            String[] ann = bearer(town.token("ann"));
            String commands = PATH + "/commands/";

            town.api.post(commands + "Buy", "{'prize': 1}", ann).refused(400, "unknown_field", "'price'");
            town.api
                    .post(commands + "Buy", "{'price': 1.5}", ann)
                    .refused(400, "invalid_value")
                    .pointsAt("/price");
            town.api.post(commands + "Buy", "[]", ann).refused(400, "invalid_request");
            town.api.post(commands + "Bye", "", HOST).refused(404, "unknown_command", "Buy, Break");
            assertThat(town.api
                            .post(commands + "Gone", "", ann)
                            .refused(404, "unknown_command")
                            .body())
                    .doesNotContain("Buy");
            town.api
                    .post(commands + "Break", "", bearer(town.token("bob", "'call': ['Buy']")))
                    .refused(403, "forbidden", "'Break'");
            town.api.post(PATH + "/events", "{'type': 'Bought'}", ann).refused(403, "forbidden", "may send Move");
            town.api
                    .post(PATH + "/events", "{'type': 'Move', 'sender': 2}", ann)
                    .refused(400, "invalid_request");
        }
    }

    @Test
    void ofWhatAConstructorThrowsAPlayerReadsOnlyARefusal() {
        try (Town town = new Town()) {
            String ann = town.token("ann");
            String move = "{'type': 'Move', 'data': {'dx': '%s'}}";

            Answer command = town.buy(ann, Integer.MAX_VALUE);
            Answer event = town.api.post(PATH + "/events", move.formatted("NaN"), bearer(ann));
            Answer refusal = town.api.post(PATH + "/events", move.formatted("Infinity"), bearer(ann));

            event.pointsAt("/data");
            refusal.refused(400, "invalid_value", "That is too far.");
            for (Answer answer : new Answer[] {command, event, refusal}) {
                assertThat(answer.refused(400, "invalid_value").body()).doesNotContain("Hidden", "java.", "dev.");
            }
            town.buy(Town.SECRET, Integer.MAX_VALUE).refused(400, "invalid_value", "Hidden reason");
        }
    }

    @Test
    void eachSubjectHasItsOwnKeysAndIsItsOwnActor(@TempDir Path folder) {
        try (Town town = new Town(Options.folder(folder))) {
            town.buy(town.token("ann"), 1, KEY, "k", "Entable-Actor", "bob", "Entable-Reason", "a hat")
                    .is(200);
            town.buy(town.token("bob"), 2, KEY, "k").has("/result/left", "98");
            town.api.post(PATH + "/entities", "", bearer(Town.SECRET, KEY, "k")).is(201);
        }
        try (Town town = new Town(Options.folder(folder))) {
            Answer repeat = town.buy(town.token("ann"), 1, KEY, "k").has("/result/left", "99");

            assertThat(repeat.header("Idempotent-Replayed")).isEqualTo("true");
            town.buy(town.token("ann"), 2, KEY, "k").refused(422, "key_reused", "'k'");
            town.api
                    .get(PATH + "/audit?entity=1", HOST)
                    .has("/items/0/actor", "'ann'")
                    .has("/items/0/reason", "'a hat'");
            assertThat(town.world.stepWith(tick -> {})).isEmpty();
        }
    }

    @Test
    void theSenderIsFoundWhenTheTickBeginsAndOnlyTheHostIsToldOfIt() throws Exception {
        try (Town town = new Town();
                Follower all = new Follower(town.api, PATH + "/changes?with=Account&events=Move,Other", HOST);
                Follower none = new Follower(town.api, PATH + "/changes?events=", HOST)) {
            town.buy(town.token("bob"), 1).is(200);
            town.move(town.token("ann"), 5).is(202);
            town.move(town.token("nobody"), 1).is(202);
            town.move(Town.SECRET, 2).is(202);
            town.world.edit(tx -> {
                tx.entity(new EntityId(1)).set(new Town.Account("bob"));
                tx.entity(new EntityId(2)).set(new Town.Account("ann"));
            });
            town.world.step();

            town.api.get(PATH + "/entities/2/components/Position", HOST).has("/x", "15.0");
            assertThat(eventsOfTickOne(all)).isEqualTo(Answer.json("""
                    [{'type': 'Move', 'tick': 1, 'data': {'dx': 5.0}, 'sender': {'subject': 'ann', 'entity': 2}},
                     {'type': 'Move', 'tick': 1, 'data': {'dx': 1.0}, 'sender': {'subject': 'nobody', 'entity': null}},
                     {'type': 'Move', 'tick': 1, 'data': {'dx': 2.0}}]"""));
            assertThat(eventsOfTickOne(none)).isEqualTo(Answer.json("[]"));
        }
    }

    private static Object eventsOfTickOne(Follower follower) throws Exception {
        Follower.Message message = follower.next();
        return message.data().get("tick").asLong() == 1 ? message.data().get("events") : eventsOfTickOne(follower);
    }

    @Test
    void theCommandsAndInputsAreListedWithTheirFields() {
        try (Town town = new Town()) {
            town.api
                    .get(PATH + "/commands", Town.READER)
                    .has(
                            "/items/0",
                            "{'name': 'Buy', 'description': 'Pays for something.',"
                                    + " 'fields': {'price': {'type': 'int', 'default': 0}}}")
                    .has("/items/1/name", "'Break'");
            town.api
                    .get(PATH + "/events", Town.READER)
                    .has(
                            "/items",
                            "[{'name': 'Move', 'description': '', 'fields': {'dx': {'type': 'double', 'default': 0.0}}}]");
            town.api.store.world("bare");
            town.api.get(Api.WORLDS + "/bare/commands", HOST).has("/items", "[]");
            town.api.post(Api.WORLDS + "/bare/commands/Buy", "", HOST).refused(404, "unknown_command", "none");
        }
    }
}
