/** What {@code entable diff} does: {@link SaveDiff} compares two saves, and {@link DiffFormat} prints the result. */
@NullMarked
package dev.entable.cli.diff;

import org.jspecify.annotations.NullMarked;
