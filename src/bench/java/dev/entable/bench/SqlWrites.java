package dev.entable.bench;

import dev.entable.CommitMode;
import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.world.Transaction;
import java.util.List;
import java.util.function.Function;

/** How long ticks wait for a SQL write: the time for which its function holds the write lock of a world at 60 Hz. */
final class SqlWrites {
    private static final int ROUNDS = 5;
    private static final int RESTING = 100_000;

    private SqlWrites() {}

    static void run(Report report) throws Exception {
        for (String database : List.of("H2", "PostgreSQL")) {
            for (CommitMode mode : CommitMode.values()) {
                measure(report, database, mode, 1_000);
            }
            measure(report, database, CommitMode.JOURNAL, 100_000);
        }
    }

    private static void measure(Report report, String database, CommitMode mode, int movers) throws Exception {
        try (Scratch scratch = new Scratch()) {
            Options options = Journaling.place(database, scratch)
                    .withCommitMode(mode)
                    .withLimits(Limits.DEFAULT.with(Limit.SELECT_MILLIS, 60_000));
            World world = Flock.world(scratch.keep(Entable.open(options)), movers);
            world.edit(tx -> {
                for (int i = 0; i < RESTING; i++) {
                    tx.spawn(new Drift.Health(0));
                }
            });
            world.run();
            report.note(
                    "Ticks wait for an UPDATE, %s, %s, %,d movers: %s ms for 1 row, %s ms for 1,000 and %s ms for"
                            + " 100,000.",
                    database,
                    mode,
                    movers,
                    heldMillis(world, movers + 1),
                    heldMillis(world, movers + 1_000),
                    heldMillis(world, movers + RESTING));
        }
    }

    /** The median, after as many rounds for warming up. */
    private static double heldMillis(World world, int lastId) {
        double[] held = new double[ROUNDS];
        for (int round = 0; round < 2 * ROUNDS; round++) {
            Function<Transaction, Long> update =
                    world.sqlWriter("UPDATE k_health SET points = points + 1 WHERE knowledge_id <= ?", lastId);
            held[round % ROUNDS] = world.write(tx -> {
                long start = System.nanoTime();
                update.apply(tx);
                return (System.nanoTime() - start) / 1e6;
            });
        }
        return Race.percentile(held, 50);
    }
}
