package dev.entable.bench;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Times several pieces of work in turns, so that a slow moment of the disk or the machine hits all alike. */
final class Race {
    interface Work {
        void run() throws Exception;
    }

    private Race() {}

    /** The median milliseconds of each, over the rounds that follow a third as many for warming up. */
    static double[] medians(int rounds, List<Work> works) throws Exception {
        double[][] times = new double[works.size()][rounds];
        for (int round = -rounds / 3; round < rounds; round++) {
            for (int turn = 0; turn < works.size(); turn++) {
                int work = Math.floorMod(turn + round, works.size());
                times[work][Math.max(0, round)] = millis(works.get(work));
            }
        }
        return Stream.of(times).mapToDouble(each -> percentile(each, 50)).toArray();
    }

    static double millis(Work work) throws Exception {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }

    static double percentile(double[] values, int percent) {
        return Arrays.stream(values).sorted().toArray()[Math.min(values.length - 1, values.length * percent / 100)];
    }
}
