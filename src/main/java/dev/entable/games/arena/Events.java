package dev.entable.games.arena;

import dev.entable.model.EntityId;

/** What players send to an arena, and what it tells them. */
final class Events {
    private Events() {}

    /** The direction that is held from now on; only the signs count. */
    record Move(int dx, int dy) {}

    /** A key other than an arrow. */
    record Command(Action action) {}

    enum Action {
        SPAWN_ENEMY,
        SPAWN_PARTICLES,
        DAMAGE_ALL,
        TOGGLE_AI
    }

    /** An entity's health has reached 0. It is gone at the end of this tick. */
    record EntityDied(EntityId entity) {}
}
