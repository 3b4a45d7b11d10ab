package dev.entable;

/** How a save is loaded. */
public enum LoadOption {
    /**
     * Replace a closed world, or a world by a partial save, and go ahead where {@link #KEEP_ASSEMBLAGES} loses saved
     * values.
     */
    FORCE,
    /** Keep the world's present assemblages, and the components that they use, in place of the save's. */
    KEEP_ASSEMBLAGES,
    /** Check and report, but change nothing. */
    DRY_RUN
}
