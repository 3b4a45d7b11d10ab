package dev.entable.engine.loop;

/** The inner loop of {@code update} for records of primitives. */
interface Kernel {
    /** Updates rows until the function destroys something, and returns how many it has done. */
    int run(
            LoopSource matches,
            Object function,
            Object[] target,
            int[] targetRows,
            Object[] source,
            int[] sourceRows,
            int size);
}
