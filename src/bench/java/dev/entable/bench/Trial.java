package dev.entable.bench;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** How the parts that run game code are measured. Their options make a run short, for tuning. */
final class Trial {
    static final String OPTIONS = "--entities=N, --rounds=N, --only=SYSTEM,SYSTEM and --cpu";

    private static final int TURN = 10;

    private List<Integer> sizes = List.of(20_000, 200_000);
    private OptionalInt givenRounds = OptionalInt.empty();
    private List<String> only = List.of();
    private boolean cpu;

    /** Takes an option, and says whether it was one. */
    boolean accept(String argument) {
        String value = argument.substring(argument.indexOf('=') + 1);
        switch (argument.replaceFirst("=.*", "=")) {
            case "--entities=" -> sizes = List.of(Integer.valueOf(value));
            case "--rounds=" -> givenRounds = OptionalInt.of(Integer.parseInt(value));
            case "--only=" -> only = List.of(value.toUpperCase(Locale.ROOT).split(","));
            case "--cpu" -> cpu = true;
            default -> {
                return false;
            }
        }
        return true;
    }

    List<Integer> sizes() {
        return sizes;
    }

    /** A large world gets fewer, to keep the run short. The small one before it has warmed the code up. */
    static int roundsFor(int entities) {
        return entities < 100_000 ? 400 : 100;
    }

    /** The constants that {@code --only} names, or else all. */
    <E extends Enum<E>> List<E> chosen(Class<E> type) {
        return only.isEmpty()
                ? List.of(type.getEnumConstants())
                : only.stream().map(name -> Enum.valueOf(type, name)).toList();
    }

    /**
     * The milliseconds of each side's steps in each round, after as many rounds for warming up. A round runs a side's
     * steps in order, as a game runs its systems. The sides take turns of several rounds, so that a slow moment hits
     * all alike, and yet most rounds find the caches as their own side left them.
     */
    double[][][] times(int usualRounds, List<List<Runnable>> sides) {
        int rounds = givenRounds.orElse(usualRounds);
        double[][][] times =
                sides.stream().map(steps -> new double[steps.size()][rounds]).toArray(double[][][]::new);
        // No System.gc(): it would fix the peer's objects in the order of their making, where its loops are slower.
        for (int first = -rounds; first < rounds; first += TURN) {
            for (int side = 0; side < sides.size(); side++) {
                for (int round = first; round < Math.min(rounds, first + TURN); round++) {
                    for (int step = 0; step < times[side].length; step++) {
                        times[side][step][Math.max(0, round)] =
                                millis(sides.get(side).get(step));
                    }
                }
            }
        }
        return times;
    }

    /** The median of each side's steps. */
    double[][] medians(int usualRounds, List<List<Runnable>> sides) {
        return Stream.of(times(usualRounds, sides))
                .map(steps -> Stream.of(steps)
                        .mapToDouble(each -> Race.percentile(each, 50))
                        .toArray())
                .toArray(double[][]::new);
    }

    /** Ends the run unless all sides came to one result. */
    static void requireEqual(String work, Long... checksums) {
        if (Stream.of(checksums).distinct().count() > 1) {
            throw new IllegalStateException("The sides of " + work + " differ: " + List.of(checksums));
        }
    }

    private double millis(Runnable step) {
        long start = nanos();
        step.run();
        return (nanos() - start) / 1e6;
    }

    private long nanos() {
        return cpu ? ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() : System.nanoTime();
    }
}
