package dev.entable.bench;

import java.util.function.IntUnaryOperator;

/** One ECS doing the benchmarks' work in its own best idiom. Entities are kept in numbered places. */
interface Contender {
    double DT = 1.0 / 60;

    /** Bits that say which components an entity has beside its Position. */
    int MOVES = 1;

    int HEALTH = 2;
    int SPRITE = 4;

    static Contender named(String name, int places) {
        return switch (name) {
            case "chunk" -> new EntableContender(places, Drift::moveChunks);
            case "record" -> new EntableContender(places, Drift::moveRecords);
            case "artemis-odb" -> new ArtemisContender(places);
            case "Dominion" -> new DominionContender(places);
            case "Ashley" -> new AshleyContender(places);
            default -> throw new IllegalArgumentException(name);
        };
    }

    /** The speed along x of the entity in a place; along y it is 1. It starts at x = place, y = 0. */
    static double speed(int place) {
        return 1 + place % 7;
    }

    /** In one tick, destroys what is in these distinct places, and spawns an entity of the given kind in each. */
    void replace(int[] places, IntUnaryOperator kindOfPlace);

    /** One tick of {@code x += dx * dt, y += dy * dt}. */
    void move();

    /** Each place's x and y. */
    double[] positions();
}
