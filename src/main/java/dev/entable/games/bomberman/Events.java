package dev.entable.games.bomberman;

import dev.entable.model.EntityId;
import org.jspecify.annotations.Nullable;

/** What players send to a game of bomberman, and what it tells them. */
final class Events {
    private Events() {}

    /** The direction that is held from now on. Even if it is let go at once, it is good for one step. */
    record Move(Direction direction) {}

    /** The next step is a jump. */
    record Jump() {}

    /** Lays a bomb in the player's cell. */
    record LayBomb() {}

    /** Something with a score has died, by its own bomb or another's. The killer is null if there is none. */
    record Killed(EntityId victim, @Nullable EntityId killer) {}
}
