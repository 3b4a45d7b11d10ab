package dev.entable.world;

import dev.entable.model.Assemblage;
import dev.entable.model.Component;

/**
 * One step that brings a stored world, or a save, to a newer version of its game. It starts on the world as the
 * version before left it, so read components whose shape has changed by name. Only here may stored values be dropped.
 * As everywhere, queries and {@code update} skip inactive entities: to reach all, use {@link Query#includingInactive}.
 */
public interface Upgrade extends Transaction {
    /** The world as it was when this step began, with the values that the step has since dropped. */
    @Override
    View before();

    /** Gives components their new shape now, dropping whatever does not fit it. */
    void define(Component<?>... components);

    /**
     * Replaces or adds assemblages. It is for those that were changed or made in the world, which the game's own
     * definitions do not reach: one that follows the game is replaced by the game's after the last step anyway.
     */
    void define(Assemblage... assemblages);

    /** Deletes a component with all its rows. */
    void deleteComponent(String name);

    /** Deletes an assemblage; its entities stay. */
    void deleteAssemblage(String name);
}
