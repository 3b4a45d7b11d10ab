package dev.entable.model;

import org.jspecify.annotations.Nullable;

/**
 * The component that ties an assemblage's child to its parent. A world defines it on first use.
 *
 * @param parent the entity with which the child is destroyed
 */
@Description("Ties a child to the entity that it is destroyed with.")
public record ChildOf(
        @Reference(onDestroy = OnDestroy.DESTROY) @Nullable EntityId parent) {
    /** The component, for queries. */
    public static final Component<ChildOf> COMPONENT = Component.of(ChildOf.class);
}
