/**
 * A world in memory. A {@link Version} is an immutable state, and a {@link Draft} makes the next one. Start at
 * {@link WorldState}, which has the reads of both.
 */
@NullMarked
package dev.entable.engine;

import org.jspecify.annotations.NullMarked;
