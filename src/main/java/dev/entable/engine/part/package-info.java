/** Parts of a world: {@link Part} takes one out of a version, and {@link SaveMerge} adds a save to a draft. */
@NullMarked
package dev.entable.engine.part;

import org.jspecify.annotations.NullMarked;
