package dev.entable.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Ticks with no database, beside the in-memory libraries. */
final class InMemory {
    private static final int SMALL = 10_000;
    private static final int USUAL = 100_000;
    private static final int LARGE = 1_000_000;
    private static final List<String> PEERS = List.of("artemis-odb", "Dominion");

    private record Timing(String contender, double millis) {}

    private InMemory() {}

    static void movement(Report report) throws RunnerException {
        double[] usual = movement(report, "100,000", "all", USUAL, 0.5);
        double[] large = movement(report, "1,000,000", "all", LARGE, 1);
        report.scaling("movement, chunks, 1,000,000", usual[0], large[0], "ms");
        report.scaling("movement, records, 1,000,000", usual[1], large[1], "ms");
        for (String[] scene : new String[][] {
            {"100,000 of 8 kinds", "kinds"},
            {"100,000, 1% matching, spread", "spread"},
            {"100,000, 1% matching, together", "together"},
            {"100,000 after 90% churn", "churned"}
        }) {
            double[] times =
                    movement(report, scene[0], scene[1], USUAL, scene[0].contains("1%") ? Report.NO_TARGET : 1);
            report.scaling("movement, chunks, " + scene[0], time(scene[1], "chunk", SMALL), times[0], "ms");
        }
    }

    static void spawning(Report report) throws RunnerException {
        for (String scene : List.of("oldest", "random")) {
            String work = "spawn 1,000 and destroy 1,000 (" + scene + ") among 100,000";
            Timing peer = fasterPeer(scene, USUAL, List.of("chunk"));
            double own = time(scene, "chunk", USUAL);
            report.atMost(2, work, own, peer.contender, peer.millis, "ms");
            report.scaling(work, time(scene, "chunk", SMALL), own, "ms");
        }
    }

    /** Returns the times of the chunk form and of the record form. */
    private static double[] movement(Report report, String label, String scene, int entities, double target)
            throws RunnerException {
        Timing peer = fasterPeer(scene, entities, List.of("chunk", "record", "Ashley"));
        double chunk = time(scene, "chunk", entities);
        double record = time(scene, "record", entities);
        report.atMost(target, "movement, chunks, " + label, chunk, peer.contender, peer.millis, "ms");
        double recordTarget = Double.isNaN(target) ? Report.NO_TARGET : 2;
        report.atMost(recordTarget, "movement, records, " + label, record, peer.contender, peer.millis, "ms");
        report.atMost(1, "the same, beside Ashley", record, "Ashley", time(scene, "Ashley", entities), "ms");
        return new double[] {chunk, record};
    }

    /** Times the peers, having checked that they and the others end with the same positions, bit for bit. */
    private static Timing fasterPeer(String scene, int entities, List<String> others) throws RunnerException {
        double[] expected = outcome(scene, PEERS.get(0), entities);
        for (String contender :
                Stream.concat(PEERS.stream().skip(1), others.stream()).toList()) {
            if (!Arrays.equals(expected, outcome(scene, contender, entities))) {
                throw new IllegalStateException(contender + " differs from " + PEERS.get(0) + " in " + scene);
            }
        }
        List<Timing> timings = new ArrayList<>();
        for (String peer : PEERS) {
            timings.add(new Timing(peer, time(scene, peer, entities)));
        }
        return Collections.min(timings, Comparator.comparingDouble(Timing::millis));
    }

    private static double[] outcome(String name, String contender, int entities) {
        Scene scene = new Scene(name, contender, entities);
        for (int i = 0; i < 5; i++) {
            scene.tick();
            scene.contender.move();
        }
        return scene.contender.positions();
    }

    /** The median of the measured iterations. */
    private static double time(String scene, String contender, int entities) throws RunnerException {
        return new Runner(new OptionsBuilder()
                        .include(TickBenchmark.class.getSimpleName())
                        .param("scene", scene)
                        .param("contender", contender)
                        .param("entities", String.valueOf(entities))
                        .verbosity(VerboseMode.SILENT)
                        .shouldFailOnError(true)
                        .build())
                .runSingle()
                .getPrimaryResult()
                .getStatistics()
                .getPercentile(50);
    }
}
