/**
 * Immutable versions of a world that share their pages, and the drafts that make the next version. Not API.
 *
 * <p>Entities lie in ascending id in blocks of up to 1,024 slots. Each component has a directory from block to page,
 * and a page has one packed array for each field. A draft copies each of these the first time it writes to it, and
 * marks the copy with its {@code Owner}. Nothing that was published is ever written again, so readers need no locks,
 * an undo drops the draft, and the rows to commit are found by comparing two versions.
 */
@NullMarked
package dev.entable.engine;

import org.jspecify.annotations.NullMarked;
