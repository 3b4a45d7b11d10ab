package dev.entable.bench.game;

import java.util.Objects;

/** Sums hashes, so that the order of entities does not count. */
final class Checksum {
    private long sum;

    /** Adds some values of one entity. */
    void add(Object... values) {
        long hash = Objects.hash(values) * 0x9E3779B97F4A7C15L;
        sum += hash ^ hash >>> 29;
    }

    long value() {
        return sum;
    }
}
