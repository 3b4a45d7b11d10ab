/** Matches in another order than by id. {@link Reordered} is their selection, and {@link Ranking} is an {@code orderBy}. */
@NullMarked
package dev.entable.engine.order;

import org.jspecify.annotations.NullMarked;
