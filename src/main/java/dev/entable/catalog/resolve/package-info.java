/** Works out what an assemblage spawns, through its parents and children. Start at {@link AssemblageResolver}. */
@NullMarked
package dev.entable.catalog.resolve;

import org.jspecify.annotations.NullMarked;
