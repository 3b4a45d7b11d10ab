package dev.entable.release;

import dev.entable.CommitMode;
import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.WorldOptions;
import dev.entable.model.Actor;
import dev.entable.model.EntityId;
import dev.entable.model.Json;
import dev.entable.model.Values;
import dev.entable.testing.Programs;
import dev.entable.world.Entity;
import dev.entable.world.Tick;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.stream.IntStream;

/** A database whose process died with every kind of record in its journals. It also has a closed world and keys. */
final class KilledSpecimen {
    static final List<String> JOURNALED = List.of(Specimen.ZOO, "arena");
    static final String CLOSED = "life";

    /** Keys last a day, so the stored one is dated three thousand years on. Later keys are stamped after it. */
    private static final String KEEP_KEYS = "UPDATE world_zoo.entable_answer SET stamp = stamp + 100000000000000000";

    private KilledSpecimen() {}

    /** Leaves the specimen in an empty database. */
    static void write(String url) throws Exception {
        try (Entable store = Entable.open(Options.database(url))) {
            buildTables(store);
            store.closeWorld(CLOSED);
        }
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            statement.execute(KEEP_KEYS);
        }

        Tools.run(List.of(
                Programs.JAVA, "-cp", System.getProperty("java.class.path"), KilledSpecimen.class.getName(), url));
    }

    /** The same worlds, which no table or journal has held. */
    static Entable inMemory() {
        Entable store = Entable.inMemory();
        buildTables(store);
        playOn(store);
        return store;
    }

    /** What the tables themselves say, with no journal replayed. */
    static long inTables(String url, String select) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(select)) {
            rows.next();
            return rows.getLong(1);
        }
    }

    /** The tables follow after a second, so the code is warmed up first, and the last act is a write. */
    public static void main(String[] arguments) {
        inMemory().close();
        playOn(Entable.open(Options.database(arguments[0]).withCommitMode(CommitMode.JOURNAL)));
        Runtime.getRuntime().halt(0);
    }

    /** The stored key is the host's, and the journaled one a player's. */
    static World.Once pay(World zoo, String key, long gold) {
        String player = key.equals("journaled") ? "player" : null;
        return new Actor("shop", "for " + key)
                .call(() -> zoo.writeOnce(player, key, "pay " + gold, transaction -> {
                    transaction.entity(new EntityId(9)).patch("Purse", Values.of("gold", gold));
                    return "paid " + gold;
                }));
    }

    private static void buildTables(Entable store) {
        pay(Specimen.buildZoo(store), "stored", 70);
        for (String game : List.of("arena", CLOSED)) {
            store.create(game, WorldOptions.DEFAULT.withGame(game).withSeed(7)).step(3);
        }
        store.existing(CLOSED).setSpeed(2);
    }

    private static void playOn(Entable store) {
        World arena = store.existing("arena");
        World zoo = store.existing(Specimen.ZOO);
        for (int ticks : new int[] {1, 1, 3, 2, 1}) {
            arena.step(ticks);
        }
        arena.setEnabled(arena.systems().get(0).name(), false);
        for (int i = 0; i < 4; i++) {
            zoo.stepWith(KilledSpecimen::drift);
        }
        zoo.configure(null, 7.5, 10, 0.5);
        zoo.edit(transaction -> {
            Entity tank = transaction.spawn("Tank").setLabel(Specimen.AWKWARD_TEXT);
            transaction.entity(new EntityId(1)).destroy();
            transaction.entity(new EntityId(7)).remove("Tag").setActive(false);
            transaction
                    .entity(new EntityId(9))
                    .remove("Vip")
                    .patch(
                            "Bag",
                            Values.of("items", List.of(tank.id()))
                                    .with("count", 0)
                                    .with("note", null)
                                    .with("serial", Long.MIN_VALUE)
                                    .with("wear", 0f)
                                    .with("weight", null)
                                    .with("open", null)
                                    .with("style", Json.parse(Specimen.AWKWARD_JSON)));
        });
        // More rows than one batch of a record holds.
        zoo.edit(transaction ->
                IntStream.range(0, 1_030).forEach(i -> transaction.spawn().set("Unused", Values.of("index", i))));
        pay(zoo, "journaled", 40);
    }

    /** Steady changes, which a frame leaves for its reader to guess. */
    private static void drift(Tick tick) {
        long now = tick.tick();
        tick.entity(new EntityId(5))
                .patch(
                        "Every",
                        Values.of("int", (int) (-3 * now))
                                .with("long", now << 54)
                                .with("float", 0.1f * now)
                                .with("double", 0.1 * now)
                                .with("bool", now % 2 == 0)
                                .with("enum", now % 2 == 0 ? "smoke" : "it's"));
    }
}
