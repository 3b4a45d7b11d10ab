package dev.entable.client;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.entable.Options;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.sql.crash.Await;
import dev.entable.testing.Postgres;
import dev.entable.testing.Relay;
import dev.entable.testing.Slow;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The client's {@code call} and {@code send}. */
class RequestsTest extends ClientFixture {
    private static final Map<String, Integer> FOR_TEN = Map.of("price", 10);

    @Test
    void aCommandGivesItsResultOrItsRefusal() throws Exception {
        Host host = host(Options.inMemory()).withShop();
        NodeClient client = client(host.port(), host.port());

        assertThat(client.run("call", "Buy", FOR_TEN)).hasToString("{\"result\":90}");
        assertThat(client.run("call", "Buy", Map.of("price", 91)))
                .hasToString(
                        "{\"ours\":true,\"status\":422,\"code\":\"command_refused\",\"message\":\"Not enough gold.\"}");
        assertThat(client.run("call", "Steal").get("code").asText()).isEqualTo("forbidden");
        assertThat(client.run("send", "Shout").get("code").asText()).isEqualTo("forbidden");
        assertThat(client.run("callWithInfinity", "Echo", "value"))
                .hasToString("{\"result\":{\"value\":\"-Infinity\"}}");
        assertThat(client.run("state").get("logins").asInt()).isOne();
    }

    @Test
    void aCommandWhoseAnswersAreLostChargesOnce() throws Exception {
        Host host = host(Options.inMemory()).withShop();
        Relay relay = relay(host);
        AtomicInteger toLose = new AtomicInteger(3);
        relay.loseAnswers(() -> toLose.getAndDecrement() > 0);
        NodeClient client = client(relay.port(), host.port());

        assertThat(client.run("call", "Buy", FOR_TEN)).hasToString("{\"result\":90}");
        assertThat(relay.accepted()).isGreaterThanOrEqualTo(4);
        assertThat(host.gold()).isEqualTo(90);
        assertThat(client.run("call", "Buy", FOR_TEN)).hasToString("{\"result\":80}");
    }

    @Test
    @Slow
    void aCommandThatIsNeverAnsweredEndsAndSaysThatItMayHaveRun() throws Exception {
        Host host = host(Options.inMemory()).withShop();
        Relay relay = relay(host);
        relay.loseAnswers(() -> true);

        JsonNode error = client(relay.port(), host.port()).run("call", "Buy", FOR_TEN);

        assertThat(error.get("code").asText()).isEqualTo("no_answer");
        assertThat(error.get("message").asText()).startsWith("The command 'Buy' may or may not have run.");
        assertThat(host.gold()).isEqualTo(90);
    }

    @Test
    void aRefusalAfterALostAnswerDoesNotPassForProofThatNothingRan() throws Exception {
        Host host = host(Options.inMemory()).withShop();
        Host stranger = host(Options.inMemory()).withShop();
        Relay relay = relay(host);
        relay.loseAnswers(() -> {
            relay.retarget(stranger.port());
            return relay.accepted() == 1;
        });

        JsonNode error = client(relay.port(), host.port(), 3600, true).run("call", "Buy", FOR_TEN);

        assertThat(error.get("code").asText()).isEqualTo("no_answer");
        assertThat(error.get("message").asText()).contains("Log in again");
        assertThat(host.gold()).isEqualTo(90);
    }

    @Test
    void commandsOverTheRateLimitWaitAndRunInOrder() throws Exception {
        Host host = host(limitedTo(5)).withShop();
        // Buy emits, and only a tick takes a player's waiting events.
        host.world().run();

        JsonNode results = client(host.port(), host.port()).run("callAtOnce", "Buy", Collections.nCopies(10, FOR_TEN));

        assertThat(results.findValuesAsText("result"))
                .containsExactly("90", "80", "70", "60", "50", "40", "30", "20", "10", "0");
    }

    @Test
    void eventsOverTheRateLimitWaitAndArriveInOrder() throws Exception {
        Host host = host(limitedTo(5)).withShop();
        host.world().run();
        List<Integer> numbers = IntStream.range(0, 8).boxed().toList();

        JsonNode results = client(host.port(), host.port()).run("sendAtOnce", "Note", numbered(numbers));

        assertThat(results).hasSize(8).allMatch(JsonNode::isEmpty);
        Await.until("all are read", () -> notes.size() >= 8);
        assertThat(notes).isEqualTo(numbers);
    }

    @Test
    void anEventWhoseAnswerIsLostIsNotSentAgain() throws Exception {
        Host host = host(Options.inMemory()).withShop();
        Relay relay = relay(host);
        AtomicInteger toLose = new AtomicInteger(1);
        relay.loseAnswers(() -> toLose.getAndDecrement() > 0);

        JsonNode results = client(relay.port(), host.port()).run("sendAtOnce", "Note", numbered(List.of(1, 2)));

        assertThat(results.at("/0/code").asText()).isEqualTo("no_answer");
        assertThat(results.get(1)).isEmpty();
        host.world().step();
        assertThat(notes).containsExactly(1, 2);
    }

    @Test
    @Slow
    void eventsDoNotPileUpBehindASilentServer() throws Exception {
        Host host = host(Options.inMemory()).withShop();
        Relay relay = relay(host);
        relay.silenceAll();

        JsonNode results = client(relay.port(), host.port()).run("sendAtOnce", "Note", numbered(List.of(1, 2, 3)));

        assertThat(results.findValuesAsText("code")).startsWith("no_answer").endsWith("not_sent");
    }

    @Test
    void aLoginThatFailsIsReportedAndAskedAgainNextTime() throws Exception {
        Host host = host(Options.inMemory());
        NodeClient client = client(host.port(), host.port());

        JsonNode error = client.run("call", "Buy", FOR_TEN);
        assertThat(error.get("code").asText()).isEqualTo("no_token");
        assertThat(error.get("message").asText()).contains("The login was answered 404.");

        host.withShop();
        assertThat(client.run("call", "Buy", FOR_TEN)).hasToString("{\"result\":90}");
    }

    @Test
    void itFollowsTheOwnerAndReturnsToTheFirstServerWhenThatStops() throws Exception {
        Options database = Options.database(Postgres.shared().newDatabase());
        Host owner = host(database).withShop();
        Host first = host(database);
        NodeClient client = client(first.port(), owner.port());

        assertThat(client.run("call", "Buy", FOR_TEN)).hasToString("{\"result\":90}");
        assertThat(owner.gold()).isEqualTo(90);
        client.run("view");
        client.await(state -> state.get("connected").asBoolean());

        owner.close();

        assertThat(client.run("call", "Buy", FOR_TEN)).hasToString("{\"result\":80}");
        assertThat(first.gold()).isEqualTo(80);
        client.await(state -> state.at("/entities/1/components/Wallet/gold").asInt() == 80);
    }

    private static Options limitedTo(int requestsInASecond) {
        return Options.inMemory().withLimits(Limits.DEFAULT.with(Limit.PLAYER_REQUESTS, requestsInASecond));
    }

    private static List<Map<String, Integer>> numbered(List<Integer> numbers) {
        return numbers.stream().map(number -> Map.of("number", number)).toList();
    }
}
