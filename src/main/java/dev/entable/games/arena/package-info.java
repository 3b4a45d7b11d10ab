/** A player among enemies that patrol, guard and chase. Start reading at {@link dev.entable.games.arena.Arena}. */
@NullMarked
package dev.entable.games.arena;

import org.jspecify.annotations.NullMarked;
