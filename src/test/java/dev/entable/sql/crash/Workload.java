package dev.entable.sql.crash;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.entable.CommitMode;
import dev.entable.Entable;
import dev.entable.World;
import dev.entable.WorldOptions;
import dev.entable.model.Component;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Values;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Clients that write, change components and load saves while the ledger ticks, and remember what was acknowledged.
 * Each goes on until its first failure, so at most one request of each has an unknown outcome.
 */
final class Workload {
    /** The numbered requests of one client. What is stored must lie between the last acknowledged and the last sent. */
    static final class Lane {
        volatile long sent;
        volatile long acknowledged;
    }

    private interface Request {
        HttpResponse<String> send(ServerProcess server, long number) throws IOException, InterruptedException;
    }

    static final String LOADED = "loaded";
    static final int WRITERS = 3;
    static final int SHAPED = 200;

    private static final String LEDGER = "/" + Ledger.NAME;
    private static final int UNAVAILABLE = 503;

    final List<Lane> writers = Stream.generate(Lane::new).limit(WRITERS).toList();
    final Lane shapes = new Lane();
    final Lane loads = new Lane();

    /** The highest tick that the server said was on disk, and the highest that it showed. */
    final AtomicLong committedTick = new AtomicLong();

    final AtomicLong visibleTick = new AtomicLong();

    private final CommitMode mode;
    private final List<Thread> clients = new ArrayList<>();
    private final List<String> surprises = new CopyOnWriteArrayList<>();
    private final AtomicInteger refusals = new AtomicInteger();
    private final Map<Lane, Long> atStart = new HashMap<>();
    private volatile boolean stopping;
    private int starts;

    Workload(CommitMode mode) {
        this.mode = mode;
    }

    void start(ServerProcess server) {
        stopping = false;
        refusals.set(0);
        for (int i = 0; i < WRITERS; i++) {
            int writer = i;
            run(server, writers.get(i), 20, (to, number) -> write(to, writer, number));
        }
        // A change of definitions closes the journal. Only where those are rare does it grow, and get trimmed.
        run(server, shapes, mode == CommitMode.JOURNAL && starts++ % 3 < 2 ? 2_500 : 60, Workload::reshape);
        run(server, loads, 60, Workload::load);
        run(server, new Lane(), 20, this::watchTicks);
    }

    /** Waits until one client has had an acknowledgement since the start. */
    void awaitProgress(Lane lane) throws Exception {
        awaitProgress(List.of(lane));
    }

    /** Waits until every client has had an acknowledgement since the start. */
    void awaitProgress() throws Exception {
        awaitProgress(List.copyOf(atStart.keySet()));
    }

    /** Waits until every client has met a failure, and returns how many of them were answered 503. */
    int awaitEnd() throws InterruptedException {
        for (Thread client : clients) {
            client.join(Await.PATIENCE.toMillis());
            assertThat(client.isAlive()).as("a client still waits").isFalse();
        }
        clients.clear();
        atStart.clear();
        assertThat(surprises).isEmpty();
        return refusals.get();
    }

    /** Lets each client finish its request. */
    int stop() throws InterruptedException {
        stopping = true;
        return awaitEnd();
    }

    int refusals() {
        return refusals.get();
    }

    /** Every fifth change to the loaded world deletes it, so that the next load creates it. */
    static boolean deletes(long load) {
        return load % 5 == 0;
    }

    static int loadSize(long load) {
        return 200 + (int) (load % 50);
    }

    private void awaitProgress(List<Lane> lanes) throws Exception {
        Await.until("requests are acknowledged", () -> {
            assertThat(surprises).isEmpty();
            assertThat(refusals).as("503 from a healthy server").hasValue(0);
            return lanes.stream().allMatch(lane -> lane.acknowledged > atStart.get(lane));
        });
    }

    private void run(ServerProcess server, Lane lane, int pauseMillis, Request request) {
        atStart.put(lane, lane.acknowledged);
        Thread client = new Thread(() -> {
            try {
                while (!stopping && sendNext(server, lane, request)) {
                    Thread.sleep(pauseMillis);
                }
            } catch (InterruptedException | RuntimeException e) {
                surprises.add(e.toString());
            }
        });
        client.setDaemon(true);
        clients.add(client);
        client.start();
    }

    private boolean sendNext(ServerProcess server, Lane lane, Request request) throws InterruptedException {
        lane.sent = lane.acknowledged + 1;
        HttpResponse<String> answer;
        try {
            answer = request.send(server, lane.sent);
        } catch (IOException serverIsGone) {
            return false;
        }
        if (answer.statusCode() / 100 == 2) {
            lane.acknowledged = lane.sent;
            return true;
        }
        if (answer.statusCode() == UNAVAILABLE) {
            refusals.incrementAndGet();
        } else {
            surprises.add(answer.request() + ": " + answer.statusCode() + " " + answer.body() + "\n" + server.output());
        }
        return false;
    }

    /** Spawns two entities at once, in a table that the first write of each client defines. */
    private static HttpResponse<String> write(ServerProcess server, int writer, long number)
            throws IOException, InterruptedException {
        if (number == 1) {
            return server.send("PUT", LEDGER + "/components/Receipt" + writer, "{\"fields\": {\"number\": \"long\"}}");
        }
        String spawn =
                "{\"op\": \"spawn\", \"components\": {\"Receipt%d\": {\"number\": %d}}}".formatted(writer, number);
        return server.send("POST", LEDGER + "/batch", "{\"operations\": [" + spawn + ", " + spawn + "]}");
    }

    /** Renames one component, and a field of another. The second request gives both their rows. */
    private static HttpResponse<String> reshape(ServerProcess server, long number)
            throws IOException, InterruptedException {
        if (number == 2) {
            return server.send("POST", LEDGER + "/entities", """
                    {"count": %d, "components": {"Moved1": {"kept": 7}, "Reshaped": {"f1": 7}}}""".formatted(SHAPED));
        }
        return server.send("POST", LEDGER + "/definitions", """
                {"components": {
                  "Moved%1$d": {"renamedFrom": "Moved%2$d", "fields": {"kept": "long"}},
                  "Reshaped": {"fields": {"f%1$d": {"type": "long", "renamedFrom": "f%2$d"}}}}}
                """.formatted(number, number == 3 ? 1 : number - 1));
    }

    private static HttpResponse<String> load(ServerProcess server, long number)
            throws IOException, InterruptedException {
        if (deletes(number)) {
            return server.send("DELETE", "/" + LOADED, "");
        }
        ByteArrayOutputStream save = new ByteArrayOutputStream();
        try (Entable store = Entable.inMemory()) {
            World world = store.create(LOADED, WorldOptions.DEFAULT.withSeed(number));
            Field field = Field.of("load", FieldType.LONG).withDefault(number);
            Component<Values> same = Component.named("Same", field);
            Component<Values> own = Component.named("Own" + number, field);
            world.define(same, own);
            world.edit(tx -> IntStream.range(0, loadSize(number))
                    .forEach(i -> tx.spawn().add(same).add(own)));
            world.save(world.view(), save);
        }
        return server.send("PUT", "/" + LOADED + "/save", save.toString(StandardCharsets.UTF_8));
    }

    private HttpResponse<String> watchTicks(ServerProcess server, long number)
            throws IOException, InterruptedException {
        HttpResponse<String> answer = server.send("GET", LEDGER, "");
        JsonNode status = ServerProcess.json(answer);
        visibleTick.accumulateAndGet(status.path("tick").asLong(), Math::max);
        committedTick.accumulateAndGet(
                status.path(mode == CommitMode.BACKGROUND ? "committedTick" : "tick")
                        .asLong(),
                Math::max);
        return answer;
    }
}
