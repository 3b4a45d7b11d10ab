/**
 * A world as rows, for databases and saves alike. {@code Layout} says which tables there are and exports the
 * definitions; {@code WorldImport} turns rows back into a snapshot. Not API.
 */
@NullMarked
package dev.entable.store.rows;

import org.jspecify.annotations.NullMarked;
