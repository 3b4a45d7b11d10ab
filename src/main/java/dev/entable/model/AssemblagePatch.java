package dev.entable.model;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * A change to part of an assemblage. It applies to the assemblage as the world then has it, and leaves the rest.
 *
 * <pre>{@code
 * world.define(Definitions.of(AssemblagePatch.of(Assemblage.named("Goblin").with(STATS, Values.of("hp", 99)))));
 * }</pre>
 */
public interface AssemblagePatch {
    /**
     * The patch that gives an assemblage the settings of this namesake, and its parents, description and transience
     * where it has them. Null for a field that cannot hold null takes the assemblage's own setting away.
     */
    static AssemblagePatch of(Assemblage changes) {
        return new Step(changes, Set.of());
    }

    /**
     * What it does in a world with these components. A sheet has a step for each row.
     *
     * @param infer whether components and fields that are not among these will be inferred
     * @param problems hears what cannot be read, with pointers relative to this patch
     * @hidden
     */
    List<Step> steps(Map<String, Component<Values>> components, boolean infer, Consumer<Problem> problems);

    /**
     * The changes to one assemblage.
     *
     * @param named pointers such as {@code /extends}, to what is set even if {@code changes} has it empty
     * @param creates whether the assemblage may be new
     * @param locate takes a problem's pointer from within the assemblage to within the patch
     * @hidden
     */
    record Step(Assemblage changes, Set<String> named, boolean creates, UnaryOperator<Problem> locate)
            implements AssemblagePatch {
        /** A patch of its own, of an assemblage that must exist. */
        public Step(Assemblage changes, Set<String> named) {
            this(changes, named, false, UnaryOperator.identity());
        }

        @Override
        public List<Step> steps(Map<String, Component<Values>> components, boolean infer, Consumer<Problem> problems) {
            return List.of(this);
        }
    }
}
