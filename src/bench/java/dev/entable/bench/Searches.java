package dev.entable.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.entable.Entable;
import dev.entable.World;
import dev.entable.bench.game.Crowd;
import dev.entable.http.Server;
import dev.entable.http.ServerOptions;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.View;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Finding a few entities among many: by place, by label, by value, and page by page. */
final class Searches {
    record Account(int number) {}

    private interface Way {
        Optional<Entity> find(View view, int number);
    }

    private static final Component<Account> ACCOUNT = Component.of(Account.class);
    private static final int ROUNDS = 300;
    private static final int MILLION = 1_000_000;

    /** What either look-up took when it read every entity, as the first release did. */
    private static final double SCAN_MILLIS = 6;

    private Searches() {}

    static void within(Report report, Trial trial) {
        try (Entable store = Entable.inMemory()) {
            Crowd own = new Crowd(store.world("own"), 100_000, 5000);
            Crowd byHand = new Crowd(store.world("grid"), 100_000, 5000);
            double[][] millis = trial.medians(
                    ROUNDS, List.of(List.of(own::move, own::askWithin), List.of(byHand::move, byHand::askGrid)));
            Trial.requireEqual("within", own.checksum(), byHand.checksum());
            report.atMost(
                    1.5, "5,000 within among 100,000 movers", millis[0][1], "hand-written grid", millis[1][1], "ms");
        }
    }

    static void lookUps(Report report, Trial trial) {
        try (Entable store = Entable.inMemory()) {
            World world = accounts(store, "main", MILLION);
            lookUp(report, trial, world, "label", (view, number) -> view.labelled("a" + number));
            lookUp(
                    report,
                    trial,
                    world,
                    "an equal value",
                    (view, number) -> view.query(Query.of(ACCOUNT).where("Account.number = ?", number))
                            .first());
        }
    }

    /** A round is a tick that changes one label and one value, the look-up that finds its index stale, and 100 more. */
    private static void lookUp(Report report, Trial trial, World world, String by, Way way) {
        SplittableRandom random = new SplittableRandom(1);
        Runnable change = () -> world.stepWith(tick -> {
            int number = MILLION + (int) tick.tick();
            Entity odd = tick.entity(new EntityId(random.nextInt(MILLION / 2) * 2 + 1));
            odd.set(new Account(number)).setLabel("a" + number);
        });
        Runnable one = () -> {
            long even = random.nextInt(MILLION / 2) * 2 + 2;
            Entity found = way.find(world.view(), number(even, MILLION)).orElseThrow();
            if (found.id().value() != even) {
                throw new IllegalStateException("The look-up by " + by + " found " + found.id() + " for " + even);
            }
        };
        Runnable hundred = () -> IntStream.range(0, 100).forEach(i -> one.run());
        double[] millis = trial.medians(ROUNDS, List.of(List.of(change, one, hundred)))[0];
        String scan = "the first release's scan, a fixed figure";
        report.atMost(0.005, "look-up by " + by + " among 1,000,000", millis[2] / 100, scan, SCAN_MILLIS, "ms");
        report.atMost(Report.NO_TARGET, "the same, first after a change", millis[1], scan, SCAN_MILLIS, "ms");
    }

    static void paging(Report report) throws Exception {
        try (Entable store = Entable.inMemory();
                Server server = Server.bind(ServerOptions.LOOPBACK).serve(store)) {
            accounts(store, "small", 20_000);
            accounts(store, "large", 200_000);
            String worlds = "http://127.0.0.1:" + server.address().getPort() + "/api/v1/worlds/";
            double[] millis = Race.medians(
                    12, List.of(() -> page(worlds + "large", 100_000), () -> page(worlds + "small", 10_000)));
            report.atMost(12, "page through a where over REST, 200,000", millis[0], "20,000", millis[1], "ms");
        }
    }

    /** Reads the accounts below a number, 500 at a time. */
    private static void page(String world, int below) throws IOException {
        ObjectMapper json = new ObjectMapper();
        String first = world + "/entities?limit=500&where=Account.number%3C" + below;
        long seen = 0;
        for (String url = first; url != null; ) {
            try (InputStream answer = URI.create(url).toURL().openStream()) {
                JsonNode page = json.readTree(answer);
                seen += page.get("items").size();
                url = page.get("next").isNull() ? null : first + "&after=" + page.get("next");
            }
        }
        Trial.requireEqual("paging", seen, (long) below);
    }

    private static World accounts(Entable store, String name, int entities) {
        World world = store.world(name);
        world.define(ACCOUNT);
        world.edit(tx -> {
            for (long id = 1; id <= entities; id++) {
                tx.spawn(new Account(number(id, entities))).setLabel("a" + number(id, entities));
            }
        });
        return world;
    }

    /** Each number below the count occurs once, in an order that has nothing to do with the ids. */
    private static int number(long id, int entities) {
        return (int) (id * 618_031 % entities);
    }
}
