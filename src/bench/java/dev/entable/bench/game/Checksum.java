package dev.entable.bench.game;

/** Sums hashes, so that the order of entities does not count. */
final class Checksum {
    private long sum;

    /** Adds some values of one entity. -0 counts as 0, which is how Entable stores it. */
    void add(Object... values) {
        long hash = 0;
        for (Object value : values) {
            hash += value instanceof Double number ? Double.doubleToLongBits(number + 0.0) : value.hashCode();
            hash *= 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 29;
        }
        sum += hash;
    }

    long value() {
        return sum;
    }
}
