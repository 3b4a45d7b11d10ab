package dev.entable.bench;

import dev.entable.SystemStatus;
import dev.entable.World;
import dev.entable.bench.game.ArtemisBattle;
import dev.entable.bench.game.Battle;
import dev.entable.bench.game.FastBattle;
import dev.entable.bench.game.FullBattle;
import dev.entable.bench.game.NaturalBattle;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.DoubleStream;

/** The tick of a whole game with no database, in Entable's two forms and in artemis-odb, all in one JVM. */
final class WholeGame {
    private static final int FURTHER_TICKS = 21;

    private WholeGame() {}

    static void run(Report report, Trial trial) {
        for (int entities : trial.sizes()) {
            try (NaturalBattle natural = new NaturalBattle(entities);
                    NaturalBattle fast = new FastBattle(entities);
                    Battle peer = new ArtemisBattle(entities)) {
                double[][][] times = trial.times(
                        Trial.roundsFor(entities),
                        List.of(List.of(natural::tick), List.of(fast::tick), List.of(peer::tick)));
                Trial.requireEqual("the whole game", natural.checksum(), fast.checksum(), peer.checksum());
                String size = String.format(Locale.ROOT, "%,d", entities);
                report(report, size, times[0][0], times[1][0], times[2][0]);
                noteSystems(report, "Natural form", natural.world());
                noteSystems(report, "Fastest form", fast.world());
            }
        }
    }

    /** The natural form beside the same battle with reactions, transient state, lists and a feed. */
    static void withEverything(Report report, Trial trial) {
        for (int entities : trial.sizes()) {
            try (NaturalBattle natural = new NaturalBattle(entities);
                    NaturalBattle full = new FullBattle(entities)) {
                double[][][] times =
                        trial.times(Trial.roundsFor(entities), List.of(List.of(full::tick), List.of(natural::tick)));
                Trial.requireEqual("the full game", full.checksum(), natural.checksum());
                String work = String.format(Locale.ROOT, "whole game with sprites, squads and a feed, %,d", entities);
                report.atMost(Report.NO_TARGET, work, median(times[0][0]), "without", median(times[1][0]), "ms");
                noteSystems(report, "With them", full.world());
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

    /** Where the time goes, in some further ticks. */
    private static void noteSystems(Report report, String form, World world) {
        Map<String, double[]> times = new LinkedHashMap<>();
        for (int tick = 0; tick < FURTHER_TICKS; tick++) {
            world.step();
            for (SystemStatus system : world.systems()) {
                double[] own = times.computeIfAbsent(system.name(), name -> new double[FURTHER_TICKS]);
                own[tick] = system.lastTime().toNanos() / 1e6;
            }
        }
        StringJoiner systems = new StringJoiner(", ");
        times.forEach((name, each) -> systems.add(name + " " + Report.figure(median(each))));
        report.note("%s, now %,d entities, in ms: %s.", form, world.view().entityCount(), systems);
    }

    private static double median(double[] times) {
        return Race.percentile(times, 50);
    }

    private static double mean(double[] times) {
        return DoubleStream.of(times).average().orElseThrow();
    }
}
