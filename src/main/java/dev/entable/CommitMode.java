package dev.entable;

/** When ticks reach the disk. In all modes a write, a step and a pause return only once they are on disk. */
public enum CommitMode {
    /** Each tick is one synced transaction, visible once committed. */
    TICK,
    /** Ticks run ahead, and the tables follow by whole ticks, at most 10 seconds behind. */
    BACKGROUND,
    /** Ticks run ahead, and are visible once a journal has them on disk. The tables follow by whole ticks. */
    JOURNAL
}
