package dev.entable.bench;

import java.util.Arrays;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** A seeded population and what one tick does to it, the same for every contender. */
final class Scene {
    private static final int REPLACED_EACH_TICK = 1000;
    private static final int CHURN_TICKS = 9;

    final Contender contender;

    private final String name;
    private final IntUnaryOperator kindOfPlace;
    private final int[][] victims;
    private int tick;

    /** The scenes all, kinds, spread, together and churned move; random and oldest spawn and destroy. */
    Scene(String name, String contenderName, int entities) {
        this.name = name;
        contender = Contender.named(contenderName, entities);
        kindOfPlace = switch (name) {
            case "kinds" -> place -> place % 8;
            case "spread" -> place -> place % 100 == 0 ? Contender.MOVES : 0;
            case "together" -> place -> place / (entities / 100) == 50 ? Contender.MOVES : 0;
            default -> place -> Contender.MOVES;
        };
        contender.replace(IntStream.range(0, entities).toArray(), kindOfPlace);
        Random random = new Random(1);
        if (name.equals("churned")) {
            int[] order = random.ints(0, entities)
                    .distinct()
                    .limit(entities / 10L * CHURN_TICKS)
                    .toArray();
            for (int from = 0; from < order.length; from += entities / 10) {
                contender.replace(Arrays.copyOfRange(order, from, from + entities / 10), kindOfPlace);
            }
        }
        victims = new int[name.equals("random") ? 1000 : entities / REPLACED_EACH_TICK][];
        Arrays.setAll(
                victims,
                round -> name.equals("random")
                        ? random.ints(0, entities)
                                .distinct()
                                .limit(REPLACED_EACH_TICK)
                                .toArray()
                        : IntStream.range(round * REPLACED_EACH_TICK, (round + 1) * REPLACED_EACH_TICK)
                                .toArray());
    }

    void tick() {
        if (name.equals("random") || name.equals("oldest")) {
            contender.replace(victims[tick++ % victims.length], kindOfPlace);
        } else {
            contender.move();
        }
    }
}
