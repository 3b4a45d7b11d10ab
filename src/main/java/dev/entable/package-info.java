/**
 * Opens a store and its worlds. Start with {@link dev.entable.Entable}.
 *
 * <p>This package, {@code dev.entable.model} and {@code dev.entable.world} are the API; every other package may change
 * in any release. Only Entable implements the interfaces here and builds the records that it answers with, so later
 * releases may add methods and record components.
 */
@NullMarked
package dev.entable;

import org.jspecify.annotations.NullMarked;
