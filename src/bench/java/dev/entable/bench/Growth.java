package dev.entable.bench;

import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.model.Component;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.testing.Postgres;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.Callable;

/** Whether one more component, or one more world, costs more when there are many. */
final class Growth {
    private static final int FEW_COMPONENTS = 100;
    private static final int WORLDS = 200;
    private static final int TIMED_WORLDS = 15;

    /** "About ten times" and "the same", with room for what noise adds. */
    private static final double SLACK = 1.3;

    private Growth() {}

    static void run(Report report) throws Exception {
        measure(report, "in memory", Options::inMemory, 50);
        try (Scratch scratch = new Scratch()) {
            measure(report, "H2", () -> Options.folder(scratch.folder()), 1);
        }
        try (Postgres postgres = Postgres.start()) {
            try (Connection connection = DriverManager.getConnection(postgres.newDatabase());
                    Statement sql = connection.createStatement()) {
                sql.execute("ALTER SYSTEM SET max_connections = " + 2 * WORLDS);
                // Syncs cost each change the same, so they would only hide the growth.
                sql.execute("ALTER SYSTEM SET fsync = off");
            }
            postgres.stop(Postgres.StopMode.FAST);
            postgres.startAgain();
            measure(report, "PostgreSQL", () -> Options.database(postgres.newDatabase()), 1);
        }
    }

    private static void measure(Report report, String where, Callable<Options> place, int rounds) throws Exception {
        double[][] times = new double[2][rounds];
        for (int round = 0; round < 3 * rounds; round++) {
            define(place.call(), FEW_COMPONENTS);
        }
        for (int round = 0; round < rounds; round++) {
            double before = define(place.call(), FEW_COMPONENTS);
            times[1][round] = define(place.call(), 10 * FEW_COMPONENTS);
            times[0][round] = (before + define(place.call(), FEW_COMPONENTS)) / 2;
        }
        report.atMost(
                10 * SLACK,
                "define 1,000 components one by one, " + where,
                Race.percentile(times[1], 50),
                "100",
                Race.percentile(times[0], 50),
                "ms");
        worlds(report, where, place);
    }

    private static double define(Options place, int components) throws Exception {
        try (Entable store = Entable.open(place)) {
            World world = store.world("main");
            return Race.millis(() -> {
                for (int i = 0; i < components; i++) {
                    world.define(
                            Component.named("Part" + i, Field.of("x", FieldType.DOUBLE), Field.of("n", FieldType.INT)));
                }
            });
        }
    }

    /** A full store and a new one take turns, so that both meet the same compiled code. */
    private static void worlds(Report report, String where, Callable<Options> place) throws Exception {
        Limits limits = Limits.DEFAULT.with(Limit.WORLDS, 2 * WORLDS);
        try (Entable full = Entable.open(place.call().withLimits(limits));
                Entable empty = Entable.open(place.call().withLimits(limits))) {
            int[] made = {0};
            while (made[0] < WORLDS - TIMED_WORLDS) {
                create(full, made[0]++);
            }
            double[] times =
                    Race.medians(TIMED_WORLDS, List.of(() -> create(full, made[0]++), () -> create(empty, made[0]++)));
            report.atMost(SLACK, "create the 200th world, " + where, times[0], "the first ones", times[1], "ms");
        }
    }

    private static void create(Entable store, int number) {
        store.world("w" + number, Drift.game(Drift::moveChunks));
    }
}
