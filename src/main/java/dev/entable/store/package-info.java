/**
 * The port between the engine and whatever holds rows: a snapshot and a delta as cursors, the layout of the tables,
 * and the import that turns rows back into a snapshot. The engine knows no SQL, and the SQL code knows no pages. Not
 * API.
 */
@NullMarked
package dev.entable.store;

import org.jspecify.annotations.NullMarked;
