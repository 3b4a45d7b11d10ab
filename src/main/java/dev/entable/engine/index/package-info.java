/**
 * Finds entities by their values without reading them all. Start at {@link Finder}, which serves one state.
 */
@NullMarked
package dev.entable.engine.index;

import org.jspecify.annotations.NullMarked;
