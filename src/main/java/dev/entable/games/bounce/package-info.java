/** The smallest game: balls that turn at the walls, in one file. */
@NullMarked
package dev.entable.games.bounce;

import org.jspecify.annotations.NullMarked;
