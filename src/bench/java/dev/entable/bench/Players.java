package dev.entable.bench;

import dev.entable.CommitMode;
import dev.entable.Entable;
import dev.entable.World;
import dev.entable.http.Server;
import dev.entable.http.ServerOptions;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.Json;
import dev.entable.world.Entity;
import dev.entable.world.Game;
import dev.entable.world.Query;
import dev.entable.world.Tick;
import java.lang.management.ManagementFactory;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** 300 players who connect directly to a world at 20 Hz with a journal. One entity in ten moves, among resting ones. */
final class Players {
    private static final int PLAYERS = 300;
    private static final int ENTITIES = 100_000;
    private static final int RATE = 20;
    private static final double SIGHT = 50;
    private static final double SPEED = 20;
    private static final long SECONDS = Long.getLong("bench.seconds", 60);
    private static final long WARM_UP_SECONDS = 30;
    private static final String SECRET = "a secret for one benchmark on loopback";
    private static final String GRANT = """
            {"subject": "player %d", "me": "Account.name = :subject", "send": ["Steer"], "call": ["Wave"],
             "hear": ["Waved"], "see": [{"where": "id = @me", "select": ["Position", "Echo"]},
                                        {"where": "distance(Position, @me) < 50", "select": ["Position", "Sprite"]}]}""";

    record Account(String name) {}

    record Position(double x, double y) {}

    record Velocity(double dx, double dy) {}

    record Sprite(int image, int waves) {}

    record Echo(long sentMicros) {}

    record Steer(int degrees, long sentMicros) {}

    record Wave() {}

    record Waved(EntityId who) {}

    private static final Component<Account> ACCOUNT = Component.of(Account.class);
    private static final Component<Position> POSITION = Component.of(Position.class);
    private static final Component<Velocity> VELOCITY = Component.of(Velocity.class);
    private static final Component<Sprite> SPRITE = Component.of(Sprite.class);

    private record Run(Crowd.Tally tally, long ticks, double[] delays, double viewMicros, double seen) {}

    private Players() {}

    static void run(Report report) throws Exception {
        // This comes first, so that both sides of each ratio below run in a warm JVM.
        describe(report, "PostgreSQL", measure("PostgreSQL", ENTITIES, false).get(0));
        Run small = measure("H2", ENTITIES / 10, false).get(0);
        List<Run> runs = measure("H2", ENTITIES, true);
        Run plain = runs.get(0);
        describe(report, "H2", plain);
        report.scaling("CPU for one message of a view", small.viewMicros, plain.viewMicros, "µs");
        Run flooded = runs.get(1);
        describe(report, "H2, with a flood", flooded);
        report.atMost(
                Report.NO_TARGET,
                "players: input to view beside a flood",
                Race.percentile(flooded.delays, 50),
                "without",
                Race.percentile(plain.delays, 50),
                "ms");
        report.note(
                "The flood: %,d calls a second, of which %,d got 429.",
                flooded.tally.floodAnswers / SECONDS, flooded.tally.floodRefusals / SECONDS);
    }

    private static void describe(Report report, String setting, Run run) {
        report.atLeast(0.95, "players: ticks, " + setting, run.ticks, "due", SECONDS * RATE, "ticks");
        report.note(
                "Players on %s: input to view %s ms, 99%% within %s ms; %,d of %,d inputs seen. A player saw %s entities, and got %s"
                        + " messages and %s KB a second.",
                setting,
                Race.percentile(run.delays, 50),
                Race.percentile(run.delays, 99),
                run.delays.length,
                run.tally.inputs,
                run.seen,
                (double) run.tally.messages / PLAYERS / SECONDS,
                run.tally.bytes / 1e3 / PLAYERS / SECONDS);
    }

    private static List<Run> measure(String database, int entities, boolean thenFlood) throws Exception {
        try (Scratch scratch = new Scratch()) {
            Entable store = scratch.keep(
                    Entable.open(Journaling.place(database, scratch).withCommitMode(CommitMode.JOURNAL)));
            World world = store.world("main", game(entities));
            world.setTickRate(RATE);
            URI address = scratch.keep(Server.bind(new ServerOptions("127.0.0.1", 0, SECRET, null, List.of()))
                            .serve(store))
                    .address();
            List<String> tokens = tokens(address);
            Crowd crowd = scratch.keep(new Crowd(address.getPort(), tokens.subList(0, PLAYERS)));
            world.run();
            crowd.play(WARM_UP_SECONDS);
            List<Run> runs = new ArrayList<>(List.of(play(world, crowd)));
            if (thenFlood) {
                crowd.flood(tokens.get(PLAYERS));
                crowd.play(WARM_UP_SECONDS / 3);
                runs.add(play(world, crowd));
            }
            return runs;
        }
    }

    private static Run play(World world, Crowd crowd) throws Exception {
        long tick = world.view().tick();
        long nanos = viewNanos();
        Crowd.Tally tally = crowd.play(SECONDS);
        long ticks = world.view().tick() - tick;
        double seen = world.view().query(ACCOUNT).stream()
                .mapToLong(player -> world.view()
                        .query(Query.all().where("distance(Position, ?) < ?", player.id(), SIGHT))
                        .count())
                .average()
                .orElseThrow();
        return new Run(
                tally, ticks, tally.delays.build().toArray(), (viewNanos() - nanos) / 1e3 / tally.messages, seen);
    }

    private static long viewNanos() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals("entable-views"))
                .mapToLong(thread -> ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()))
                .sum();
    }

    /** One for each player, and one for the flood. */
    private static List<String> tokens(URI address) throws Exception {
        HttpClient client =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        List<String> tokens = new ArrayList<>();
        for (int player = 0; player <= PLAYERS; player++) {
            HttpRequest request = HttpRequest.newBuilder(address.resolve("/api/v1/worlds/main/tokens"))
                    .header("Authorization", "Bearer " + SECRET)
                    .POST(HttpRequest.BodyPublishers.ofString(GRANT.formatted(player)))
                    .build();
            String answer =
                    client.send(request, HttpResponse.BodyHandlers.ofString()).body();
            tokens.add(Json.parse(answer).members().get("token").as(String.class));
        }
        return tokens;
    }

    /** The map grows with the entities, so that 50 are in sight at any size. */
    private static Game game(int entities) {
        double side = Math.sqrt(entities * Math.PI * SIGHT * SIGHT / 50);
        return Game.named("crowd")
                .components(ACCOUNT, POSITION, VELOCITY, SPRITE, Component.of(Echo.class))
                .input(Steer.class)
                .command(Wave.class, (tx, caller, wave) -> {
                    Entity own = tx.entity(caller.entity().orElseThrow());
                    own.update(SPRITE, sprite -> new Sprite(sprite.image, sprite.waves + 1));
                    tx.emit(new Waved(own.id()));
                    return null;
                })
                .system(
                        "steer",
                        tick -> tick.events(
                                Steer.class,
                                (sender, steer) -> tick.entity(sender.entity().orElseThrow())
                                        .set(towards(steer.degrees))
                                        .set(new Echo(steer.sentMicros))))
                .system(
                        "move",
                        tick -> tick.update(
                                POSITION,
                                VELOCITY,
                                (at, speed) -> new Position(
                                        (at.x + speed.dx * tick.dt() + side) % side,
                                        (at.y + speed.dy * tick.dt() + side) % side)))
                .populate(tick -> populate(tick, entities, side))
                .build();
    }

    private static void populate(Tick tick, int entities, double side) {
        RandomGenerator random = tick.random();
        int playerEvery = entities / 10 / (PLAYERS + 1) * 10;
        for (int i = 0; i < entities; i++) {
            Entity entity =
                    tick.spawn(new Position(random.nextDouble(side), random.nextDouble(side)), new Sprite(i % 50, 0));
            if (i % 10 == 0) {
                entity.set(towards(random.nextInt(360)));
            }
            if (i % playerEvery == 0 && i / playerEvery <= PLAYERS) {
                entity.set(new Account("player " + i / playerEvery)).set(new Echo(0));
            }
        }
    }

    private static Velocity towards(int degrees) {
        return new Velocity(SPEED * Math.cos(Math.toRadians(degrees)), SPEED * Math.sin(Math.toRadians(degrees)));
    }
}
