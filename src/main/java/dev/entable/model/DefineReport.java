package dev.entable.model;

import java.util.List;
import java.util.Optional;

/**
 * What applying definitions did, or would do.
 *
 * @param created those that are new
 * @param updated those that replaced a different namesake, or were renamed
 * @param unchanged those that were there already
 * @param warnings on PostgreSQL, one sentence for each view, index or other object of yours that goes with a column
 * @param propagated what became of the living entities, under {@link DefineOption#PROPAGATE}
 */
public record DefineReport(
        Group created, Group updated, Group unchanged, List<String> warnings, Optional<Propagated> propagated) {
    /** A report without propagation. */
    public DefineReport(Group created, Group updated, Group unchanged, List<String> warnings) {
        this(created, updated, unchanged, warnings, Optional.empty());
    }

    /** A report without warnings. */
    public DefineReport(Group created, Group updated, Group unchanged) {
        this(created, updated, unchanged, List.of());
    }

    /**
     * Names, in the order given.
     *
     * @param components of components
     * @param assemblages of assemblages
     */
    public record Group(List<String> components, List<String> assemblages) {
        /** Whether there are none of either. */
        public boolean isEmpty() {
            return components.isEmpty() && assemblages.isEmpty();
        }
    }

    /**
     * Counts of a propagation.
     *
     * @param entities those that changed
     * @param kept the values that were left alone, because they differed from the old template's
     */
    public record Propagated(long entities, long kept) {}

    /** Whether anything was created or updated. */
    public boolean changed() {
        return !created.isEmpty() || !updated.isEmpty();
    }
}
