package dev.entable.bench;

import dev.entable.CommitMode;
import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.WorldStatus;
import dev.entable.testing.Postgres;
import java.nio.file.Path;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.DoubleStream;

/** A {@link Flock} with a journal: on the clock beside background commits, in a game's own loop, and at its worst. */
final class Journaling {
    static final int MOVERS = 100_000;

    private static final long SECONDS = Long.getLong("bench.seconds", 120);
    private static final int RATE = 60;

    /** What a world did on the clock. The waits are those of its writes, in ms. */
    private record Run(
            long ticks,
            double due,
            double[] waits,
            WorldStatus.Totals before,
            WorldStatus.Totals after,
            long mostBytes,
            double mostTableLag) {}

    private Journaling() {}

    static void onTheClock(Report report) throws Exception {
        for (String database : new String[] {"H2", "PostgreSQL"}) {
            Run journal = run(database, CommitMode.JOURNAL);
            Run background = run(database, CommitMode.BACKGROUND);
            long bytes = journal.after.journalBytesWritten() - journal.before.journalBytesWritten();
            long syncs = journal.after.journalSyncs() - journal.before.journalSyncs();
            report.atLeast(0.99, "journal: durable ticks, " + database, journal.ticks, "due", journal.due, "ticks");
            report.atMost(
                    1 / 25.0,
                    "journal: a write's wait, " + database,
                    Race.percentile(journal.waits, 50),
                    "background",
                    Race.percentile(background.waits, 50),
                    "ms");
            report.atMost(
                    1,
                    "journal: a mover in a frame, " + database,
                    (double) bytes / syncs / MOVERS,
                    "limit",
                    5,
                    "bytes");
            report.note(
                    "Journal on %s: %d syncs of %s ms each, %s GB an hour, at most %s MB at once. The tables were at most"
                            + " %s s behind, and a write waited at most %s ms. Background commits ran %d ticks.",
                    database,
                    syncs,
                    journal.after
                                    .journalSyncTime()
                                    .minus(journal.before.journalSyncTime())
                                    .toNanos()
                            / 1e6
                            / syncs,
                    bytes / 1e9 * 3600 / SECONDS,
                    journal.mostBytes / 1e6,
                    journal.mostTableLag,
                    Race.percentile(journal.waits, 100),
                    background.ticks);
        }
    }

    static Options place(String database, Scratch scratch) throws Exception {
        return database.equals("H2")
                ? Options.folder(scratch.folder())
                : Options.database(Postgres.shared().newDatabase());
    }

    private static Run run(String database, CommitMode mode) throws Exception {
        try (Scratch scratch = new Scratch()) {
            World world = Flock.world(
                    scratch.keep(Entable.open(place(database, scratch).withCommitMode(mode))), MOVERS);
            world.sql("SELECT tick FROM world");
            WorldStatus.Totals before = world.status().totals();
            DoubleStream.Builder waits = DoubleStream.builder();
            Random random = new Random(1);
            long mostBytes = 0;
            double mostTableLag = 0;
            world.run();
            long start = System.nanoTime();
            while (System.nanoTime() - start < TimeUnit.SECONDS.toNanos(SECONDS)) {
                TimeUnit.MILLISECONDS.sleep(random.nextInt(500));
                waits.add(Race.millis(() -> world.edit(tx -> tx.spawn(new Drift.Health(1)))));
                mostBytes = Math.max(mostBytes, world.status().totals().journalBytes());
                mostTableLag = Math.max(
                        mostTableLag, world.status().totals().tableLag().toNanos() / 1e9);
            }
            double due = (System.nanoTime() - start) / 1e9 * RATE;
            WorldStatus end = world.status();
            world.pause();
            return new Run(
                    end.committedTick(), due, waits.build().toArray(), before, end.totals(), mostBytes, mostTableLag);
        }
    }

    /** Every Position and Velocity gets new random values on every tick. */
    static void worstCase(Report report) throws Exception {
        try (Scratch scratch = new Scratch()) {
            Options options = Options.folder(scratch.folder()).withCommitMode(CommitMode.JOURNAL);
            World world = Flock.world(scratch.keep(Entable.open(options)), MOVERS);
            Random random = new Random(1);
            long before = world.status().totals().journalBytesWritten();
            for (int i = 0; i < 20; i++) {
                world.stepWith(tick -> {
                    tick.update(Drift.POSITION, p -> new Drift.Position(random.nextGaussian(), random.nextGaussian()));
                    tick.update(Drift.VELOCITY, v -> new Drift.Velocity(random.nextGaussian(), random.nextGaussian()));
                });
            }
            double bytes = (world.status().totals().journalBytesWritten() - before) / 20.0 / MOVERS;
            report.atMost(Report.NO_TARGET, "journal: a mover whose four values are random", bytes, "raw", 32, "bytes");
        }
    }

    /** The two worlds take turns of a second, in frames of 1/60 s of real time. */
    static void ownLoop(Report report) throws Exception {
        try (Scratch scratch = new Scratch()) {
            Path folder = scratch.folder();
            // A fifth of them change two rows.
            int movers = 5_000 * 5 / 6;
            World[] worlds = {
                Flock.world(
                        scratch.keep(Entable.open(Options.folder(folder).withCommitMode(CommitMode.JOURNAL))), movers),
                Flock.world(scratch.keep(Entable.inMemory()), movers)
            };
            for (World world : worlds) {
                for (int warmUp = 0; warmUp < 20_000; warmUp++) {
                    world.advance(1.0 / RATE);
                }
            }
            int seconds = 15;
            double[][] times = new double[2][seconds * RATE];
            for (int frame = 0; frame < 2 * seconds * RATE; frame++) {
                int side = frame / RATE % 2;
                LockSupport.parkNanos(1_000_000_000 / RATE);
                times[side][frame / (2 * RATE) * RATE + frame % RATE] =
                        Race.millis(() -> worlds[side].advance(1.0 / RATE));
            }
            report.atMost(
                    1.3,
                    "advance, 5,000 changed rows a tick, H2",
                    Race.percentile(times[0], 50),
                    "in memory",
                    Race.percentile(times[1], 50),
                    "ms");
            report.note(
                    "The mean time in advance: %s ms with a journal, %s ms in memory.",
                    DoubleStream.of(times[0]).average().orElseThrow(),
                    DoubleStream.of(times[1]).average().orElseThrow());
        }
    }
}
