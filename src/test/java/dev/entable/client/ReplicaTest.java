package dev.entable.client;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Values;
import dev.entable.testing.Relay;
import dev.entable.testing.Slow;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The client's {@code view}. */
class ReplicaTest extends ClientFixture {
    @Test
    void itFollowsEveryKindOfChangeAndReportsEvents() throws Exception {
        Host host = host(Options.inMemory()).withShop();
        World world = host.world();
        world.define(Component.named("__proto__", Field.of("n", FieldType.INT), Field.of("__proto__", FieldType.TEXT)));
        selected = List.of("Wallet", "__proto__");
        NodeClient client = viewing(client(host.port(), host.port()));

        // Long enough to arrive in pieces, which end within a character.
        String text = "é€\u2028\n".repeat(30_000);
        EntityId other = world.write(tx -> tx.spawn(new Wallet(1))
                .set("__proto__", Values.of("__proto__", text))
                .id());
        client.await(state -> state.get("entities").has("2"));
        world.edit(tx -> {
            tx.entity(other)
                    .patch("__proto__", Values.of("n", 7))
                    .remove(WALLET)
                    .setActive(false);
        });
        JsonNode entity = client.await(state -> !state.at("/entities/2/active").asBoolean())
                .at("/entities/2/components");
        assertThat(entity.fieldNames()).toIterable().containsExactly("__proto__");
        assertThat(entity.at("/__proto__/n").asInt()).isEqualTo(7);
        assertThat(entity.at("/__proto__/__proto__").asText()).isEqualTo(text);

        world.edit(tx -> tx.entity(other).destroy());
        client.run("call", "Buy", Map.of("price", 10));
        world.step();
        JsonNode last = client.await(state -> state.get("tick").asInt() == 1);
        assertThat(last.get("entities"))
                .hasToString("{\"1\":{\"id\":1,\"active\":true,\"components\":{\"Wallet\":{\"gold\":90}}}}");
        assertThat(last.get("heard")).hasToString("[{\"type\":\"Bought\",\"tick\":1,\"data\":{\"buyer\":1}}]");
        assertThat(last.get("connections").asInt()).isOne();
    }

    @Test
    void itSurvivesARestartAndForgetsWhatWentMeanwhile(@TempDir Path folder) throws Exception {
        Host before = host(Options.folder(folder)).withShop();
        EntityId other = before.world().write(tx -> tx.spawn(new Wallet(1)).id());
        Relay relay = relay(before);
        NodeClient client = viewing(client(relay.port(), before.port()));

        before.close();
        assertThat(client.await(state -> !state.get("connected").asBoolean()).get("entities"))
                .hasSize(2);
        try (Host after = host(Options.folder(folder))) {
            after.world().edit(tx -> tx.entity(other).destroy());
            relay.retarget(after.port());

            assertThat(client.await(state -> state.get("connected").asBoolean()).get("entities"))
                    .hasSize(1);
        }
    }

    @Test
    void itWaitsForAClosedWorld(@TempDir Path folder) throws Exception {
        try (Host host = host(Options.folder(folder)).withShop()) {
            Relay relay = relay(host);
            NodeClient client = viewing(client(relay.port(), host.port()));

            host.store().closeWorld("shop");
            client.await(state -> state.get("error").asText().equals("world_closed"));
            host.store().openWorld("shop").edit(tx -> tx.entity(OWN).set(new Wallet(5)));

            assertThat(awaitGold(client, 5).get("error").isNull()).isTrue();
        }
    }

    @Test
    @Slow
    void itReconnectsWhenTheStreamFallsSilent() throws Exception {
        Host host = host(Options.inMemory()).withShop();
        Relay relay = relay(host);
        NodeClient client = viewing(client(relay.port(), host.port()));

        relay.silenceExisting();
        host.world().edit(tx -> tx.entity(OWN).set(new Wallet(5)));

        assertThat(awaitGold(client, 5).get("connections").asInt()).isGreaterThan(1);
    }

    @Test
    void itAsksForANewTokenWhenItsOwnExpires() throws Exception {
        Host host = host(Options.inMemory()).withShop();
        NodeClient client = viewing(client(host.port(), host.port(), 3, false));

        client.await(state -> state.get("logins").asInt() > 1);
        client.run("call", "Buy", Map.of("price", 10));

        assertThat(awaitGold(client, 90).get("stopped").isNull()).isTrue();
    }

    @Test
    void itStopsWhenAFixedTokenExpires() throws Exception {
        Host host = host(Options.inMemory()).withShop();
        NodeClient client = client(host.port(), host.port(), 2, true);
        client.run("view");

        JsonNode last = client.await(state -> !state.get("stopped").isNull());

        assertThat(last.at("/stopped/status").asInt()).isEqualTo(401);
        assertThat(last.at("/stopped/message").asText()).isEqualTo("The token has expired. Log in again.");
        assertThat(last.get("connected").asBoolean()).isFalse();
    }

    @Test
    void itStopsWhenAFreshTokenIsRefusedToo() throws Exception {
        Host host = host(Options.inMemory()).withShop();
        Host stranger = host(Options.inMemory()).withShop();
        NodeClient client = client(host.port(), stranger.port());
        client.run("view");

        JsonNode last = client.await(state -> !state.get("stopped").isNull());

        assertThat(last.at("/stopped/code").asText()).isEqualTo("unauthorized");
        assertThat(last.get("logins").asInt()).isEqualTo(2);
    }

    @Test
    void aListenerThatThrowsIsReportedAndCostsNoConnection() throws Exception {
        Host host = host(Options.inMemory()).withShop();
        NodeClient client = client(host.port(), host.port());
        client.run("view", true);
        awaitGold(client, 100);

        client.run("call", "Buy", Map.of("price", 10));

        JsonNode last = awaitGold(client, 90);
        assertThat(last.at("/uncaught/0").asText()).isEqualTo("A fault of the page.");
        assertThat(last.get("connections").asInt()).isOne();
    }

    private static NodeClient viewing(NodeClient client) throws Exception {
        client.run("view");
        awaitGold(client, 100);
        return client;
    }

    private static JsonNode awaitGold(NodeClient client, int gold) throws Exception {
        return client.await(
                state -> state.at("/entities/1/components/Wallet/gold").asInt() == gold);
    }
}
