package dev.entable.model;

import java.util.List;

/**
 * What applying definitions did, or would do.
 *
 * @param created those that are new
 * @param updated those that replaced a different namesake, or were renamed
 * @param unchanged those that were there already
 */
public record DefineReport(Group created, Group updated, Group unchanged) {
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

    /** Whether anything was created or updated. */
    public boolean changed() {
        return !created.isEmpty() || !updated.isEmpty();
    }
}
