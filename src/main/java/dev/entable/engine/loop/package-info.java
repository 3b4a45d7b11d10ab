/** The loops of {@code update} and {@code chunks}, which work on raw columns. Start at {@link MatchBatch}. */
@NullMarked
package dev.entable.engine.loop;

import org.jspecify.annotations.NullMarked;
