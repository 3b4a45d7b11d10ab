/**
 * The port between the engine and whatever holds rows, so that the engine knows no SQL and the SQL code knows no pages.
 * Start at {@code WorldStore}: it takes a {@code Snapshot} or a {@code Delta}, both read through cursors. Not API.
 */
@NullMarked
package dev.entable.store;

import org.jspecify.annotations.NullMarked;
