package dev.entable.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Options;
import java.io.IOException;
import java.net.Socket;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AuditRoutesTest {
    private static final String AUDIT = Api.W + "/audit";
    private static final String ENTITIES = Api.W + "/entities";
    private static final String ACTOR = "Entable-Actor";

    private final Api api = Api.start(Options.database("jdbc:h2:mem:" + UUID.randomUUID()));

    @BeforeEach
    void defineWallet() {
        api.put(Api.W + "/components/Wallet", "{'audited': true, 'fields': {'gold': 'long', 'bag': 'json'}}")
                .is(201)
                .has("/audited", "true");
    }

    @AfterEach
    void stop() {
        api.close();
    }

    @Test
    void itTellsWhoChangedWhatAndWhy() {
        api.post(ENTITIES, "{'components': {'Wallet': {'gold': 40}, 'Health': {}}}")
                .is(201);
        api.patch(
                        ENTITIES + "/1",
                        "{'components': {'Wallet': {'gold': 30}, 'Health': {'hp': 1}}}",
                        ACTOR,
                        "shop",
                        "Entable-Reason",
                        "order 4711")
                .is(200);
        api.patch(ENTITIES + "/1", "{'components': {'Wallet': {'bag': {'a': [1]}}}}")
                .is(200);

        Answer shop = api.get(AUDIT + "?actor=shop&entity=1&component=Wallet");
        String time = shop.at("/items/0/changedAt").asText();
        shop.is(200, """
                {'items': [{'auditId': 3, 'epoch': 1, 'tick': 0, 'changedAt': '%s', 'changedBy': 'api', 'actor': 'shop',
                  'reason': 'order 4711', 'entity': 1, 'component': 'Wallet', 'field': 'gold', 'from': 40, 'to': 30}],
                 'next': null}""".formatted(time));
        api.get(AUDIT + "?limit=3&actor=&since=")
                .has("/items/0/to", "{'a': [1]}")
                .has("/items/0/actor", "null")
                .has("/next", "2");
        api.get(AUDIT + "?limit=3&after=2")
                .has("/items/0/from", "null")
                .has("/items/0/to", "40")
                .has("/next", "null");
        assertThat(api.items(AUDIT + "?since=2020-01-01T00:00:00+02:00")).hasSize(4);
        assertThat(api.items(AUDIT + "?since=" + Instant.parse(time).plusSeconds(3_600)))
                .isEmpty();
        assertThat(api.items(AUDIT + "?component=Health")).isEmpty();
        api.get(AUDIT + "?since=yesterday").refused(400, "invalid_request", "'yesterday'", "2030-01-31T18:00:00Z");
        assertThat(api.get(Api.W + "/definitions")
                        .at("/components/Wallet/audited")
                        .asBoolean())
                .isTrue();
    }

    @Test
    void aLoadAndARewindNameTheirActors() {
        api.post(ENTITIES, "{'components': {'Wallet': {}}}").is(201);
        api.send("PUT", Api.W + "/save", api.get(Api.W + "/save").body(), ACTOR, "ann")
                .is(200);
        api.post(Api.W + "/rewind", "{'tick': 0}", ACTOR, "bob").is(200);

        api.get(AUDIT + "?actor=ann").has("/items/1/changedBy", "'load'");
        api.get(AUDIT + "?actor=bob").has("/items/1/changedBy", "'rewind'");
    }

    @Test
    void anActorIsUtf8TextOfBoundedLength() throws IOException {
        String actor = "Zoë'; --<b>";
        assertThat(spawnWith(ACTOR + ": " + actor, StandardCharsets.UTF_8)).contains(" 201 ");
        assertThat(spawnWith(ACTOR + ": " + actor, StandardCharsets.ISO_8859_1))
                .contains(" 400 ", "Entable-Actor is not UTF-8");
        api.post(ENTITIES, "{}", ACTOR, "a".repeat(201)).refused(400, "invalid_request", "200 characters");

        assertThat(api.items(AUDIT + "?actor=" + Api.encode(actor)).findValuesAsText("actor"))
                .containsExactly(actor, actor);
        assertThat(api.ids(ENTITIES)).containsExactly(1L);
    }

    @Test
    void aKeyIsUtf8TextToo() throws IOException {
        String key = "é".repeat(255);
        assertThat(spawnWith("Idempotency-Key: " + key, StandardCharsets.UTF_8)).contains(" 201 ");
        assertThat(spawnWith("Idempotency-Key: é" + key, StandardCharsets.UTF_8))
                .contains(" 400 ", "'ééé");
    }

    @Test
    void historyTakesAComponent() {
        api.post(ENTITIES, "{'components': {'Wallet': {}, 'Health': {}}}").is(201);
        api.post(Api.W + "/ticks", "{}").is(200);

        assertThat(api.items(ENTITIES + "/1/history?component=Health").findValuesAsText("field"))
                .containsExactly("hp", "max");
        assertThat(api.items(ENTITIES + "/1/history?component=Gun")).isEmpty();
        api.get(ENTITIES + "/1/history?component=Helth").refused(400, "unknown_component", "Did you mean 'Health'?");
    }

    /** Java's own client sends only ASCII in a header. */
    private String spawnWith(String header, Charset charset) throws IOException {
        String body = "{\"components\": {\"Wallet\": {}}}";
        try (Socket socket = new Socket("127.0.0.1", api.server.address().getPort())) {
            socket.getOutputStream()
                    .write(("POST " + ENTITIES + " HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n" + header
                                    + "\r\nContent-Length: " + body.length() + "\r\n\r\n" + body)
                            .getBytes(charset));
            return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
