/** Conway's Game of Life, with one entity for each live cell. */
@NullMarked
package dev.entable.games.life;

import org.jspecify.annotations.NullMarked;
