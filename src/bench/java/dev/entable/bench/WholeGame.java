package dev.entable.bench;

import dev.entable.World;
import dev.entable.bench.game.ArtemisBattle;
import dev.entable.bench.game.Battle;
import dev.entable.bench.game.FastBattle;
import dev.entable.bench.game.NaturalBattle;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/** The tick of a whole game with no database, in Entable's two forms and in artemis-odb, all in one JVM. */
final class WholeGame {
    private WholeGame() {}

    static void run(Report report, Trial trial) {
        for (int entities : trial.sizes()) {
            try (NaturalBattle natural = new NaturalBattle(entities);
                    NaturalBattle fast = new FastBattle(entities);
                    Battle peer = new ArtemisBattle(entities)) {
                double[][][] times =
                        trial.times(List.of(List.of(natural::tick), List.of(fast::tick), List.of(peer::tick)));
                Trial.requireEqual("the whole game", natural.checksum(), fast.checksum(), peer.checksum());
                String size = String.format(Locale.ROOT, "%,d", entities);
                report(report, size, times[0][0], times[1][0], times[2][0]);
                noteSystems(report, "Natural form", natural.world());
                noteSystems(report, "Fastest form", fast.world());
            }
        }
    }

    private static void report(Report report, String size, double[] natural, double[] fast, double[] peer) {
        report.atMost(2, "whole game, natural form, " + size, median(natural), "artemis-odb", median(peer), "ms");
        report.atMost(0.75, "whole game, fastest form, " + size, median(fast), "artemis-odb", median(peer), "ms");
        report.note(
                "The whole game's mean tick at %s, which counts the collector's pauses: natural %s ms, fastest %s ms,"
                        + " artemis-odb %s ms.",
                size, mean(natural), mean(fast), mean(peer));
        report.ticks()
                .add(new Chart.Panel(
                        size + " entities",
                        List.of(
                                new Chart.Bar("Entable, natural form", median(natural), true),
                                new Chart.Bar("Entable, fastest form", median(fast), true),
                                new Chart.Bar("artemis-odb", median(peer), false))));
    }

    private static void noteSystems(Report report, String form, World world) {
        double ticks = world.view().tick();
        report.note(
                "%s, %,d entities at the end; mean ms since the start: %s.",
                form,
                world.view().entityCount(),
                world.systems().stream()
                        .map(system -> system.name() + " "
                                + Report.figure(system.totalTime().toNanos() / 1e6 / ticks))
                        .collect(Collectors.joining(", ")));
    }

    private static double median(double[] times) {
        return Race.percentile(times, 50);
    }

    private static double mean(double[] times) {
        return DoubleStream.of(times).average().orElseThrow();
    }
}
