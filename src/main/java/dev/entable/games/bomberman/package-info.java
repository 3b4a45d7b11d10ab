/** Bombs, crates and bots on a grid. Start reading at {@link dev.entable.games.bomberman.Bomberman}. */
@NullMarked
package dev.entable.games.bomberman;

import org.jspecify.annotations.NullMarked;
