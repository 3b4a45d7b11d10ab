package dev.entable.bench;

import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.Random;
import java.util.stream.IntStream;

/** The heap that a world of movers holds, with no database. */
final class HeapUse {
    private HeapUse() {}

    static void run(Report report) {
        double[] small = bytes(100_000);
        double[] large = bytes(1_000_000);
        report.atMost(1, "heap for an entity, 1,000,000", large[0] / 1e6, "limit", 64, "bytes");
        report.atMost(1, "the same after 10,000,000 spawns and random destroys", large[1] / 1e6, "limit", 64, "bytes");
        report.scaling("heap after churn, 1,000,000", small[1] / 1e6, large[1] / 1e6, "MB");
    }

    /** The bytes when new, and after each entity has been replaced ten times on average. */
    private static double[] bytes(int entities) {
        Contender world = Contender.named("chunk", entities);
        long empty = used();
        world.replace(IntStream.range(0, entities).toArray(), place -> Contender.MOVES);
        world.move();
        long fresh = used();
        Random random = new Random(1);
        for (int tick = 0; tick < 1000; tick++) {
            world.replace(
                    random.ints(0, entities).distinct().limit(entities / 100).toArray(), place -> Contender.MOVES);
        }
        long churned = used();
        Reference.reachabilityFence(world);
        return new double[] {fresh - empty, churned - empty};
    }

    private static long used() {
        System.gc();
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
