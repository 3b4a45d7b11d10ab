/** Plans a change of definitions, and the migration of stored rows. Start at {@link CatalogEditor}. */
@NullMarked
package dev.entable.catalog.change;

import org.jspecify.annotations.NullMarked;
