package dev.entable.bench;

import dev.entable.bench.game.ArtemisChores;
import dev.entable.bench.game.Chore;
import dev.entable.bench.game.EntableChores;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The kinds of system that games are made of, one by one but all in one JVM and one world, beside artemis-odb. */
final class OrdinaryCode {
    private static final Set<Chore> EIGHT = EnumSet.range(Chore.MOVE, Chore.TRIAGE);

    private OrdinaryCode() {}

    static void run(Report report, Trial trial) {
        List<Chore> chores = trial.chosen(Chore.class);
        for (int entities : trial.sizes()) {
            try (Chore.Side own = new EntableChores(entities);
                    Chore.Side peer = new ArtemisChores(entities)) {
                double[][] millis =
                        trial.medians(Trial.roundsFor(entities), List.of(steps(own, chores), steps(peer, chores)));
                Trial.requireEqual("the systems", own.checksum(), peer.checksum());
                report(report, String.format(Locale.ROOT, ", %,d", entities), chores, millis[0], millis[1]);
            }
        }
    }

    private static List<Runnable> steps(Chore.Side side, List<Chore> chores) {
        return chores.stream().<Runnable>map(chore -> () -> side.run(chore)).toList();
    }

    private static void report(Report report, String size, List<Chore> chores, double[] own, double[] peer) {
        double ownMean = 1;
        double peerMean = 1;
        for (int i = 0; i < chores.size(); i++) {
            Chore chore = chores.get(i);
            if (chore != Chore.TIRE) {
                report.atMost(target(chore), chore.description() + size, own[i], "artemis-odb", peer[i], "ms");
            }
            if (EIGHT.contains(chore)) {
                ownMean *= Math.pow(own[i], 1.0 / EIGHT.size());
                peerMean *= Math.pow(peer[i], 1.0 / EIGHT.size());
            }
        }
        if (chores.containsAll(EIGHT)) {
            report.atMost(3, "geometric mean of the first eight" + size, ownMean, "artemis-odb", peerMean, "ms");
        }
    }

    private static double target(Chore chore) {
        return switch (chore) {
            case THINK, WEIGH -> 2;
            case STEER_IN_CHUNKS -> 1;
            default -> 8;
        };
    }
}
