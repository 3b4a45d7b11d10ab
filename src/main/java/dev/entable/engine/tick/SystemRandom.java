package dev.entable.engine.tick;

import java.util.random.RandomGenerator;

/**
 * SplitMix64, seeded by world, tick and system. Saved games replay by it, so it must never change. That is why it
 * spells out every derived method: the JDK is free to change the defaults.
 */
public final class SystemRandom implements RandomGenerator {
    private static final long GAMMA = 0x9E3779B97F4A7C15L;

    private long state;

    public SystemRandom(long seed, long tick, String system) {
        state = mix(mix(seed + GAMMA) + tick);
        for (int i = 0; i < system.length(); i++) {
            state = mix(state + GAMMA + system.charAt(i));
        }
    }

    private static long mix(long value) {
        long z = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }

    @Override
    public long nextLong() {
        state += GAMMA;
        return mix(state);
    }

    @Override
    public long nextLong(long bound) {
        return nextLong(0, bound);
    }

    @Override
    public long nextLong(long origin, long bound) {
        checkRange(origin < bound, (double) origin, (double) bound);
        long highest = bound - origin - 1;
        long mask = highest == 0 ? 0 : -1L >>> Long.numberOfLeadingZeros(highest);
        long drawn;
        do {
            drawn = nextLong() & mask;
        } while (Long.compareUnsigned(drawn, highest) > 0);
        return origin + drawn;
    }

    @Override
    public int nextInt() {
        return (int) (nextLong() >>> 32);
    }

    @Override
    public int nextInt(int bound) {
        return (int) nextLong(0, bound);
    }

    @Override
    public int nextInt(int origin, int bound) {
        return (int) nextLong(origin, bound);
    }

    @Override
    public boolean nextBoolean() {
        return nextLong() < 0;
    }

    @Override
    public void nextBytes(byte[] bytes) {
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) nextLong();
        }
    }

    @Override
    public double nextDouble() {
        return (nextLong() >>> 11) * 0x1.0p-53;
    }

    @Override
    public double nextDouble(double bound) {
        return nextDouble(0, bound);
    }

    @Override
    public double nextDouble(double origin, double bound) {
        checkRange(origin < bound && Double.isFinite(bound - origin), origin, bound);
        return Math.min(origin + nextDouble() * (bound - origin), Math.nextDown(bound));
    }

    @Override
    public float nextFloat() {
        return (nextLong() >>> 40) * 0x1.0p-24f;
    }

    @Override
    public float nextFloat(float bound) {
        return nextFloat(0, bound);
    }

    @Override
    public float nextFloat(float origin, float bound) {
        return Math.min((float) nextDouble(origin, bound), Math.nextDown(bound));
    }

    @Override
    public double nextGaussian() {
        return StrictMath.sqrt(2 * nextExponential()) * StrictMath.cos(2 * Math.PI * nextDouble());
    }

    @Override
    public double nextGaussian(double mean, double deviation) {
        return mean + deviation * nextGaussian();
    }

    @Override
    public double nextExponential() {
        return -StrictMath.log(1 - nextDouble());
    }

    private static void checkRange(boolean valid, double origin, double bound) {
        if (!valid) {
            throw new IllegalArgumentException(
                    "No random number lies from " + origin + " to below " + bound + ". Give a higher, finite bound.");
        }
    }
}
