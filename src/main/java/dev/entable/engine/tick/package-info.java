/** What a system has to itself in a tick: its random numbers, and what has changed since its {@link LastTurn}. */
@NullMarked
package dev.entable.engine.tick;

import org.jspecify.annotations.NullMarked;
