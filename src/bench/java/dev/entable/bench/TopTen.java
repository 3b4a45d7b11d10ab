package dev.entable.bench;

import dev.entable.Entable;
import dev.entable.World;
import dev.entable.model.Component;
import dev.entable.world.Query;
import dev.entable.world.View;
import java.lang.management.ManagementFactory;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** A leaderboard: the first ten of a million by a field, beside counting those that pass a test on that field. */
final class TopTen {
    record Player(int score) {}

    private static final Component<Player> PLAYER = Component.of(Player.class);
    private static final Query BEST_FIRST = Query.of(PLAYER).orderBy("Player.score desc");
    private static final int MILLION = 1_000_000;

    private TopTen() {}

    static void run(Report report, Trial trial) {
        measure(report, trial, "scattered", n -> (int) (n * 618_031L % MILLION));
        measure(report, trial, "rising with the id", n -> n);
        measure(report, trial, "nearly all equal", n -> n % 200_000 == 7 ? n : 0);
    }

    private static void measure(Report report, Trial trial, String shape, IntUnaryOperator score) {
        try (Entable store = Entable.inMemory()) {
            World world = store.world("main");
            world.define(PLAYER);
            world.edit(tx -> IntStream.range(0, MILLION).forEach(n -> tx.spawn(new Player(score.applyAsInt(n)))));
            View view = world.view();
            List<Integer> expected = IntStream.range(0, MILLION)
                    .map(score)
                    .boxed()
                    .sorted(Comparator.reverseOrder())
                    .limit(10)
                    .toList();
            Runnable top = () -> {
                List<Integer> found = view.query(BEST_FIRST).first(10).stream()
                        .map(player -> player.get(PLAYER).score())
                        .toList();
                if (!found.equals(expected)) {
                    throw new IllegalStateException("The top ten are " + expected + ", and not " + found);
                }
            };
            // No index serves !=, and a count with a ? is not remembered, so each of these reads the whole column.
            Runnable count = () -> Trial.requireEqual(
                    "the count",
                    view.query(Query.of(PLAYER).where("Player.score != ?", -1)).count(),
                    (long) MILLION);
            double[][] millis = trial.medians(200, List.of(List.of(top), List.of(count)));
            report.atMost(2, "top 10 of 1,000,000, " + shape, millis[0][0], "a filtered count", millis[1][0], "ms");
            report.note("The top 10, %s, allocate %s KB.", shape, allocatedBy(top) / 1e3);
        }
    }

    private static long allocatedBy(Runnable work) {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        work.run();
        return threads.getCurrentThreadAllocatedBytes() - before;
    }
}
