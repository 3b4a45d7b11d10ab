/** A world's definitions as stored, with their ids and SQL names. Start at {@link Catalog}. */
@NullMarked
package dev.entable.catalog;

import org.jspecify.annotations.NullMarked;
