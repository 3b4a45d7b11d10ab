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
import java.util.function.BiFunction;

/** Finding a few entities among many: by place, by label, by value, and page by page. */
final class Searches {
    record Account(int number) {}

    private static final Component<Account> ACCOUNT = Component.of(Account.class);
    private static final int MILLION = 1_000_000;

    /** What either look-up took when it read every entity, as the first release did. */
    private static final double SCAN_MILLIS = 6;

    private Searches() {}

    static void within(Report report, Trial trial) {
        try (Entable store = Entable.inMemory()) {
            Crowd own = new Crowd(store.world("own"), 100_000, 5000);
            Crowd byHand = new Crowd(store.world("grid"), 100_000, 5000);
            double[][] millis =
                    trial.medians(List.of(List.of(own::move, own::askWithin), List.of(byHand::move, byHand::askGrid)));
            Trial.requireEqual("within", own.checksum(), byHand.checksum());
            report.atMost(
                    1.5, "5,000 within among 100,000 movers", millis[0][1], "hand-written grid", millis[1][1], "ms");
        }
    }

    /** Each look-up is the first after a tick that has changed a label and a value, so no index is up to date. */
    static void lookUps(Report report, Trial trial) {
        try (Entable store = Entable.inMemory()) {
            World world = accounts(store, "main", MILLION);
            SplittableRandom random = new SplittableRandom(1);
            Runnable change = () -> world.stepWith(tick -> {
                Entity entity = tick.entity(new EntityId(random.nextInt(MILLION / 2) * 2 + 1));
                int number = MILLION + (int) tick.tick();
                entity.set(new Account(number)).setLabel("a" + number);
            });
            Runnable byLabel = () -> find(world, random, (view, number) -> view.labelled("a" + number));
            Runnable byValue = () -> find(world, random, (view, number) -> view.query(
                            Query.of(ACCOUNT).where("Account.number = ?", number))
                    .first());
            double[] millis = trial.medians(List.of(List.of(change, byLabel, byValue)))[0];
            report.atMost(0.005, "look-up by label among 1,000,000", millis[1], "a scan", SCAN_MILLIS, "ms");
            report.atMost(0.005, "look-up by an equal value among 1,000,000", millis[2], "a scan", SCAN_MILLIS, "ms");
        }
    }

    /** Looks for a random entity with an even id; those never change. */
    private static void find(World world, SplittableRandom random, BiFunction<View, Integer, Optional<Entity>> way) {
        long id = random.nextInt(MILLION / 2) * 2 + 2;
        Entity found = way.apply(world.view(), number(id, MILLION)).orElseThrow();
        if (found.id().value() != id) {
            throw new IllegalStateException("Found " + found.id() + " instead of " + id);
        }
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
