package dev.entable.bench;

import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.model.AuditQuery;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.testing.Postgres;
import dev.entable.world.Game;
import dev.entable.world.Tick;
import dev.entable.world.Transaction;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** What an audit and idempotency keys cost those who use them, and those who do not. */
final class Auditing {
    record Wallet(long gold) {}

    record Place(double x, double y) {}

    private static final Component<Wallet> WALLET = Component.of(Wallet.class);
    private static final Component<Place> PLACE = Component.of(Place.class);
    private static final int MOVERS = 100_000;
    private static final int WALLETS = 1_000;
    private static final int ROUNDS = 300;

    private Auditing() {}

    static void run(Report report) throws Exception {
        bystanders(report, "no wallet changes", tick -> {});
        bystanders(report, "a trade between them", Auditing::trade);
        try (Postgres postgres = Postgres.start();
                Scratch scratch = new Scratch()) {
            committed(report, "H2", scratch, scratch.h2(), scratch.h2());
            committed(report, "PostgreSQL", scratch, postgres.newDatabase(), postgres.newDatabase());
        }
    }

    /** The worst case for others: all of them are written both before and after the system that may change a wallet. */
    private static void bystanders(Report report, String what, Consumer<Tick> between) throws Exception {
        try (Entable store = Entable.inMemory()) {
            List<World> worlds = List.of(true, false).stream()
                    .map(audited -> store.world(
                            "w" + audited,
                            game(audited, MOVERS)
                                    .system("move", Auditing::move)
                                    .system("pay", between)
                                    .system("push", Auditing::move)
                                    .build()))
                    .toList();
            double[] times = Race.medians(10 * ROUNDS, List.of(worlds.get(0)::step, worlds.get(1)::step));
            String work = "two systems move 100,000 beside audited wallets, " + what;
            report.atMost(Report.NO_TARGET, work, times[0], "no audit", times[1], "ms");
        }
    }

    private static void committed(Report report, String database, Scratch scratch, String... urls) throws Exception {
        World audited = paying(scratch, urls[0], true);
        World plain = paying(scratch, urls[1], false);
        Race.Work keyed = () -> audited.writeOnce(UUID.randomUUID().toString(), "trade", tx -> {
            trade(tx);
            return "{}";
        });
        double[] trades = Race.medians(ROUNDS, List.of(keyed, () -> plain.edit(Auditing::trade)));
        report.atMost(Report.NO_TARGET, "audited trade with a key, " + database, trades[0], "neither", trades[1], "ms");
        double[] ticks = Race.medians(ROUNDS, List.of(audited::step, plain::step));
        String work = "committed tick, 1,000 audited changes, " + database;
        report.atMost(Report.NO_TARGET, work, ticks[0], "no audit", ticks[1], "ms");
        Trial.requireEqual(
                "the audit",
                audited.view().tick(),
                audited.audit(AuditQuery.ALL.withEntity(new EntityId(WALLETS))).count() - 1);
    }

    private static World paying(Scratch scratch, String url, boolean audited) {
        Game game = game(audited, 0)
                .system("pay", tick -> tick.update(WALLET, wallet -> new Wallet(wallet.gold() + 1)))
                .build();
        return scratch.keep(Entable.open(Options.database(url))).world("main", game);
    }

    private static Game.Builder game(boolean audited, int movers) {
        return Game.named("audited_" + audited)
                .components(WALLET.withAudited(audited), PLACE)
                .populate(tick -> {
                    IntStream.range(0, WALLETS).forEach(i -> tick.spawn(new Wallet(0)));
                    IntStream.range(0, movers).forEach(i -> tick.spawn(new Place(i, 0)));
                });
    }

    private static void move(Tick tick) {
        tick.update(PLACE, place -> new Place(place.x() + 1, place.y() + 1));
    }

    private static void trade(Transaction tx) {
        tx.entity(new EntityId(1)).update(WALLET, wallet -> new Wallet(wallet.gold() - 1));
        tx.entity(new EntityId(2)).update(WALLET, wallet -> new Wallet(wallet.gold() + 1));
    }
}
