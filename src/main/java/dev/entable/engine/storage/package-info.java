/** The rows of a world in memory, as blocks and pages that versions share. Start at {@link Storage}. */
@NullMarked
package dev.entable.engine.storage;

import org.jspecify.annotations.NullMarked;
