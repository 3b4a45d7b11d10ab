package dev.entable.engine.index;

/** Rough costs, in the time that a scan takes for one number: about a nanosecond. They decide speed, never results. */
final class Costs {
    /** Passing a block in a scan. */
    static final long BLOCK = 8;

    /** Testing one entity's text, or one among many that need no test. */
    static final long LONE_ROW = 4;

    /** Testing one distance. */
    static final long POINT = 2;

    /** Opening a run of buckets. */
    static final long PROBE = 16;

    /** Sorting an entity that an index has found, and checking it. */
    static final long CANDIDATE = 24;

    /** Comparing a block with what an index has filed. */
    static final long COMPARED_BLOCK = 256;

    /** Filing one row when an index is built. */
    static final long HASHED_ROW = 12;

    static final long ORDERED_ROW = 80;

    private Costs() {}
}
