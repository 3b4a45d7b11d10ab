/** Finds games, and brings a world up to the version of its game. Start at {@link GameUpgrader}. */
@NullMarked
package dev.entable.runtime.game;

import org.jspecify.annotations.NullMarked;
