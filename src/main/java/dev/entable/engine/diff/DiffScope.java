package dev.entable.engine.diff;

/** Which differences a comparison looks for. */
public enum DiffScope {
    /** Those that tables, journals and saves hold: none of transient entities and components. */
    STORED,
    /** All. */
    ALL,
    /** Only which entities have gained or lost a component, which needs no look at the values. */
    PRESENCE
}
