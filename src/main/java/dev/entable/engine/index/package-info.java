/**
 * Finds entities by their values without reading them all. Start at {@link Finder}, which serves one state. It
 * asks a {@link SharedIndex} for the {@link Index} that fits that state, and scans where there is none.
 */
@NullMarked
package dev.entable.engine.index;

import org.jspecify.annotations.NullMarked;
