package dev.entable.http;

import static dev.entable.http.Api.W;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Options;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import java.io.IOException;
import java.net.http.HttpRequest;
import org.junit.jupiter.api.Test;

class LimitsTest {
    @Test
    void aBodyIsLimitedWhetherOrNotItDeclaresItsLength() throws IOException {
        int limit = 100_000;
        try (Api api = Api.start(Api.limited(Limit.BODY_BYTES, limit))) {
            api.post(W + "/entities", padded(limit)).is(201);
            api.send("POST", W + "/entities", chunked(padded(limit))).is(201);

            api.post(W + "/entities", padded(limit + 1)).refused(413, "over_limit", "--max-body-bytes");
            api.send("POST", W + "/entities", chunked(padded(limit + 1))).refused(413, "over_limit");
            api.send("POST", W + "/sql", chunked(padded(limit + 1))).refused(413, "over_limit");
            api.send("POST", W + "/entities", chunked(padded(40 * limit))).refused(413, "over_limit");
            api.post(W + "/entities", padded(40 * limit)).refused(413, "over_limit");
            RawClient.send(api, "POST", W + "/entities", "Host: localhost", "Content-Length: 9999999999")
                    .refused(413, "over_limit");

            api.get(W).has("/entityCount", "2");
        }
    }

    @Test
    void aBodyThatBreaksOffChangesNothing() throws IOException {
        try (Api api = Api.start();
                RawClient client = new RawClient(api)) {
            client.start("POST", W + "/entities", "Host: localhost", "Content-Length: 10");
            client.write("{}");
            client.endOutput();

            client.read().refused(400, "invalid_request", "broke off");
            api.get(W).has("/entityCount", "0");
        }
    }

    @Test
    void aSaveIsLimitedToo() {
        try (Api api = Api.start(Api.limited(Limit.SAVE_BYTES, 50_000))) {
            String save = api.get(W + "/save").body();

            api.send("PUT", W + "/save", chunked(save)).is(200);
            api.send("PUT", W + "/save", chunked(" ".repeat(50_000) + save)).refused(413, "over_limit");
            api.send("PUT", W + "/save", " ".repeat(50_000) + save).refused(413, "over_limit", "--max-save-bytes");
        }
    }

    @Test
    void aRequestsEntitiesAreCountedWithChildrenAndOverTheWholeBatch() {
        try (Api api = Api.start(Api.limited(Limit.REQUEST_ENTITIES, 10))) {
            String tanks = "{'op': 'spawn', 'assemblage': 'Tank', 'count': 5}";
            api.post(W + "/entities", "{'assemblage': 'Tank', 'count': 6}")
                    .refused(413, "over_limit", "--max-request-entities");
            api.post(W + "/entities", "{'assemblage': 'Tank', 'count': 9223372036854775807}")
                    .refused(413, "over_limit");
            api.post(W + "/batch", "{'operations': [" + tanks + ", {'op': 'spawn'}]}")
                    .is(413)
                    .pointsAt("/operations/1");

            api.post(W + "/batch", "{'operations': [" + tanks + "]}").is(200);
            api.get(W).has("/entityCount", "10");
        }
    }

    @Test
    void tooManyTicksAreRefusedBeforeAnyRuns() {
        try (Api api = Api.start(Api.limited(Limit.REQUEST_TICKS, 10))) {
            api.post(W + "/ticks", "{'count': 11}").refused(413, "over_limit", "--max-request-ticks");
            api.post(W + "/ticks", "{'count': 10}").has("/tick", "10");
        }
    }

    @Test
    void anEventIsLimitedInSizeAndInNumber() {
        Limits limits = Limits.DEFAULT.with(Limit.QUEUED_EVENTS, 1).with(Limit.VALUE_BYTES, 100);
        try (Api api = Api.start(Options.inMemory().withLimits(limits))) {
            api.post(W + "/events", "{'type': 'A', 'data': '" + "x".repeat(100) + "'}")
                    .refused(413, "over_limit");
            api.post(W + "/events", "{'type': 'A'}").is(202);

            assertBusy(api.post(W + "/events", "{'type': 'A'}"), "--max-queued-events");
        }
    }

    @Test
    void streamClientsAreCountedApartAndGiveTheirPlaceBack() throws Exception {
        Limits limits = Limits.DEFAULT.with(Limit.STREAM_CLIENTS, 1).with(Limit.WAITING_REQUESTS, 1);
        try (Api api = Api.start(Options.inMemory().withLimits(limits))) {
            try (Follower only = new Follower(api, W + "/changes")) {
                only.next();
                assertBusy(api.get(W + "/changes"), "--max-stream-clients");
                api.get(W).is(200);
            }
            Api.await("a free place", () -> api.send("HEAD", W + "/changes", "").status() == 200);
        }
    }

    @Test
    void aFullServerRefusesRequestsAndStillReportsItsHealth() throws Exception {
        try (Api api = Api.start(Api.limited(Limit.WAITING_REQUESTS, 1));
                RawClient slow = new RawClient(api)) {
            slow.start("POST", W + "/entities", "Host: localhost", "Content-Length: 2", "Expect: 100-continue");
            slow.read().is(100);

            assertBusy(api.get(W), "--max-waiting-requests");
            api.get("/health").is(200, "{'status': 'ok'}");
            assertThat(api.get("/metrics").body()).contains("entable_http_requests_active 1.0");

            slow.write("{}");
            slow.read().is(201);
        }
    }

    private static void assertBusy(Answer answer, String option) {
        assertThat(answer.refused(429, "busy", option).header("Retry-After")).isEqualTo("1");
    }

    private static String padded(int length) {
        return " ".repeat(length - 2) + "{}";
    }

    private static HttpRequest.BodyPublisher chunked(String text) {
        return HttpRequest.BodyPublishers.fromPublisher(HttpRequest.BodyPublishers.ofString(text));
    }
}
