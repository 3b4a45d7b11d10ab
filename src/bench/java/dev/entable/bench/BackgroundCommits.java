package dev.entable.bench;

import dev.entable.CommitMode;
import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.WorldStatus;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.DoubleStream;

/** 100,000 movers on an H2 file with background commits: flat out, and then on a 60 Hz clock while being written to. */
final class BackgroundCommits {
    private static final int MOVERS = 100_000;
    private static final long SECONDS = Long.getLong("bench.seconds", 120);

    private BackgroundCommits() {}

    static void run(Report report) throws Exception {
        double setBased;
        try (Scratch scratch = new Scratch()) {
            HandWritten sql = scratch.keep(new HandWritten(scratch.h2(), HandWritten.Way.SET_BASED, MOVERS));
            setBased = 1000 / Race.medians(9, List.of(sql::tick))[0];
        }
        try (Scratch scratch = new Scratch()) {
            Options options = Options.folder(scratch.folder()).withCommitMode(CommitMode.BACKGROUND);
            World world = Drift.world(scratch.keep(Entable.open(options)), MOVERS, place -> Contender.MOVES);
            report.atLeast(
                    500,
                    "background commits, 100,000 movers, H2, " + SECONDS + " s",
                    flatOut(world),
                    "one set-based statement",
                    setBased,
                    "ticks/s");
            onTheClock(report, world);
        }
    }

    /** Ticks a second, counting the wait for the last commit. */
    private static double flatOut(World world) throws Exception {
        double millis = Race.millis(() -> {
            world.configure(true, 100_000.0, null);
            TimeUnit.SECONDS.sleep(SECONDS);
            world.pause();
        });
        double y = 0;
        for (long tick = 0; tick < world.view().tick(); tick++) {
            y += 1 / 100_000.0;
        }
        if (!world.sql("SELECT MIN(y), MAX(y) FROM k_position").rows().equals(List.of(List.of(y, y)))) {
            throw new IllegalStateException("The tables do not hold the last tick.");
        }
        return world.view().tick() * 1000 / millis;
    }

    private static void onTheClock(Report report, World world) throws Exception {
        DoubleStream.Builder lags = DoubleStream.builder();
        DoubleStream.Builder writes = DoubleStream.builder();
        WorldStatus.Totals before = world.status().totals();
        World.Subscription sampler = world.onTick(
                (view, events) -> lags.add(world.status().totals().commitLag().toNanos() / 1e6));
        world.configure(true, 60.0, null);
        Random random = new Random(1);
        for (long end = System.nanoTime() + SECONDS * 1_000_000_000; System.nanoTime() < end; ) {
            TimeUnit.MILLISECONDS.sleep(random.nextInt(500));
            writes.add(Race.millis(() -> world.edit(tx -> tx.spawn(new Drift.Health(1)))));
        }
        world.pause();
        sampler.close();
        WorldStatus.Totals after = world.status().totals();
        double[] lag = lags.build().toArray();
        double[] write = writes.build().toArray();
        report.note(
                "Background commits at 60 Hz, 100,000 movers, %d s: %d of %d ticks began a period or more late. Commit"
                        + " lag: median %s ms, most %s ms. A write waited for the disk: median %s ms, most %s ms.",
                SECONDS,
                after.lateTicks() - before.lateTicks(),
                after.ticks() - before.ticks(),
                Race.percentile(lag, 50),
                Race.percentile(lag, 100),
                Race.percentile(write, 50),
                Race.percentile(write, 100));
    }
}
