package dev.entable.model;

/** How definitions are applied. */
public enum DefineOption {
    /** Declare the components and fields that assemblages use and nobody declared, from their values. */
    INFER,
    /** Go ahead where stored values are lost. */
    FORCE,
    /** Check and report, but change nothing. */
    DRY_RUN,
    /** Carry changed templates to the living entities, wherever those still have the old values. */
    PROPAGATE
}
