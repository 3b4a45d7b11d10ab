/** The one comparison of two versions, behind commits, feeds and history. Start at {@link Difference}. */
@NullMarked
package dev.entable.engine.diff;

import org.jspecify.annotations.NullMarked;
